"""Loading the rooms and the predefined houses."""

from pathlib import Path

import msgspec

from triplebill.engine.errors import BadInputError, unknown
from triplebill.engine.files import read_text
from triplebill.engine.levels.faults import Fault
from triplebill.engine.levels.files import FORMAT, files_in, game_data, mentions, playable
from triplebill.engine.levels.tiled import encode_map, encode_tileset
from triplebill.games.before_the_sun.houses.checks import faults_in
from triplebill.games.before_the_sun.houses.reading import plan_of
from triplebill.games.before_the_sun.houses.tilesets import TILESETS
from triplebill.games.before_the_sun.rules.layout import DEEPEST, WIDEST, fits_anywhere, predefined_layout
from triplebill.games.before_the_sun.rules.plan import HousePlan, RoomPlan
from triplebill.games.before_the_sun.rules.world import HOUSES

NAME = "before-the-sun"
LEVELS = Path(__file__).parent.parent / "levels"


class _HouseFile(msgspec.Struct):
    game: str
    format: int
    house: int
    name: str
    rooms: list[list[str | None]]


def house_files(folder: Path) -> list[Path]:
    return [path for path in files_in(folder) if is_house_file(path)]


def is_house_file(path: Path) -> bool:
    """Whether a file is JSON that lays out rooms, rather than a map."""
    return mentions(path, "rooms") and not mentions(path, "layers")


def load_rooms() -> tuple[Path, list[RoomPlan]]:
    """The folder of game data, and every room in it. A room's name is its file's."""
    folder, maps = game_data(NAME, LEVELS, TILESETS)
    rooms = [
        plan_of(playable(tile_map, path, faults_in), path.stem.lower()) for path, tile_map in maps.items()
    ]
    if not any(map(fits_anywhere, rooms)):
        raise BadInputError(f"{folder}: houses need at least one room with a door on every side")
    return folder, sorted(rooms, key=lambda room: room.name)


def load_houses(folder: Path, rooms: list[RoomPlan]) -> list[HousePlan]:
    houses: dict[int, HousePlan] = {}
    for path in house_files(folder):
        house = sound_house(path, rooms)
        if houses.setdefault(house.number, house) is not house:
            raise BadInputError(f"{path}: another file is also house {house.number}")
    return [houses[number] for number in sorted(houses)]


def sound_house(path: Path, rooms: list[RoomPlan]) -> HousePlan:
    house = _read_house(path)
    if faults := _faults_of(house, rooms):
        raise BadInputError(f"{path}: {faults[0]}")
    return house


def house_faults(path: Path) -> list[Fault]:
    return _faults_of(_read_house(path), load_rooms()[1])


def export_rooms() -> dict[str, bytes]:
    folder, maps = game_data(NAME, LEVELS, TILESETS)
    files = {
        f"{path.stem}.tmj": encode_map(tile_map, list(TILESETS.values())) for path, tile_map in maps.items()
    }
    files |= {path.name: read_text(path).encode() for path in house_files(folder)}
    return files | {name: encode_tileset(tileset) for name, tileset in TILESETS.items()}


def _read_house(path: Path) -> HousePlan:
    try:
        file = msgspec.json.decode(read_text(path), type=_HouseFile, strict=False)
    except (msgspec.MsgspecError, RecursionError) as error:
        raise BadInputError(f"{path}: this is not a house: {error}") from None
    if (file.game, file.format) != (NAME, FORMAT):
        raise BadInputError(
            f"{path}: a house has game {NAME!r} and format {FORMAT}, not {file.game!r} and {file.format}"
        )
    rooms = [[name.strip().lower() if name else None for name in row] for row in file.rooms]
    return HousePlan(file.house, " ".join(file.name.split())[:30], rooms)


def _faults_of(house: HousePlan, rooms: list[RoomPlan]) -> list[Fault]:
    known = [room.name for room in rooms]
    named = {(x, y): name for y, row in enumerate(house.rooms) for x, name in enumerate(row) if name}
    faults = [
        f"at {place}: {unknown('room', name, known)}" for place, name in named.items() if name not in known
    ]
    if not 1 <= house.number <= HOUSES:
        faults.append(f"'house' is {house.number}, and must be from 1 to {HOUSES}")
    if not named or any(x >= WIDEST or y >= DEEPEST for x, y in named):
        faults.append(f"'rooms' must lay at least one room on a grid of at most {WIDEST} x {DEEPEST}")
    if not faults:
        reached = predefined_layout(house, rooms).depths()
        faults = [f"at {at}: no door leads to {name!r}" for at, name in named.items() if at not in reached]
    return [Fault(words) for words in faults]
