"""Pads, through SDL's virtual joystick and the real window."""

import pytest

from tests.hosts.errand import until
from tests.hosts.windows import real_window

pytestmark = [pytest.mark.xdist_group("window"), pytest.mark.usefixtures("atlas")]


def press(window, button, to_reach):
    window.ask(f"pads[0].button({button!r}, 1)")
    until(lambda: window.showing() == to_reach)
    window.ask(f"pads[0].button({button!r}, 0)")
    window.showing()


def test_a_pad_plugged_in_late_leads_from_the_launcher_to_walking_aiming_and_firing_and_unplugging_pauses(
    display,
):
    with real_window(display) as window:
        window.ask("plug_in()")
        for _ in range(3):
            assert (window.showing(), window.ask("app.devices.kind")) == ("Launcher", "keyboard")
        for button, screen in (("A", "Title"), ("A", "Story"), ("START", "Playing")):
            press(window, button, screen)
        start = window.player()
        window.ask("pads[0].axis('LEFTY', -1), pads[0].axis('RIGHTX', -1), pads[0].axis('TRIGGERRIGHT', 1)")
        until(lambda: (now := window.player())["y"] < start["y"] - 20 and now["ammo"] != start["ammo"])
        assert window.player()["angle"] == 180
        window.ask("pads[0].unplug()")
        until(lambda: window.showing() == "Pause")
        assert window.ask("list(app.devices.held)") == []


def test_two_pads_are_told_apart_and_an_idle_one_may_drift_or_go_without_disturbing_play(display):
    with real_window(display, "play", "zombie-wizards") as window:
        window.ask("plug_in(), plug_in()")
        window.showing()
        start = window.player()["x"]
        window.ask("pads[0].axis('LEFTX', 1), pads[0].button('X', 1)")
        until(lambda: window.player()["x"] > start + 20)
        window.ask("pads[1].axis('LEFTX', -0.3)")
        until(lambda: len(window.ask("list(app.devices.pads)")) == 2)
        assert sorted(window.ask("[list(pad.held) for pad in app.devices.pads.values()]")) == [[], ["PadX"]]
        window.ask("pads[1].unplug()")
        until(lambda: len(window.ask("list(app.devices.pads)")) == 1)
        assert window.showing() == "Playing" and window.ask("app.devices.pad_in_use.sticks[0]") == [1, 0]


def test_a_playstation_pad_is_prompted_with_its_own_signs_and_rumbles_when_the_shotgun_is_fired(display):
    with real_window(display, "play", "post-office", "--level", 3) as window:
        window.ask("plug_in('DualSense Wireless Controller')")
        window.showing()
        window.ask("pads[0].button('RIGHTSHOULDER', 1), pads[0].axis('TRIGGERRIGHT', 1)")
        until(lambda: any(window.ask("pads[0].rumbles")))
        assert window.ask("app.screen.session.controls.phrase('{fire} {map}')") == "[R2] [△]"


def test_a_pad_that_sdl_has_no_mapping_for_steers_and_any_of_its_buttons_is_heard(display):
    with real_window(display, "play", "zombie-wizards") as window:
        window.ask("plug_in('Arcade stick', mapped=False)")
        window.showing()
        assert window.ask("__import__('pygame')._sdl2.controller.is_controller(0)") is False
        start = window.player()["x"]
        window.ask("pads[0].axis('LEFTX', 1), pads[0].button('DPAD_RIGHT', 1), pads[0].hat(1)")
        until(lambda: window.player()["x"] > start + 20)
        assert sorted(window.ask("list(app.devices.held)")) == ["Pad15", "PadUp"]
