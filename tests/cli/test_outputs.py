"""What commands write never destroys anything unasked."""

import json
from pathlib import Path

import pytest
from PIL import Image

from tests.cli.messages import assert_one_plain_message


@pytest.mark.parametrize(
    "line",
    [
        "sim post-office --script s.txt --events s.txt",
        "sim post-office --script s.txt --record ./link.txt",
        "sim post-office --level g.tmj --screenshot g.tmj",
        "sim post-office --level g.tmj --events post-office-tiles.tsj",
        "sim post-office --events new.txt --record new.txt",
        "sim post-office --script s.txt --clip s.txt",
        "play post-office --level g.tmj --record g.tmj",
    ],
)
def test_an_output_that_is_also_an_input_or_another_output_is_refused(command, tmp_path, line):
    command("generate post-office -o g.tmj")
    Path("s.txt").write_text("5 fire")
    Path("link.txt").symlink_to("s.txt")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert_one_plain_message(command(line), "would write over")
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_generate_keeps_each_different_old_file_and_says_so(command, tmp_path):
    for number, backup in enumerate(["g.tmj.bak", "g.tmj.2.bak"]):
        Path("g.tmj").write_text(f"by hand {number}")
        status, _, err = command("generate post-office -o g.tmj")
        assert status == 0 and backup in err and json.loads(Path("g.tmj").read_text())["layers"]
    assert command("generate post-office -o g.tmj") == (0, "", "")
    assert sorted(path.read_text() for path in tmp_path.glob("*.bak")) == ["by hand 0", "by hand 1"]


@pytest.mark.parametrize(
    "line", ["generate post-office -o", "sheet post-office -o", "sim post-office --events"]
)
def test_a_folders_name_is_not_made_into_a_file(command, tmp_path, line):
    assert_one_plain_message(command(f"{line} new/"), "is a folder")
    assert not list(tmp_path.iterdir())


def test_a_link_is_written_through_and_the_file_keeps_its_permissions(command):
    Path("real").write_text("old")
    Path("real").chmod(0o600)
    Path("link").symlink_to("real")
    command("sim post-office --ticks 1 --events link")
    assert Path("link").is_symlink() and "level-started" in Path("real").read_text()
    assert Path("real").stat().st_mode & 0o777 == 0o600


def test_sim_writes_a_clip_of_the_last_seconds(command):
    assert command("sim zombie-wizards --bot expert --ticks 114 --clip last.gif")[0] == 0
    with Image.open("last.gif") as gif:
        assert (gif.format, gif.n_frames, gif.info["duration"]) == ("GIF", 20, 100)
