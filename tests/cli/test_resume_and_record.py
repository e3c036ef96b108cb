import json
import os
import shutil
from pathlib import Path

import pytest

from tests.cli.messages import assert_one_plain_message
from tests.shell.stored_ids import SAMPLES
from triplebill.shell.catalogue import GAMES


@pytest.fixture
def home():
    home = Path(os.environ["TRIPLEBILL_HOME"])
    home.mkdir()
    for save in (SAMPLES / "format-1").glob("run-*.json"):
        shutil.copy(save, home)
    return home


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize("game", GAMES)
def test_a_resumed_game_counts_further_ticks_and_leaves_the_save_alone(command, home, game):
    before, stored = contents(home), json.loads((home / f"run-{game}.json").read_text())["data"]
    report = json.loads(command(f"sim {game} --resume --bot expert --ticks 100 --json")[1])
    assert (report["seed"], report["level"], report["ticks"]) == (stored["seed"], 2, stored["ticks"] + 100)
    assert contents(home) == before


def test_a_damaged_save_is_resumed_from_its_backup_with_a_warning_and_nothing_is_moved(command, home):
    (home / "run-post-office.json").rename(home / "run-post-office.backup.json")
    (home / "run-post-office.json").write_text("{")
    before = contents(home)
    status, out, err = command("sim post-office --resume --ticks 1 --json")
    assert (status, json.loads(out)["level"], contents(home)) == (0, 2, before)
    assert err.startswith("triplebill: warning:") and "damaged" in err


@pytest.mark.parametrize("text", [None, "{", '{"format": 99}'])
def test_with_no_usable_save_it_says_so(command, home, text):
    (home / "run-post-office.json").unlink()
    if text:
        (home / "run-post-office.json").write_text(text)
    assert_one_plain_message(command("sim post-office --resume"), "no usable save")


def test_a_setup_cannot_be_given_with_a_save(command, home):
    assert_one_plain_message(command("sim post-office --resume --seed 0"), "--seed")


@pytest.mark.parametrize("setup", ["--seed 3 --level 4 --difficulty hard", "--resume"])
@pytest.mark.parametrize("game", GAMES)
def test_a_recording_plays_to_the_same_digest_by_the_command_on_its_first_line(command, home, game, setup):
    recorded = command(f"sim {game} {setup} --bot casual --ticks 900 --record moves.txt --json")
    heading = Path("moves.txt").read_text().splitlines()[0]
    assert command(f"{heading.removeprefix('# triplebill ')} --json") == recorded


def test_a_recording_holds_its_retries(command):
    recorded = command("sim zombie-wizards --level 9 --retries 2 --record moves.txt --json")
    assert Path("moves.txt").read_text().count("retry") == 2
    assert command("sim zombie-wizards --level 9 --script moves.txt --json") == recorded
