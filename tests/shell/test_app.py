import datetime

import pytest

from tests.games.post_office.scenes import HALL, beat_boss, floor, wound
from tests.shell.driving import choose, click, press, showing, start, wait, words
from triplebill.engine.draw.commands import Inset
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.games.post_office.game import GAME as POST_OFFICE
from triplebill.shell import seeds
from triplebill.shell.catalogue import GAMES


def playing(app, number=1):
    run = Run(POST_OFFICE, Setup(), floor(HALL, number))
    app.play(run)
    return run


@pytest.mark.parametrize(("place", "name"), list(enumerate(GAMES)))
def test_the_keyboard_leads_from_the_launcher_into_each_game_and_back_out(app, place, name):
    press(app, *["ArrowRight"] * place, "Enter")
    choose(app, "Difficulty")
    choose(app, "Play")
    press(app, *["Enter"] * len(GAMES[name].info.opening))
    assert (app.screen.run.game.name, app.screen.run.setup.difficulty) == (name, "hard")
    press(app, "Escape")
    choose(app, "Quit")
    press(app, "Escape")
    assert showing(app) == "Launcher"


def test_the_mouse_works_the_launcher_and_the_menus(app):
    click(app, 230, 300)
    assert showing(app) == "Title"
    click(app, 20, 20)
    assert showing(app) == "Title"
    click(app, *app.screen.menu.area_of(0).centre)
    assert showing(app) == "Story"


@pytest.mark.parametrize("rate", [30, 60, 144, 240])
def test_the_game_runs_at_one_speed_on_any_display(app, rate):
    run = playing(app)
    wait(app, 1, rate)
    assert run.ticks == 60


def test_a_stall_does_not_fast_forward_play(app):
    run = playing(app)
    app.frame(30)
    assert run.ticks <= 6


def test_a_tap_shorter_than_a_tick_still_counts(app):
    run = playing(app)
    rounds = run.world.players[0].ammo["handgun"]
    app.devices.press("KeyX")
    app.devices.release("KeyX")
    wait(app, 0.05, rate=1000)
    assert run.world.players[0].ammo["handgun"] == rounds - 1


def test_losing_focus_pauses_stops_the_clock_lists_the_controls_and_lets_go_of_keys(app):
    run = playing(app)
    app.devices.press("ArrowUp")
    wait(app, 0.1)
    app.devices.blur()
    wait(app)
    before, x = run.digest(), run.world.players[0].x
    wait(app, 2)
    assert run.digest() == before and "Space  or  X  or  Click" in words(app)
    press(app, "Escape")
    wait(app, 0.2)
    assert showing(app) == "Playing" and run.world.players[0].x == x


def test_the_mouse_aims_once_it_moves_and_the_arrow_keys_take_the_aim_back(app):
    player = playing(app).world.players[0]
    x, y = app.screen.session.view.aim_origin(app.screen.run.world, 0)
    app.devices.point(x, y + 200)
    wait(app)
    assert player.angle == pytest.approx(90, abs=1)
    app.devices.press("ArrowLeft")
    wait(app, 0.3)
    app.devices.release("ArrowLeft")
    wait(app, 0.1)
    assert player.angle < 60


def test_game_over_ignores_hammered_fire_and_one_press_plays_again(app):
    run = playing(app, number=3)
    run.world.players[0].lives = 1
    wound(run.world, 150)
    for _ in range(12):
        wait(app, 0.2)
        press(app, "Space")
    assert "Return to Sender" in words(app)
    press(app, "Enter")
    assert (showing(app), app.screen.run.world.level, app.screen.run.world.score) == ("Playing", 3, 0)


def test_the_last_elevator_leads_to_the_ending(app):
    world = playing(app).world
    beat_boss(world)
    world.players[0].x, world.players[0].y = world.plan.elevator.x, world.plan.elevator.y
    wait(app, 5)
    assert any("roof garden" in line for line in words(app))
    press(app, *["Enter"] * len(POST_OFFICE.info.ending))
    assert "The End" in words(app)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_page_of_every_story_can_be_drawn(app, game):
    app.show_title(game)
    for painting in (
        game.info.poster,
        *(page.picture for page in (*game.info.opening, *game.info.ending)),
    ):
        for moment in (0, 0.3, 2, 12):
            frame = wait(app)
            before = len(frame.commands)
            painting(frame, moment)
            assert len(frame.commands) > before


def test_the_launcher_shows_a_bot_playing_each_game_and_two_presses_lead_to_play(app):
    before, after = ([mark for mark in wait(app, 1).commands if isinstance(mark, Inset)] for _ in range(2))
    assert len(after) == 3 and all(
        one.commands != other.commands for one, other in zip(before, after, strict=True)
    )
    press(app, "Enter", "Enter")
    wait(app, 16, rate=10)
    assert showing(app) == "Playing"


def test_a_key_held_from_one_screen_does_not_act_on_the_next(app):
    run = playing(app)
    press(app, "Escape")
    app.devices.press("Space")
    wait(app, 1)
    assert showing(app) == "Playing" and run.world.players[0].ammo["handgun"] == 48


def test_a_night_is_played_from_a_typed_seed_or_from_the_date(app):
    app.show_title(GAMES["before-the-sun"])
    choose(app, "Type a seed")
    press(app, "Digit4", "Numpad2", "Digit9", "Backspace", "Enter", "Tab")
    assert app.screen.run.setup.seed == 42


def test_the_daily_night_is_dealt_from_the_date_in_utc_whatever_the_time_zone(app, monkeypatch):
    class Evening(datetime.datetime):
        """It is the 8th in Hawaii, and already the 9th in UTC."""

        @classmethod
        def now(cls, tz=None):
            hawaii = datetime.timezone(datetime.timedelta(hours=-10))
            return cls(2027, 3, 8, 20, tzinfo=hawaii).astimezone(tz or hawaii)

    monkeypatch.setattr(seeds.datetime, "datetime", Evening)
    app.show_title(GAMES["before-the-sun"])
    choose(app, "Mode")
    choose(app, "Daily")
    press(app, "Tab")
    assert (app.screen.run.setup.seed, app.screen.run.setup.mode) == (20270309, "all-or-nothing")


def test_levels_that_are_at_fault_are_named_and_the_launcher_carries_on(app, tmp_path, monkeypatch):
    (tmp_path / "broken.tmj").write_text("{")
    monkeypatch.setenv("TRIPLEBILL_DATA", str(tmp_path))
    wait(app, 0.2)
    press(app, "Enter", "Enter")
    assert showing(app) == "Title" and "broken.tmj" in app.notices.waiting[0]


def ride_the_elevator(app, run):
    beat_boss(run.world)
    run.world.players[0].x, run.world.players[0].y = run.world.plan.elevator.x, run.world.plan.elevator.y
    wait(app, 2)


def test_hammering_fire_does_not_skip_the_ending(app):
    ride_the_elevator(app, playing(app))
    for _ in range(30):
        wait(app, 0.15)
        press(app, "Space")
    assert any("roof garden" in line for line in words(app))


def test_toggled_fire_leaves_the_card_with_one_press_and_does_not_follow_onto_the_next_floor(app):
    app.settings.current.toggle_fire = True
    run = start(app, "post-office")
    press(app, "Space")
    ride_the_elevator(app, run)
    rounds = run.world.players[0].ammo["handgun"]
    press(app, "Space")
    wait(app, 2)
    assert (run.world.level, run.world.players[0].ammo["handgun"]) == (2, rounds)


def test_a_new_game_after_a_practice_run_counts(app):
    run = Run(POST_OFFICE, Setup(level=5))
    run.practice, run.world.players[0].lives, run.world.players[0].health = True, 1, 0
    app.play(run)
    wait(app, 2)
    choose(app, "New game")
    assert not app.screen.run.practice
