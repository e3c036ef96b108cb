import errno
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.editor.designer import Designer
from tests.editor.on_disk import drafts_folder, open_document, recoverable
from triplebill.cli import main
from triplebill.editor.files.disk import flush
from triplebill.engine.files import user_folder
from triplebill.games.post_office.levels.files import campaign


def save_as(designer, answer, name=None):
    designer.press("Ctrl+Shift+S")
    if name:
        designer.type(name)
    designer.click(answer)


def test_a_generated_floor_saved_into_empty_game_data_is_the_campaign(designer, data):
    designer.press("G")
    assert designer.things("soldier")
    save_as(designer, "Into the game")
    assert campaign()[1].layers == designer.level.layers and not designer.state.document.unsaved
    assert {path.suffix for path in data.iterdir()} == {".tmj", ".tsj", ".png"}


def test_a_new_floor_takes_the_next_number_and_a_number_in_use_is_asked_about(atlas, lobby):
    designer, shipped = Designer.opening(atlas), lobby.read_bytes()
    assert designer.level.properties["floor"] == 2
    designer.state.buffer.set_property(None, "floor", 1)
    save_as(designer, "Into the game")
    assert designer.asked == "There is already a floor 1"
    designer.click("Make this floor 2")
    assert list(campaign()) == [1, 2] and lobby.read_bytes() == shipped
    assert designer.state.document.path.name == "02-offices.tmj"


def test_a_floor_can_replace_the_one_that_has_its_number(atlas, lobby):
    designer = Designer.opening(atlas)
    designer.state.buffer.set_property(None, "floor", 1)
    save_as(designer, "Into the game")
    designer.click("Replace it")
    assert campaign() == {1: designer.level}


def test_an_unfinished_floor_is_saved_as_a_draft_and_never_into_the_game(atlas, lobby):
    designer, shipped = Designer.opening(atlas, lobby), lobby.read_bytes()
    designer.state.buffer.selected = {designer.things("start")[0].id}
    designer.press("Delete", "Ctrl+S")
    assert "there is no start" in designer.words()
    designer.click("Save as a draft")
    assert lobby.read_bytes() == shipped
    draft = designer.level
    designer.press("Ctrl+N", "Enter", "Ctrl+O")
    designer.click("Draft: 01-lobby")
    assert designer.level == draft


@pytest.mark.parametrize(
    "leave",
    [
        pytest.param(lambda designer: designer.app.ask_to_close(), id="close"),
        pytest.param(lambda designer: designer.press("G"), id="generate"),
        pytest.param(lambda designer: designer.press("Ctrl+N", "Enter"), id="new"),
        pytest.param(lambda designer: (designer.press("Ctrl+O"), designer.click("01-lobby")), id="open"),
        pytest.param(
            lambda designer: (designer.press("F5"), designer.app.ask_to_close()), id="close-in-play"
        ),
    ],
)
def test_nothing_replaces_unsaved_work_without_asking(atlas, lobby, leave):
    designer = Designer.opening(atlas)
    designer.drag((5, 5))
    work = designer.level
    leave(designer)
    assert designer.asked.startswith("Save before")
    designer.click("Cancel")
    assert designer.level is work and not designer.app.closed
    leave(designer)
    designer.click("Don't save")
    assert designer.app.closed or designer.level != work


def test_generating_is_undone_in_one_step(designer):
    bare = designer.level
    designer.press("G", "Ctrl+Z")
    assert designer.level == bare and designer.state.buffer.history.future


def test_saving_on_the_way_out_closes_and_leaves_nothing_to_recover(designer):
    designer.drag((5, 5))
    designer.app.ask_to_close()
    designer.press("Enter", "Enter")
    assert designer.app.closed and campaign()[1] == designer.level and not list(recoverable())


def test_a_file_that_tiled_has_changed_since_is_not_overwritten_unasked(atlas, lobby):
    designer = Designer.opening(atlas, lobby)
    lobby.write_text(theirs := json.dumps(json.loads(lobby.read_text())))
    designer.press("Ctrl+S")
    assert "changed by another program" in designer.words() and lobby.read_text() == theirs
    designer.click("Overwrite it")
    assert lobby.read_text() != theirs


@pytest.mark.parametrize("failure", [errno.ENOSPC, errno.EROFS, errno.EACCES])
def test_a_failed_save_says_why_keeps_both_file_and_work_and_offers_the_users_folder(
    atlas, lobby, monkeypatch, failure
):
    designer, shipped, real_open = Designer.opening(atlas, lobby), lobby.read_bytes(), Path.open
    files = set(lobby.parent.iterdir())

    def fail_in_the_game_data(path, mode="r", *arguments, **options):
        if path.parent != lobby.parent or "w" not in mode:
            return real_open(path, mode, *arguments, **options)
        with real_open(path, "wb") as file:
            file.write(shipped[:100])
        raise OSError(failure, os.strerror(failure))

    monkeypatch.setattr(Path, "open", fail_in_the_game_data)
    designer.state.buffer.set_property(None, "name", "Atrium")
    designer.press("Ctrl+S")
    assert os.strerror(failure).lower() in designer.words() and designer.state.document.unsaved
    assert lobby.read_bytes() == shipped and set(lobby.parent.iterdir()) == files
    designer.click("Save in my folder")
    assert open_document(drafts_folder() / lobby.name).buffer.level == designer.level


_KILLED_MID_SAVE = """
import resource, signal, sys
from pathlib import Path
from tests.editor.designer import Designer
from triplebill.editor.files.disk import flush
from triplebill.engine.draw.atlas import load_atlas

designer = Designer.opening(load_atlas(), Path(sys.argv[1]))
designer.take("Ground", "Lawn")
designer.drag((25, 40))
flush()
# The system ends the process, with no chance to tidy up, as a file passes 1,000 bytes.
signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))
designer.press("Ctrl+S")
"""


def test_an_editor_killed_mid_save_leaves_the_old_file_and_the_next_start_offers_the_work(atlas, lobby):
    shipped, root = lobby.read_bytes(), Path(__file__).parents[2]
    killed = subprocess.run([sys.executable, "-c", _KILLED_MID_SAVE, lobby], cwd=root, timeout=60)
    assert killed.returncode == -signal.SIGXFSZ and [
        path.stat().st_size for path in lobby.parent.glob(".*")
    ] == [1000]
    assert lobby.read_bytes() == shipped and list(campaign()) == [1]
    designer = Designer.opening(atlas)
    designer.click("Recover it")
    assert designer.tile((25, 40), "floor") == "lawn" and designer.state.document.unsaved
    designer.press("Ctrl+S")
    assert campaign()[1] == designer.level and not list(recoverable())


def test_recovered_work_can_be_put_off_or_thrown_away_and_a_damaged_copy_is_passed_over(designer, atlas):
    designer.drag((5, 5))
    flush()
    (user_folder() / "recovery" / "damaged.json").write_text('{"game": ')
    for answer in ("Later", "Throw it away"):
        Designer.opening(atlas).click(answer)
    assert Designer.opening(atlas).asked is None


def test_the_designer_is_told_when_no_recovery_copy_can_be_kept(designer):
    user_folder().write_text("a file where the folder should be")
    designer.drag((5, 5))
    flush()
    designer.wait(1)
    designer.state.say("")
    assert "No recovery copy is being kept" in designer.words()


def test_a_file_that_is_no_level_is_named_and_the_work_stays(designer, tmp_path, capsys):
    (path := tmp_path / "junk.tmj").write_text("{")
    level = designer.level
    designer.press("Ctrl+O")
    designer.type(str(path))
    designer.press("Enter")
    assert "not valid JSON" in designer.words() and designer.level is level
    assert main(["edit", str(path)]) == 2
    assert "junk.tmj" in capsys.readouterr().err


@pytest.mark.parametrize("game", ["post-office", "before-the-sun"])
def test_a_level_with_unknown_things_and_the_wrong_size_opens_with_its_faults_and_saves(atlas, lobby, game):
    document = json.loads(lobby.read_text().replace('"value": "post-office"', f'"value": "{game}"'))
    document["layers"][2]["objects"] += [{"type": "solider", "x": 90, "y": 90}, {"x": -500, "y": 9}]
    document["layers"][1]["data"][0] = document["layers"][0]["data"][1000]
    lobby.write_text(json.dumps(document))
    designer = Designer.opening(atlas, lobby)
    designer.wait(10)
    assert ("nearest is 'soldier'" if game == "post-office" else "room is 32 x 16") in designer.words()
    save_as(designer, "As a draft")
    assert open_document(drafts_folder() / lobby.name).buffer.level == designer.level
