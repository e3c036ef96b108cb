import pygame
import pytest

from tests.hosts.errand import run_errand, until
from tests.hosts.windows import real_window
from triplebill.engine.frame import Frame
from triplebill.hosts.desktop.painter import Painter

pytestmark = [pytest.mark.xdist_group("window"), pytest.mark.usefixtures("atlas")]


def test_real_keys_lead_from_the_launcher_to_turning_walking_picking_up_and_shooting(display):
    with real_window(display) as window:
        for key, screen in (("Return", "Title"), ("Return", "Story"), ("Escape", "Playing")):
            window.xdotool("key", key)
            until(lambda screen=screen: window.showing() == screen)
        run_errand(
            window.player,
            down=lambda key: window.xdotool("keydown", key.replace("fire", "space")),
            up=lambda key: window.xdotool("keyup", key.replace("fire", "space")),
        )


def test_the_pointer_is_true_in_a_resized_window_and_the_game_runs_with_no_audio_device(display):
    with real_window(display, "play", "post-office", SDL_AUDIODRIVER="no-such-device") as window:
        window.xdotool("windowsize", "--sync", window.id, 640, 500)
        window.showing()
        window.xdotool("mousemove", "--window", window.id, 160, 250, "click", 1)
        until(lambda: window.ask("app.devices.pointer") == [320, 360])
        until(lambda: window.player()["ammo"]["handgun"] < 48)


def test_a_turned_sprite_leaves_its_corners_clear(atlas):
    frame = Frame(atlas, "post-office")
    frame.sprite("ground-lino", 50, 50, angle=44)
    picture = pygame.Surface((100, 100), depth=32)
    Painter(atlas).paint(picture, frame.marks)
    assert picture.get_at((50, 50))[:3] != (0, 0, 0) == picture.get_at((27, 27))[:3]
