import errno
import json
import os
import random
import signal
import time
from itertools import islice
from pathlib import Path

import msgspec
import pytest

from tests.shell.driving import choose, player_of, press, showing, start, wait, words
from triplebill.cli import main
from triplebill.engine.settings import Settings
from triplebill.engine.sim.actions import NOTHING
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.games.before_the_sun.rules.harm import hurt_dan
from triplebill.hosts.desktop.folder import FolderStorage
from triplebill.shell.app import App
from triplebill.shell.catalogue import GAMES
from triplebill.shell.saves.store import SaveStore

SAMPLES = Path(__file__).parent / "samples"


@pytest.fixture
def home(tmp_path):
    return tmp_path / "Zoë's files"


@pytest.fixture
def launch(atlas, home):
    return lambda: App(atlas, FolderStorage(home))


def continued(app, name):
    app.show_title(GAMES[name])
    app.screen.menu.rows[0].act()
    return app.screen.run


def let_a_bot_play(app, until):
    """Through the real screen, so that it saves as it does for a person."""
    run = app.screen.run
    moves = run.bot("expert")
    while not until(run):
        app.screen.session.controls.stand_in = next(moves)
        app.screen.update(1 / 60)


@pytest.mark.parametrize("name", ["post-office", "zombie-wizards"])
def test_continue_brings_back_the_start_of_the_floor_or_chamber(launch, name):
    app = launch()
    run = start(app, name)
    let_a_bot_play(app, until=lambda run: run.world.level == 2)
    at_the_start, later = (player_of(run), run.world.score), run.ticks + 400
    let_a_bot_play(app, until=lambda run: run.ticks > later)
    app.ask_to_close()
    back = continued(launch(), name)
    assert (back.world.level, player_of(back), back.world.score) == (2, *at_the_start)


def test_quitting_suspends_the_night_at_that_moment_and_death_ends_it_for_good(launch):
    app = launch()
    run = start(app, "before-the-sun", level=3)
    let_a_bot_play(app, until=lambda run: run.ticks > 1500)
    app.ask_to_close()
    again = launch()
    back = continued(again, "before-the-sun")
    assert (back.digest(), back.ticks) == (run.digest(), run.ticks)
    back.world.dan.health, back.world.dan.safe, back.world.dan.controller = 1, 0, None
    back.game.step(back.world, (NOTHING,))
    hurt_dan(back.world, "police", "truncheon", back.world.dan)
    again.ask_to_close()
    assert launch().records.saved(back.game) is None


def test_a_practice_run_leaves_the_real_one_alone(launch):
    app = launch()
    start(app, "post-office", level=3)
    practice = Run(GAMES["post-office"], Setup(level=7))
    practice.practice = True
    app.play(practice)
    assert continued(launch(), "post-office").world.level == 3


@pytest.mark.parametrize("name", GAMES)
def test_the_saves_of_format_1_open_whole_and_play_on(atlas, name):
    app = App(atlas, FolderStorage(SAMPLES / "format-1"))
    stored = json.loads((SAMPLES / "format-1" / f"run-{name}.json").read_text())["data"]
    run = app.records.resumed(GAMES[name], app.records.saved(GAMES[name]))
    state = json.loads(msgspec.json.encode(run.game.saving.checkpoint(run.world)))
    assert {field: state[field] for field in stored["state"]} == stored["state"]
    for actions in islice(run.bot("expert"), 300):
        run.step(actions)
    assert run.world.level == 2 and not app.notices.waiting


def test_the_settings_and_scores_of_format_1_open_whole(atlas):
    records = App(atlas, FolderStorage(SAMPLES / "format-1")).records
    assert records.settings == Settings(
        30, 60, False, False, True, 70, True, False, {"post-office": {"fire": ["KeyF"]}}
    )
    assert [score.score for score in records.scores(GAMES["post-office"]).values()] == [4200]


DAMAGE = {
    "truncated": lambda text: text[: len(text) // 2].encode(),
    "empty": lambda _: b"",
    "wrongly typed": lambda text: text.replace('"lives":3', '"lives":"three"').encode(),
    "not text": lambda _: bytes(range(256)),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_save_is_set_aside_and_the_last_good_one_is_used_with_a_message(launch, home, damage):
    app = launch()
    start(app, "post-office", level=2)
    start(app, "post-office", level=3)
    file = home / "run-post-office.json"
    file.write_bytes(broken := damage(file.read_text()))
    again = launch()
    assert continued(again, "post-office").world.level == 2
    assert (home / "run-post-office.damaged-1.json").read_bytes() == broken
    assert any("was damaged" in line for line in words(again))


def test_settings_saved_by_notepad_read_the_same(launch, home):
    home.mkdir()
    (home / "settings.json").write_text(
        '{\r\n "data": {"music": 10.0, "effects": "20"},\r\n "format": 1}', encoding="utf-8-sig"
    )
    assert launch().records.settings == Settings(music=10, effects=20)


def test_a_save_from_a_newer_version_is_left_alone(launch, home):
    home.mkdir()
    (home / "run-post-office.json").write_text(newer := '{"format": 2, "data": "who knows"}')
    app = launch()
    start(app, "post-office")
    app.ask_to_close()
    assert (home / "run-post-office.json").read_text() == newer and "newer version" in app.notices.waiting[0]


@pytest.mark.parametrize("failure", [errno.ENOSPC, errno.EROFS])
def test_with_a_full_or_read_only_disk_it_says_so_once_keeps_the_old_save_and_plays_on(
    launch, home, monkeypatch, failure
):
    start(launch(), "post-office", level=2)
    before = (home / "run-post-office.json").read_bytes()

    def fail(_):
        raise OSError(failure, os.strerror(failure))

    monkeypatch.setattr(os, "fsync", fail)
    app = launch()
    start(app, "post-office", level=3)
    start(app, "post-office", level=4)
    app.set_full_screen(True)
    assert [os.strerror(failure) in notice for notice in app.notices.waiting] == [True]
    assert [path.read_bytes() for path in home.iterdir()] == [before]
    assert continued(app, "post-office").world.level == 4


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_kill_at_any_moment_of_saving_leaves_the_old_save_or_the_new(home):
    dice, complaints = random.Random(1), []
    store = SaveStore(FolderStorage(home), complaints.append)
    store.save("count", [0] * 5000)
    last = 0
    for _ in range(200):
        if not (child := os.fork()):
            try:
                for number in range(last + 1, last + 1000):
                    store.save("count", [number] * 5000)
            finally:
                os._exit(0)
        time.sleep(dice.uniform(0.002, 0.012))
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
        numbers = store.load("count", list)
        assert numbers == [numbers[0]] * 5000 and numbers[0] >= last
        last = numbers[0]
    assert last > 0 and not complaints


def finish_with(app, score):
    run = start(app, "post-office")
    run.world.score, run.world.player.lives, run.world.player.health = score, 1, 0
    wait(app, 1.5, rate=10)


def test_two_copies_running_at_once_lose_no_high_score(launch):
    one, other = launch(), launch()
    for app, score in ((one, 100), (other, 300), (one, 200)):
        finish_with(app, score)
    assert "Number 2 of your high scores" in words(one)
    other.show_title(GAMES["post-office"])
    choose(other, "High scores")
    assert [line for line in words(other) if line.endswith("00")] == ["300", "200", "100"]


def test_a_crash_leaves_a_report_that_plays_back_to_the_same_state_and_keeps_the_save(launch, home, capsys):
    app = launch()
    run = start(app, "post-office", level=2, seed=77)
    app.devices.point(900, 200)
    press(app, "Space", "KeyW", "KeyD")
    wait(app, 1)
    said = app.report_crash(ZeroDivisionError("oops"))
    [report] = home.glob("crash.*.json")
    assert (
        str(report) in said
        and {"version": "0.1.0", "seed": 77}.items() <= json.loads(report.read_text()).items()
    )
    assert main(["replay", str(report)]) == 0 and run.digest() in capsys.readouterr().out
    assert showing(app) == "Playing" and continued(launch(), "post-office").world.level == 2
