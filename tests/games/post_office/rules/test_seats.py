from itertools import islice

from tests.games.post_office.scenes import (
    EMPTY_HALL,
    HALL,
    arm,
    damage_to,
    dummies,
    finish,
    floor,
    only,
    play,
    tower,
    wound,
)
from tests.looking import session_of, sprites_in
from triplebill.engine.sim.actions import NOTHING
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.events import Damage
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.games.post_office.game import GAME as POST_OFFICE
from triplebill.games.post_office.rules.events import LifeLost

CORRIDOR = """
    ######################
    #s        @         s#
    ######################
"""


def stand(player, column, row):
    player.x, player.y = (column + 0.5) * 40, (row + 0.5) * 40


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
    stand(world.players[0], 6, 1)
    stand(world.players[1], 15, 1)
    world.players[0].angle, world.floor.enemies[0].angle = 180, 0
    blows = only(Damage, play(world, seconds=4) + play(world, "fire | fire", seconds=1))
    assert {(blow.source, blow.target, blow.seat) for blow in blows} == {
        (source, target, seat)
        for source, target in (("soldier", "player"), ("player", "soldier"))
        for seat in (0, 1)
    }


def test_a_boss_fights_whichever_player_is_in_reach():
    world = floor("############\n#     # @  #\n#  BE #    #\n#     #    #\n############", players=2)
    stand(world.players[1], 1, 1)
    assert {blow.seat for blow in only(Damage, play(world, seconds=8))} == {1}


def test_players_shoot_through_each_other_but_a_blast_hurts_both():
    world = dummies(floor("########\n#@    s#\n########", players=2))
    stand(world.players[1], 5, 1)
    events = play(world, "fire") + play(world, seconds=0.5)
    assert damage_to("soldier", events) == [25] and not damage_to("player", events)
    arm(world, "rocket-launcher")
    blows = only(Damage, play(world, "fire") + play(world, seconds=0.5))
    assert [(blow.source, blow.seat) for blow in blows if blow.target == "player"] == [("player", 0)]
    assert world.players[1].health < 100


def test_a_pickup_goes_to_whoever_walks_over_it():
    world = floor("########\n#@   ? #\n########", pickup="armour", players=2)
    play(world, " | forward", seconds=1)
    assert [player.armour for player in world.players] == [0, 50]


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


def test_the_view_draws_both_players(atlas):
    world = floor(HALL, players=2)
    arm(world, "shotgun", seat=1)
    session = session_of(atlas, POST_OFFICE, world)
    session.view.update(world, POST_OFFICE.step(world, (NOTHING, NOTHING)))
    assert {"courier-handgun-idle", "courier-shotgun-idle"} <= set(dict(sprites_in(session.draw())))


def test_two_bots_clear_a_floor_and_both_fight():
    run, dealt = Run(POST_OFFICE, Setup(1, level=2, players=2)), [0, 0]
    for inputs in islice(run.bots("expert"), seconds(300)):
        for blow in only(Damage, run.step(*inputs)):
            if blow.source == "player":
                dealt[blow.seat] += blow.amount
        if run.world.floor.card:
            break
    assert run.world.floor.card and min(dealt) > sum(dealt) / 5
