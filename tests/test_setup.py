"""`tools/setup` on machines unlike ours. A stand-in for Python keeps it from installing anything."""

import shutil
import subprocess
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parent.parent
NEEDED = ["sh", "cat", "cksum", "dirname", "readlink", "rm", "sleep", "mkdir", "cp", "tail"]
PYTHON = """#!/bin/sh
case "$*" in
    *venv*) mkdir -p .venv/bin && cp "$0" .venv/bin/python ;;
    *triplebill*) echo launched ;;
esac
"""


@pytest.fixture
def run(tmp_path):
    """Runs ./run from scripts checked out as Git for Windows does, with no `ln` to be found."""
    source, clone, programs = tmp_path / "source", tmp_path / "clone", tmp_path / "bin"
    for name in ("run", "tools/setup", "pyproject.toml", "requirements/run.txt", ".gitattributes"):
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(CHECKOUT / name, source / name)
    for words in (
        ["init"],
        ["add", "."],
        ["-c", "core.autocrlf=true", "checkout-index", "-a", f"--prefix={clone}/"],
    ):
        subprocess.run(["git", *words], cwd=source, check=True, capture_output=True)
    programs.mkdir()
    for name in NEEDED:
        (programs / name).symlink_to(shutil.which(name))

    def run(python):
        (programs / python).write_text(PYTHON)
        (programs / python).chmod(0o755)
        return subprocess.run(
            [clone / "run"], env={"PATH": str(programs)}, capture_output=True, text=True, timeout=60
        )

    return run


@pytest.mark.parametrize("python", ["python3", "python3.14", "python3.17"])
def test_it_starts_with_windows_line_ends_asked_for_no_links_and_any_new_python(run, python):
    assert run(python).stdout == "launched\n"


def test_with_no_python_it_says_which_is_needed(run):
    done = run("python2.7")
    assert (done.returncode, done.stderr) == (2, "triplebill: Python 3.11 or later is needed\n")


def test_a_lock_that_a_killed_start_left_is_taken_over(run, tmp_path):
    with subprocess.Popen(["true"]) as dead:
        pass
    (tmp_path / "clone" / ".venv.lock").write_text(f"{dead.pid}\n")
    assert run("python3").stdout == "launched\n"
