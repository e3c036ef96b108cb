import math

import pytest

from tests.games.post_office.scenes import arm, damage_to, dummies, floor, only, play, pull_trigger, wound
from triplebill.engine.sim.actions import Actions
from triplebill.engine.space.geometry import turn_between
from triplebill.games.post_office.rules.events import Clicked, LifeLost, Respawned
from triplebill.games.post_office.rules.step import step

ROOM = """
    #########
    #       #
    #       #
    #   @   #
    #       #
    #       #
    #########
"""


def moved(held, **more):
    world = floor(ROOM)
    x, y = world.players[0].x, world.players[0].y
    play(world, held, ticks=10, **more)
    return round(world.players[0].x - x), round(world.players[0].y - y), round(world.players[0].angle)


def test_a_new_game_gives_full_health_no_armour_three_lives_a_hammer_and_a_handgun():
    player = floor(ROOM).players[0]
    assert (player.health, player.armour, player.lives) == (100, 0, 3)
    assert player.weapons == ["hammer", "handgun"]
    assert player.ammo["handgun"] > 0 == player.ammo["shotgun"]


@pytest.mark.parametrize(
    ("armour", "hit", "after"), [(50, 20, (30, 100)), (6, 10, (0, 96)), (0, 10, (0, 90))]
)
def test_damage_takes_armour_first_and_the_rest_of_the_hit_takes_health(armour, hit, after):
    world = floor(ROOM)
    world.players[0].armour = armour
    wound(world, hit)
    assert (world.players[0].armour, world.players[0].health) == after


def test_a_lost_life_begins_again_at_the_start_with_weapons_kept_and_the_beaten_still_beaten():
    world = floor("########\n#@ s   #\n########", holding="shotgun")
    pull_trigger(world)
    assert not world.floor.enemies
    play(world, "forward", seconds=1)
    wound(world, 100)
    events = play(world, seconds=1.3)
    assert only(LifeLost, events) and only(Respawned, events)
    assert (world.players[0].cell, world.players[0].health, world.players[0].lives) == ((1, 1), 100, 2)
    assert "shotgun" in world.players[0].weapons and not world.floor.enemies


def test_a_new_life_is_safe_for_two_seconds():
    world = floor(ROOM)
    wound(world, 100)
    while not only(Respawned, play(world)):
        pass
    play(world, ticks=119)
    wound(world, 10)
    assert world.players[0].health == 100
    play(world)
    wound(world, 10)
    assert world.players[0].health == 90


def test_the_game_is_over_with_the_last_life():
    world = floor(ROOM)
    outcomes = []
    for _ in range(3):
        wound(world, 100)
        play(world, seconds=4)
        outcomes.append(world.outcome)
    assert outcomes == ["playing", "playing", "lost"]


def test_arrow_keys_walk_along_the_facing_and_shift_makes_turns_into_sidesteps():
    assert moved("forward") == (35, 0, 0)
    assert moved("back") == (-35, 0, 0)
    assert moved("strafe left") == (0, -35, 0)
    assert moved("strafe right") == (0, 35, 0)
    x, y, angle = moved("right")
    assert (x, y) == (0, 0) and 10 < angle < 90


def test_wasd_walks_by_the_compass_while_the_mouse_aims_and_diagonals_are_no_faster():
    assert moved("north", aim=180) == (0, -35, 180)
    x, y, _ = moved("south east", aim=0)
    assert math.hypot(x, y) == pytest.approx(35, abs=1)


def test_twin_sticks_walk_as_fast_as_they_are_tilted_and_aim_apart():
    world = floor(ROOM)
    x = world.players[0].x
    step(world, (Actions(move=(-50, 0), aim=900),))
    assert (world.players[0].x - x, world.players[0].angle) == (-1.75, 90)


def test_a_tap_turns_finely_and_a_hold_turns_fast():
    world = floor(ROOM)
    play(world, "left", ticks=3)
    assert -4 < turn_between(0, world.players[0].angle) < 0
    world = floor(ROOM)
    play(world, "right", seconds=0.8)
    assert world.players[0].angle > 170


def test_the_player_rolls_round_a_doorway_rather_than_catching_on_it():
    world = floor("#######\n#  #  #\n#@    #\n#  #  #\n#######")
    world.players[0].y -= 15
    play(world, "forward", seconds=1)
    assert world.players[0].cell == (5, 2)


def test_number_keys_choose_only_among_weapons_held_and_q_and_e_go_round_them():
    world = floor(ROOM, holding="machine-gun")
    in_hand = []
    for key in ("weapon-1", "weapon-3", "next-weapon", "next-weapon", "next-weapon", "previous-weapon"):
        play(world, key, ticks=5)
        play(world)
        in_hand.append(world.players[0].weapon)
    assert in_hand == ["hammer", "hammer", "handgun", "machine-gun", "hammer", "machine-gun"]


@pytest.mark.parametrize(("bullets", "then"), [(10, "handgun"), (0, "hammer")])
def test_an_empty_weapon_clicks_and_gives_way_to_the_best_loaded_one_but_never_to_rockets(bullets, then):
    world = floor(ROOM, holding="rocket-launcher")
    arm(world, "handgun", bullets)
    arm(world, "shotgun", 0)
    assert only(Clicked, play(world, "fire"))
    assert world.players[0].weapon == then


def test_aim_assist_forgives_a_few_degrees():
    def hits(assisted):
        world = dummies(floor("############\n#          #\n#@        s#\n#          #\n############"))
        world.players[0].angle = 6
        return damage_to(
            "soldier",
            step(world, (Actions(frozenset(["fire"]), assisted=assisted),)) + play(world, seconds=1),
        )

    assert hits(assisted=True) and not hits(assisted=False)
