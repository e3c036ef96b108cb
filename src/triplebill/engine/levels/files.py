"""Where a game's level files are, and what every one must say about itself."""

import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from triplebill.engine.errors import BadInputError
from triplebill.engine.files import read_text
from triplebill.engine.levels.faults import Fault
from triplebill.engine.levels.tiled import TileMap, Tileset, read_map, whole_number

FORMAT = 1


def game_data(game: str, own: Path, tilesets: Mapping[str, Tileset]) -> tuple[Path, dict[Path, TileMap]]:
    """A game's folder of levels, and its maps there.

    That is the folder that `TRIPLEBILL_DATA` names, unless all the maps there are for other games.
    """
    named = os.environ.get("TRIPLEBILL_DATA")
    if named and not Path(named).is_dir():
        raise BadInputError(f"TRIPLEBILL_DATA names {named}, which is not a folder")
    for folder in [Path(named), own] if named else [own]:
        paths = [
            path for path in files_in(folder) if path.suffix.lower() == ".tmj" or mentions(path, "layers")
        ]
        if not paths:
            break
        maps = {path: read_map(path, tilesets) for path in paths if not _is_for_another(path, game)}
        if mine := {path: tile_map for path, tile_map in maps.items() if game_of(tile_map, path) == game}:
            return folder, mine
    raise BadInputError(f"{named or own}: there are no levels here")


def files_in(folder: Path) -> list[Path]:
    """Those that might be levels. Hidden files and folders are passed over."""
    found = sorted(path for path in folder.rglob("*") if path.suffix.lower() in (".tmj", ".json"))
    return [
        path for path in found if not any(part.startswith(".") for part in path.relative_to(folder).parts)
    ]


def mentions(path: Path, key: str) -> bool:
    """Whether a `.json` file has a key, which tells a map from other JSON without parsing it."""
    return path.suffix.lower() == ".json" and f'"{key}"' in read_text(path)


def _is_for_another(path: Path, game: str) -> bool:
    """Told without reading it as a map, so that one game's broken level does not stop the others."""
    text = read_text(path).lower()
    return game not in text and '"game"' in text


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


def read_level(path: Path, game: str, tilesets: Mapping[str, Tileset]) -> TileMap:
    tile_map = read_map(path, tilesets)
    if (its_game := game_of(tile_map, path)) != game:
        raise BadInputError(f"{path}: this map is for {its_game!r}, not for {game}")
    return tile_map


def playable(tile_map: TileMap, path: Path, faults_in: Callable[[TileMap], list[Fault]]) -> TileMap:
    if faults := faults_in(tile_map):
        more = f" (and {len(faults) - 1} more: see 'triplebill validate')" if len(faults) > 1 else ""
        raise BadInputError(f"{path}: {faults[0]}{more}")
    return tile_map


def maps_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*.tmj") if not path.name.startswith("."))


def levels_in(folder: Path, game: str, tilesets: Mapping[str, Tileset]) -> dict[Path, TileMap]:
    """What cannot be read as one of this game's levels is passed over."""
    found = {}
    for path in [*maps_in(folder), *folder.rglob("*.json")]:
        with suppress(BadInputError):
            found[path.resolve()] = read_level(path, game, tilesets)
    return found
