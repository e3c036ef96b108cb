"""What can be wrong with a floor. `validate`, the game and the generator all use these checks."""

from collections.abc import Collection, Iterator

from triplebill.engine.levels.faults import Fault, fault_at, kind_of, misnamed, place_of, unknown_tiles
from triplebill.engine.levels.tiled import Thing, TileMap
from triplebill.engine.space.grid import FEET, Cell, Grid, block, cell_at
from triplebill.engine.space.paths import SIDES, distances
from triplebill.games.post_office.floors.reading import floor_number, spot_of
from triplebill.games.post_office.floors.tilesets import GROUNDS
from triplebill.games.post_office.rules.bosses import BOSSES
from triplebill.games.post_office.rules.pickups import PICKUPS
from triplebill.games.post_office.rules.plan import footprint, solid_grid
from triplebill.games.post_office.rules.scenery import ELEVATOR, FURNITURE, WALLS

TOP_FLOOR = 99
_ONE_EACH = ("start", "elevator", "boss")
KINDS: dict[str, Collection[str]] = {
    "start": (),
    "elevator": (),
    "boss": ["", *BOSSES],
    "soldier": (),
    "innocent": (),
    "prop": ["", *FURNITURE],
    "pickup": PICKUPS,
}


def faults_in(tile_map: TileMap) -> list[Fault]:
    faults = unknown_tiles(tile_map, floor=GROUNDS, walls=WALLS)
    if not 1 <= (floor_number(tile_map) or 0) <= TOP_FLOOR:
        given = repr(tile_map.properties["floor"]) if "floor" in tile_map.properties else "missing"
        faults.append(Fault(f"the map's 'floor' property is {given}, and must be from 1 to {TOP_FLOOR}"))
    things = []
    for thing in tile_map.things:
        if trouble := misnamed(thing, KINDS):
            faults.append(fault_at(thing, trouble))
        else:
            things.append(thing)
    for name in _ONE_EACH:
        found = [thing for thing in tile_map.things if thing.type == name]
        if not found:
            faults.append(Fault(f"there is no {name}"))
        elif len(found) > 1:
            places = ", ".join(map(place_of, found))
            last = cell_at(found[-1].x, found[-1].y)
            faults.append(Fault(f"there is more than one {name}: {places}", last))
    return [*faults, *_misplaced(tile_map, things)]


def _called(thing: Thing) -> str:
    return f"the {kind_of(thing)} {thing.type}" if thing.type in ("prop", "pickup") else f"the {thing.type}"


def _misplaced(tile_map: TileMap, things: list[Thing]) -> Iterator[Fault]:
    walls = [name if name in WALLS else "wall" for name in tile_map.layers["walls"]]
    bare = solid_grid(tile_map.width, tile_map.height, walls, [])
    props = [spot_of(each) for each in things if each.type == "prop"]
    grid = solid_grid(tile_map.width, tile_map.height, walls, props)
    for elevator in (thing for thing in things if thing.type == "elevator"):
        for cell in _cells(elevator):
            grid.put(cell, FEET)
    standing = []
    for thing in things:
        if trouble := _obstruction(thing, bare, grid):
            yield fault_at(thing, f"{_called(thing)} is {trouble}")
        else:
            standing.append(thing)
    start = next((thing for thing in standing if thing.type == "start"), None)
    reached = distances(grid, _cells(start)) if start else {}
    for thing in standing:
        if start and thing.type in ("elevator", "boss", "pickup") and not _reachable(thing, bare, reached):
            yield fault_at(thing, f"{_called(thing)} cannot be reached from the start")


def _cells(thing: Thing) -> list[Cell]:
    spot = spot_of(thing)
    if thing.type in ("elevator", "prop"):
        return list(block(*footprint(spot, ELEVATOR if thing.type == "elevator" else FURNITURE[spot.kind])))
    return [spot.cell]


def _obstruction(thing: Thing, bare: Grid, furnished: Grid) -> str | None:
    middle = cell_at(thing.x, thing.y)
    if not bare.contains(middle):
        return "outside the map"
    if bare.stops(*middle) or (thing.type == "prop" and any(bare.stops(*cell) for cell in _cells(thing))):
        return "in a wall"
    if thing.type not in ("prop", "elevator") and furnished.stops(*middle):
        return "in the furniture or the elevator"
    return None


def _reachable(thing: Thing, bare: Grid, reached: Collection[Cell]) -> bool:
    if thing.type != "elevator":
        return cell_at(thing.x, thing.y) in reached
    cabin = distances(bare, [cell_at(thing.x, thing.y)], most=2).keys() & _cells(thing)
    return any((column + dx, row + dy) in reached for column, row in cabin for dx, dy in SIDES)
