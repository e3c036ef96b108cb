"""Levels kept in a host's small storage, where there are no folders. Each is one entry, deflated."""

import base64
import hashlib
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec

from triplebill.engine.errors import BadInputError
from triplebill.engine.levels.campaign import Work
from triplebill.engine.levels.tiled import Original
from triplebill.shell.campaigns.reading import Opened, read_file
from triplebill.shell.saves.storage import Storage

DRAFT, _COPY = "draft.", "recovery."
"""What entries' names begin with."""


class _Draft(msgspec.Struct):
    work: Work
    originals: dict[str, Original]
    format: int = 1


class BrowserStore:
    has_folders = False
    drafts_folder = Path("/drafts").resolve()

    def __init__(self, storage: Storage) -> None:
        self.copy_failure = ""
        self._storage = storage

    def drafts(self) -> list[Path]:
        return [self.drafts_folder / name.removesuffix(".txt") for name in self._names(DRAFT)]

    def open(self, path: Path) -> Opened:
        if path.parent != self.drafts_folder:
            return read_file(path)
        with _explained():
            text = self._storage.read(_entry(path)) or ""
        try:
            draft = msgspec.json.decode(_inflated(text), type=_Draft)
        except (ValueError, zlib.error, msgspec.MsgspecError):
            raise BadInputError(f"{path.name} is damaged, or is from a newer version") from None
        return Opened(draft.work, draft.originals)

    def save(self, path: Path, work: Work, originals: Mapping[str, Original]) -> None:
        with _explained():
            self._storage.write(_entry(path), _deflated(_Draft(work, dict(originals))))

    def delete(self, path: Path) -> None:
        with _explained():
            self._storage.remove(_entry(path))

    def fingerprints(self, path: Path, work: Work, originals: Mapping[str, Original]) -> dict[Path, str]:
        with _explained():
            text = self._storage.read(_entry(path))
        return {path: hashlib.sha256(text.encode()).hexdigest()} if text else {}

    def where(self, path: Path) -> str:
        return f"in this browser, as {path.stem}"

    def keep_copy(self, name: str, copy: object | None) -> None:
        try:
            if copy is None:
                self._storage.remove(_COPY + name)
            else:
                self._storage.write(_COPY + name, _deflated(copy))
                self.copy_failure = ""
        except OSError as error:
            self.copy_failure = str(error)

    def copies(self) -> dict[str, bytes]:
        found = {}
        for name in self._names(_COPY):
            with suppress(OSError, ValueError, zlib.error):
                found[name] = _inflated(self._storage.read(_COPY + name) or "")
        return found

    def _names(self, prefix: str) -> list[str]:
        with suppress(OSError):
            return sorted(
                name.removeprefix(prefix) for name in self._storage.names() if name.startswith(prefix)
            )
        return []


def _entry(path: Path) -> str:
    return f"{DRAFT}{path.name}.txt"


def _deflated(record: object) -> str:
    return base64.b64encode(zlib.compress(msgspec.json.encode(record), 3)).decode()


def _inflated(text: str) -> bytes:
    return zlib.decompress(base64.b64decode(text))


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadInputError(str(error)) from None
