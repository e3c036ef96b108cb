import subprocess
from pathlib import Path

import pygame
import pytest

from tests.hosts.errand import run_errand, until
from tests.hosts.programs import program, screen_of
from tests.hosts.windows import real_window
from triplebill.engine.draw.frame import Frame
from triplebill.engine.input.devices import Devices
from triplebill.hosts.desktop.pads import Pads
from triplebill.hosts.desktop.painter import Painter
from triplebill.hosts.desktop.window import _has_gpu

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


@pytest.mark.skipif(_has_gpu(), reason="this machine has a GPU")
def test_with_no_gpu_no_emulated_one_is_loaded(display):
    with real_window(display) as window:
        window.showing()
        assert "libGL" not in Path(f"/proc/{window.process.pid}/maps").read_text()


def test_a_turned_sprite_leaves_its_corners_clear(atlas):
    frame = Frame(atlas, "post-office")
    frame.sprite("ground-lino", 50, 50, angle=44)
    picture = pygame.Surface((100, 100), depth=32)
    Painter(atlas).paint(picture, frame.commands)
    assert picture.get_at((50, 50))[:3] != (0, 0, 0) == picture.get_at((27, 27))[:3]


def test_shift_and_caps_lock_change_nothing_and_a_key_let_go_elsewhere_is_not_stuck():
    with screen_of(1400, 800) as display, real_window(display, "play", "zombie-wizards") as window:
        start = window.player()["x"]
        window.xdotool("key", "Caps_Lock", "keydown", "Shift_L", "keydown", 40)  # The key to the right of S.
        until(lambda: window.player()["x"] > start + 30)
        desktop = window.xdotool("mousemove", 5, 5, "getmouselocation").rpartition(":")[2].strip()
        window.xdotool("windowfocus", window.id, "windowfocus", desktop)
        until(lambda: window.showing() == "Pause")
        window.xdotool("keyup", 40, "keyup", "Shift_L", "key", "Caps_Lock")
        assert window.ask("list(app.devices.held)") == []


def test_on_azerty_the_keys_keep_their_places_and_are_shown_by_their_own_names(display):
    subprocess.run([program("setxkbmap"), "-display", display, "fr"], check=True)
    try:
        with real_window(display, "play", "post-office") as window:
            assert (
                window.ask("app.screen.session.controls.label('north', 'west', 'south', 'east')") == "Z Q S D"
            )
            start = window.player()["y"]
            window.xdotool("keydown", 25)  # The key above S.
            until(lambda: window.player()["y"] < start - 20)
            window.xdotool("keyup", 25)
    finally:
        subprocess.run(["setxkbmap", "-display", display, "us"], check=True)


def test_the_window_fits_a_small_screen_and_a_save_is_kept_in_the_players_folder(tmp_path):
    with screen_of(1024, 600) as small, real_window(small, "play", "before-the-sun") as window:
        size = window.xdotool("getwindowgeometry", "--shell", window.id)
        assert "WIDTH=921" in size and "HEIGHT=518" in size
    assert (tmp_path / "home" / "run-before-the-sun.json").exists()


def test_a_pad_comes_late_its_resting_triggers_do_nothing_and_it_may_go_at_any_time():
    """SDL's own events, as it posts them for a pad."""
    pads, devices = Pads(), Devices()

    def hear(kind, **fields):
        pads.hear(pygame.Event(kind, instance_id=3, **fields), devices)

    hear(pygame.CONTROLLERDEVICEADDED, device_index=99)
    hear(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_A)
    for axis in (pygame.CONTROLLER_AXIS_TRIGGERLEFT, pygame.CONTROLLER_AXIS_LEFTY):
        hear(pygame.CONTROLLERAXISMOTION, axis=axis, value=900)
    assert devices.pressed == ["PadA"]
    hear(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_TRIGGERRIGHT, value=30000)
    hear(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_RIGHTX, value=-32768)
    assert devices.held == {"PadA", "PadRT"} and devices.sticks[1] == (-1, 0)
    hear(pygame.CONTROLLERDEVICEREMOVED)
    assert devices.lost_focus and not devices.held and not any(devices.sticks[1])


def test_a_crash_writes_a_report_keeps_the_save_and_shows_no_traceback(display, tmp_path, capfd):
    with real_window(display, "play", "post-office") as window:
        print("1 / 0", file=window.process.stdin, flush=True)
        assert window.process.wait(timeout=30) == 1
    [report] = (tmp_path / "home").glob("crash.*")
    said = capfd.readouterr().err
    assert str(report) in said and "Traceback" not in said and "ZeroDivisionError" in report.read_text()
    assert (tmp_path / "home" / "run-post-office.json").exists()
