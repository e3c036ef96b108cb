"""That the benchmark measures what it says. How fast anything is, is never asserted."""

import json
from itertools import islice, repeat

import pytest

from triplebill.cli import main
from triplebill.engine.sim.actions import NOTHING
from triplebill.engine.sim.clock import TICK
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.measure import baselines, browser, comparison, crowd, footprint, frames, worst_levels
from triplebill.measure.results import Timing, timing
from triplebill.measure.scenes import BUSIEST, bot_frames, change_of_level
from triplebill.shell.app import App
from triplebill.shell.catalogue import GAMES


def bench(capsys, *parts):
    assert main(["bench", *parts, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_it_gives_its_method_the_machine_and_each_scenes_times(monkeypatch, capsys):
    monkeypatch.setattr(frames, "SCENES", {"the launcher": lambda app: repeat(None, 64)})
    monkeypatch.setattr(frames, "in_a_fresh_process", lambda work: work())
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("TRIPLEBILL_PAINTER", "software")
    result = bench(capsys, "frames")
    (scene,) = result["scenes"]
    assert "Python" in result["machine"] and "1280 x 720" in result["method"]
    assert scene["frames"] == 4 and 0 < scene["median_ms"] <= scene["worst_ms"]
    assert main(["bench", "frames"]) == 0 and "the launcher" in capsys.readouterr().out


def test_a_timing_sets_the_first_second_apart_and_counts_the_late():
    times = [0.1, 0.5, *[0.01] * 58, 0.1, 0.02, *[0.001] * 198]
    assert timing("a", times) == Timing("a", 200, 500, 1, 20, 100, late_frames=2)


def test_what_cannot_be_measured_here_is_said_and_not_made_up(monkeypatch, capsys):
    monkeypatch.setattr(browser.shutil, "which", lambda _: None)
    result = bench(capsys, "browser")
    assert not result["scenes"] and "Chromium" in result["skipped"]["browser"]
    assert main(["bench", "warp"]) == 2 and "warp" in capsys.readouterr().err


def test_a_bot_in_the_real_screen_plays_the_game_that_it_plays_with_none(atlas):
    shown, unseen = (Run(GAMES["post-office"], Setup(1, 2)) for _ in range(2))
    app = App(atlas)
    for _ in bot_frames(app, shown, "expert", skipped=300, most=900):
        app.frame(TICK)
    for actions in islice(unseen.bot("expert"), shown.ticks):
        unseen.step(actions)
    assert shown.ticks > 1000 and shown.digest() == unseen.digest()


@pytest.mark.parametrize("name", BUSIEST)
def test_each_busy_scene_is_busy_to_its_end(atlas, name):
    app = App(atlas)
    commands = [len(app.frame(TICK).commands) for _ in BUSIEST[name].frames(app)]
    assert len(commands) == 960 and sum(commands) / len(commands) > 150


@pytest.mark.parametrize("soldiers", [15, 150])
def test_a_crowd_keeps_all_its_soldiers_and_shots(soldiers):
    run, ticks = crowd.crowded(soldiers)
    for _ in islice(ticks, 60):
        assert len(run.world.floor.enemies) == soldiers and len(run.world.floor.shots) >= 2 * soldiers
        run.step(NOTHING)


def test_the_scene_between_levels_runs_from_one_into_the_next(atlas):
    app = App(atlas)
    levels = [
        (app.frame(TICK), app.screen.run.world.level)[1] for _ in change_of_level("zombie-wizards", app)
    ]
    assert levels[0] == 1 and levels[-100:] == [2] * 100


def test_another_library_is_compared_only_if_it_draws_the_same_picture(monkeypatch, capsys):
    monkeypatch.setattr(comparison, "_FRAMES", 5)
    monkeypatch.setattr(comparison, "BUSIEST", dict(islice(BUSIEST.items(), 1)))
    assert len(bench(capsys, "pygame")["figures"]) == 2
    monkeypatch.setattr(baselines, "_transformed", lambda image, _: image)
    assert "does not draw the same picture" in bench(capsys, "pygame")["skipped"]["pygame"]


def test_the_launcher_is_really_started(monkeypatch, capsys):
    monkeypatch.setattr(footprint, "STARTS", 1)
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    (figure,) = bench(capsys, "launch")["figures"]
    assert figure["value"] > 0 and figure["unit"] == "s"


@pytest.mark.parametrize("name", ["soldier", "drone", "stack", "switch", "searchlight", "light"])
def test_the_worst_levels_are_valid_and_as_crowded_as_they_may_be(name):
    [crowd] = [each for each in worst_levels.crowds() if each.name == name]
    level, count = worst_levels.crowded_level(crowd)
    run, moves = worst_levels.rampage(crowd.game, level)
    for actions in islice(moves, 5):
        run.step(actions)
    assert count >= {"soldier": 4990, "light": 4990, "drone": 800, "searchlight": 8}.get(name, 100)
