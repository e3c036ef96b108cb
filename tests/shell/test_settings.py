from itertools import islice

import numpy
import pygame
import pytest

from tests.games.post_office.scenes import wound
from tests.shell.driving import choose, press, start, wait
from triplebill.engine.input.devices import Devices
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.hosts.desktop.painter import Painter
from triplebill.shell.app import App
from triplebill.shell.catalogue import GAMES
from triplebill.shell.saves.storage import MemoryStorage
from triplebill.shell.session import GameSession


def test_settings_are_changed_in_the_menu_and_kept_for_the_next_start(atlas):
    storage = MemoryStorage()
    app = App(atlas, storage)
    app.show_title(GAMES["post-office"])
    choose(app, "Settings")
    press(app, "ArrowLeft", "ArrowDown", "ArrowLeft", "ArrowLeft", "ArrowDown", "Enter")
    again = App(atlas, storage)
    again.devices.press("ArrowRight")
    frame = wait(again)
    assert (frame.music_volume, frame.sounds[0].volume, frame.full_screen) == (0.7, 0.8, True)


def test_game_speed_goes_down_to_half(app):
    run = start(app, "post-office")
    app.settings.current.speed, before = 50, run.ticks
    wait(app, 1)
    assert run.ticks - before == 30


def test_fire_can_be_toggled_instead_of_held(app):
    app.settings.current.toggle_fire = True
    ammo = start(app, "post-office").world.players[0].ammo
    for rounds in (44, 44):
        press(app, "Space")
        wait(app, 1)
        assert ammo["handgun"] == rounds


@pytest.mark.parametrize("on", [True, False])
def test_shake_flashing_and_aim_assist_can_be_turned_off(app, on):
    settings = app.settings.current
    settings.screen_shake, settings.reduced_flashing, settings.aim_assist = on, not on, on
    wound(start(app, "post-office").world, 10)
    frame, show = wait(app, 0.03), app.screen.session
    assert any(show.context.impact.offset) == show.controls.actions(None).assisted == on
    assert any(getattr(mark, "fill", 0) == 0xFFFFFF and mark.alpha == 1 for mark in frame.commands) == on


def test_twenty_of_one_sound_on_one_tick_play_once_and_do_not_starve_another(app):
    start(app, "post-office")
    context = app.screen.session.context
    for name in ["glass"] * 20 + ["hurt"]:
        context.sounds.play(name)
    assert len(context.sounds.take()) == 2


@pytest.mark.parametrize(
    ("name", "level"), [("post-office", 8), ("zombie-wizards", 10), ("before-the-sun", 5)]
)
def test_no_large_part_of_the_screen_flashes_more_than_three_times_a_second(atlas, whole, name, level):
    """A flash is a tenth of full brightness up and down again, over a quarter of the screen."""
    show, painter = GameSession(atlas, Devices(), Run(GAMES[name], Setup(1, level))), Painter(atlas)
    picture, quarters = pygame.Surface((1280, 720), depth=32), []
    for actions in islice(show.run.bot("casual"), 6000 if whole else 900):
        show.tick(actions)
        if show.run.ticks % 3 == 0:
            painter.paint(picture, show.draw().commands)
            small = pygame.surfarray.array3d(pygame.transform.scale(picture, (64, 36)))
            quarters.append(small.reshape(2, 32, 2, 18, 3).mean(axis=(1, 3, 4)).ravel() / 255)
    jumps = numpy.abs(numpy.diff(quarters, axis=0)) > 0.1
    assert max(jumps[start : start + 20].sum(axis=0).max() for start in range(len(jumps))) <= 6
