import errno
import os
import random
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.shell.driving import (
    continued,
    save_at,
    saved_levels,
    start,
    words,
)
from triplebill.engine.settings import Settings
from triplebill.hosts.desktop.folder import FolderStorage, open_user_storage
from triplebill.shell.saves.store import SaveStore, first_format

DAMAGE = {
    "truncated": lambda text: text[: len(text) // 2].encode(),
    "empty": lambda _: b"",
    "wrongly typed": lambda text: text.replace('"lives":3', '"lives":"three"').encode(),
    "not text": lambda _: bytes(range(256)),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_save_is_set_aside_and_the_last_good_one_is_used_with_a_message(launch, home, damage):
    app = launch()
    save_at(app, "post-office", level=2)
    save_at(app, "post-office", level=3)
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
    assert launch().settings.current == Settings(music=10, effects=20)


def test_a_save_from_a_newer_version_is_left_alone(launch, home):
    home.mkdir()
    (home / "run-post-office.json").write_text(newer := '{"format": 99, "data": "who knows"}')
    app = launch()
    start(app, "post-office")
    app.ask_to_close()
    assert (home / "run-post-office.json").read_text() == newer and "newer version" in app.notices.waiting[0]


@pytest.mark.parametrize("failure", [errno.ENOSPC, errno.EROFS])
def test_with_a_full_or_read_only_disk_it_says_so_once_keeps_the_old_save_and_plays_on(
    launch, home, monkeypatch, failure
):
    save_at(launch(), "post-office", level=2)
    before = (home / "run-post-office.json").read_bytes()

    def fail(_):
        raise OSError(failure, os.strerror(failure))

    monkeypatch.setattr(os, "fsync", fail)
    app = launch()
    save_at(app, "post-office", level=3)
    save_at(app, "post-office", level=4)
    app.set_full_screen(True)
    assert [os.strerror(failure) in notice for notice in app.notices.waiting] == [True]
    assert [path.read_bytes() for path in home.iterdir()] == [before]
    assert continued(app, "post-office").world.level == 4


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_kill_at_any_moment_of_saving_leaves_the_old_save_or_the_new(home):
    rng, complaints = random.Random(1), []
    store = SaveStore(FolderStorage(home), complaints.append)
    store.save("count", first_format(list), [0] * 5000)
    last = 0
    for _ in range(200):
        has_saved, tell = os.pipe()
        if not (child := os.fork()):
            try:
                for number in range(last + 1, last + 1000):
                    store.save("count", first_format(list), [number] * 5000)
                    os.write(tell, b"1")
            finally:
                os._exit(0)
        os.close(tell)
        os.read(has_saved, 1)  # However busy the machine is, the kill falls among saves.
        time.sleep(rng.uniform(0, 0.01))
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
        os.close(has_saved)
        numbers = store.load("count", first_format(list))
        assert numbers == [numbers[0]] * 5000 and numbers[0] > last
        last = numbers[0]
    assert not complaints


def test_the_next_start_tidies_what_a_killed_save_left_and_spares_a_save_in_progress(tmp_path):
    home = Path(os.environ["TRIPLEBILL_HOME"])
    home.mkdir()
    with subprocess.Popen([sys.executable, "-c", ""]) as dead:
        pass
    for pid in (dead.pid, os.getpid()):
        (home / f".run-post-office.json.{pid}.part").write_text("{")
    open_user_storage()
    assert [path.name for path in home.iterdir()] == [f".run-post-office.json.{os.getpid()}.part"]


def test_a_save_waits_for_another_program_to_let_go_of_the_file(launch, monkeypatch):
    """As on Windows, where a file that is open cannot be replaced."""
    refusals, replace = [PermissionError(errno.EACCES, "Access is denied")] * 3, Path.replace

    def replace_once_free(draft, target):
        if refusals:
            raise refusals.pop()
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", replace_once_free)
    app = launch()
    save_at(app, "post-office", level=4)
    assert (saved_levels(launch(), "post-office"), app.notices.waiting, refusals) == ([4], [], [])
