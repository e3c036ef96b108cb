"""Where a game's level files are, and what every one of them must say about itself."""

import os
from pathlib import Path

from triplebill.engine.errors import BadInputError
from triplebill.engine.files import read_text
from triplebill.engine.tiled import TileMap, whole_number

FORMAT = 1


def data_folder(own: Path) -> Path:
    """The folder that `TRIPLEBILL_DATA` names, or else the game's own."""
    named = os.environ.get("TRIPLEBILL_DATA")
    if named and not Path(named).is_dir():
        raise BadInputError(f"TRIPLEBILL_DATA names {named}, which is not a folder")
    return Path(named) if named else own


def map_files(folder: Path) -> list[Path]:
    """Every map in a folder and below it. Other JSON, such as a tileset, is passed over."""
    return [
        path
        for path in sorted(folder.rglob("*"))
        if not any(part.startswith(".") for part in path.relative_to(folder).parts)
        and (
            path.suffix.lower() == ".tmj"
            or (path.suffix.lower() == ".json" and '"layers"' in read_text(path))
        )
    ]


def game_of(tile_map: TileMap, path: Path) -> str:
    """The game that a map is for, once it is known to be in a format that this version reads."""
    for name in ("game", "format"):
        if name not in tile_map.properties:
            raise BadInputError(f"{path}: the map has no {name!r} property")
    version = tile_map.properties["format"]
    if whole_number(version) != FORMAT:
        raise BadInputError(
            f"{path}: the map's format is {version!r}, and this version reads format {FORMAT}"
        )
    return str(tile_map.properties["game"]).strip().lower()
