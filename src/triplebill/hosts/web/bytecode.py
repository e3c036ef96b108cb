"""Compiles the site's Python ahead of time, which is most of what a browser would wait for as it starts."""

import hashlib
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

import platformdirs

from triplebill.engine.errors import warn
from triplebill.engine.files import write_atomically
from triplebill.hosts.web.archives import Files, unzipped, zipped

_SCRIPT = Path(__file__).with_name("compile.mjs")
_BUILDS_KEPT = 4


def compiled(pyodide: Files, wheel: bytes, code: Files) -> tuple[Files, Files]:
    """Bytecode for the games' code, and for as much of Python's library as is imported with it."""
    sources = {name: data for name, data in code.items() if name.endswith(".py")}
    digest = hashlib.sha256(_SCRIPT.read_bytes() + wheel + pyodide["pyodide-lock.json"])
    for name in sorted(sources):
        digest.update(name.encode() + sources[name])
    kept = platformdirs.user_cache_path("triplebill") / f"bytecode-{digest.hexdigest()[:16]}.zip"
    if kept.exists():
        files = unzipped(kept.read_bytes())
    elif files := _compile({"pyodide": pyodide, "wheel": unzipped(wheel), "code": sources}):
        _keep(kept, files)
    return _under("code/", files), _under("library/", files)


def in_place_of_sources(files: Files, bytecode: Files) -> Files:
    return {name: data for name, data in files.items() if name + "c" not in bytecode} | bytecode


def _compile(folders: Mapping[str, Files]) -> Files:
    with TemporaryDirectory() as name:
        work = Path(name)
        for folder, files in folders.items():
            for file, data in files.items():
                (work / folder / file).parent.mkdir(parents=True, exist_ok=True)
                (work / folder / file).write_bytes(data)
        shutil.copy(_SCRIPT, work)
        node = shutil.which("node")
        if not node or subprocess.run([node, _SCRIPT.name], cwd=work, capture_output=True).returncode:
            warn("Node.js could not compile the site's Python, so the site will start more slowly")
            return {}
        out = work / "compiled"
        return {path.relative_to(out).as_posix(): path.read_bytes() for path in out.rglob("*.pyc")}


def _keep(path: Path, files: Files) -> None:
    write_atomically(path, zipped(files))
    newest_first = sorted(path.parent.glob("bytecode-*.zip"), key=lambda each: -each.stat().st_mtime)
    for old in newest_first[_BUILDS_KEPT:]:
        old.unlink(missing_ok=True)


def _under(folder: str, files: Files) -> Files:
    return {name.removeprefix(folder): data for name, data in files.items() if name.startswith(folder)}
