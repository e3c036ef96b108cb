"""Each perk is played, and set beside the same scene without it."""

import pytest

from tests.games.post_office.scenes import (
    HALL,
    a,
    causes,
    damage_to,
    dummies,
    finish,
    floor,
    only,
    play,
    pull_trigger,
    room,
    shots_by,
    sturdy,
    tower,
    with_perks,
    wound,
)
from triplebill.engine.sim.actions import Actions
from triplebill.engine.sim.events import Damage, LevelStarted
from triplebill.engine.space.grid import tiles
from triplebill.games.post_office.content.bodies import BodyKind
from triplebill.games.post_office.content.devices import Device
from triplebill.games.post_office.content.jobs import Job
from triplebill.games.post_office.content.perks import PERKS, Perk
from triplebill.games.post_office.content.pickups import Pickup
from triplebill.games.post_office.content.projectiles import Projectile
from triplebill.games.post_office.levels.things import ThingClass
from triplebill.games.post_office.rules.events import Beaten, PerkTaken, Refreshed, Swatted
from triplebill.games.post_office.rules.jobs import job_marks, secret_marks
from triplebill.games.post_office.rules.shots import launch
from triplebill.games.post_office.rules.step import step


def both(perk, picture, health=10_000, **options):
    """The scene without the perk, and with it."""
    return [with_perks(dummies(floor(picture, **options), health), *perks) for perks in ((), (perk,))]


def test_ricochet_bounces_a_bullet_off_one_wall():
    plain, perked = both("ricochet", room("@   s", margin=2))
    hits = [
        causes("soldier", play(world, "fire", aim=-51) + play(world, seconds=1)) for world in (plain, perked)
    ]
    assert hits == [[], ["handgun-ricochet"]]


def test_boomerang_throws_the_hammer_when_nobody_is_in_reach_and_it_must_come_back():
    plain, perked = both("boomerang", room("@   s"), holding="hammer")
    assert not causes("soldier", pull_trigger(plain))
    events = play(perked, "fire", seconds=0.45)
    assert causes("soldier", events) == ["hammer-boomerang"] and len(shots_by("player", events)) <= 2
    play(perked, seconds=1)
    assert "boomerang" not in [shot.kind for shot in perked.floor.shots]


def test_return_to_sender_sends_a_batted_shot_back():
    hits = []
    for world in both("return-to-sender", room("@     s"), holding="hammer"):
        launch(world, world.floor.enemies[0], Projectile.BULLET, 180, 25, tiles(12))
        events = play(world, seconds=0.5) + pull_trigger(world, wait=1)
        assert only(Swatted, events)
        hits.append(causes("soldier", events))
    assert hits == [[], ["hammer-return-to-sender"]]


def test_recorded_delivery_pierces_a_queue_and_a_riot_shield():
    scene = both("recorded-delivery", room("@  s G s s"), key={"G": a(BodyKind.RIOT_GUARD, 270)})
    assert [len(only(Damage, pull_trigger(world))) for world in scene] == [1, 3]


def test_paper_cuts_hurt_the_army_round_a_defeat_and_spare_the_staff():
    plain, perked = both("paper-cuts", room("     sis", "@    s s", "     sis"))
    hits = []
    for world in (plain, perked):
        world.floor.enemies[1].health = 1
        events = pull_trigger(world, wait=1)
        hits.append(causes("soldier", events).count("handgun-paper-cuts"))
        assert not causes("innocent", events)
    assert hits[0] == 0 and hits[1] >= 2


def test_quick_draw_readies_the_next_weapon_at_once_but_never_hurries_the_same_one():
    plain, perked = both("quick-draw", room("@       "), holding="shotgun")
    fired = [
        [
            shot.weapon
            for held in ("fire", "weapon-2 fire", "weapon-3 fire")
            for shot in shots_by("player", play(world, held))
        ]
        for world in (plain, perked)
    ]
    assert fired == [["shotgun"], ["shotgun", "handgun"]]


def test_express_throws_the_player_back_and_stuns():
    plain, perked = both("express", room("   @   s   "), holding="shotgun")
    for world in (plain, perked):
        pull_trigger(world, wait=0.25)
    assert plain.players[0].x - perked.players[0].x > 30
    assert [world.floor.enemies[0].mode for world in (plain, perked)] == ["startled", "reeling"]


def test_cluster_post_reaches_those_behind_the_blast():
    scene = both("cluster-post", room("@     s  s  "), holding="rocket-launcher")
    far = [
        [
            each.cause
            for each in only(Damage, pull_trigger(world, wait=2))
            if each.who == world.floor.enemies[1].id
        ]
        for world in scene
    ]
    assert far == [[], ["rocket-launcher-cluster-post"]]


def test_tracked_parcel_steers_a_rocket_into_an_enemy():
    scene = both("tracked-parcel", room("@            ", "", "", "        s"), holding="rocket-launcher")
    assert [damage_to("soldier", pull_trigger(world, wait=2)) for world in scene] == [[], [200]]


def test_bubble_wrap_pops_only_as_the_armour_breaks_and_harms_only_the_army():
    plain, perked = both("bubble-wrap", room("i@ s"))
    for world, last in ((plain, []), (perked, ["bubble-wrap"])):
        world.players[0].armour = 20
        for expected in ([], last, []):
            wound(world, 10)
            assert [each.cause for each in only(Damage, play(world)) if each.target != "player"] == expected


def test_staples_pin_an_enemy_to_the_spot():
    gained = []
    for perks in ((), ("staples",)):
        world = with_perks(sturdy(floor(room("@          s"))), *perks)
        world.floor.enemies[0].health = 10_000
        play(world, "fire", seconds=3)
        gained.append(world.plan.enemies[0].x - world.floor.enemies[0].x)
    assert gained[0] > tiles(2) and gained[1] < tiles(0.5)


def test_fragile_hurts_one_who_is_knocked_into_a_wall_and_both_who_are_knocked_together():
    assert [
        causes("soldier", pull_trigger(world)) for world in both("fragile", room("@s"), holding="hammer")
    ] == [
        ["hammer"],
        ["hammer", "hammer-fragile"],
    ]
    _, world = both("fragile", room("@ss  "), holding="hammer")
    assert causes("soldier", pull_trigger(world)) == ["hammer", "hammer-fragile", "hammer-fragile"]


def test_chain_letter_arcs_from_defeat_to_defeat_but_not_through_a_wall():
    scene = both("chain-letter", room("@  s s s#s", margin=0), health=20)
    assert [len(only(Beaten, pull_trigger(world))) for world in scene] == [1, 3]


def test_lost_property_drops_ammunition_for_the_emptiest_gun():
    _, world = both("lost-property", room("@s   "), health=50, number=3, holding="hammer")
    world.players[0].ammo["shotgun"] = 0
    pull_trigger(world)
    assert "shotgun-ammo" in [item.kind for item in world.floor.items]


def test_union_rep_has_the_staff_throw_mugs_at_the_army():
    plain, perked = both("union-rep", room("@ i   s"))
    assert not causes("soldier", play(plain, seconds=4))
    assert set(causes("soldier", play(perked, seconds=4))) == {"mug"} and not perked.floor.tally.harmed


def test_wellies_walk_straight_over_belts_puddles_and_tape():
    key = {"<": a(Device.BELT, 270), "~": a(Device.PUDDLE), "t": a(Device.RED_TAPE)}
    plain, perked = both("wellies", room("@<<~~~t      "), key=key)
    bare = floor(room("@            "))
    for world in (plain, perked, bare):
        play(world, "forward", seconds=2)
    assert plain.players[0].x + tiles(2) < perked.players[0].x == bare.players[0].x


def test_forwarding_address_shows_secrets_and_jobs_that_have_not_been_seen():
    key = {"*": a(ThingClass.SECRET), "J": a(Job.COLLECT), "p": a(Pickup.LOST_PARCEL)}
    scene = both("forwarding-address", room("@J" + " " * 20 + "p *"), key=key)
    marks = [
        (len(job_marks(world, world.players[0], 0)), len(secret_marks(world, world.players[0])))
        for world in scene
    ]
    assert marks == [(0, 0), (1, 1)]


def test_first_class_is_faster_only_with_a_multiplier():
    def walked(perks, charge):
        world = with_perks(floor(room("@" + " " * 12)), *perks)
        world.players[0].charge, world.players[0].charge_holds = charge, 1000
        play(world, "forward", seconds=1)
        return world.players[0].x - 60

    assert walked([], 400) == walked(["first-class"], 0) < walked(["first-class"], 400) / 1.25


def test_junk_mail_shoots_down_enemy_shots():
    hurt = []
    for world in both("junk-mail", room("@        s"), holding="machine-gun"):
        play(world, "fire", seconds=0.3)
        launch(world, world.floor.enemies[0], Projectile.BULLET, 180, 25, tiles(12))
        hurt.append(damage_to("player", play(world, "fire", seconds=2)))
    assert hurt == [[10], []]


def test_mail_bomb_leaves_a_lit_parcel_where_a_specialist_was_but_not_a_soldier():
    for kind, expected in ((BodyKind.SNIPER, ["handgun-mail-bomb"]), (BodyKind.SOLDIER, [])):
        _, world = both("mail-bomb", room("@     Xi", "      s"), key={"X": a(kind)})
        world.floor.enemies[0].health = 1
        pull_trigger(world, wait=0.5)
        events = play(world, seconds=1.5)
        assert causes("soldier", events) == expected and not causes("innocent", events)


def test_there_are_at_least_eighteen_perks_and_each_is_played_above():
    tests = " ".join(globals())
    assert len(PERKS) >= 18 and all(f"test_{perk.name.lower()}_" in tests for perk in PERKS)


def at_the_choice(seed=0, players=1, perks=()):
    world = tower(HALL, [1, 2, 3], players)
    world.seed, world.players[0].perks = seed, list(perks)
    finish(world)
    play(world, seconds=13)
    return world


@pytest.mark.parametrize(
    ("presses", "index"),
    [
        ([], 0),
        (["right"], 1),
        (["west"], 2),
        (["east", "", "east"], 2),
        (["weapon-3"], 2),
        (["next-weapon"], 1),
    ],
)
def test_one_of_three_perks_is_marked_and_fire_takes_it(presses, index):
    world = at_the_choice()
    [offer] = world.floor.offers
    for held in presses:
        play(world, held, ticks=10)
    assert len(set(offer.perks)) == 3 and world.floor.tally.ticks == 0
    events = pull_trigger(world, wait=0.2)
    assert (
        world.players[0].perks == [offer.perks[index]]
        and only(LevelStarted, events)
        and not shots_by("player", events)
    )


def test_a_stick_moves_the_mark_once_for_each_push():
    world = at_the_choice()
    for tilt in (100, 100, 100, 0, 30):
        step(world, (Actions(move=(tilt, 0)),))
    assert world.floor.offers[0].marked == 1


def test_fire_that_is_still_held_takes_nothing_and_after_45_seconds_the_marked_perk_is_taken():
    world = tower(HALL, [1, 2])
    finish(world)
    play(world, seconds=2)
    play(world, "fire", seconds=44)
    assert world.level == 2 and world.floor.offers
    assert only(PerkTaken, play(world, "fire", seconds=2))


def test_each_seat_chooses_its_own_and_the_floor_waits_for_both():
    world = at_the_choice(players=2)
    play(world, "confirm|")
    play(world, seconds=1)
    assert [len(player.perks) for player in world.players] == [1, 0] and world.floor.tally.ticks == 0
    assert only(LevelStarted, play(world, "|confirm") + play(world))


def test_offers_follow_the_seed_and_hold_nothing_that_is_held_or_useless():
    offers = [at_the_choice(seed, perks=[Perk.STAPLES]).floor.offers[0].perks for seed in (0, *range(30))]
    offered = {perk for offer in offers for perk in offer}
    assert offers[0] == offers[1] != offers[2] and len(offered) > 12
    assert not offered & {Perk.STAPLES, Perk.EXPRESS, Perk.CLUSTER_POST, Perk.JUNK_MAIL}


def test_a_player_with_every_perk_is_refreshed_instead():
    world = tower(HALL, [1, 2])
    world.players[0].perks = list(Perk)
    wound(world, 60)
    finish(world)
    assert only(Refreshed, play(world, seconds=12.1))
    assert (world.players[0].health, world.players[0].armour, world.floor.offers) == (100, 100, [])
