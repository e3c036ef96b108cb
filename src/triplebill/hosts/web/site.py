"""Builds the static site, and serves it."""

import hashlib
import html
import json
import os
import re
import shutil
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

from triplebill.engine.draw.atlas import BAKED, FONT, INDEX, PAGE, Atlas
from triplebill.engine.errors import BadInputError
from triplebill.engine.files import write_atomically
from triplebill.hosts.web.archives import Files, bundled, from_npm, unzipped, zipped
from triplebill.hosts.web.bytecode import compiled, in_place_of_sources
from triplebill.hosts.web.downloads import MSGSPEC, PYODIDE, VORBIS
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
_LIBRARY = "python_stdlib.zip"
_DECODER = "ogg-vorbis-decoder.min.js"
_COUNTED_AS_IT_LOADS = (".wasm", ".zip", ".whl", ".bin", ".json", ".ttf", PAGE)
_NEVER_IMPORTED = re.compile(
    r"(_pyrepl|argparse|bdb|configparser|doctest|email|ftplib|html|http|imaplib|mailbox|modulefinder"
    r"|multiprocessing|optparse|pdb|pickletools|plistlib|poplib|profile|pstats|pydoc|smtplib|socketserver"
    r"|sqlite3|tarfile|tomllib|trace|unittest|wsgiref|xml/dom|xml/sax|xmlrpc|zoneinfo)[./]"
    r"|(_strptime|calendar|cmd|compileall|csv|ctypes|fileinput|fractions|gettext|mimetypes|pkgutil"
    r"|runpy|statistics|tabnanny|timeit|urllib/(?!__init__|parse)\w+|logging/(config|handlers)|wave)[./]"
    r"|(_pydatetime|_pyio|ipaddress|pickle|platform|asyncio/windows_\w+|concurrent/futures/process)[./]"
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
    files = site_files(atlas, editor=editor)
    for name in sorted(files, key=lambda name: name.endswith(".html")):  # What points to the rest comes last.
        write_atomically(out / name, files[name])
    if not editor and (page := out / EDITOR_PAGE).is_file() and _EDITOR_MARK in page.read_bytes():
        page.unlink()  # It would point to a folder that is gone.
    for earlier in out.glob("build-" + "[0-9a-f]" * 12):
        if f"{earlier.name}/main.js" not in files and (earlier / "pyodide").exists():
            shutil.rmtree(earlier, ignore_errors=True)


def site_files(atlas: Atlas, *, editor: bool = False) -> Files:
    files = {
        path.relative_to(_HERE / "page").as_posix(): path.read_bytes() for path in _files_in(_HERE / "page")
    }
    files["licences/fredoka-one.txt"] = (BAKED / "font-licence.txt").read_bytes()
    files |= {f"baked/{name}": (BAKED / name).read_bytes() for name in _baked_names(atlas)}
    files[_DECODER] = from_npm(VORBIS.read(), f"dist/{_DECODER}")[f"dist/{_DECODER}"]
    files |= _python()
    sizes = {name: len(data) for name, data in files.items() if name.endswith(_COUNTED_AS_IT_LOADS)}
    files["loading.js"] = files["loading.js"].replace(b"{sizes}", json.dumps(sizes, sort_keys=True).encode())
    return _as_a_build(files | ({_EDITOR: _editor_zip()} if editor else {}))


def _python() -> Files:
    pyodide, wheel, code = from_npm(PYODIDE.read(), *_PYODIDE_FILES), MSGSPEC.read(), _game_code()
    library = {
        name: it for name, it in unzipped(pyodide[_LIBRARY]).items() if not _NEVER_IMPORTED.match(name)
    }
    our_bytecode, its_bytecode = compiled(pyodide, wheel, code)
    pyodide[_LIBRARY] = zipped(in_place_of_sources(library, its_bytecode))
    return {
        **{f"pyodide/{name}": data for name, data in pyodide.items()},
        "msgspec.whl": wheel,
        "licences/msgspec.txt": next(data for name, data in unzipped(wheel).items() if "LICENSE" in name),
        "game.bin": bundled(in_place_of_sources(code, our_bytecode)),
    }


def _as_a_build(files: Files) -> Files:
    """Each build has a folder named for its hash, and only what must keep its address is outside it."""
    digest = hashlib.sha256(b"".join(name.encode() + files[name] for name in sorted(files))).hexdigest()
    build, address = f"build-{digest[:12]}", os.environ.get("TRIPLEBILL_SITE", "").partition("#")[0]
    cover = urljoin(address, f"{build}/cover.jpg")  # Most that show links want the whole address.
    for name in ("index.html", "manifest.webmanifest"):
        files[name] = files[name].replace(b"{build}", build.encode())
    files["index.html"] = files["index.html"].replace(b"{cover}", html.escape(cover).encode())
    outside = {name: files.pop(name) for name in ("sw.js", "manifest.webmanifest")}
    files["offline.js"] = files["offline.js"].replace(
        b"{files}", " ".join(sorted({*files} - {_EDITOR})).encode()
    )
    outside["index.html"] = page = files["index.html"]
    if _EDITOR in files:  # Its page is the games', marked.
        outside[EDITOR_PAGE] = page.replace(b"<body>", _EDITOR_MARK).replace(b"</title>", b" editor</title>")
    return {f"{build}/{name}": data for name, data in files.items()} | outside


def _files_in(folder: Path) -> list[Path]:
    return [path for path in folder.rglob("*") if path.is_file()]


def _baked_names(atlas: Atlas) -> set[str]:
    names = {INDEX, FONT, *(picture.page + PAGE for picture in atlas.pictures)}
    for pack in atlas.packs.values():
        names.update(pack.sounds.values(), pack.music.values())
    return names


def _game_code() -> Files:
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
            files[f"{folder}/{example.name}"] = zipped(
                {name: it for name, it in kept if not name.endswith(".png")}
            )
    return files


def _editor_zip() -> bytes:
    """Its code, and the tilesets' pictures that it puts in a download for Tiled."""
    pictures = [path for spec in LEVEL_SPECS.values() for path in spec.format.folder.glob("*.png")]
    paths = [*_PACKAGE.glob("editor/**/*.py"), *pictures]
    return zipped(
        {f"triplebill/{path.relative_to(_PACKAGE).as_posix()}": path.read_bytes() for path in paths}
    )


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
