import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.shell.driving import by_touch, choose, player_of, press, showing, start, tap, wait, with_pad, words
from triplebill.engine.input.bindings import PAUSE
from triplebill.engine.input.devices import past_dead_zone
from triplebill.shell.catalogue import GAMES

every_game = pytest.mark.parametrize(("place", "name"), list(enumerate(GAMES)))


def walks_right(app, push):
    run = app.screen.run
    before = player_of(run)["x"]
    push()
    wait(app, 0.3)
    return player_of(run)["x"] > before + 20


def set_up_and_leave(app, pick):
    assert showing(app) == "Pause"
    for label in ("Settings", "Screen shake", "Back", "Quit"):
        pick(app, label)
    assert not app.settings.current.screen_shake
    pick(app, "All games")
    assert showing(app) == "Launcher"


@every_game
def test_a_game_is_started_played_paused_set_up_and_left_with_the_keyboard_alone(app, place, name):
    press(app, *["ArrowRight"] * place, "Enter", "Enter", "Tab")
    assert walks_right(app, lambda: app.devices.press("KeyD"))
    press(app, "KeyP")
    set_up_and_leave(app, choose)


@every_game
def test_a_game_is_started_played_paused_set_up_and_left_with_a_pad_alone(app, place, name):
    press(app, *["PadRight"] * place, "PadA", "PadA", "PadStart")
    assert app.screen.run.game.name == name and walks_right(app, lambda: app.devices.tilt(0, 1, 0))
    app.devices.tilt(0, 0, 0)
    press(app, "PadStart")
    assert "L-stick" in words(app)
    set_up_and_leave(app, with_pad)


@every_game
def test_a_game_is_started_played_paused_set_up_and_left_by_touch_alone(app, place, name):
    tap(app, 230 + 410 * place, 300)
    by_touch(app, "Play")
    while showing(app) == "Story":
        wait(app, 0.5)
        tap(app, 640, 300)
    app.devices.touch(1, 200, 400)
    wait(app)
    assert app.screen.run.game.name == name and walks_right(app, lambda: app.devices.touch(1, 300, 400))
    tap(app, 1228, 52)
    set_up_and_leave(app, by_touch)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_touch_needs_six_buttons_at_most_and_play_needs_no_awkward_keys(game):
    keys = {binding.action: binding.keys for binding in game.bindings}
    assert sum(bool(binding.touch_button) for binding in game.bindings) + 1 <= 6
    assert {"Space", "KeyX"} <= set(keys["fire"])
    for bound in keys.values():
        assert not any(key.startswith(("Control", "Alt")) or key in PAUSE for key in bound)
        assert any(not key.startswith(("Shift", "Pad")) for key in bound)


def test_the_right_stick_or_thumb_aims_and_weapons_are_tapped_on_the_hud(app):
    player = start(app, "post-office").world.players[0]
    app.devices.tilt(1, -1, 0)
    wait(app)
    assert player.angle == 180
    app.devices.tilt(1, 0, 0)
    for y in (400, 500):
        app.devices.touch(2, 1000, y)
        wait(app, 0.05)
    assert player.angle == 90 and player.ammo["handgun"] == 47
    tap(app, 314, 670)
    assert player.weapon == "hammer"


def test_a_potion_is_tapped_on_the_hud_and_a_school_on_the_wheel_that_a_thumb_holds_open(app):
    run = start(app, "zombie-wizards", level=4)
    run.world.players[0].health -= 45
    potions = run.world.players[0].inventory.potions

    def place_of(action):
        return next(spot for spot in wait(app).hotspots if spot.action == action).area.centre

    tap(app, *place_of("potion"))
    app.devices.touch(7, *place_of("wheel"))
    wait(app, 0.3)
    tap(app, *place_of("school-fire"))
    app.devices.lift(7)
    wait(app, 0.2)
    assert (run.world.players[0].inventory.potions, run.world.players[0].inventory.school) == (
        potions - 1,
        "fire",
    )


def test_unplugging_pauses_only_if_the_pad_was_in_use(app):
    start(app, "post-office")
    for key, screen in (("KeyW", "Playing"), ("PadRT", "Pause")):
        app.devices.press(key)
        app.devices.unplug()
        wait(app)
        assert showing(app) == screen
    assert not app.devices.held


@given(st.floats(-1, 1), st.floats(-1, 1))
def test_a_stick_has_a_round_dead_zone_and_its_corners_are_no_faster(x, y):
    tilt = math.hypot(*past_dead_zone(x, y))
    assert tilt <= 1.0001 and (tilt == 0) == (math.hypot(x, y) <= 0.22)


def open_controls(app):
    run = start(app, "post-office")
    press(app, "Escape")
    choose(app, "Settings")
    choose(app, "Controls")
    return run


def rebind(app, label, key):
    menu = app.screen.menu
    menu.index = next(at for at, row in enumerate(menu.rows) if row.label.lower().startswith(label))
    press(app, "Enter", key)


def test_a_key_is_rebound_a_conflict_is_pointed_out_and_the_defaults_come_back(app):
    run = open_controls(app)
    rebind(app, "fire", "KeyW")
    assert any("It was Walk up" in line for line in words(app)) and {"Fire: W", "Walk up: Space"} <= set(
        words(app)
    )
    controls = app.screen
    press(app, "Escape", "Escape", "Escape", "KeyW")
    assert run.world.players[0].ammo["handgun"] == 47
    app.show(controls)
    rebind(app, "reset", "F9")
    assert "Fire: Space" in words(app) and not app.settings.current.bindings


def test_no_rebinding_takes_away_the_way_to_confirm_pause_or_go_back(app):
    open_controls(app)
    for key in ("Enter", "ArrowDown", "Escape", "KeyP", "PadStart"):
        rebind(app, "fire", key)
    press(app, "Escape", "Escape")
    choose(app, "Resume")
    press(app, "Escape")
    assert showing(app) == "Pause"


def test_the_lessons_use_the_players_own_layout_and_device(app):
    app.devices.layout |= {"KeyW": "z", "KeyA": "q"}
    start(app, "post-office")
    assert {"Z", "Q", "S", "D"} <= set(words(app))
    press(app, "PadY")
    assert "R-stick" in words(app)


def test_a_finger_that_resumes_does_not_inherit_the_stick_of_the_one_before(app):
    player = start(app, "post-office").world.players[0]
    app.devices.touch(0, 1000, 400)
    wait(app)
    tap(app, 1228, 52)
    app.devices.lift(0)
    app.devices.touch(0, *app.screen.menu.area_of(0).centre)
    wait(app, 0.3)
    assert (showing(app), player.angle, player.ammo["handgun"]) == ("Playing", 270, 48)
