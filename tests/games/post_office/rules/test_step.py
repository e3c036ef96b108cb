import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games.post_office.scenes import (
    HALL,
    beat_boss,
    dummies,
    floor,
    only,
    play,
    pull_trigger,
    tower,
    wound,
)
from triplebill.engine.sim.actions import Actions
from triplebill.engine.sim.events import LevelCleared, LevelStarted
from triplebill.engine.sim.setup import Setup
from triplebill.games.post_office.game import GAME as POST_OFFICE
from triplebill.games.post_office.rules.step import step

LIFT_LOBBY = """
    ##########
    #     E  #
    #@       #
    #      B #
    #  s     #
    ##########
"""


def two_floors():
    return dummies(tower(LIFT_LOBBY, [1, 2]))


def test_the_elevator_stays_shut_until_the_boss_is_beaten_and_soldiers_need_not_be():
    world = two_floors()
    world.players[0].safe = 10_000
    assert not only(LevelCleared, play(world, "east", seconds=2, aim=0))
    beat_boss(world)
    assert only(LevelCleared, play(world, "east", seconds=2, aim=0)) == [LevelCleared(1)]
    assert world.floor.enemies


def test_the_card_shows_the_floors_figures_and_a_fresh_press_goes_one_floor_up():
    world = two_floors()
    play(world, "fire", aim=270)
    play(world, seconds=0.5)
    play(world, "fire", aim=45)
    play(world, seconds=0.5)
    beat_boss(world)
    play(world, "east", seconds=1, aim=0)
    card = world.floor.card
    assert (card.accuracy, card.grade) == (50, "A") and 100 < card.ticks < 130
    assert world.score == 1000 + card.time_bonus + card.accuracy_bonus + card.mercy_bonus
    play(world, "fire", seconds=3)
    assert world.level == 1
    assert not only(LevelStarted, play(world) + pull_trigger(world)) and world.level == 2
    assert only(LevelStarted, pull_trigger(world)) == [LevelStarted(2)]


def test_the_last_floors_elevator_wins_the_game():
    world = dummies(floor(LIFT_LOBBY))
    beat_boss(world)
    play(world, "forward", seconds=2)
    assert world.outcome == "won"


@pytest.mark.parametrize(("lives", "outcome"), [(1, "lost"), (2, "won")])
def test_the_game_goes_on_when_the_player_and_the_boss_fall_on_one_tick(lives, outcome):
    world = dummies(floor(LIFT_LOBBY))
    world.players[0].lives = lives
    wound(world, 100)
    beat_boss(world)
    play(world, "forward", seconds=4)
    assert world.outcome == outcome


def test_nothing_that_was_in_the_air_outlives_a_life():
    world = floor(HALL, 4)
    while not world.floor.zones:
        world.players[0].health = 100
        play(world)
    wound(world, 400)
    while world.players[0].health < 100:
        play(world)
    assert not world.floor.zones and not world.floor.shots


def test_starting_higher_up_gives_the_weapons_found_below():
    assert POST_OFFICE.start(Setup(level=5)).players[0].weapons == [
        "hammer",
        "handgun",
        "shotgun",
        "machine-gun",
    ]


CROWDED = """
    ############
    #@ s=  x E #
    # d + i    #
    #xi # c  B #
    #s  + s x  #
    ############
"""
spans = st.lists(
    st.tuples(
        st.frozensets(st.sampled_from(POST_OFFICE.actions), max_size=4), st.none() | st.integers(0, 3599)
    ),
    min_size=10,
    max_size=25,
)


@settings(max_examples=30)
@given(number=st.integers(1, 10), spans=spans)
def test_no_run_of_actions_pushes_anyone_into_a_wall_or_a_number_out_of_range(number, spans):
    world = floor(CROWDED, number)
    for held, aim in spans:
        for _ in range(25):
            step(world, (Actions(held | {"fire"}, aim=aim),))
            assert all(world.floor.grid.fits(body.x, body.y, body.spec.radius) for body in world.bodies)
        player = world.players[0]
        assert 0 <= player.health <= 100 and 0 <= player.armour <= 100 and min(player.ammo.values()) >= 0
