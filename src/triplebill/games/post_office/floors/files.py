"""Loading the campaign or a single floor, and saving one."""

from pathlib import Path

from triplebill.engine.errors import BadInputError
from triplebill.engine.levels import data_folder, game_of, map_files
from triplebill.engine.tiled import TileMap, encode_map, encode_tileset, read_map, save_map
from triplebill.games.post_office.floors.checks import faults_in
from triplebill.games.post_office.floors.reading import floor_number, plan_of
from triplebill.games.post_office.floors.tilesets import TILESETS
from triplebill.games.post_office.rules.plan import Plan

NAME = "post-office"
LEVELS = Path(__file__).parent.parent / "levels"


def plans_from(level: int | Path) -> list[Plan]:
    """One file's floor, or the campaign from a floor's number up."""
    if isinstance(level, Path):
        tile_map = read_map(level, TILESETS)
        if (game := game_of(tile_map, level)) != NAME:
            raise BadInputError(f"{level}: this map is for {game!r}, not for {NAME}")
        return [plan_of(_playable(tile_map, level))]
    floors = campaign()
    if level not in floors:
        raise BadInputError(f"there is no level {level}: the floors are {', '.join(map(str, floors))}")
    return [plan_of(tile_map) for number, tile_map in floors.items() if number >= level]


def campaign() -> dict[int, TileMap]:
    """Every floor in the game data, by number and in order."""
    folder = data_folder(LEVELS)
    found: dict[int, tuple[Path, TileMap]] = {}
    for path in map_files(folder):
        tile_map = read_map(path, TILESETS)
        if game_of(tile_map, path) == NAME:
            number = floor_number(_playable(tile_map, path)) or 1
            if number in found:
                raise BadInputError(f"{path}: {found[number][0].name} is also floor {number}")
            found[number] = path, tile_map
    if not found:
        raise BadInputError(f"{folder}: there are no Post Office floors here")
    return {number: found[number][1] for number in sorted(found)}


def export_campaign() -> dict[str, bytes]:
    tilesets = list(TILESETS.values())
    files = {f"{number:02}.tmj": encode_map(tile_map, tilesets) for number, tile_map in campaign().items()}
    return files | {name: encode_tileset(tileset) for name, tileset in TILESETS.items()}


def save_floor(path: Path, tile_map: TileMap) -> None:
    save_map(path, tile_map, list(TILESETS.values()), LEVELS)


def _playable(tile_map: TileMap, path: Path) -> TileMap:
    if faults := faults_in(tile_map):
        more = f" (and {len(faults) - 1} more: see 'triplebill validate')" if len(faults) > 1 else ""
        raise BadInputError(f"{path}: {faults[0]}{more}")
    return tile_map
