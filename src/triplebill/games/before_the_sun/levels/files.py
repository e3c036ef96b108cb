"""Loading the rooms and the predefined houses."""

import os
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import msgspec

from triplebill.engine.errors import BadInputError, unknown
from triplebill.engine.files import read_text
from triplebill.engine.levels.faults import Fault
from triplebill.engine.levels.files import FORMAT, files_in, game_data, mentions, playable, read_level
from triplebill.engine.levels.format import LevelFormat
from triplebill.engine.levels.tiled import encode_map, encode_tileset
from triplebill.games.before_the_sun.content.plans import DEEPEST, WIDEST, Content, HousePlan, RoomPlan
from triplebill.games.before_the_sun.content.street import HOUSES, LAST_HOUSE
from triplebill.games.before_the_sun.levels.checks import faults_in
from triplebill.games.before_the_sun.levels.reading import GROUND_IDS, KINDS, WALL_IDS, ThingClass, plan_of
from triplebill.games.before_the_sun.levels.tilesets import TILESETS
from triplebill.games.before_the_sun.rules.layout import fits_anywhere, predefined_layout

NAME = "before-the-sun"
FOLDER = Path(__file__).parent
LEVEL_FORMAT = LevelFormat(
    game=NAME,
    folder=FOLDER,
    tilesets=TILESETS,
    tile_classes={"floor": GROUND_IDS, "walls": WALL_IDS},
    map_properties=("kind",),
    thing_classes={name: ("kind",) if kinds else () for name, kinds in KINDS.items()},
    crowd_limits={ThingClass.LIGHT: 24, ThingClass.ENEMY: 24, ThingClass.ROAMER: 24},
    faults=faults_in,
)
_LONGEST_NAME = 30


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


def load_content() -> Content:
    """Every look at a saved night needs it, so the game's own is kept until one of its files changes."""
    if os.environ.get("TRIPLEBILL_DATA"):
        return _read_content()
    return _own_content(tuple((path, read_text(path)) for path in files_in(FOLDER)))


@lru_cache(maxsize=1)
def _own_content(_files: tuple[tuple[Path, str], ...]) -> Content:
    return _read_content()


def _read_content() -> Content:
    folder, library = load_library()
    return Content(library, load_houses(folder, library))


def load_library() -> tuple[Path, tuple[RoomPlan, ...]]:
    """The folder of game data, and every room in it. A room's name is its file's."""
    folder, maps = game_data(LEVEL_FORMAT)
    rooms = [
        plan_of(playable(tile_map, path, LEVEL_FORMAT), path.stem.lower()) for path, tile_map in maps.items()
    ]
    if not any(map(fits_anywhere, rooms)):
        raise BadInputError(f"{folder}: houses need at least one room with a door on every side")
    return folder, tuple(sorted(rooms, key=lambda room: room.name))


def load_room(path: Path) -> RoomPlan:
    return plan_of(playable(read_level(path, LEVEL_FORMAT), path, LEVEL_FORMAT), path.stem)


def load_houses(folder: Path, library: Sequence[RoomPlan]) -> tuple[HousePlan, ...]:
    houses: dict[int, HousePlan] = {}
    for path in house_files(folder):
        house = load_house(path, library)
        if houses.setdefault(house.number, house) is not house:
            raise BadInputError(f"{path}: another file is also house {house.number}")
    return tuple(houses[number] for number in sorted(houses))


def load_house(path: Path, library: Sequence[RoomPlan]) -> HousePlan:
    house, faults = _laid_out(_read_house(path), library)
    if faults:
        raise BadInputError(f"{path}: {faults[0]}")
    return house


def house_faults(path: Path) -> list[Fault]:
    _, faults = _laid_out(_read_house(path), load_library()[1])
    return [Fault(words) for words in faults]


def export_levels() -> dict[str, bytes]:
    folder, maps = game_data(LEVEL_FORMAT)
    files = {
        f"{path.stem}.tmj": encode_map(tile_map, list(TILESETS.values())) for path, tile_map in maps.items()
    }
    files |= {path.name: read_text(path).encode() for path in house_files(folder)}
    return files | {name: encode_tileset(tileset) for name, tileset in TILESETS.items()}


def _read_house(path: Path) -> _HouseFile:
    try:
        file = msgspec.json.decode(read_text(path), type=_HouseFile, strict=False)
    except (msgspec.MsgspecError, RecursionError) as error:
        raise BadInputError(f"{path}: this is not a house: {error}") from None
    if (file.game, file.format) != (NAME, FORMAT):
        raise BadInputError(
            f"{path}: a house has game {NAME!r} and format {FORMAT}, not {file.game!r} and {file.format}"
        )
    return file


def _laid_out(file: _HouseFile, rooms: Sequence[RoomPlan]) -> tuple[HousePlan, list[str]]:
    """The house, as far as it can be made, and what is wrong with it."""
    known = {room.name: room for room in rooms}
    named = {
        (x, y): name.strip().lower()
        for y, row in enumerate(file.rooms)
        for x, name in enumerate(row)
        if name and name.strip()
    }
    laid = tuple((place, known[name]) for place, name in named.items() if name in known)
    house = HousePlan(file.house, " ".join(file.name.split())[:_LONGEST_NAME], laid)
    faults = [
        f"at {place}: {unknown('room', name, known)}" for place, name in named.items() if name not in known
    ]
    if house.number not in HOUSES:
        faults.append(f"'house' is {house.number}, and must be from 1 to {LAST_HOUSE}")
    if not named or any(x >= WIDEST or y >= DEEPEST for x, y in named):
        faults.append(f"'rooms' must lay at least one room on a grid of at most {WIDEST} x {DEEPEST}")
    if not faults:
        reached = predefined_layout(house).depths()
        faults = [f"at {at}: no door leads to {name!r}" for at, name in named.items() if at not in reached]
    return house, faults
