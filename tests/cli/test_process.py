"""The command as a process: its streams, signals and workers."""

import os
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from tests.cli.messages import assert_one_plain_message
from tests.hosts.errand import until
from triplebill.shell.catalogue import LEVEL_SPECS

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="reads /proc"),
    pytest.mark.usefixtures("atlas"),
]
TRIPLEBILL = [sys.executable, "-m", "triplebill"]
BAKE = """
import sys
from pathlib import Path
from triplebill.assets.bake import bake
from triplebill.cli import main, sheet
sheet.ready_atlas = lambda: bake(folder=Path("baked"))
sys.exit(main(["sheet", "shell", "-o", "sheet.png"]))
"""
WITH_WORKERS = {"bake": [sys.executable, "-c", BAKE], "balance": [*TRIPLEBILL, "balance", "zombie-wizards"]}


def in_a_shell(words, **variables):
    done = subprocess.run(
        ["sh", "-c", f'"$@" {words}', "sh", *TRIPLEBILL], capture_output=True, env=os.environ | variables
    )
    return done.returncode, done.stdout.decode("latin-1"), done.stderr.decode("latin-1")


@pytest.mark.parametrize("stdout", [">/dev/full", ">&-"])
@pytest.mark.parametrize("words", ["sim post-office --actions", "--version"])
def test_a_full_or_closed_stdout_gets_one_message(words, stdout):
    assert_one_plain_message(
        in_a_shell(f"{words} {stdout}", PYTHONUNBUFFERED=""), "cannot write to standard output"
    )


def test_a_name_that_the_pipes_encoding_lacks_is_still_printed(tmp_path):
    shutil.copy(next(LEVEL_SPECS["post-office"].format.folder.glob("*.tmj")), tmp_path / "Łódź.tmj")
    status, out, err = in_a_shell(f"validate {tmp_path}/Łódź.tmj", PYTHONIOENCODING="cp1252")
    assert (status, err) == (0, "") and out.endswith("\\u0141ód\\u017a.tmj: ok\n")


def test_ctrl_c_while_the_program_is_still_loading_is_quiet():
    interrupt = "sys.addaudithook(lambda _, what: what and what[0] == 'msgspec' and signal.raise_signal(2))"
    program = f"import sys, signal; {interrupt}; from triplebill.cli import main; sys.exit(main())"
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (130, "")


def living(group):
    """The processes of a group, but for its zombies."""
    found = []
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            state, _, its_group = stat.read_text().rpartition(")")[2].split()[:3]
            found += [int(stat.parent.name)] * (int(its_group) == group and state != "Z")
    return found


@pytest.mark.parametrize("blow", ["ctrl-c", "parent killed", "worker killed"])
@pytest.mark.parametrize("command", WITH_WORKERS.values(), ids=WITH_WORKERS)
def test_however_work_is_stopped_no_worker_stays_and_there_is_no_traceback(tmp_path, command, blow):
    with subprocess.Popen(
        command, cwd=tmp_path, stderr=subprocess.PIPE, text=True, start_new_session=True
    ) as parent:
        try:
            worker = until(
                lambda: next((pid for pid in living(parent.pid) if is_at_work(pid, parent.pid)), None), 90
            )
            target = {"ctrl-c": -parent.pid, "parent killed": parent.pid, "worker killed": worker}[blow]
            os.kill(target, signal.SIGINT if blow == "ctrl-c" else signal.SIGKILL)
            said = parent.communicate(timeout=30)[1]
            until(lambda: not living(parent.pid))
        finally:
            with suppress(ProcessLookupError):
                os.killpg(parent.pid, signal.SIGKILL)
    assert parent.returncode == {"ctrl-c": 130, "parent killed": -9, "worker killed": 2}[blow]
    assert "Traceback" not in said and ("worker process was killed" in said) == (blow == "worker killed")
    assert not list(tmp_path.glob("*.png"))


def is_at_work(pid, parent):
    """A worker starts a second thread, to watch its parent, just before its first job."""
    return pid != parent and len(list(Path(f"/proc/{pid}/task").iterdir())) > 1
