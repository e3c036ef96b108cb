import pytest

from tests.shell.driving import (
    centre_of,
    choose,
    click,
    continued,
    labels,
    let_a_bot_play,
    player_of,
    press,
    save_at,
    saved_levels,
    showing,
    start,
    wait,
    words,
)
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.shell.catalogue import GAMES
from triplebill.shell.saves.save_file import save_of


def test_continue_brings_back_the_start_of_the_floor(launch):
    app, name = launch(), "post-office"
    run = start(app, name)
    let_a_bot_play(app, until=lambda run: run.world.level == 2 and not run.world.floor.offers)
    at_the_start, later = (player_of(run), run.world.score), run.ticks + 100
    let_a_bot_play(app, until=lambda run: run.ticks > later)
    app.ask_to_close()
    again = launch()
    again.show_title(GAMES[name])
    choose(again, "Continue")
    back = again.screen.playing.run
    assert (back.world.level, player_of(back), back.world.score) == (2, *at_the_start)


@pytest.mark.parametrize("name", ["zombie-wizards", "before-the-sun"])
def test_quitting_suspends_the_game_at_that_moment_and_continue_comes_back_paused(launch, name):
    app = launch()
    run = start(app, name, level=3)
    let_a_bot_play(app, until=lambda run: run.ticks > 900)
    app.ask_to_close()
    again = launch()
    again.show_title(run.game)
    choose(again, "Continue")
    wait(again, 1)
    back = again.screen.playing.run
    assert (showing(again), back.ticks, back.world.score) == ("Pause", run.ticks, run.world.score)
    assert save_of(back) == save_of(run) and player_of(back)["health"] == player_of(run)["health"]
    assert name == "zombie-wizards" or back.digest() == run.digest()  # Whose save leaves out the shots.


def test_death_ends_the_night_for_good(launch):
    app = launch()
    app.play(Run(GAMES["before-the-sun"], Setup(2, 4, "hard")))
    assert saved_levels(launch(), "before-the-sun") == [4]
    let_a_bot_play(app, until=lambda run: run.over, bot="reckless")
    assert app.screen.run.world.outcome == "lost" and saved_levels(launch(), "before-the-sun") == []


@pytest.mark.parametrize(("name", "level"), [("post-office", 9), ("zombie-wizards", 9)])
def test_after_a_shooter_is_lost_the_way_back_to_its_level_is_still_offered(launch, name, level):
    app = launch()
    playing = app.play(Run(GAMES[name], Setup(1, level, "hard")))
    for player in playing.run.world.players:
        player.health = 0
        if name == "post-office":
            player.lives = 1
    wait(app, 3, rate=10)
    assert showing(app) == "Result" and playing.run.game.retry.cost in words(app)
    back = continued(launch(), name)
    assert (back.world.level, back.world.score, back.over) == (level, 0, False)


def test_continue_says_its_difficulty_and_mode(app):
    app.play(Run(GAMES["before-the-sun"], Setup(1, 3, "hard", "all-or-nothing")))
    app.show_title(GAMES["before-the-sun"])
    assert "Continue: house 3" in words(app) and "Hard  •  All or nothing  •  0:00" in words(app)


def test_a_practice_run_leaves_the_real_one_alone(launch):
    app = launch()
    start(app, "post-office", level=3)
    practice = Run(GAMES["post-office"], Setup(level=7))
    practice.practice = True
    app.play(practice, app.saves.of(practice.game)[0])
    assert saved_levels(launch(), "post-office") == [3]


WAYS_TO_BEGIN = {"afresh": ["Play afresh"], "daily": ["Daily"], "typed": ["Type a seed", "Play"]}


@pytest.mark.parametrize("way", WAYS_TO_BEGIN.values(), ids=WAYS_TO_BEGIN)
def test_a_new_game_asks_before_it_replaces_a_save_names_it_and_has_no_chosen(app, way):
    save_at(app, "before-the-sun", level=5, difficulty="hard")
    app.show_title(GAMES["before-the-sun"])
    for answer, level in (
        (["Enter"], 5),
        (["Escape"], 5),
        (["ArrowDown", "Enter", "Escape"], 5),
        (["ArrowDown", "Enter", "Tab"], 1),
    ):
        for label in way:
            click(app, *centre_of(app, label))
        assert any("house 5" in line for line in words(app)) and any("Hard" in line for line in words(app))
        press(app, *answer)
        assert (showing(app), saved_levels(app, "before-the-sun")) == (
            "Title" if level == 5 else "Playing",
            [level],
        )


def test_a_new_game_from_game_over_asks_before_it_takes_away_the_way_back(app):
    run = save_at(app, "zombie-wizards", level=9)
    run.world.players[0].health = 0
    wait(app, 3, rate=10)
    choose(app, "New game")
    press(app, "Enter")
    assert (showing(app), saved_levels(app, "zombie-wizards")) == ("Result", [9])


def test_a_game_begun_from_the_command_line_is_kept_beside_a_save_once_it_has_got_somewhere(launch):
    save_at(launch(), "zombie-wizards", level=9)
    app = launch()
    start(app, "zombie-wizards")
    app.save()
    assert saved_levels(app, "zombie-wizards") == [9]
    let_a_bot_play(app, until=lambda run: run.world.level == 2)
    app.show_title(GAMES["zombie-wizards"])
    assert saved_levels(app, "zombie-wizards") == [9, 2] and "Saved games" in app.notices.waiting[0]
    choose(app, "Saved games")
    click(app, *app.screen.menu.area_of(3).centre)
    assert any("level 2" in line for line in words(app))
    press(app, "ArrowDown", "Enter")
    assert saved_levels(app, "zombie-wizards") == [9]


def test_continue_reads_what_another_window_has_stored_since_the_title_was_shown(launch):
    one, other = launch(), launch()
    save_at(one, "post-office", level=1)
    one.show_title(GAMES["post-office"])
    save_at(other, "post-office", level=7)
    press(one, "Enter")
    assert one.screen.playing.run.world.level == 7 and saved_levels(launch(), "post-office") == [7]


def test_the_title_notices_a_save_from_another_window(launch):
    one, other = launch(), launch()
    one.show_title(GAMES["post-office"])
    save_at(other, "post-office", level=7)
    wait(one, 0.6, rate=10)
    assert labels(one)[0] == "Continue: floor 7"
