"""Builds the static site, and serves it."""

import hashlib
import io
import json
import re
import shutil
import sys
import tarfile
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from triplebill.engine.draw.atlas import BAKED, FONT, INDEX, PAGE, Atlas
from triplebill.engine.errors import BadInputError
from triplebill.engine.files import write_atomically
from triplebill.hosts.web.downloads import MSGSPEC, PYODIDE
from triplebill.shell.campaigns.archive import read_archive
from triplebill.shell.campaigns.library import example_file
from triplebill.shell.catalogue import LEVEL_SPECS

_HERE = Path(__file__).parent
_PACKAGE = BAKED.parent
_PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)
EDITOR_PAGE = "editor.html"
_EDITOR, _EDITOR_MARK = "editor.zip", b"<body data-editor>"
_LIBRARY = "pyodide/python_stdlib.zip"
_FETCHED_BEFORE_PLAY = (".wasm", ".zip", ".whl", ".json", ".ttf", PAGE)
_NEVER_IMPORTED = re.compile(
    r"(_pyrepl|argparse|bdb|configparser|doctest|email|ftplib|html|http|imaplib|mailbox|modulefinder"
    r"|multiprocessing|optparse|pdb|pickletools|plistlib|poplib|profile|pstats|pydoc|smtplib|socketserver"
    r"|sqlite3|tarfile|tomllib|trace|unittest|wsgiref|xml/dom|xml/sax|xmlrpc|zoneinfo)[./]"
    r"|encodings/(?!__init__|aliases|ascii|cp437|cp1252|idna|latin_1|raw_unicode|unicode_escape|utf_)"
)
"""Large parts of Python's library that a player would download for nothing."""
_BROWSER_CODE = (
    "__init__.py",
    "engine/**/*.py",
    "games/**/*.py",
    "shell/**/*.py",
    "hosts/web/bridge.py",
    "hosts/web/chunks.py",
    "hosts/web/clips.py",
    "hosts/web/exchange.py",
    "hosts/web/local_storage.py",
)


def build_site(atlas: Atlas, out: Path, *, editor: bool = False) -> None:
    """Writes the site into a folder. An earlier build there is removed, and all else is left alone."""
    files = {
        path.relative_to(_HERE / "page").as_posix(): path.read_bytes() for path in _files_in(_HERE / "page")
    }
    files["game.zip"] = _game_zip()
    files["licences/fredoka-one.txt"] = (BAKED / "font-licence.txt").read_bytes()
    files |= {f"baked/{name}": (BAKED / name).read_bytes() for name in _baked_names(atlas)}
    files["msgspec.whl"] = wheel = MSGSPEC.read()
    with zipfile.ZipFile(io.BytesIO(wheel)) as archive:
        files["licences/msgspec.txt"] = archive.read(
            next(name for name in archive.namelist() if "LICENSE" in name)
        )
    with tarfile.open(fileobj=io.BytesIO(PYODIDE.read())) as tar:
        for name in _PYODIDE_FILES:
            if member := tar.extractfile(f"package/{name}"):
                files[f"pyodide/{name}"] = member.read()
    files[_LIBRARY] = _trimmed(files[_LIBRARY])
    sizes = {name: len(data) for name, data in files.items() if name.endswith(_FETCHED_BEFORE_PLAY)}
    files["loading.js"] = files["loading.js"].replace(b"{sizes}", json.dumps(sizes, sort_keys=True).encode())
    if editor:
        files[_EDITOR] = _editor_zip()
    _publish(files, out)


def _publish(files: dict[str, bytes], out: Path) -> None:
    """Each build has a folder named for its hash, and the page that points to it is written last."""
    digest = hashlib.sha256(b"".join(name.encode() + files[name] for name in sorted(files))).hexdigest()
    build = f"build-{digest[:12]}"
    worker = files.pop("sw.js")
    files["offline.js"] = files["offline.js"].replace(
        b"{files}", " ".join(sorted({*files} - {_EDITOR})).encode()
    )
    files["index.html"] = files["index.html"].replace(b"{build}", build.encode())
    for name, data in files.items():
        write_atomically(out / build / name, data)
    write_atomically(out / "sw.js", worker)
    write_atomically(out / "index.html", files["index.html"])
    _publish_editor(files["index.html"] if _EDITOR in files else None, out / EDITOR_PAGE)
    for earlier in out.glob("build-" + "[0-9a-f]" * 12):
        if earlier.name != build and (earlier / "game.zip").exists():
            shutil.rmtree(earlier, ignore_errors=True)


def _publish_editor(page: bytes | None, path: Path) -> None:
    """It is the games' page, marked. One from an earlier build would point to a folder that is gone."""
    if page:
        write_atomically(path, page.replace(b"<body>", _EDITOR_MARK).replace(b"</title>", b" editor</title>"))
    elif path.is_file() and _EDITOR_MARK in path.read_bytes():
        path.unlink()


def _files_in(folder: Path) -> list[Path]:
    return [path for path in folder.rglob("*") if path.is_file()]


def _baked_names(atlas: Atlas) -> set[str]:
    names = {INDEX, FONT, *(picture.page + PAGE for picture in atlas.pictures)}
    for pack in atlas.packs.values():
        names.update(pack.sounds.values(), pack.music.values())
    return names


def _game_zip() -> bytes:
    """The code that runs in the browser, and the game data."""
    files = {
        f"triplebill/{path.relative_to(_PACKAGE).as_posix()}": path.read_bytes()
        for pattern in _BROWSER_CODE
        for path in _PACKAGE.glob(pattern)
    }
    for spec in LEVEL_SPECS.values():
        folder = f"triplebill/{spec.format.folder.relative_to(_PACKAGE).as_posix()}"
        files |= {f"{folder}/{name}": data for name, data in spec.export().items()}
        if (example := example_file(spec.format.game)).exists():
            kept = read_archive(example.read_bytes()).items()
            files[f"{folder}/{example.name}"] = _zipped(
                {name: it for name, it in kept if not name.endswith(".png")}
            )
    return _zipped(files)


def _editor_zip() -> bytes:
    """Its code, and the tilesets' pictures that it puts in a download for Tiled."""
    pictures = [path for spec in LEVEL_SPECS.values() for path in spec.format.folder.glob("*.png")]
    paths = [*_PACKAGE.glob("editor/**/*.py"), *pictures]
    return _zipped(
        {f"triplebill/{path.relative_to(_PACKAGE).as_posix()}": path.read_bytes() for path in paths}
    )


def _trimmed(library: bytes) -> bytes:
    with zipfile.ZipFile(io.BytesIO(library)) as archive:
        names = [name for name in archive.namelist() if not _NEVER_IMPORTED.match(name)]
        return _zipped({name: archive.read(name) for name in names})


def _zipped(files: dict[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED)
    return packed.getvalue()


class _Handler(SimpleHTTPRequestHandler):
    # Some systems' own tables lack these, and a browser refuses a module of the wrong type.
    extensions_map = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}  # noqa: RUF012

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal keeps showing the address."""


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # A closed tab is no error.
            super().handle_error(request, client_address)


def open_server(folder: Path, port: int) -> ThreadingHTTPServer:
    """A server for this machine alone. Port 0 takes any free one."""
    try:
        return _Server(("127.0.0.1", port), partial(_Handler, directory=str(folder)))
    except OSError as error:
        raise BadInputError(
            f"cannot serve on port {port}: {error.strerror}; choose another with --port"
        ) from None
