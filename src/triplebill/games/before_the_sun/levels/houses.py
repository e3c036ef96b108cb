"""Predefined houses: JSON files that lay named rooms out on a grid."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import msgspec

from triplebill.engine.errors import BadInputError, unknown
from triplebill.engine.files import read_text
from triplebill.engine.levels.campaign import one_line_of
from triplebill.engine.levels.faults import Fault
from triplebill.engine.levels.files import FORMAT, files_in, maps_in, mentions
from triplebill.engine.sim.arithmetic import total
from triplebill.engine.space.grid import Cell
from triplebill.games.before_the_sun.content.plans import DEEPEST, WIDEST, HousePlan, RoomPlan
from triplebill.games.before_the_sun.content.street import HOUSES, LAST_HOUSE
from triplebill.games.before_the_sun.levels.crowds import warn_of_sleepers
from triplebill.games.before_the_sun.levels.files import NAME, Rooms, load_room, load_rooms
from triplebill.games.before_the_sun.rules.layout import predefined_layout

_LONGEST_NAME = 30


class _HouseFile(msgspec.Struct):
    game: str
    format: int
    house: int
    name: str
    rooms: list[list[str | None]]

    @property
    def named(self) -> dict[Cell, str]:
        """The name of the room at each place."""
        places = (((x, y), name) for y, row in enumerate(self.rooms) for x, name in enumerate(row))
        return {place: name.strip().lower() for place, name in places if name and name.strip()}


def is_house_file(path: Path) -> bool:
    """Whether a file is JSON that lays out rooms, rather than a map."""
    return mentions(path, "rooms") and not mentions(path, "layers")


def house_files(folder: Path) -> list[Path]:
    return [path for path in files_in(folder) if is_house_file(path)]


def load_houses(folder: Path, rooms: Rooms) -> tuple[HousePlan, ...]:
    """Those of the game data, whose rooms have all been loaded."""
    houses: dict[Path, HousePlan] = {}
    for path in house_files(folder):
        house = _sound(path, _read(path), rooms)
        if other := next((other for other, each in houses.items() if each.number == house.number), None):
            raise BadInputError(f"{path}: {_clash(other, house.number)}")
        houses[path] = house
    return tuple(sorted(houses.values(), key=lambda house: house.number))


def load_house(path: Path, rooms: Rooms) -> HousePlan:
    """One that is played alone. It may be anywhere, with rooms of its own beside it."""
    file = _read(path)
    return _sound(
        path, file, {**rooms, **{each: load_room(each, each.stem.lower()) for each in _own_rooms(path, file)}}
    )


def house_faults(path: Path) -> list[Fault]:
    file, (folder, rooms) = _read(path), load_rooms()
    rooms, faults = dict(rooms), []
    for each in _own_rooms(path, file):
        try:
            rooms[each] = load_room(each, each.stem.lower())
        except BadInputError as error:
            faults.append(str(error))
    faults = faults or _laid_out(path, file, rooms)[1]
    in_the_game_data = path.resolve().is_relative_to(folder.resolve())
    for other in files_in(folder) if in_the_game_data else files_in(path.parent, nested=False):
        with suppress(BadInputError):  # That file's own faults are no fault of this one.
            if is_house_file(other) and _read(other).house == file.house and not other.samefile(path):
                faults.append(_clash(other, file.house))
    return [Fault(words) for words in faults]


def _clash(other: Path, number: int) -> str:
    return f"{other} is also house {number}"


def _read(path: Path) -> _HouseFile:
    try:
        file = msgspec.json.decode(read_text(path), type=_HouseFile, strict=False)
    except (msgspec.MsgspecError, RecursionError) as error:
        raise BadInputError(f"{path}: this is not a house: {error}") from None
    if (file.game, file.format) != (NAME, FORMAT):
        raise BadInputError(
            f"{path}: a house has game {NAME!r} and format {FORMAT}, not {file.game!r} and {file.format}"
        )
    return file


def _own_rooms(path: Path, file: _HouseFile) -> list[Path]:
    """The maps beside a house that it names. Others there are not read, so they cannot stop it."""
    names = set(file.named.values())
    return [each for each in maps_in(path.parent, nested=False) if each.stem.lower() in names]


def _sound(path: Path, file: _HouseFile, rooms: Rooms) -> HousePlan:
    house, faults = _laid_out(path, file, rooms)
    if faults:
        raise BadInputError(f"{path}: {faults[0]}")
    return house


def _laid_out(path: Path, file: _HouseFile, rooms: Rooms) -> tuple[HousePlan, list[str]]:
    """The house, as far as it can be made, and what is wrong with it. Rooms beside it come first."""
    beside_last = sorted(rooms, key=lambda each: each.parent.resolve() == path.parent.resolve())
    known = {rooms[each].name: rooms[each] for each in beside_last}
    house, faults = lay_out(file.house, file.name, file.named, known)
    warn_of_sleepers(str(path), total(len(plan.sleepers) for _, plan in house.rooms))
    return house, [fault.words for fault in faults]


def lay_out(
    number: int, name: str, named: Mapping[Cell, str], known: Mapping[str, RoomPlan]
) -> tuple[HousePlan, list[Fault]]:
    laid = tuple((place, known[room]) for place, room in named.items() if room in known)
    house = HousePlan(number, one_line_of(name, _LONGEST_NAME), laid)
    faults = [
        Fault(f"at {at}: {unknown('room', room, known)}", at)
        for at, room in named.items()
        if room not in known
    ]
    if number not in HOUSES:
        faults.append(Fault(f"'house' is {number}, and must be from 1 to {LAST_HOUSE}"))
    if not named or not all(0 <= x < WIDEST and 0 <= y < DEEPEST for x, y in named):
        faults.append(Fault(f"'rooms' must lay at least one room on a grid of at most {WIDEST} x {DEEPEST}"))
    if not faults:
        reached = predefined_layout(house).depths()
        faults = [
            Fault(f"at {at}: no door leads to {room!r}", at)
            for at, room in named.items()
            if at not in reached
        ]
    return house, faults


def number_taken_by(number: int, path: Path, folder: Path) -> Path | None:
    """The other house in a folder that has a number, if there is one."""
    others = (other for other in house_files(folder) if other.resolve() != path.resolve())
    return next((other for other in others if _read(other).house == number), None)
