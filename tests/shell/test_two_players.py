"""Two players on one sofa, from the title screen on."""

import pytest

from tests.shell.driving import choose, labels, press, showing, wait, words
from triplebill.engine.input.seating import Seating
from triplebill.engine.settings import Settings
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.shell.catalogue import GAMES
from triplebill.shell.screens.playing import Playing
from triplebill.shell.session import controls_for

SHOOTERS = [name for name, game in GAMES.items() if game.max_players > 1]
each_shooter = pytest.mark.parametrize("name", SHOOTERS)


def button(app, key, pad):
    app.devices.tap(key, pad)
    wait(app)


def begin(app):
    """From a title screen, through the opening and whatever holds the players as a level begins."""
    choose(app, "Play")
    while showing(app) == "Story":
        press(app, "Enter")
    assert showing(app) == "Playing"
    wait(app, 0.5, rate=10)
    return app.screen.run


def with_two_pads(app, name):
    app.show_title(GAMES[name])
    button(app, "PadX", 0)
    button(app, "PadY", 1)
    return begin(app)


def moved_by(app, run, act):
    """For each seat, whether it has gone left."""
    before = [run.game.player(run.world, seat)["x"] for seat in (0, 1)]
    act()
    wait(app, 0.3, rate=20)
    return [run.game.player(run.world, seat)["x"] < before[seat] - 5 for seat in (0, 1)]


def test_both_shooters_take_two_and_the_burglar_works_alone(app):
    assert SHOOTERS == ["post-office", "zombie-wizards"]
    app.show_title(GAMES["before-the-sun"])
    press(app, "Digit2")
    assert begin(app).setup.players == 1


@each_shooter
def test_two_pads_each_move_only_their_own_player(app, name):
    run = with_two_pads(app, name)
    assert moved_by(app, run, lambda: app.devices.press("KeyA")) == [False, False]
    assert moved_by(app, run, lambda: app.devices.tilt(0, -1, 0, pad=0)) == [True, False]
    app.devices.tilt(0, 0, 0, pad=0)
    wait(app, 0.4, rate=10)
    assert moved_by(app, run, lambda: app.devices.tilt(0, -1, 0, pad=1)) == [False, True]


@each_shooter
def test_a_pad_joins_someone_at_the_keyboard(app, name):
    app.show_title(GAMES[name])
    button(app, "PadY", 0)
    run = begin(app)
    assert moved_by(app, run, lambda: app.devices.press("KeyA")) == [True, False]


@each_shooter
def test_one_keyboard_serves_two(app, name):
    app.show_title(GAMES[name])
    press(app, "Digit2")
    run = begin(app)
    assert moved_by(app, run, lambda: app.devices.press("KeyA")) == [True, False]
    app.devices.release("KeyA")
    wait(app, 0.4, rate=10)
    assert moved_by(app, run, lambda: app.devices.press("ArrowLeft")) == [False, True]


@each_shooter
def test_no_default_key_serves_both_halves_of_a_keyboard_or_two_actions(app, name):
    game = GAMES[name]
    halves = [controls.key_map for controls in controls_for(game, Seating(app.devices, 2), Settings())]
    keys = [key for half in halves for action in half.bindings for key in half.keys_of(action)]
    keys = [key for key in keys if not key.startswith("Pad")]
    assert len(keys) == len(set(keys))
    for half in halves:
        assert all(half.keys_of(binding.action) for binding in game.bindings if binding.is_trigger)


@each_shooter
def test_a_bot_takes_the_second_seat_and_plays_by_itself(app, name):
    app.show_title(GAMES[name])
    choose(app, "Who plays")
    choose(app, "Who plays")
    run = begin(app)
    for _ in range(8):
        app.devices.press("ArrowUp")
        wait(app, 0.5, rate=10)
    assert any(inputs[1].held for inputs in run.timeline.inputs(0, run.ticks))
    assert not any("forward" in inputs[1].held for inputs in run.timeline.inputs(0, run.ticks))


@each_shooter
def test_a_pad_that_goes_mid_fight_pauses_and_only_a_free_pad_can_claim_its_seat(app, name):
    run = with_two_pads(app, name)
    app.devices.unplug(1)
    assert "Player 2 has no pad" in words(app)
    ticks = run.ticks
    button(app, "PadX", 0)
    wait(app, 0.3, rate=10)
    assert (showing(app), run.ticks) == ("VacantSeat", ticks)
    button(app, "PadX", 2)
    choose(app, "Resume")
    assert moved_by(app, run, lambda: app.devices.tilt(0, -1, 0, pad=2)) == [False, True]


@each_shooter
@pytest.mark.parametrize("instead", ["Use the keyboard", "Let a bot play"])
def test_continue_with_a_pad_missing_asks_who_plays_instead(app, name, instead):
    with_two_pads(app, name)
    app.save()
    app.show_title(GAMES[name])
    app.devices.unplug(1)
    choose(app, "Continue")
    assert "Player 2 has no pad" in words(app)
    choose(app, instead)
    choose(app, "Resume")
    wait(app, 0.3, rate=10)
    assert isinstance(app.screen, Playing) and app.screen.run.setup.players == 2


@each_shooter
def test_a_game_for_two_is_saved_apart_and_found_again_by_joining(launch, name):
    app = launch()
    app.play(Run(GAMES[name], Setup(level=2)))
    app.save()
    app.play(Run(GAMES[name], Setup(level=3, players=2)))
    app.save()
    app = launch()
    app.show_title(GAMES[name])
    assert labels(app)[0].endswith(" 2") and "A game for two is saved" in words(app)
    press(app, "Digit2")
    assert labels(app)[0].endswith(" 3")
    choose(app, "Continue")
    choose(app, "Resume")
    assert (app.screen.run.setup.players, app.screen.run.world.level) == (2, 3)


@each_shooter
def test_a_game_for_two_is_scored_apart(app, name):
    for players, score in ((1, 100), (2, 900)):
        run = Run(GAMES[name], Setup(players=players))
        run.world.score = score
        app.scores.add(run)
    tables = (app.scores.table(name, "normal", run.setup.mode, players) for players in (1, 2))
    assert [[entry.score for entry in table.values()] for table in tables] == [[100], [900]]


@each_shooter
def test_each_player_has_keys_of_their_own_to_change(app, name):
    game, seating = GAMES[name], Seating(app.devices, 2)
    fire = next(binding.action for binding in game.bindings if binding.is_trigger)
    settings = Settings()
    first, second = controls_for(game, seating, settings)
    [alone] = controls_for(game, Seating(app.devices), settings)
    before = [each.key_map.all_keys() for each in (first, alone)]
    second.key_map.rebind(fire, "KeyP")
    assert second.key_map.keys_of(fire)[0] == "KeyP"
    assert [each.key_map.all_keys() for each in (first, alone)] == before
