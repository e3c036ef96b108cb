"""Where a game's level files are, what every one must say about itself, and the checks that all share."""

import os
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from pathlib import Path

from triplebill.engine.errors import BadInputError, unknown
from triplebill.engine.files import read_text
from triplebill.engine.grid import Cell, cell_at
from triplebill.engine.tiled import Thing, TileMap, Tileset, read_map, whole_number

FORMAT = 1


@dataclass(frozen=True)
class Fault:
    words: str
    cell: Cell | None = None

    def __str__(self) -> str:
        return self.words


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


def kind_of(thing: Thing) -> str:
    return "-".join(str(thing.properties.get("kind", "")).lower().replace("_", " ").split())


def place_of(thing: Thing) -> str:
    place = f"at tile {cell_at(thing.x, thing.y)}"
    return f"object {thing.id} {place}" if thing.id else place


def fault_at(thing: Thing, words: str) -> Fault:
    return Fault(f"{place_of(thing)}: {words}", cell_at(thing.x, thing.y))


def misnamed(thing: Thing, kinds: Mapping[str, Collection[str]]) -> str | None:
    """What is wrong with a thing's class or kind. A class with no kinds takes any, and "" allows none."""
    if not thing.type:
        return f"it has no class (one of {', '.join(kinds)})"
    if thing.type not in kinds:
        return unknown("class", thing.type, kinds)
    allowed, kind = kinds[thing.type], kind_of(thing)
    if not allowed or kind in allowed:
        return None
    if not kind:
        return f"the {thing.type} has no 'kind' property (one of {', '.join(allowed)})"
    return unknown(f"{thing.type} kind", kind, filter(None, allowed))


def unknown_tiles(tile_map: TileMap, **known: Collection[str]) -> list[Fault]:
    """The first tile of each class that does not belong in its layer."""
    faults = []
    for layer, classes in known.items():
        cells = tile_map.layers[layer]
        for name in dict.fromkeys(cells):
            if name and name not in classes:
                row, column = divmod(cells.index(name), tile_map.width)
                words = unknown("tile class", name, filter(None, classes))
                faults.append(Fault(f"layer {layer!r} at tile {(column, row)}: {words}", (column, row)))
    return faults
