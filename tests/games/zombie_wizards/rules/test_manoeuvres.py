"""Formations that do more than march."""

import math
from itertools import combinations

import pytest

from tests.games.zombie_wizards.scenes import (
    CAMPAIGN,
    FOREVER,
    damage_to,
    health,
    level,
    lost_by,
    only,
    play,
    play_unharmed,
    player_of,
    quiet,
    shoot,
    strike,
    win_fight,
    wizard,
)
from triplebill.games.zombie_wizards.content.actions import Action
from triplebill.games.zombie_wizards.content.arena import GROUND
from triplebill.games.zombie_wizards.content.blocks import BlockKind
from triplebill.games.zombie_wizards.content.manoeuvres import Manoeuvre
from triplebill.games.zombie_wizards.content.pickups import Pickup
from triplebill.games.zombie_wizards.rules.events import BatShot, WaveArrived
from triplebill.games.zombie_wizards.rules.manoeuvres import make
from triplebill.games.zombie_wizards.rules.state import Bat, Block


def still(number, players=1):
    world = level(number, players=players)
    world.room.lull = world.room.manoeuvre_in = FOREVER
    return world


def begin(world, manoeuvre):
    make(world, manoeuvre)
    world.room.manoeuvre_in = FOREVER
    return [wizard for wizard in world.room.wizards if wizard.dive]


def test_the_first_chamber_is_the_plain_fifteen_and_each_other_brings_one_new_thing():
    known, brought = set(), []
    for chamber in CAMPAIGN.chambers.values():
        has = {*chamber.manoeuvres, *["waves"] * (len(chamber.waves) > 1)}
        brought.append(len(has - known))
        known |= has
    assert (brought, level(1).headcount) == ([0, *[1] * 9], 15)


@pytest.mark.parametrize(("held", "blows"), [((), [5]), ((Action.LEFT,), [])])
def test_a_diver_warns_swoops_and_goes_back_without_losing_the_level(held, blows):
    world = still(2)
    [diver] = begin(world, Manoeuvre.DIVE)
    y, events = diver.y, play(world, 0.8)
    assert diver.y == y
    lowest = max((events.extend(play(world, 0, *held)), diver.y)[1] for _ in range(300))
    assert (lowest > GROUND, damage_to("player", events), world.outcome) == (True, blows, "playing")
    assert (diver.dive, diver.y) == (None, y)


def test_a_diver_goes_for_whichever_player_is_nearer():
    world = still(2, players=2)
    world.room.wizards, world.players[1].x = world.room.wizards[7:8], 1000
    assert begin(world, Manoeuvre.DIVE)[0].dive.x == 1000


def test_a_charge_is_a_column_and_a_pincer_comes_from_both_flanks():
    column = begin(still(1), Manoeuvre.CHARGE)
    assert [it.dive.x for it in column] == [640] * 3
    assert sorted((it.x, it.dive.x) for it in begin(still(1), Manoeuvre.PINCER)) == [
        (460, 530),
        (640, 640),
        (820, 750),
    ]


@pytest.mark.parametrize("shape", [Manoeuvre.WHEEL, Manoeuvre.SPLIT, Manoeuvre.SWELL])
def test_a_shape_moves_the_ranks_short_of_the_ground_and_they_form_up_again(shape):
    world = still(6)
    formation = world.room.formation
    formation.dy = 100

    def strayed():
        return max(
            math.dist((it.x - formation.dx, it.y - formation.dy), it.slot) for it in world.room.wizards
        )

    play(world, 1)
    begin(world, shape)
    formation.heading = 0
    play(world, 3)
    assert strayed() > 30
    play(world, 10)
    assert (strayed(), world.outcome) == (pytest.approx(0, abs=0.01), "playing")


@pytest.mark.parametrize(
    ("number", "shape"), [(6, Manoeuvre.WHEEL), (8, Manoeuvre.WHEEL), (5, Manoeuvre.SPLIT)]
)
def test_no_wizard_hides_another_in_a_shape(number, shape):
    world = still(number)
    begin(world, shape)
    play_unharmed(world, 3)
    for _ in range(5):
        play_unharmed(world, 0.5)
        assert min(math.dist((a.x, a.y), (b.x, b.y)) for a, b in combinations(world.room.wizards, 2)) > 70


def test_a_second_wave_files_in_and_the_chamber_is_clear_only_after_the_last():
    world = still(3)
    for each in world.room.wizards:
        strike(world, each)
    events = play(world, 0.5)
    assert only(WaveArrived, events) == [WaveArrived(2)] and 0 < len(world.room.wizards) < 5
    play_unharmed(world, 3)
    assert [health(it) for it in world.room.wizards] == [25] * len(world.chamber.waves[1])
    assert win_fight(world).room.fallen == world.headcount


def test_a_bat_drops_a_purse_when_shot_and_only_two_ever_come():
    world = quiet(4)
    begin(world, Manoeuvre.BAT)
    world.room.bat = Bat(570, 1)
    assert only(BatShot, shoot(world)) and world.room.loot[0].pickup is Pickup.PURSE
    seen = []
    for _ in range(2):
        begin(world, Manoeuvre.BAT)
        seen.append(world.room.bat is not None)
        play(world, 8)
    assert seen == [True, False]


def test_a_keg_burns_the_wizards_near_it_and_an_urn_holds_a_coin():
    world = quiet()
    near, far = wizard(world, x=720), wizard(world, x=900)
    world.room.blocks = [Block(BlockKind.URN, 640, 420), Block(BlockKind.KEG, 640, 372)]
    shoot(world, 2)
    play(world, 3)
    assert (lost_by(near), lost_by(far), player_of(world).inventory.coins, health(player_of(world))) == (
        16,
        0,
        1,
        30,
    )
