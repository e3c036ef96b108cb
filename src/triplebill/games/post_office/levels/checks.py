"""What can be wrong with a floor. `validate`, the game and the generator all use these checks."""

from collections.abc import Collection, Iterator

from triplebill.engine.levels.faults import Fault, fault_at, kind_of, misnamed, place_of, unknown_tiles
from triplebill.engine.levels.tiled import Thing, TileMap
from triplebill.engine.space.grid import Cell, Grid, block, cell_at
from triplebill.engine.space.paths import SIDES, distances
from triplebill.games.post_office.content.plan import TOP_FLOOR, footprint, solid_grid
from triplebill.games.post_office.content.props import ELEVATOR, PROPS
from triplebill.games.post_office.content.tiles import Wall
from triplebill.games.post_office.levels.reading import (
    GROUND_NAMED,
    WALL_NAMED,
    elevator_of,
    floor_number,
    prop_of,
)
from triplebill.games.post_office.levels.things import KINDS, ONE_EACH, ThingClass

_MUST_BE_REACHED = ThingClass.ELEVATOR, ThingClass.BOSS, ThingClass.PICKUP
_NAMED_BY_KIND = ThingClass.PROP, ThingClass.PICKUP
_FURNISHINGS = ThingClass.PROP, ThingClass.ELEVATOR


def faults_in(tile_map: TileMap) -> list[Fault]:
    faults = unknown_tiles(tile_map, floor=GROUND_NAMED, walls=WALL_NAMED)
    if not 1 <= (floor_number(tile_map) or 0) <= TOP_FLOOR:
        given = repr(tile_map.properties["floor"]) if "floor" in tile_map.properties else "missing"
        faults.append(Fault(f"the map's 'floor' property is {given}, and must be from 1 to {TOP_FLOOR}"))
    things = []
    for thing in tile_map.things:
        if trouble := misnamed(thing, KINDS):
            faults.append(fault_at(thing, trouble))
        else:
            things.append(thing)
    for name in ONE_EACH:
        found = [thing for thing in tile_map.things if thing.type == name]
        if not found:
            faults.append(Fault(f"there is no {name}"))
        elif len(found) > 1:
            places = ", ".join(map(place_of, found))
            last = cell_at(found[-1].x, found[-1].y)
            faults.append(Fault(f"there is more than one {name}: {places}", last))
    return [*faults, *_misplaced(tile_map, things)]


def _called(thing: Thing) -> str:
    return f"the {kind_of(thing)} {thing.type}" if thing.type in _NAMED_BY_KIND else f"the {thing.type}"


def _misplaced(tile_map: TileMap, things: list[Thing]) -> Iterator[Fault]:
    unknown = Wall.PLAIN
    walls = [WALL_NAMED.get(name, unknown) if name else None for name in tile_map.layers["walls"]]
    bare = solid_grid(tile_map.width, tile_map.height, walls, [])
    props = [prop_of(each) for each in things if each.type == ThingClass.PROP]
    grid = solid_grid(tile_map.width, tile_map.height, walls, props)
    for elevator in (thing for thing in things if thing.type == ThingClass.ELEVATOR):
        for cell in _cells(elevator):
            grid.put(cell, ELEVATOR.stops)
    standing = []
    for thing in things:
        if trouble := _obstruction(thing, bare, grid):
            yield fault_at(thing, f"{_called(thing)} is {trouble}")
        else:
            standing.append(thing)
    start = next((thing for thing in standing if thing.type == ThingClass.START), None)
    reached = distances(grid, _cells(start)) if start else {}
    for thing in standing:
        if start and thing.type in _MUST_BE_REACHED and not _reachable(thing, bare, reached):
            yield fault_at(thing, f"{_called(thing)} cannot be reached from the start")


def _cells(thing: Thing) -> list[Cell]:
    match thing.type:
        case ThingClass.PROP:
            prop = prop_of(thing)
            return list(block(*footprint(prop, PROPS[prop.kind])))
        case ThingClass.ELEVATOR:
            return list(block(*footprint(elevator_of(thing), ELEVATOR)))
    return [cell_at(thing.x, thing.y)]


def _obstruction(thing: Thing, bare: Grid, furnished: Grid) -> str | None:
    middle = cell_at(thing.x, thing.y)
    if not bare.contains(middle):
        return "outside the map"
    covered = _cells(thing) if thing.type == ThingClass.PROP else []
    if any(bare.stops(*cell) for cell in (middle, *covered)):
        return "in a wall"
    if thing.type not in _FURNISHINGS and furnished.stops(*middle):
        return "in the furniture or the elevator"
    return None


def _reachable(thing: Thing, bare: Grid, reached: Collection[Cell]) -> bool:
    if thing.type != ThingClass.ELEVATOR:
        return cell_at(thing.x, thing.y) in reached
    cabin = distances(bare, [cell_at(thing.x, thing.y)], most=2).keys() & _cells(thing)
    return any((column + dx, row + dy) in reached for column, row in cabin for dx, dy in SIDES)
