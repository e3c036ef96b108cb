import pytest

from tests.games.post_office.scenes import finish, play
from tests.looking import words_in
from tests.shell.driving import click, press, start, tap, wait
from triplebill.shell.app import App

THIRD = 976, 360


@pytest.fixture
def app(atlas):
    return App(atlas)


def by_arrows(app):
    press(app, "ArrowRight")
    wait(app, 0.1)
    press(app, "ArrowRight", "Enter")


def by_number(app):
    press(app, "Digit3", "Space")


def by_pad(app):
    app.devices.tilt(0, -1, 0)
    wait(app, 0.2)
    app.devices.tilt(0, 0, 0)
    press(app, "PadA")


def by_mouse(app):
    click(app, *THIRD)


def by_touch(app):
    tap(app, *THIRD)
    assert app.screen.run.world.floor.offers and "Tap one, and again to take it" in words_in(wait(app, 0.1))
    tap(app, *THIRD)


def in_the_elevator(app):
    world = start(app, "post-office").world
    finish(world)
    play(world, seconds=13)
    wait(app, 1)
    return world


@pytest.mark.parametrize("choose", [by_arrows, by_number, by_pad, by_mouse, by_touch])
def test_the_third_perk_can_be_taken_with_any_device(app, choose):
    world = in_the_elevator(app)
    third = world.floor.offers[0].perks[2]
    choose(app)
    wait(app, 0.1)
    assert world.players[0].perks == [third] and not world.floor.offers


def test_the_mouse_marks_a_perk_by_moving_over_it_but_not_by_resting_there(app):
    offer = in_the_elevator(app).floor.offers[0]
    app.devices.point(*THIRD)
    wait(app, 0.1)
    assert offer.marked == 2
    press(app, "ArrowLeft")
    wait(app, 0.1)
    assert offer.marked == 1


def test_aiming_the_mouse_over_the_weapon_boxes_changes_nothing(app):
    player = start(app, "post-office").world.players[0]
    click(app, 310, 670)
    wait(app, 0.1)
    assert player.weapon == "handgun"


def test_a_thumb_dragged_beside_the_perks_takes_none(app):
    world = in_the_elevator(app)
    for y in (560, 680):
        app.devices.touch(2, 1200, y)
        wait(app, 0.1)
    assert world.floor.offers
