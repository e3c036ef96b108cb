"""The wheel of schools and the spell book."""

import pytest

from tests.games.zombie_wizards.scenes import level, play, player_of, press, quiet
from triplebill.games.zombie_wizards.content.actions import Action
from triplebill.games.zombie_wizards.content.schools import School


@pytest.mark.parametrize(
    ("held", "school"),
    [
        ((Action.RIGHT,), School.FIRE),
        ((Action.DOWN, Action.LEFT), School.EARTH),
        ((Action.UP, Action.LEFT), School.BASIC),
    ],
)
def test_steering_with_the_wheel_open_chooses_a_school_and_moves_nobody(held, school):
    world = quiet()
    play(world, 0.2, Action.WHEEL, Action.FIRE, *held)
    assert (player_of(world).inventory.school, player_of(world).x, world.room.shots) == (school, 640, [])


def test_letting_go_of_a_diagonal_unevenly_keeps_the_choice():
    world = quiet()
    play(world, 0.2, Action.WHEEL, Action.UP, Action.RIGHT)
    play(world, 0.05, Action.WHEEL, Action.RIGHT)
    play(world, 0.2, Action.WHEEL)
    assert player_of(world).inventory.school is School.ICE


@pytest.mark.parametrize(
    ("players", "button", "ticks"),
    [(1, Action.WHEEL, 12), (1, Action.BOOK, 0), (2, Action.WHEEL, 60), (2, Action.BOOK, 0)],
)
def test_the_book_stops_time_and_the_wheel_slows_it_only_in_a_game_for_one(players, button, ticks):
    world = quiet(players=players)
    play(world, 1, button)
    assert world.room.ticks - 1 == ticks


def test_there_is_no_wheel_until_there_is_a_second_school():
    world = level(1)
    play(world, 1, Action.WHEEL)
    assert (world.room.ticks, player_of(world).wheel) == (60, None)


@pytest.mark.parametrize("button", [Action.BOOK, Action.FIRE, Action.DASH])
def test_the_press_that_closes_the_book_does_nothing_else(button):
    world = quiet()
    press(world, Action.BOOK)
    assert not press(world, button) and not player_of(world).is_reading
