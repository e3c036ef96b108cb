from itertools import combinations

import pytest

from tests.games.post_office.scenes import (
    HALL,
    damage_to,
    dummies,
    finish,
    floor,
    only,
    play,
    pull_trigger,
    shots_by,
)
from triplebill.games.post_office.content.projectiles import Projectile
from triplebill.games.post_office.rules.events import InnocentHarmed, TookAim
from triplebill.games.post_office.rules.screen import on_screen
from triplebill.games.post_office.rules.shots import launch


def untouchable(world):
    world.players[0].safe = 100_000
    return world


@pytest.mark.parametrize(("number", "health"), [(1, 100), (2, 110), (10, 190)])
def test_soldiers_get_tougher_floor_by_floor_and_innocents_do_not(number, health):
    world = floor("#######\n#@ s i#\n#######", number)
    assert (world.floor.enemies[0].health, world.floor.innocents[0].health) == (health, 50)


def test_a_soldier_holds_fire_behind_a_wall():
    assert not shots_by("soldier", play(floor("#######\n#@ # s#\n#######"), seconds=5))


def test_a_soldier_sees_through_glass():
    assert shots_by("soldier", play(floor("#######\n#@ = s#\n#######"), seconds=5))


def test_a_soldier_who_sees_the_player_comes_into_range_takes_aim_and_never_runs_out():
    world = untouchable(floor("##############\n#@          s#\n##############"))
    events = play(world, seconds=120)
    shots = shots_by("soldier", events)
    assert shots[0].x <= 8 * 40
    assert events.index(only(TookAim, events)[0]) < events.index(shots[0])
    assert len(shots) > 50 and {shot.weapon for shot in shots} == {"handgun"}


def test_a_soldier_paths_round_furniture():
    world = untouchable(
        floor("""
            #############
            #           #
            #        d  #
            #@       d s#
            #        d  #
            #############
        """)
    )
    play(world, seconds=8)
    assert world.floor.enemies[0].x < 8 * 40


def test_soldiers_do_not_pile_up():
    world = untouchable(floor("#############\n#         ss#\n#@        ss#\n#         ss#\n#############"))
    play(world, seconds=12)
    assert min(one.distance_to(other) for one, other in combinations(world.floor.enemies, 2)) > 26


def test_a_soldier_checks_where_he_last_saw_the_player():
    world = floor("""
        ############
        #@        s#
        ############
        #          #
        ############
    """)
    play(world, seconds=0.3)
    world.players[0].y += 80
    play(world, seconds=6)
    assert world.floor.enemies[0].cell == (1, 1)


def test_a_soldier_turns_toward_gunfire():
    world = floor("#######\n#s # @#\n#######")
    assert world.floor.enemies[0].angle == 180
    pull_trigger(world, wait=0.4)
    assert world.floor.enemies[0].angle == 0


def test_a_soldier_never_fires_from_off_screen():
    world = untouchable(floor("\n".join(["###", "#@#", "#d#", *["#d#"] * 4, "# #", "#s#", "###"])))
    world.floor.enemies[0].y -= 22
    world.floor.enemies[0].angle = 270
    for _ in range(600):
        assert not shots_by("soldier", play(world)) or on_screen(world.players[0], world.floor.enemies[0])
    assert world.floor.enemies[0].mode != "guarding"


def test_innocents_run_around_in_panic_and_never_shoot():
    world = floor("#########\n#       #\n#@  i   #\n#       #\n#########")
    visited, events = set(), []
    for _ in range(60):
        events += play(world, seconds=0.2)
        visited.add(world.floor.innocents[0].cell)
    assert len(visited) > 5 and not shots_by("innocent", events)


def test_a_cowering_innocent_cannot_block_a_doorway():
    world = dummies(floor("########\n###  # #\n#@ i   #\n###  # #\n########"))
    play(world, "forward", seconds=3)
    assert world.players[0].x > 5 * 40


def test_harming_an_innocent_costs_score_the_grade_and_the_bonus_for_sparing_them_all():
    scene = HALL.replace("# @      B", "# @ i    B")
    kind, cruel = dummies(floor(scene)), dummies(floor(scene))
    cruel.score = 1000
    assert only(InnocentHarmed, pull_trigger(cruel, wait=0.2))
    assert cruel.score == 900
    spared, harmed = finish(kind), finish(cruel)
    assert (spared.spared, spared.grade, spared.mercy_bonus) == (1, "A", 1000)
    assert (harmed.spared, harmed.mercy_bonus) == (0, 0) and harmed.grade in "BCD"


def test_fines_take_the_score_to_nothing_and_no_further():
    world = dummies(floor("########\n#@ i   #\n########"))
    world.score = 130
    fines = [event.points for event in only(InnocentHarmed, play(world, "fire", seconds=1))]
    assert fines == [-100, -30] and not world.floor.innocents and world.score == 0


def test_harm_done_by_an_enemy_is_not_held_against_the_player():
    world = dummies(floor(HALL.replace("# @      B", "# @ i s  B")))
    launch(world, world.floor.enemies[0], Projectile.BULLET, 180, 50, 400)
    assert damage_to("innocent", play(world, seconds=0.5)) == [50]
    assert world.score == 0 and finish(world).mercy_bonus == 1000
