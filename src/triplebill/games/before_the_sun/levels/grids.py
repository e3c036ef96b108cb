"""Houses as the editor and campaigns hold them, with their own rooms in hand and not on disk."""

from triplebill.engine.errors import BadInputError
from triplebill.engine.levels.campaign import RoomGrid
from triplebill.engine.levels.faults import Fault, kind_of
from triplebill.engine.levels.files import cached_loader, game_data, levels_in
from triplebill.engine.levels.spec import Joins
from triplebill.engine.levels.tiled import TileMap, whole_number
from triplebill.engine.sim.arithmetic import total
from triplebill.games.before_the_sun.content.doorways import SIDES, beyond
from triplebill.games.before_the_sun.content.furniture import ExitKind
from triplebill.games.before_the_sun.content.plans import HousePlan, RoomPlan, Spot
from triplebill.games.before_the_sun.content.tiles import RoomKind
from triplebill.games.before_the_sun.levels.checks import faults_in
from triplebill.games.before_the_sun.levels.crowds import warn_of_sleepers
from triplebill.games.before_the_sun.levels.files import FOLDER, LEVEL_FORMAT
from triplebill.games.before_the_sun.levels.houses import lay_out
from triplebill.games.before_the_sun.levels.reading import ThingClass, plan_of, side_of
from triplebill.games.before_the_sun.rules.layout import predefined_layout


def _read_library() -> dict[str, TileMap]:
    """Until the game data has rooms, they are the game's own, as they will be once one is saved there."""
    try:
        rooms = game_data(LEVEL_FORMAT)[1]
    except BadInputError:
        rooms = levels_in(FOLDER, LEVEL_FORMAT)
    return {path.stem.lower(): room for path, room in rooms.items()}


library = cached_loader(FOLDER, _read_library)


def house_of(grid: RoomGrid, number: int) -> HousePlan:
    """Its rooms must be ones that can run."""
    rooms = _rooms_of(grid)
    plans = {name: plan_of(rooms[name], name) for _, name in grid.places}
    return lay_out(number, str(grid.properties.get("name", "")), dict(grid.places), plans)[0]


def house_faults(grid: RoomGrid) -> list[Fault]:
    number = whole_number(grid.properties.get("house")) or 0
    rooms = _rooms_of(grid)
    inside = {name: faults_in(rooms[name]) for name in dict(grid.places).values() if name in rooms}
    of_rooms = [
        Fault(f"in the room {name!r}, {fault}", place, runs=fault.runs)
        for name, place in {name: place for place, name in grid.places}.items()
        for fault in inside.get(name, ())
    ]
    things = (thing for _, name in grid.places if name in rooms for thing in rooms[name].things)
    warn_of_sleepers(f"house {number}", total(thing.type == ThingClass.ROAMER for thing in things))
    return [*lay_out(number, "", dict(grid.places), _outlines(grid))[1], *of_rooms]


def joins(grid: RoomGrid) -> Joins:
    layout = predefined_layout(lay_out(1, "", dict(grid.places), _outlines(grid))[0])
    doors = [(place, beyond(place, side)) for place, sides in layout.doors.items() for side in sides]
    return Joins(next(iter(layout.rooms), None), [pair for pair in doors if pair[0] < pair[1]])


def _rooms_of(grid: RoomGrid) -> dict[str, TileMap]:
    """The library is read only if it is needed."""
    return grid.rooms if all(name in grid.rooms for _, name in grid.places) else library() | grid.rooms


def _outlines(grid: RoomGrid) -> dict[str, RoomPlan]:
    """Just the doors of each room, and its front door, whatever else is wrong with it."""
    outlines = {}
    for name, room in _rooms_of(grid).items():
        sides = [side_of(thing) for thing in room.things if thing.type == ThingClass.DOOR]
        exits = [thing for thing in room.things if thing.type == ThingClass.EXIT]
        fronts = tuple(
            Spot(it.x, it.y, ExitKind.FRONT_DOOR) for it in exits if kind_of(it) == ExitKind.FRONT_DOOR
        )
        outlines[name] = RoomPlan(
            name, RoomKind.HALL, (), (), tuple(it for it in SIDES if it in sides), fronts
        )
    return outlines
