"""A copy of unsaved work, kept up to date in the store for the next start to offer."""

import secrets
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import msgspec

from triplebill.editor.files.document import Document
from triplebill.editor.files.store import LevelStore
from triplebill.engine.errors import BadInputError
from triplebill.engine.levels.campaign import Work, maps_of
from triplebill.engine.levels.tiled import Original, TileMap
from triplebill.engine.levels.tiled.model import TILE_LAYERS
from triplebill.shell.campaigns.reading import ITSELF


class _Copy(msgspec.Struct):
    work: Work
    originals: dict[str, Original]
    name: str
    path: str | None
    fingerprints: dict[str, str]
    trail: list[int]
    format: int = 2


class _FirstCopy(msgspec.Struct):
    """From when only maps could be edited."""

    level: TileMap
    path: str | None
    original: Original | None
    fingerprint: str


class Recovery:
    def __init__(self, document: Document, name: str = "") -> None:
        """`name` is that of the copy that the document was recovered from, if it was."""
        self.document = document
        self._name = name or secrets.token_hex(8)
        self._seen = document.work, document.saved

    def update(self) -> None:
        """Called each frame."""
        document, work = self.document, self.document.work
        if work is self._seen[0] and document.saved is self._seen[1]:
            return
        self._seen = work, document.saved
        if work == document.saved:
            self.discard()
        else:
            path = str(document.path) if document.path else None
            fingerprints = {str(file): it for file, it in document.fingerprints.items()}
            copy = _Copy(work, document.originals, document.name, path, fingerprints, document.trail)
            document.store.keep_copy(self._name, copy)

    def discard(self) -> None:
        self.document.store.keep_copy(self._name, None)


def recoverable(store: LevelStore) -> Iterator[Recovery]:
    """Work that was never saved nor thrown away. A copy that is damaged is passed over."""
    for name, data in store.copies().items():
        with suppress(msgspec.MsgspecError, RecursionError, BadInputError, KeyError):
            copy = _decoded(data)
            if all(map(_is_whole, maps_of(copy.work))):
                document = Document(store, copy.work, copy.originals, copy.name)
                document.saved, document.path = None, Path(copy.path) if copy.path else None
                document.fingerprints = {Path(file): it for file, it in copy.fingerprints.items()}
                for slot in copy.trail:
                    document.enter(slot)
                yield Recovery(document, name)


def _decoded(data: bytes) -> _Copy:
    with suppress(msgspec.ValidationError):
        return msgspec.json.decode(data, type=_Copy)
    old = msgspec.json.decode(data, type=_FirstCopy)
    originals = {ITSELF: old.original} if old.original else {}
    return _Copy(old.level, originals, "", old.path, {old.path: old.fingerprint} if old.path else {}, [])


def _is_whole(level: TileMap) -> bool:
    sizes = {name: len(tiles) for name, tiles in level.layers.items()}
    return sizes == dict.fromkeys(TILE_LAYERS, level.width * level.height)
