import pytest

from tests.shell.driving import (
    centre_of,
    choose,
    click,
    labels,
    player_of,
    press,
    saved_levels,
    showing,
    start,
    tap,
    wait,
    words,
)
from triplebill.engine.input.wording import worded_for
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.shell.catalogue import GAMES
from triplebill.shell.screens.playing import PAUSE_BUTTON
from triplebill.shell.screens.story import BACK_BUTTON, SKIP_BUTTON


def test_a_double_click_on_a_cabinet_goes_no_further_than_the_title(app):
    start_at = 640, 288  # On the middle cabinet, and where the title then has a button.
    click(app, *start_at)
    assert app.screen.menu.pointed_at() is not None
    wait(app, 0.15)
    press(app, "Click")
    assert showing(app) == "Title"
    click(app, *start_at)
    assert showing(app) != "Title"


@pytest.mark.parametrize("back", ["Escape", "PadB"])
def test_back_in_the_opening_goes_back_to_the_title(app, back):
    press(app, "Enter", "Enter", back)
    assert showing(app) == "Title" and saved_levels(app, "post-office") == []


@pytest.mark.parametrize("point", [click, tap])
def test_the_opening_is_skipped_or_left_with_a_mouse_or_a_finger(app, point):
    press(app, "Enter", "Enter")
    point(app, *BACK_BUTTON.centre)
    assert showing(app) == "Title"
    press(app, "Enter")
    point(app, *SKIP_BUTTON.centre)
    assert showing(app) == "Playing"


def test_quick_taps_each_turn_a_page(app):
    press(app, "Enter", "Enter")
    for _ in GAMES["post-office"].info.opening:
        assert showing(app) == "Story"
        app.devices.touch(1, 640, 300)
        app.devices.lift(1)
        wait(app, 0.1)
    assert showing(app) == "Playing"


def test_a_volume_stops_at_its_ends(app):
    app.show_title(GAMES["post-office"])
    choose(app, "Settings")
    press(app, *["ArrowLeft"] * 12)
    assert app.settings.current.music == 0
    press(app, *["Enter"] * 12)
    assert app.settings.current.music == 100


def lose_a_night(app, seed, chosen):
    app.play(Run(GAMES["before-the-sun"], Setup(seed, seed_chosen=chosen))).run.world.outcome = "lost"
    wait(app, 3, rate=10)
    assert showing(app) == "Result"


def test_escape_leaves_game_over(app):
    lose_a_night(app, 5, chosen=False)
    press(app, "Escape")
    assert showing(app) == "Title"


@pytest.mark.parametrize("chosen", [True, False])
def test_play_again_keeps_a_seed_that_was_chosen_and_deals_another_if_it_was_not(app, chosen):
    lose_a_night(app, 20270309, chosen)
    choose(app, "Play again")
    assert (app.screen.run.setup.seed == 20270309) == chosen


def test_a_mode_is_explained_while_it_is_chosen(app):
    game = GAMES["before-the-sun"]
    app.show_title(game)
    choose(app, "Mode")
    assert game.modes["all-or-nothing"].description in words(app)


@pytest.mark.parametrize("name", GAMES)
def test_a_mouse_alone_pauses_and_resumes(app, name):
    start(app, name)
    click(app, *PAUSE_BUTTON.centre)
    assert showing(app) == "Pause"
    click(app, *centre_of(app, "Resume"))
    assert showing(app) == "Playing"


def test_a_key_held_through_a_pause_goes_on_working_and_one_let_go_does_not(app):
    run = start(app, "zombie-wizards")
    for key in ("KeyD", "KeyW"):
        app.devices.press(key)
    press(app, "Escape")
    app.devices.release("KeyW")
    before = player_of(run)
    press(app, "Escape")
    wait(app, 0.3)
    assert player_of(run)["x"] > before["x"] + 20 and player_of(run)["y"] == pytest.approx(before["y"], abs=5)


def wait_for_a_key(app, action):
    app.show_title(GAMES["post-office"])
    choose(app, "Settings")
    choose(app, "Controls")
    click(app, *centre_of(app, action))


def test_clicking_back_while_a_key_is_awaited_goes_back_and_binds_nothing(app):
    wait_for_a_key(app, "Map")
    click(app, *app.screen.menu.area_of(labels(app).index("Back")).centre)
    assert (showing(app), app.settings.current.bindings) == ("Options", {})


@pytest.mark.parametrize(("key", "label"), [("ControlLeft", "Ctrl"), ("AltRight", "Alt"), ("KeyP", "P")])
def test_a_key_that_cannot_be_bound_is_refused_with_the_reason(app, key, label):
    wait_for_a_key(app, "Map")
    press(app, key)
    assert label in words(app) and any("so nothing was changed" in line for line in words(app))
    assert app.settings.current.bindings == {}


@pytest.mark.parametrize("name", GAMES)
def test_by_touch_the_pause_list_says_how_to_attack_and_names_no_key(app, name):
    start(app, name)
    tap(app, 1228, 52)
    listing = app.screen.playing.session.controls.listing()
    attack = next(
        binding.purpose for binding in GAMES[name].bindings if binding.action == GAMES[name].confirm
    )
    assert worded_for("touch", attack) in listing
    assert not any(word in " ".join(listing.values()) for word in ("Space", "Click", "thumb"))
