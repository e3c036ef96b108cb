import json
import os
import subprocess
import sys

import pygame
import pytest

from tests.cli.messages import assert_one_plain_message
from triplebill.shell.catalogue import GAMES, LEVEL_SPECS

LEVELS = LEVEL_SPECS["post-office"].format.folder
LOBBY = (LEVELS / "01-lobby.tmj").read_text()


@pytest.mark.parametrize("game", GAMES)
def test_sim_prints_one_object_with_the_documented_fields(command, game):
    status, out, err = command(f"sim {game} --seed 4 --level 2 --bot expert --ticks 300 --json")
    report = json.loads(out)
    assert (status, err) == (0, "")
    assert set(report) == {
        "game",
        "seed",
        "ticks",
        "outcome",
        "level",
        "score",
        "digest",
        "player",
        "players",
        "actors",
    }
    assert [report[key] for key in ("game", "seed", "ticks", "outcome", "level")] == [
        game,
        4,
        300,
        "playing",
        2,
    ]
    assert report["player"]["health"] > 0
    assert all(set(actor) == {"kind", "health", "x", "y"} for actor in report["actors"])


def test_sim_plays_a_script_to_its_end_and_writes_events_and_a_screenshot(command, tmp_path):
    (tmp_path / "moves").write_text("30 forward fire\n10")
    _, out, _ = command("sim post-office --script moves --events log --screenshot shots/a.png --json")
    events = [json.loads(line) for line in (tmp_path / "log").read_text().splitlines()]
    assert json.loads(out)["ticks"] == 40
    assert events[0] == {"tick": 1, "type": "level-started", "level": 1}
    assert [event["tick"] for event in events if event["type"] == "fired"] == [1, 19]
    assert pygame.image.load(tmp_path / "shots/a.png").size == (1280, 720)
    assert json.loads(command("sim post-office --script moves --json")[1]) == json.loads(out)


def test_sim_lists_a_games_actions(command):
    assert {"fire", "left", "right", "forward", "weapon-1", "weapon-5"} <= set(
        command("sim post-office --actions")[1].split()
    )


def test_a_generated_floor_has_its_art_beside_it_validates_and_plays(command, tmp_path):
    assert command("generate post-office --floor 3 --seed 9 -o out/mine.tmj")[0] == 0
    assert {path.suffix for path in (tmp_path / "out").iterdir()} == {".tmj", ".tsj", ".png"}
    assert command("validate out/mine.tmj") == (0, "out/mine.tmj: ok\n", "")
    assert json.loads(command("sim post-office --level out/mine.tmj --ticks 5 --json")[1])["level"] == 3


BAD_LEVELS = {
    "empty": "",
    "truncated": LOBBY[:5000],
    "not-a-map": "[1, 2]",
    "newer": LOBBY.replace('"name": "format", "type": "int", "value": 1', '"name": "format", "value": 2'),
    "other-game": LOBBY.replace('"value": "post-office"', '"value": "chess"'),
}


@pytest.mark.parametrize("name", [*BAD_LEVELS, "missing"])
@pytest.mark.parametrize("line", ["validate", "sim post-office --level", "play post-office --level"])
def test_a_file_that_is_not_a_level_gets_one_message_that_names_it(command, tmp_path, line, name):
    if name in BAD_LEVELS:
        (tmp_path / f"{name}.tmj").write_text(BAD_LEVELS[name])
    assert_one_plain_message(command(f"{line} {name}.tmj"), f"{name}.tmj")


def test_an_unplayable_level_is_refused_by_the_game_and_has_its_faults_listed_by_validate(command, tmp_path):
    (tmp_path / "odd.tmj").write_text(LOBBY.replace('"type": "start"', '"type": "strat\\u001b[2J"'))
    assert_one_plain_message(command("sim post-office --level odd.tmj"), "odd.tmj")
    status, out, _ = command(f"validate odd.tmj {LEVELS / '02-mailroom.tmj'}")
    assert (
        status == 1 and "odd.tmj: there is no start" in out and "\x1b" not in out and out.endswith(": ok\n")
    )


@pytest.mark.parametrize(
    ("line", "naming"),
    [
        ("sim pong", "'pong'"),
        ("play post-ofice", "nearest is 'post-office'"),
        ("dance", "dance"),
        ("sim post-office --level 0", "level 0"),
        ("sim post-office --level 11", "level 11"),
        ("sim post-office --bot genius", "'genius'"),
        ("sim post-office --mode zen", "'zen'"),
        ("sim post-office --ticks -1", "-1"),
        ("sim post-office --seed x", "'x'"),
        ("sim post-office --difficulty brutal", "brutal"),
        ("sim post-office --script nowhere", "nowhere"),
        ("sim post-office --bot expert --script x", "--script"),
        ("sim post-office --ticks 1 --events .", "is a folder"),
        ("generate post-office --floor 0 -o x", "'0'"),
        ("web --port 99999", "99999"),
    ],
)
def test_a_bad_value_gets_one_message_that_names_it(command, line, naming):
    assert_one_plain_message(command(line), naming)


def test_with_no_display_it_says_so_and_points_to_the_web_and_to_sim(atlas):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    bare = {name: value for name, value in os.environ.items() if name not in hidden} | {
        "XDG_RUNTIME_DIR": "/none"
    }
    if sys.platform != "linux":
        pytest.skip("only Linux can be without a display")
    done = subprocess.run(
        [sys.executable, "-m", "triplebill"], env=bare, capture_output=True, text=True, timeout=60
    )
    assert_one_plain_message(
        (done.returncode, done.stdout, done.stderr), "'triplebill web' or 'triplebill sim'"
    )
