"""What breaks a boss's shield early, its second phase, and its shove."""

import pytest

from tests.games.post_office.scenes import (
    a,
    causes,
    floor,
    only,
    play,
    pull_trigger,
    put,
    room,
    shots_by,
    sturdy,
    until,
    with_perks,
)
from triplebill.engine.space.geometry import turn_between
from triplebill.engine.space.grid import tiles
from triplebill.games.post_office.content.bodies import BodyKind
from triplebill.games.post_office.content.bosses import BOSSES, opening_allowance
from triplebill.games.post_office.content.devices import Device
from triplebill.games.post_office.content.modes import BossMode
from triplebill.games.post_office.content.perks import Perk
from triplebill.games.post_office.content.projectiles import Projectile
from triplebill.games.post_office.rules.events import (
    Arrived,
    BossRallied,
    BossWarned,
    DeviceSpent,
    Restocked,
    ShieldBroken,
    Shoved,
    ShoveWarned,
    SignatureUsed,
    Swatted,
)
from triplebill.games.post_office.rules.shots import launch

KEY = {
    "C": a(Device.MAIL_CART),
    "<": a(Device.BELT, 270, channel="belt"),
    "!": a(Device.SWITCH, channel="belt"),
    "P": a(Device.PRESS),
    "T": a(Device.TELEPHONE),
    "O": a(Device.URN),
    "~": a(Device.PUDDLE),
    "|": a(Device.STACK, 90),
    "K": a(Device.BREAKER),
    "t": a(Device.RED_TAPE),
    "L": a(Device.LASER, 180),
    "/": a(Device.MIRROR),
    "H": a(Device.SEARCHLIGHT, route="sweep"),
    "g": a(BodyKind.SOLDIER, wave="boss"),
}


def arena(boss, *rows, number=5, **options):
    """The boss has been met, and stands where it is until something happens to it."""
    world = sturdy(floor(room(*rows, "", "E", "", margin=1), number, boss=boss, key=KEY, **options))
    world.floor.boss.met = True
    world.floor.boss.become(BossMode.HIDING, 100_000)
    return world


def broken_by(world, held="fire", aim=None, most=5):
    [event] = only(ShieldBroken, until(world, ShieldBroken, held, aim, most))
    assert not world.floor.boss.shielded
    return event.cause


def test_the_doorman_is_broken_by_a_cart_or_by_charging_into_a_wall():
    assert broken_by(arena("doorman", "@ C    B")) == "mail-cart"
    world = arena("doorman", "@    B", "")
    world.floor.boss.volleys, world.floor.boss.timer = 2, 1
    until(world, BossWarned)
    assert broken_by(world, "south") == "charge"


def test_the_postmaster_is_carried_under_a_press_by_a_reversed_belt():
    world = arena("postmaster", "@ !  B", "   <<<<<P#")
    put(world.floor.boss, 7, 3)
    assert broken_by(world) == "press"


def test_the_operator_cannot_help_answering_a_telephone_and_is_broken_by_a_hit_as_she_does():
    world = arena("operator", "@   T", "", "     B")
    pull_trigger(world, wait=1)
    assert world.floor.boss.mode == "answering" and world.floor.boss.shielded
    assert broken_by(world, aim=world.players[0].bearing_to(world.floor.boss)) == "telephone"


def test_the_chef_is_broken_by_an_urn_or_by_a_hit_while_he_stands_in_a_puddle():
    assert broken_by(arena("chef", "@    O", "     B")) == "urn"
    world = arena("chef", "@    ~B")
    put(world.floor.boss, 6, 2)
    assert broken_by(world) == "puddle"


def test_the_archivist_is_broken_by_a_stack():
    assert broken_by(arena("archivist", "@   | B", "")) == "stack"


def test_only_the_sysadmin_is_broken_by_the_breaker():
    assert broken_by(arena("sysadmin", "@  K", "      B")) == "breaker"
    assert not only(ShieldBroken, pull_trigger(arena("chef", "@  K", "      B")))


def test_the_lawyer_is_pushed_into_tape_or_served_with_her_own_subpoena():
    assert broken_by(arena("lawyer", "@   Bt", holding="shotgun")) == "red-tape"
    world = arena("lawyer", "@   B     ")
    launch(world, world.floor.boss, Projectile.SUBPOENA, 0, 30, tiles(12))
    world.floor.shots[0].x, world.floor.shots[0].angle = world.floor.boss.x + tiles(2), 180
    assert broken_by(world, held="") == "subpoena"


def test_the_scientist_is_pushed_into_a_beam():
    world = arena("scientist", "     L", "@   B ", "")
    play(world, "fire", seconds=0.1)
    play(world, seconds=1.5)
    play(world, "fire", seconds=0.9)
    assert broken_by(world, held="") == "laser"


def test_the_golfer_is_broken_by_a_banked_shot():
    assert broken_by(arena("golfer", "     B", "", "@    /")) == "mirror"


def test_the_chairman_is_strafed_when_gunfire_draws_the_searchlight_across_him():
    world = arena("chairman", "@   B     H ", routes={"sweep": [(9, 2), (12, 2)]})
    assert not only(ShieldBroken, play(world, seconds=5))
    assert broken_by(world, most=8) == "searchlight"


@pytest.mark.parametrize("boss", BOSSES)
def test_an_exploding_prop_breaks_any_bosss_shield_and_comes_back(boss):
    world = arena(boss, "@     x", "      B")
    assert broken_by(world) == "photocopier" and not world.floor.explosives
    world.floor.boss.become(BossMode.HIDING, 100_000)
    until(world, Restocked)
    assert world.floor.explosives and world.floor.grid.stops(7, 2)


def test_a_piece_does_not_come_back_on_top_of_anyone():
    world = arena("archivist", "@   |      ", "", "", "      B")
    until(world, DeviceSpent, "fire")
    put(world.players[0], 5, 3)
    assert not only(Restocked, play(world, seconds=12))
    until(world, Restocked, "west", most=1.5)


def test_a_second_trick_works_only_once_the_boss_has_answered_with_its_signature_attack():
    world = arena("golfer", "     B", "", "@    /")
    broken_by(world)
    events = []
    while len(only(ShieldBroken, events)) < 1:
        put(world.floor.boss, 6, 2)
        events += play(world, "fire")
    assert only(SignatureUsed, events)


def test_tricks_shorten_a_fight_by_a_third_or_more():
    def length(aim):
        world = arena("golfer", "     B", "", "@    /", number=9, holding="machine-gun")
        world.players[0].ammo["machine-gun"], world.floor.boss.timer = 100_000, 1
        while boss := world.floor.boss:
            put(boss, 6, 2)
            put(world.players[0], 1, 4)
            play(
                world,
                "fire",
                aim=aim if aim is not None and boss.shielded else world.players[0].bearing_to(boss),
            )
        return world.floor.tally.ticks

    assert length(aim=0) < length(aim=None) * 2 / 3


def test_a_boss_keeps_out_of_beams_presses_and_tape_by_itself():
    world = arena("lawyer", "         L", "      t", "@    B  P", "     t", "")
    world.floor.boss.timer = 1
    assert not only(ShieldBroken, play(world, seconds=40))


@pytest.mark.parametrize(("number", "rallies"), [(2, 0), (3, 1), (10, 1)])
def test_from_floor_three_no_blow_skips_the_second_phase_which_brings_its_guards(number, rallies):
    world = arena("chef", "@    B  g", number=number, holding="rocket-launcher")
    boss = world.floor.boss
    boss.health, boss.allowance = boss.max_health // 2 + 1, 10_000
    boss.become(BossMode.WINDED, 100)
    events = pull_trigger(world, wait=1.8)
    assert len(only(BossRallied, events)) == len(only(Arrived, events)) == rallies
    assert boss.health == (boss.max_health // 2 if rallies else 0)


@pytest.mark.parametrize("boss", BOSSES)
def test_every_signature_attack_is_more_in_the_second_phase(boss):
    def threats(enraged):
        world = arena(boss, "  @    B        ", "", "", "")
        it = world.floor.boss
        it.enraged, it.volleys, it.timer, lobs = enraged, 2, 1, 0
        until(world, BossWarned)
        events = []
        while it.mode in ("warning", "attacking"):
            it.braced = True
            events += play(world)
            lobs += sum(zone.age == 1 for zone in world.floor.zones)
        return world.shots_made + lobs or len(only(SignatureUsed, events))

    assert threats(enraged=True) > threats(enraged=False) > 0


def test_hugging_a_boss_earns_a_shove_that_is_announced_and_can_be_stepped_away_from():
    stays, leaves = (arena("chef", "     @B    ") for _ in range(2))
    for world in (stays, leaves):
        until(world, ShoveWarned, most=1)
    assert causes("player", until(stays, Shoved)) == ["shove"]
    assert not causes("player", until(leaves, Shoved, "west"))


@pytest.mark.parametrize(("number", "volleys", "ahead"), [(5, 0, False), (5, 1, True), (1, 1, False)])
def test_above_the_lobby_every_second_volley_is_aimed_ahead_of_a_runner(number, volleys, ahead):
    world = arena("chef", "@     B", *[""] * 6, number=number)
    boss = world.floor.boss
    boss.volleys = volleys
    boss.become(BossMode.AIMING, 100)
    play(world, "south", ticks=30)
    assert (abs(turn_between(boss.angle, boss.bearing_to(world.players[0]))) > 10) == ahead


def test_one_hammer_blow_ends_an_opening_that_would_have_let_several_bullets_through():
    def dealt(weapon):
        world = arena("chef", "     @B    ", holding=weapon)
        boss = world.floor.boss
        boss.allowance = opening_allowance(5)
        boss.become(BossMode.WINDED, 100_000)
        while not boss.shielded:
            put(boss, 7, 2)
            play(world, "fire")
        return boss.max_health - boss.health

    assert (dealt("hammer"), dealt("handgun")) == (50, 175)


@pytest.mark.parametrize(("perks", "swats"), [((), 0), ((Perk.RETURN_TO_SENDER,), 1)])
def test_a_bosss_shot_can_be_batted_away_only_with_the_perk(perks, swats):
    world = with_perks(arena("chef", "@   B", holding="hammer"), *perks)
    launch(world, world.floor.boss, Projectile.BULLET, 180, 25, tiles(12))
    play(world, ticks=14)
    assert len(only(Swatted, play(world, "fire", ticks=12))) == swats


@pytest.mark.parametrize(("number", "comers"), [(2, 1), (3, 2)])
def test_guards_who_have_seen_the_player_follow_into_the_arena_and_from_floor_three_all_do(number, comers):
    scene = "\n".join(
        [
            "#" * 24,
            "#s s" + " " * 19 + "#",
            *["#" * 22 + " #"] * 8,
            "#E    B    @" + " " * 11 + "#",
            "#" + " " * 22 + "#",
            "#" * 24,
        ]
    )
    world = sturdy(floor(scene, number))
    world.floor.enemies[1].roused = True
    events = play(world, seconds=30)
    assert {shot.who for shot in shots_by("soldier", events)} == {
        it.id for it in world.floor.enemies[-comers:]
    }
