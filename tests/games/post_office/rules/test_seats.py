"""Two players, and their awkward moments."""

from itertools import islice

import pytest

from tests.games.post_office.scenes import (
    EMPTY_HALL,
    HALL,
    a,
    arm,
    beat_boss,
    damage_to,
    dummies,
    finish,
    floor,
    only,
    play,
    put,
    room,
    sturdy,
    tower,
    until,
    wound,
)
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.events import Damage
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.engine.space.geometry import ahead
from triplebill.games.post_office.content.bodies import BodyKind
from triplebill.games.post_office.content.devices import Device
from triplebill.games.post_office.content.modes import BossMode, Stuck
from triplebill.games.post_office.game import GAME as POST_OFFICE
from triplebill.games.post_office.levels.things import ThingClass
from triplebill.games.post_office.rules.events import (
    Fired,
    Forwarded,
    HelpedUp,
    LifeLost,
    Respawned,
    Sealed,
    ShieldBroken,
)
from triplebill.games.post_office.rules.footing import get_stuck
from triplebill.games.post_office.rules.screen import on_screen

CORRIDOR = """
    ######################
    #s        @         s#
    ######################
"""


LONG_HALL = room(" " * 30 + "@" + " " * 30)


def knock_down(world, *seats):
    for seat in seats:
        world.players[seat].safe = 0
        wound(world, 500, seat)
    return play(world)


def test_two_players_start_side_by_side_and_act_apart():
    world = floor(EMPTY_HALL, players=2)
    first, second = world.players
    assert first.distance_to(second) == 40
    y = first.y
    play(world, "north weapon-1 | south fire", ticks=10)
    assert first.y < y < second.y
    assert (first.weapon, first.ammo["handgun"], second.weapon, second.ammo["handgun"]) == (
        "hammer",
        48,
        "handgun",
        47,
    )


def test_each_soldier_goes_for_the_nearer_player_and_damage_names_the_seat():
    world = floor(CORRIDOR, players=2)
    put(world.players[0], 6, 1)
    put(world.players[1], 15, 1)
    world.players[0].angle, world.floor.enemies[0].angle = 180, 0
    blows = only(Damage, play(world, seconds=4) + play(world, "fire | fire", seconds=1))
    assert {(blow.source, blow.target, blow.seat) for blow in blows} == {
        (source, target, seat)
        for source, target in (("soldier", "player"), ("player", "soldier"))
        for seat in (0, 1)
    }


def test_a_boss_fights_whichever_player_is_in_reach():
    world = floor("############\n#     # @  #\n#  BE #    #\n#     #    #\n############", players=2)
    put(world.players[1], 1, 1)
    assert {blow.seat for blow in only(Damage, play(world, seconds=8))} == {1}


def test_players_shoot_through_each_other_but_a_blast_hurts_both():
    world = dummies(floor("########\n#@    s#\n########", players=2))
    put(world.players[1], 5, 1)
    events = play(world, "fire") + play(world, seconds=0.5)
    assert damage_to("soldier", events) == [25] and not damage_to("player", events)
    arm(world, "rocket-launcher")
    blows = only(Damage, play(world, "fire") + play(world, seconds=0.5))
    assert [(blow.source, blow.seat) for blow in blows if blow.target == "player"] == [("player", 0)]
    assert world.players[1].health < 100


def test_the_game_is_lost_only_when_neither_can_go_on():
    world = floor("######\n#@   #\n######", players=2)
    for player in world.players:
        player.lives = 1
    wound(world, 100, seat=0)
    assert [lost.seat for lost in only(LifeLost, play(world, seconds=3))] == [0]
    assert (world.outcome, world.players[0].health) == ("playing", 0)
    wound(world, 100, seat=1)
    play(world)
    assert world.outcome == "lost"


def test_one_player_takes_both_up_even_if_the_other_has_just_fallen():
    world = tower(HALL, [1, 2], players=2)
    wound(world, 100, seat=1)
    assert finish(world)
    play(world, seconds=1.5)
    play(world, " | confirm")
    play(world, seconds=1.5)
    play(world, "confirm|confirm")
    play(world, seconds=2)
    assert world.level == 2 and [(player.health, player.lives) for player in world.players] == [
        (100, 3),
        (100, 2),
    ]


def test_two_bots_clear_a_floor_and_both_fight():
    run, dealt = Run(POST_OFFICE, Setup(1, level=2, players=2)), [0, 0]
    for inputs in islice(run.bots("expert"), seconds(300)):
        for blow in only(Damage, run.step(*inputs)):
            if blow.source == "player":
                dealt[blow.seat] += blow.amount
        if run.world.floor.card:
            break
    assert run.world.floor.card and min(dealt) > sum(dealt) / 5


@pytest.mark.parametrize(("pickup", "gain"), [("armour", "armour"), ("first-aid", "health")])
def test_whoever_is_first_to_a_pickup_leaves_a_whole_share_that_only_the_other_can_take(pickup, gain):
    world = floor("########\n#@    ?#\n########", pickup=pickup, players=2)
    for player in world.players:
        player.health = 10
    before = getattr(world.players[0], gain)
    play(world, " | east", seconds=5)
    first, second = (getattr(player, gain) for player in world.players)
    assert first == before < second and len(world.floor.items) == 1
    play(world, "east", seconds=2)
    assert [getattr(player, gain) for player in world.players] == [second, second] and not world.floor.items


def test_an_extra_life_goes_to_whoever_has_fewer_and_brings_back_one_who_is_out():
    world = floor("########\n#@    ?#\n########", pickup="life", players=2)
    world.players[1].lives = 1
    knock_down(world, 1)
    play(world, "east", seconds=2)
    assert [(player.lives, player.health) for player in world.players] == [(3, 100), (1, 100)]


def test_a_fall_costs_that_player_a_life_and_their_partner_helps_them_up_where_they_lie():
    world = floor(LONG_HALL, players=2)
    put(world.players[1], 37, 3)
    knock_down(world, 1)
    assert not only(HelpedUp, play(world, seconds=2))
    put(world.players[0], 36, 3)
    [helped] = only(HelpedUp, play(world, seconds=1.3))
    assert not helped.alone and world.players[1].cell == (37, 3)
    assert [(player.lives, player.health) for player in world.players] == [(3, 100), (2, 100)]


def test_one_who_is_left_lying_gets_up_alone_and_hurt_and_a_wall_stops_help():
    world = floor("#######\n#@ #  #\n#######", players=2)
    world.players[0].x, world.players[1].x = 106, 166
    knock_down(world, 1)
    assert not only(HelpedUp, play(world, seconds=9))
    assert [it.alone for it in only(HelpedUp, play(world, seconds=1.1))] == [True]
    assert world.players[1].health == 40


def test_two_who_fall_on_one_tick_each_lose_a_life_and_begin_again_together():
    world = floor(LONG_HALL, players=2)
    play(world, "east | east", seconds=2)
    assert [it.seat for it in only(LifeLost, knock_down(world, 0, 1))] == [0, 1]
    assert len(only(Respawned, play(world, seconds=1.3))) == 2
    assert all(it.lives == 2 and it.distance_to(world.plan.start) <= 40 for it in world.players)


def test_two_who_lose_their_last_lives_on_one_tick_have_lost():
    world = floor(LONG_HALL, players=2)
    for player in world.players:
        player.lives = 1
    knock_down(world, 0, 1)
    assert world.outcome == "lost"


def test_one_who_falls_in_a_doorway_blocks_nobody_and_can_be_helped_up():
    world = floor("#########\n#@  +   #\n#########", players=2)
    while world.players[1].cell != (4, 1):
        play(world, " | east")
    knock_down(world, 1)
    play(world, seconds=4)
    play(world, "east", seconds=2)
    assert world.players[0].cell == (7, 1)
    put(world.players[0], 5, 1)
    until(world, HelpedUp, most=2)
    play(world, " | east", seconds=1.5)
    assert world.players[1].cell == (7, 1)


def test_one_who_falls_in_the_elevator_does_not_start_it_and_rides_up_when_the_other_comes():
    world = tower(HALL, [1, 2], players=2)
    knock_down(world, 1)
    world.players[1].x, world.players[1].y = world.plan.elevator.x, world.plan.elevator.y
    beat_boss(world)
    play(world, seconds=2)
    assert not world.floor.card
    world.players[0].x, world.players[0].y = world.plan.elevator.x, world.plan.elevator.y
    play(world)
    assert world.floor.card and world.players[1].health == 100


def test_in_the_elevator_one_who_is_out_is_given_a_life_that_the_other_can_spare():
    world = tower(HALL, [1, 2], players=2)
    world.players[1].lives = 1
    knock_down(world, 1)
    finish(world)
    assert [player.lives for player in world.players] == [2, 1]


@pytest.mark.parametrize("held", ["west | east", "east | ", " | west"])
def test_pulling_apart_leaves_neither_off_the_screen_and_holds_nobody_up_for_long(held):
    world, events = floor(room(" " * 60 + "@" + " " * 60), players=2), []
    for _ in range(seconds(9)):
        events += play(world, held)
        assert all(on_screen(world.middle, player) for player in world.players)
    assert only(Forwarded, events)


@pytest.mark.parametrize("how", [Stuck.PINNED, "fallen"])
def test_one_who_cannot_move_is_forwarded_to_a_partner_who_walks_on(how):
    world = floor(LONG_HALL, players=2)
    put(world.players[1], 5, 3)
    if how == "fallen":
        knock_down(world, 1)
    else:
        get_stuck(world, world.players[1], how)
    assert [it.seat for it in only(Forwarded, until(world, Forwarded, "east", most=3))] == [1]
    assert world.players[0].distance_to(world.players[1]) < 80


def test_one_who_stands_in_a_passage_does_not_block_it():
    world = floor("########\n#@     #\n########", players=2)
    put(world.players[1], 3, 1)
    play(world, "east", seconds=2)
    assert [player.cell for player in world.players] == [(6, 1), (3, 1)]


def test_a_room_that_seals_between_them_takes_both_in():
    key = {
        ":": a(Device.SHUTTER, channel="trap", open=True),
        "W": a(ThingClass.WAVE, channel="trap"),
        "1": a(BodyKind.SOLDIER, wave="trap"),
    }
    world = floor(room("@  :   W  1  :", margin=0), key=key, players=2)
    until(world, Sealed, " | east")
    assert world.floor.grid.stops(4, 1) and all(player.cell[0] > 4 for player in world.players)


def test_both_may_take_the_same_perk_and_the_doors_wait_for_the_slower():
    world = tower(HALL, [1, 2], players=2)
    finish(world)
    play(world, seconds=14)
    first, second = world.floor.offers
    second.perks[0] = wanted = first.perks[0]
    play(world, "fire")
    play(world, seconds=2)
    assert world.floor.offers == [second] and world.floor.tally.ticks == 0
    play(world, " | fire")
    assert [player.perks for player in world.players] == [[wanted], [wanted]] and not world.floor.offers


def test_the_army_fires_more_often_at_two():
    def shots(players):
        return len(only(Fired, play(sturdy(floor(room("@     s"), players=players)), seconds=20)))

    assert shots(2) > 1.2 * shots(1)


def test_a_boss_attacks_each_of_two_in_turn():
    world, targets = sturdy(floor(HALL, players=2)), set()
    for _ in range(seconds(15)):
        play(world)
        if world.floor.boss.mode is BossMode.AIMING:
            targets.add(world.floor.boss.target)
    assert targets == {0, 1}


@pytest.mark.parametrize(("shooter", "breaks"), [("partner", True), ("target", False)])
def test_while_a_boss_fires_at_one_the_other_breaks_its_shield_from_behind(shooter, breaks):
    world = sturdy(floor(room("@      B      ", "           E  ", "", margin=3), players=2))
    boss = world.floor.boss
    while boss.mode is not BossMode.AIMING:
        play(world)
    play(world, ticks=20)
    seat = boss.target if shooter == "target" else 1 - boss.target
    player = world.players[seat]
    player.x, player.y = ahead(boss.x, boss.y, boss.angle + 180, 70)
    events = play(world, "|" * seat + "fire", ticks=6, aim=player.bearing_to(boss))
    assert bool(only(ShieldBroken, events)) == breaks


def test_while_a_riot_guard_faces_one_the_other_shoots_him_in_the_back():
    world = sturdy(floor(room("@     G      "), key={"G": a(BodyKind.RIOT_GUARD, 270)}, players=2))
    put(world.players[1], 1, 3)
    [guard] = world.floor.enemies
    play(world, seconds=0.8)
    flanker = world.players[1 - guard.target]
    put(flanker, 10, 3)
    play(world, seconds=0.3)
    blows = only(Damage, play(world, "|" * flanker.seat + "fire", seconds=0.6, aim=flanker.bearing_to(guard)))
    assert any(blow.target == "riot-guard" for blow in blows)
