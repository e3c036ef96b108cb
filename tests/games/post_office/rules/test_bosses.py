from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games.post_office.scenes import HALL, damage_to, floor, only, play, shots_by, sturdy
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.events import Damage
from triplebill.games.post_office.content.bosses import BOSSES
from triplebill.games.post_office.content.weapons import WEAPONS
from triplebill.games.post_office.rules.events import Blocked, BossWarned, BossWinded, SignatureUsed

COVERED_HALL = HALL.replace("#              #\n    #           E", "#      cc      #\n    #           E")


def shoot_at_boss(world):
    return play(world, "fire", aim=world.players[0].bearing_to(world.floor.boss))


def test_boss_health_starts_at_100_and_rises_by_150_a_floor():
    assert [floor(HALL, number).floor.boss.health for number in (1, 2, 10)] == [100, 250, 1450]


@pytest.mark.parametrize(
    ("number", "weapon"),
    list(
        enumerate(["handgun"] * 2 + ["shotgun"] * 2 + ["machine-gun"] * 3 + ["rocket-launcher"] * 3, start=1)
    ),
)
def test_a_bosss_weapon_rises_in_category_and_it_stays_near_the_elevator(number, weapon):
    world = sturdy(floor(HALL, number))
    boss, elevator, fired = world.floor.boss, world.plan.elevator, []
    for _ in range(40):
        fired += shots_by("boss", play(world, seconds=0.5))
        assert abs(boss.x - elevator.x) < 12 * 40
    assert {shot.weapon for shot in fired} == {weapon}
    world.players[0].down = 100_000
    play(world, seconds=12)
    assert boss.cell == boss.post


def test_a_boss_leaves_alone_a_player_who_is_out_of_range_and_cannot_be_hurt_from_there():
    world = floor("###############\n#@         B E#\n#             #\n###############".replace("E#", "E "))
    events = play(world, "fire", seconds=10)
    assert only(Blocked, events) and not damage_to("boss", events) and not shots_by("boss", events)


@pytest.mark.parametrize("kind", BOSSES)
def test_each_signature_attack_is_announced_a_second_ahead_hurts_and_leaves_the_boss_open(kind):
    world = sturdy(floor(HALL.replace("# @    ", "#    @ "), boss=kind))
    when, causes = {}, set()
    for tick in range(seconds(45)):
        for event in play(world):
            when.setdefault(type(event), tick)
            if isinstance(event, BossWinded):
                assert not world.floor.boss.shielded
            if isinstance(event, Damage):
                causes.add(event.cause)
    assert when[BossWarned] + seconds(1) <= when[SignatureUsed] < when[BossWinded]
    assert causes - set(WEAPONS)


def test_the_ten_bosses_have_their_own_names_and_signature_attacks():
    assert (
        len({boss.name for boss in BOSSES.values()})
        == len({boss.signature for boss in BOSSES.values()})
        == 10
    )


def fight(number):
    """Stands still and fires a machine gun without end. Returns the seconds taken and the damage suffered."""
    world = sturdy(floor(HALL.replace("# @    ", "#     @"), number, holding="machine-gun"))
    world.players[0].ammo["machine-gun"] = 100_000
    suffered = 0
    while world.floor.boss:
        suffered += sum(damage_to("player", shoot_at_boss(world)))
    return world.floor.tally.ticks / 60, suffered


def test_fights_grow_from_about_ten_seconds_to_about_a_minute_however_fast_the_player_fires():
    lengths, suffered = zip(*(fight(number) for number in (1, 4, 7, 10)), strict=True)
    assert 7 < lengths[0] < 14 and 45 < lengths[-1] < 80
    assert all(a < b for a, b in pairwise(lengths)) and all(a < b for a, b in pairwise(suffered))


def test_the_first_boss_is_harder_than_a_soldier():
    world = sturdy(floor("#######\n#@   s#\n#######", holding="machine-gun"))
    assert fight(1)[1] > sum(damage_to("player", play(world, "fire", seconds=10)))


def test_a_boss_takes_cover_after_being_winded():
    world = sturdy(floor(COVERED_HALL, 3))
    world.players[0].x, world.players[0].y = 5.5 * 40, 2.5 * 40 + 40
    boss, player, hidden = world.floor.boss, world.players[0], False
    for _ in range(seconds(40)):
        play(world)
        hidden |= boss.mode == "hiding" and not world.floor.grid.clear(boss.x, boss.y, player.x, player.y)
    assert hidden


@settings(max_examples=25)
@given(x=st.floats(56, 460), y=st.floats(56, 300), weapon=st.sampled_from(["handgun", "rocket-launcher"]))
def test_there_is_no_spot_from_which_a_boss_is_beaten_without_an_answer(x, y, weapon):
    world = sturdy(floor(COVERED_HALL, 2, holding=weapon))
    if world.floor.grid.fits(x, y, 14):
        world.players[0].x, world.players[0].y = x, y
    world.players[0].ammo[weapon] = 1000
    events = []
    while world.floor.boss and world.floor.tally.ticks < seconds(40):
        events += shoot_at_boss(world)
    assert world.floor.boss or any(blow.source == "boss" for blow in only(Damage, events))
