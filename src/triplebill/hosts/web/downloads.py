"""Fetches what the site needs of others with the user's own npm and pip, checks it, and keeps it."""

import hashlib
import importlib.util
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import platformdirs

from triplebill.engine.errors import BadInputError
from triplebill.engine.files import write_atomically


@dataclass(frozen=True)
class Download:
    file: str
    sha256: str
    command: Callable[[], list[str]]
    """Gives a command that puts the file in the folder that it is run in."""

    def read(self) -> bytes:
        kept = platformdirs.user_cache_path("triplebill") / self.file
        if kept.exists() and self._is_right(data := kept.read_bytes()):
            return data
        command = self.command()
        print(f"Fetching {self.file}", file=sys.stderr)
        with tempfile.TemporaryDirectory() as folder:
            done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
            if not (fetched := Path(folder, self.file)).exists():
                reason = (done.stderr.strip().splitlines() or ["no reason was given"])[-1]
                raise BadInputError(f"could not fetch {self.file}: {reason}")
            data = fetched.read_bytes()
        if not self._is_right(data):
            raise BadInputError(f"{self.file} does not match its pinned hash, so it was not used")
        write_atomically(kept, data)
        return data

    def _is_right(self, data: bytes) -> bool:
        return hashlib.sha256(data).hexdigest() == self.sha256


def _npm_pack(package: str) -> list[str]:
    npm = shutil.which("npm")
    if not npm:
        raise BadInputError("the web build needs npm, which comes with Node.js: see https://nodejs.org")
    return [npm, "pack", package]


def _pip_download() -> list[str]:
    if importlib.util.find_spec("pip"):
        pip = [sys.executable, "-m", "pip"]
    elif found := shutil.which("pip") or shutil.which("pip3"):
        pip = [found]
    else:
        raise BadInputError("the web build needs pip: run 'python -m ensurepip'")
    target = ["--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14", "--only-binary=:all:"]
    return [*pip, "download", "--no-deps", *target, "msgspec==0.23.0"]


PYODIDE = Download(
    "pyodide-314.0.8.tgz",
    "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
    partial(_npm_pack, "pyodide@314.0.8"),
)
VORBIS = Download(
    "wasm-audio-decoders-ogg-vorbis-0.1.20.tgz",
    "64c914f05c5dd46e7e54f36919447ba59968a7eb87beda7669fec33e2234fc8e",
    partial(_npm_pack, "@wasm-audio-decoders/ogg-vorbis@0.1.20"),
)
MSGSPEC = Download(
    "msgspec-0.23.0-cp314-cp314-pyemscripten_2026_0_wasm32.whl",
    "1836f50ad87e7c56600b648a1b75c3bbcce62835cb1f489435fc5fee8d068831",
    _pip_download,
)
