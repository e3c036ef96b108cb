"""A copy of unsaved work, kept up to date in the user's folder for the next start to offer."""

import uuid
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import msgspec

from triplebill.editor.files.document import Document
from triplebill.engine.errors import BadInputError
from triplebill.engine.files import user_folder, write_atomically
from triplebill.engine.levels.tiled import Original, TileMap
from triplebill.engine.levels.tiled.model import TILE_LAYERS
from triplebill.shell.catalogue import LEVEL_SPECS

_writer = ThreadPoolExecutor(1)
"""One thread, so that writes and removals happen in order. Python waits for it before exiting."""


class _RecoveryFile(msgspec.Struct):
    game: str
    level: TileMap
    path: str | None
    original: Original | None
    fingerprint: str


class Recovery:
    def __init__(self, document: Document, file: Path | None = None) -> None:
        """`file` is the copy that the document was recovered from, if it was."""
        self.document = document
        self.failure = ""
        """Why the copy cannot be written, if it cannot."""
        self._file = file or user_folder() / "recovery" / f"{uuid.uuid4().hex}.json"
        self._seen = document.buffer.history.committed, document.saved

    def update(self) -> None:
        """Called each frame."""
        document = self.document
        level = document.buffer.history.committed
        if level is self._seen[0] and document.saved is self._seen[1]:
            return
        self._seen = level, document.saved
        if level == document.saved:
            self.discard()
        else:
            path = str(document.path) if document.path else None
            copy = _RecoveryFile(
                document.spec.format.game, level, path, document.original, document.fingerprint
            )
            _writer.submit(self._write, copy)

    def discard(self) -> None:
        _writer.submit(self._file.unlink, missing_ok=True)

    def _write(self, copy: _RecoveryFile) -> None:
        try:
            write_atomically(self._file, msgspec.json.encode(copy))
            self.failure = ""
        except BadInputError as error:
            self.failure = str(error)


def flush() -> None:
    """Waits until the folder is up to date."""
    _writer.submit(lambda: None).result()


def recoverable() -> Iterator[Recovery]:
    """Work that was never saved nor thrown away. A copy that is damaged is passed over."""
    flush()
    for file in sorted((user_folder() / "recovery").glob("*.json")):
        with suppress(OSError, msgspec.MsgspecError, RecursionError, BadInputError):
            copy = msgspec.json.decode(file.read_bytes(), type=_RecoveryFile)
            level = copy.level
            sizes = {name: len(tiles) for name, tiles in level.layers.items()}
            if copy.game in LEVEL_SPECS and sizes == dict.fromkeys(TILE_LAYERS, level.width * level.height):
                path = Path(copy.path) if copy.path else None
                document = Document(LEVEL_SPECS[copy.game], level, path, copy.original)
                document.saved, document.fingerprint = None, copy.fingerprint
                yield Recovery(document, file)
