"""A level on the workbench, together with the file that it came from."""

import hashlib
from pathlib import Path

from triplebill.editor.filing.folders import next_number
from triplebill.editor.kits.catalogue import KITS
from triplebill.editor.kits.kit import Kit
from triplebill.editor.model.workbench import Workbench
from triplebill.engine.errors import BadInputError, unknown
from triplebill.engine.levels import game_of
from triplebill.engine.tiled import Original, TileMap, open_map, save_map, save_revised
from triplebill.engine.tiled.write import contents


class Document:
    def __init__(
        self, kit: Kit, level: TileMap, path: Path | None = None, original: Original | None = None
    ) -> None:
        self.kit = kit
        self.bench = Workbench(kit, level, original.first_free_id if original else 1)
        self.path = path.resolve() if path else None
        self.original = original
        self.saved: TileMap | None = level
        """The level as it was opened or last saved."""
        self.fingerprint = _fingerprint(path) if path else ""
        """Of the file at that time."""

    @property
    def unsaved(self) -> bool:
        return self.bench.level is not self.saved and self.bench.level != self.saved

    @property
    def title(self) -> str:
        return self.path.name if self.path else f"New {self.kit.noun}"

    @property
    def stale(self) -> bool:
        """Whether another program has changed the file."""
        return bool(self.path and self.would_overwrite(self.path))

    def would_overwrite(self, path: Path) -> bool:
        """Whether a file is there that holds anything but what was opened or last saved."""
        found = _fingerprint(path)
        return bool(found) and (path.resolve(), found) != (self.path, self.fingerprint)

    def save(self, path: Path) -> None:
        kit, level, path = self.kit, self.bench.level, path.resolve()
        if self.original:
            save_revised(path, level, self.original, kit.tilesets, kit.home)
        else:
            save_map(path, level, list(kit.tilesets.values()), kit.home)
        self.path, self.saved, self.fingerprint = path, level, _fingerprint(path)


def new_document(kit: Kit) -> Document:
    return Document(kit, kit.blank({kit.numbered_by: next_number(kit)} if kit.numbered_by else {}))


def open_document(path: Path) -> Document:
    tilesets = {name: tileset for kit in KITS.values() for name, tileset in kit.tilesets.items()}
    level, original = open_map(path, tilesets)
    if (game := game_of(level, path)) not in KITS:
        raise BadInputError(f"{path}: {unknown('game', game, KITS)}")
    return Document(KITS[game], level, path, original)


def _fingerprint(path: Path) -> str:
    data = contents(path)
    return "" if data is None else hashlib.sha256(data).hexdigest()
