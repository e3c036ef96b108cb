import json
import pickle
import signal
import subprocess
from pathlib import Path

import pygame
import pytest

from tests.hosts.errand import run_errand, until
from tests.hosts.pictures import commands_for, look_alike
from tests.hosts.programs import program, screen_of
from tests.hosts.windows import real_window
from triplebill.cli import main
from triplebill.engine.draw.frame import Frame
from triplebill.hosts.desktop.painter import Painter
from triplebill.hosts.desktop.screens import wants_gpu

pytestmark = [pytest.mark.xdist_group("window"), pytest.mark.usefixtures("atlas")]


def test_real_keys_lead_from_the_launcher_to_turning_walking_picking_up_and_shooting(display):
    with real_window(display) as window:
        for key, screen in (("Return", "Title"), ("Return", "Story"), ("Tab", "Playing")):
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


@pytest.mark.parametrize(("size", "depth"), [((1280, 800), 24), ((1600, 1000), 24), ((1280, 720), 16)])
def test_the_software_picture_is_shown_whole_between_black_bars(atlas, tmp_path, size, depth):
    shown, bar = tmp_path / "shown.png", (size[1] - size[0] * 9 // 16) // 2
    with (
        screen_of(1400, 800, depth) as display,
        real_window(display, "play", "zombie-wizards", TRIPLEBILL_PAINTER="software") as window,
    ):
        window.xdotool("windowsize", window.id, *size)
        until(lambda: window.ask("window()._window.size") == list(size))
        (tmp_path / "commands").write_bytes(
            pickle.dumps(commands := commands_for(atlas, "one of each command"))
        )
        assert window.ask(f"draw({str(tmp_path)!r})") == "SoftwareScreen"
    picture = pygame.image.load(tmp_path / "picture.png")
    assert picture.size == size and pygame.transform.average_color(picture, (0, 0, size[0], bar))[:3] == (
        0,
        0,
        0,
    )
    inside = picture.subsurface(0, bar, size[0], size[1] - 2 * bar)
    pygame.image.save(pygame.transform.smoothscale(inside, (1280, 720)), shown)
    assert look_alike(shown.read_bytes(), Painter(atlas).png(commands))


@pytest.mark.skipif(wants_gpu(), reason="this machine has a GPU")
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


def test_a_crash_writes_a_report_keeps_the_save_and_shows_no_traceback(display, tmp_path, capfd):
    with real_window(display, "play", "post-office") as window:
        print("1 / 0", file=window.process.stdin, flush=True)
        assert window.process.wait(timeout=30) == 1
    [report] = (tmp_path / "home").glob("crash.*")
    said = capfd.readouterr().err
    assert str(report) in said and "Traceback" not in said and "ZeroDivisionError" in report.read_text()
    assert (tmp_path / "home" / "run-post-office.json").exists()


@pytest.mark.parametrize("ending", [signal.SIGHUP, signal.SIGTERM, signal.SIGINT], ids=lambda each: each.name)
def test_a_night_is_saved_when_the_terminal_closes_or_the_game_is_told_to_stop(
    display, tmp_path, capfd, ending
):
    with real_window(display, "play", "before-the-sun") as window:
        ticks = until(lambda: (ticks := window.ask("app.screen.run.ticks")) > 30 and ticks)
        window.process.send_signal(ending)
        window.process.wait(timeout=30)
    assert json.loads((tmp_path / "home" / "run-before-the-sun.json").read_text())["data"]["ticks"] >= ticks
    assert "Traceback" not in capfd.readouterr().err


def test_real_play_is_recorded_as_a_script_that_gives_the_same_digest(display, tmp_path, capsys):
    script = tmp_path / "played.txt"
    with real_window(display, "play", "post-office", "--seed", 5, "--record", script) as window:
        window.xdotool("mousemove", 400, 200, "keydown", "w", "click", 1)
        until(lambda: window.player()["ammo"]["handgun"] < 48)
        window.xdotool("keyup", "w", "key", "Escape")
        until(lambda: window.showing() == "Pause")
        digest = window.ask("app.screen.playing.run.digest()")
        window.process.terminate()
        window.process.wait(timeout=30)
    assert "aim=" in script.read_text()
    assert main(["sim", "post-office", "--seed", "5", "--script", str(script)]) == 0
    assert digest in capsys.readouterr().out


def test_a_real_double_click_on_a_cabinet_stops_at_the_title(display):
    with real_window(display) as window:
        until(lambda: window.ask("len(app.screen.demos.started)") == 3)
        window.xdotool(
            "mousemove", "--window", window.id, 640, 450, "click", "--repeat", 2, "--delay", 120, 1
        )
        until(lambda: window.showing() != "Launcher")
        assert [window.showing() for _ in range(20)] == ["Title"] * 20


def test_both_command_keys_and_alt_are_heard_and_a_burst_of_the_wheel_is_one_notch(display):
    with real_window(display, "play", "post-office", "--level", 7) as window:
        window.xdotool("keydown", "Super_R", "keydown", "Alt_L")
        until(lambda: {"MetaRight", "AltLeft"} <= set(window.ask("list(app.devices.held)")))
        window.xdotool("keyup", "Super_R", "keyup", "Alt_L")
        burst = "[pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, y=-1)) for _ in range(20)]"
        window.ask(burst.replace("pygame", "sys.modules['pygame']"))
        until(lambda: window.player()["weapon"] != "handgun")
        assert [window.player()["weapon"] for _ in range(10)] == ["shotgun"] * 10
