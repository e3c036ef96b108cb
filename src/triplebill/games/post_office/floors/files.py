"""Loading the campaign or a single floor, and saving one."""

from pathlib import Path

from triplebill.engine.errors import BadInputError
from triplebill.engine.levels.files import game_data, playable, read_level
from triplebill.engine.levels.tiled import TileMap, encode_map, encode_tileset, save_map
from triplebill.games.post_office.floors.checks import faults_in
from triplebill.games.post_office.floors.reading import floor_number, plan_of
from triplebill.games.post_office.floors.tilesets import TILESETS
from triplebill.games.post_office.rules.plan import Plan

NAME = "post-office"
LEVELS = Path(__file__).parent.parent / "levels"


def plans_from(level: int | Path) -> list[Plan]:
    """One file's floor, or the campaign from a floor's number up."""
    if isinstance(level, Path):
        return [plan_of(playable(read_level(level, NAME, TILESETS), level, faults_in))]
    floors = campaign()
    if level not in floors:
        raise BadInputError(f"there is no level {level}: the floors are {', '.join(map(str, floors))}")
    return [plan_of(tile_map) for number, tile_map in floors.items() if number >= level]


def campaign() -> dict[int, TileMap]:
    """Every floor in the game data, by number and in order."""
    found: dict[int, tuple[Path, TileMap]] = {}
    for path, tile_map in game_data(NAME, LEVELS, TILESETS)[1].items():
        number = floor_number(playable(tile_map, path, faults_in)) or 1
        if number in found:
            raise BadInputError(f"{path}: {found[number][0].name} is also floor {number}")
        found[number] = path, tile_map
    return {number: found[number][1] for number in sorted(found)}


def export_campaign() -> dict[str, bytes]:
    tilesets = list(TILESETS.values())
    files = {f"{number:02}.tmj": encode_map(tile_map, tilesets) for number, tile_map in campaign().items()}
    return files | {name: encode_tileset(tileset) for name, tileset in TILESETS.items()}


def save_floor(path: Path, tile_map: TileMap) -> None:
    save_map(path, tile_map, list(TILESETS.values()), LEVELS)
