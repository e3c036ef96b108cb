"""Levels kept as files that Tiled can open."""

import hashlib
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import msgspec

from triplebill.editor.files.folders import works_in
from triplebill.engine.errors import BadInputError
from triplebill.engine.files import user_folder, write_atomically
from triplebill.engine.levels.campaign import Campaign, RoomGrid, Work
from triplebill.engine.levels.grids import encode_grid
from triplebill.engine.levels.tiled import Original, TileMap, save_map, save_revised
from triplebill.engine.levels.tiled.write import contents
from triplebill.shell.campaigns.reading import ITSELF, Opened, read_file, spec_of
from triplebill.shell.campaigns.writing import as_campaign, campaign_file

_writer = ThreadPoolExecutor(1)
"""One thread, so that copies are written and removed in order. Python waits for it before exiting."""


class DiskStore:
    has_folders = True

    def __init__(self) -> None:
        self.copy_failure = ""

    @property
    def drafts_folder(self) -> Path:
        return user_folder() / "drafts"

    def drafts(self) -> list[Path]:
        return works_in(self.drafts_folder)

    def open(self, path: Path) -> Opened:
        return read_file(path)

    def save(self, path: Path, work: Work, originals: Mapping[str, Original]) -> None:
        if isinstance(work, Campaign):
            write_atomically(path, campaign_file(as_campaign(work)))
            return
        level_format = spec_of(work).format
        for file, (tile_map, original) in _maps(path, work, originals).items():
            if original:
                save_revised(file, tile_map, original, level_format.known, level_format.folder)
            else:
                save_map(file, tile_map, list(level_format.tilesets.values()), level_format.folder)
        if isinstance(work, RoomGrid):  # Last, so that it never names a room that is not there.
            write_atomically(path, encode_grid(work))

    def delete(self, path: Path) -> None:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise BadInputError(f"cannot delete {path}: {error.strerror}") from None

    def fingerprints(self, path: Path, work: Work, originals: Mapping[str, Original]) -> dict[Path, str]:
        found = {file: contents(file) for file in (path, *_maps(path, work, originals))}
        return {file: hashlib.sha256(data).hexdigest() for file, data in found.items() if data is not None}

    def where(self, path: Path) -> str:
        return f"as {path}"

    def keep_copy(self, name: str, copy: object | None) -> None:
        _writer.submit(self._keep, user_folder() / "recovery" / f"{name}.json", copy)

    def copies(self) -> dict[str, bytes]:
        flush()
        found = {}
        for file in sorted((user_folder() / "recovery").glob("*.json")):
            with suppress(OSError):
                found[file.stem] = file.read_bytes()
        return found

    def _keep(self, file: Path, copy: object | None) -> None:
        if copy is None:
            file.unlink(missing_ok=True)
            return
        try:
            write_atomically(file, msgspec.json.encode(copy))
            self.copy_failure = ""
        except BadInputError as error:
            self.copy_failure = str(error)


def flush() -> None:
    """Waits until the recovery copies are up to date."""
    _writer.submit(lambda: None).result()


def _maps(
    path: Path, work: Work, originals: Mapping[str, Original]
) -> dict[Path, tuple[TileMap, Original | None]]:
    """By the files that they are saved as. A house's own rooms go beside it."""
    if isinstance(work, TileMap):
        return {path: (work, originals.get(ITSELF))}
    rooms = work.rooms if isinstance(work, RoomGrid) else {}
    return {
        path.parent / (Path(originals[name].path).name if name in originals else f"{name}.tmj"): (
            room,
            originals.get(name),
        )
        for name, room in rooms.items()
    }
