"""Finding a game's level files, and reading them."""

import os
import zlib
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

import msgspec

from triplebill.engine.errors import BadInputError, warn
from triplebill.engine.files import read_text
from triplebill.engine.levels.campaign import Level, numbered_stem
from triplebill.engine.levels.format import LevelFormat
from triplebill.engine.levels.tiled import TileMap, encode_map, encode_tileset, read_map, whole_number
from triplebill.engine.levels.warnings import warnings_in

FORMAT = 1
MAP_SUFFIXES = (".tmj", ".tmx")
_Content = TypeVar("_Content")


def game_data(level_format: LevelFormat) -> tuple[Path, dict[Path, TileMap]]:
    """A game's folder of levels, and its maps there.

    That is the folder that `TRIPLEBILL_DATA` names, unless all the maps there are for other games.
    """
    named, game = os.environ.get("TRIPLEBILL_DATA"), level_format.game
    if named and not Path(named).is_dir():
        raise BadInputError(f"TRIPLEBILL_DATA names {named}, which is not a folder")
    for folder in [Path(named), level_format.folder] if named else [level_format.folder]:
        _warn_of_broken_json(files_in(folder))
        if not (paths := maps_in(folder)):
            break
        maps = {path: read_map(path, level_format.known) for path in paths if not _is_for_another(path, game)}
        if mine := {path: tile_map for path, tile_map in maps.items() if game_of(tile_map, path) == game}:
            return folder, mine
    raise BadInputError(f"{named or level_format.folder}: there are no levels here")


def playable_game_data(level_format: LevelFormat) -> tuple[Path, dict[Path, TileMap]]:
    """Checking the maps takes twice as long as reading them, so those that are known to pass are spared."""
    folder, maps = game_data(level_format)
    if checksum(maps.values()) != level_format.checked:
        for path, tile_map in maps.items():
            playable(tile_map, path, level_format)
    return folder, maps


def checksum(maps: Iterable[TileMap]) -> str:
    """Of what is in them, however they were saved."""
    encoded = sorted(msgspec.json.encode(each, order="sorted") for each in maps)
    return f"{zlib.crc32(b''.join(encoded)):08x}"


def is_shipped(level_format: LevelFormat) -> bool:
    """False while `TRIPLEBILL_DATA` puts other levels in place of the package's."""
    return game_data(level_format)[0] == level_format.folder


def numbered_levels(
    level_format: LevelFormat, number_of: Callable[[TileMap], int | None], level_word: str
) -> dict[int, TileMap]:
    """Every level in the game data, in order. One with no number is the first."""
    found: dict[int, tuple[Path, TileMap]] = {}
    for path, tile_map in playable_game_data(level_format)[1].items():
        number = number_of(tile_map) or 1
        if number in found:
            raise BadInputError(f"{path}: {found[number][0].name} is also {level_word} {number}")
        found[number] = path, tile_map
    return {number: found[number][1] for number in sorted(found)}


def exported(levels: Mapping[int, TileMap], level_format: LevelFormat) -> dict[str, bytes]:
    """The files of a folder that holds these levels, and their tilesets."""
    tilesets = list(level_format.tilesets.values())
    files = {f"{numbered_stem(it, number)}.tmj": encode_map(it, tilesets) for number, it in levels.items()}
    return files | {name: encode_tileset(tileset) for name, tileset in level_format.tilesets.items()}


def cached_loader(folder: Path, load: Callable[[], _Content]) -> Callable[[], _Content]:
    """Every look at a save needs the game's levels, so its own are kept until a file in `folder` changes."""
    kept = lru_cache(maxsize=1)(lambda _texts: load())

    def loader() -> _Content:
        if os.environ.get("TRIPLEBILL_DATA"):
            return load()
        return kept(tuple((path, read_text(path)) for path in files_in(folder)))

    return loader


def files_in(folder: Path, *, nested: bool = True) -> list[Path]:
    """Those that might be levels. Hidden files and folders are passed over."""
    paths = folder.rglob("*") if nested else folder.glob("*")
    found = sorted(path for path in paths if path.suffix.lower() in (*MAP_SUFFIXES, ".json"))
    return [
        path for path in found if not any(part.startswith(".") for part in path.relative_to(folder).parts)
    ]


def maps_in(folder: Path, *, nested: bool = True) -> list[Path]:
    """Of an XML map and the JSON that was exported beside it, only the JSON."""
    maps = [
        path
        for path in files_in(folder, nested=nested)
        if path.suffix.lower() in MAP_SUFFIXES or mentions(path, "layers")
    ]
    exports = {path.with_suffix("") for path in maps if path.suffix.lower() != ".tmx"}
    twins = [path for path in maps if path.suffix.lower() == ".tmx" and path.with_suffix("") in exports]
    for path in twins:
        warn(f"{path}: it is passed over, for the JSON map of the same name beside it")
    return [path for path in maps if path not in twins]


def levels_in(folder: Path, level_format: LevelFormat) -> dict[Path, TileMap]:
    """What cannot be read as one of this game's levels is passed over."""
    found = {}
    for path in maps_in(folder):
        with suppress(BadInputError):
            found[path.resolve()] = read_level(path, level_format)
    return found


def mentions(path: Path, key: str) -> bool:
    """Whether a `.json` file has a key, which tells a map from other JSON without parsing it."""
    return path.suffix.lower() == ".json" and f'"{key}"' in read_text(path)


def _is_for_another(path: Path, game: str) -> bool:
    """Told without reading it as a map, so that one game's broken level does not stop the others."""
    text = read_text(path).lower()
    return game not in text and '"game"' in text


def game_of(tile_map: Level, path: Path) -> str:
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


def read_level(path: Path, level_format: LevelFormat) -> TileMap:
    tile_map = read_map(path, level_format.known)
    if (its_game := game_of(tile_map, path)) != level_format.game:
        raise BadInputError(f"{path}: this map is for {its_game!r}, not for {level_format.game}")
    return tile_map


def playable(tile_map: TileMap, path: Path, level_format: LevelFormat) -> TileMap:
    for words in warnings_in(tile_map, level_format):
        warn(f"{path}: {words}")
    if faults := level_format.faults(tile_map):
        more = f" (and {len(faults) - 1} more: see 'triplebill validate')" if len(faults) > 1 else ""
        raise BadInputError(f"{path}: {faults[0]}{more}")
    return tile_map


def _warn_of_broken_json(paths: Iterable[Path]) -> None:
    """It may have been meant as a level, but there is no telling."""
    for path in (path for path in paths if path.suffix.lower() == ".json"):
        try:
            msgspec.json.decode(text := read_text(path))
        except (msgspec.DecodeError, RecursionError):
            warn(f"{path}: it is passed over, as it is {'not valid JSON' if text.strip() else 'empty'}")
