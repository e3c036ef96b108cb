"""A level being edited, together with the file that it came from."""

import hashlib
from pathlib import Path

from triplebill.editor.files.folders import next_number
from triplebill.editor.model.buffer import EditBuffer
from triplebill.engine.errors import BadInputError, unknown
from triplebill.engine.levels.files import game_of
from triplebill.engine.levels.spec import AnyLevelSpec
from triplebill.engine.levels.tiled import Original, TileMap, open_map, save_map, save_revised
from triplebill.engine.levels.tiled.write import contents
from triplebill.shell.catalogue import KNOWN_FORMATS, LEVEL_SPECS


class Document:
    def __init__(
        self, spec: AnyLevelSpec, level: TileMap, path: Path | None = None, original: Original | None = None
    ) -> None:
        self.spec = spec
        self.buffer = EditBuffer(spec, level, original.first_free_id if original else 1)
        self.path = path.resolve() if path else None
        self.original = original
        self.saved: TileMap | None = level
        """The level as it was opened or last saved."""
        self.fingerprint = _fingerprint(path) if path else ""
        """Of the file at that time."""

    @property
    def unsaved(self) -> bool:
        return self.buffer.level is not self.saved and self.buffer.level != self.saved

    @property
    def title(self) -> str:
        return self.path.name if self.path else f"New {self.spec.noun}"

    @property
    def stale(self) -> bool:
        """Whether another program has changed the file."""
        return bool(self.path and self.would_overwrite(self.path))

    def would_overwrite(self, path: Path) -> bool:
        """Whether a file is there that holds anything but what was opened or last saved."""
        found = _fingerprint(path)
        return bool(found) and (path.resolve(), found) != (self.path, self.fingerprint)

    def save(self, path: Path) -> None:
        spec, level, path = self.spec, self.buffer.level, path.resolve()
        if self.original:
            save_revised(path, level, self.original, spec.format.known, spec.format.folder)
        else:
            save_map(path, level, list(spec.format.tilesets.values()), spec.format.folder)
        self.path, self.saved, self.fingerprint = path, level, _fingerprint(path)


def new_document(spec: AnyLevelSpec) -> Document:
    return Document(spec, spec.blank({spec.numbered_by: next_number(spec)} if spec.numbered_by else {}))


def open_document(path: Path) -> Document:
    level, original = open_map(path, KNOWN_FORMATS)
    if (game := game_of(level, path)) not in LEVEL_SPECS:
        raise BadInputError(f"{path}: {unknown('game', game, LEVEL_SPECS)}")
    return Document(LEVEL_SPECS[game], level, path, original)


def _fingerprint(path: Path) -> str:
    data = contents(path)
    return "" if data is None else hashlib.sha256(data).hexdigest()
