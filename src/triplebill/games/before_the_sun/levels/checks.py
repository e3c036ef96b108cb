"""What can be wrong with a room. It is checked with every spot furnished, so any furnishing is sound."""

import math
from collections.abc import Iterator

from triplebill.engine.levels.faults import Fault, fault_at, kind_of, misnamed, unknown_choice, unknown_tiles
from triplebill.engine.levels.tiled import Thing, TileMap
from triplebill.engine.space.geometry import Point
from triplebill.engine.space.grid import FEET, TILE, Cell, Grid, cell_at, tiles
from triplebill.engine.space.paths import distances
from triplebill.games.before_the_sun.content.doorways import SIDES
from triplebill.games.before_the_sun.content.furniture import CONTAINERS, FIXTURES, FixtureKind
from triplebill.games.before_the_sun.content.plans import COLUMNS, ROWS, footprint
from triplebill.games.before_the_sun.content.tiles import INDOOR_KINDS
from triplebill.games.before_the_sun.levels.reading import (
    CHOICES,
    GROUND_IDS,
    KINDS,
    WALL_IDS,
    ThingClass,
    by_id,
    covered_by,
    holds_prize,
    room_kind,
    setting,
    side_of,
    wall_grid,
)

_ARRIVAL_CLEARANCE = tiles(3.5)
_WAYS_IN = ThingClass.DOOR, ThingClass.EXIT
_DANGERS = ThingClass.HAZARD, ThingClass.ENEMY


def faults_in(tile_map: TileMap) -> list[Fault]:
    if (tile_map.width, tile_map.height) != (COLUMNS, ROWS):
        return [
            Fault(f"a room is {COLUMNS} x {ROWS} tiles, and this is {tile_map.width} x {tile_map.height}")
        ]
    faults = unknown_tiles(tile_map, floor=GROUND_IDS, walls=WALL_IDS)
    if room_kind(tile_map) not in INDOOR_KINDS:
        faults.append(Fault(unknown_choice("kind of room", room_kind(tile_map), by_id(INDOOR_KINDS))))
    things = []
    for thing in tile_map.things:
        trouble = misnamed(thing, KINDS) or _bad_property(thing)
        if thing.type == ThingClass.DOOR and not side_of(thing):
            places = ", ".join(f"{side} {cell_at(*spec.door)}" for side, spec in SIDES.items())
            trouble = f"a door must be at one of the places that all rooms share: {places}"
        if trouble:
            faults.append(fault_at(thing, trouble))
        else:
            things.append(thing)
    if not any(thing.type == ThingClass.DOOR for thing in tile_map.things):
        faults.append(Fault("there is no door"))
    return [*faults, *_misplaced(tile_map, things)]


def _bad_property(thing: Thing) -> str | None:
    for name, choices in CHOICES.items():
        if (value := setting(thing, name)) not in choices:
            return unknown_choice(f"{name!r} value", value, filter(None, choices))
    container = next((spec for kind, spec in CONTAINERS.items() if kind == kind_of(thing)), None)
    if setting(thing, "contents") and not container:
        return f"{_called(thing)} cannot be searched, so it can have no 'contents'"
    if holds_prize(thing) and container and container.hides:
        return f"{_called(thing)} is for hiding in, and cannot hold a prize"
    if setting(thing, "guard") and not holds_prize(thing):
        return f"{_called(thing)} has a 'guard', and no prize as its 'contents'"
    return None


def _called(thing: Thing) -> str:
    which = side_of(thing) if thing.type == ThingClass.DOOR else kind_of(thing)
    return f"the {which} {thing.type}" if which else f"the {thing.type}"


def _stood_on(thing: Thing) -> list[Cell]:
    """The tiles that must be open floor, and within reach, for a thing to work."""
    if thing.type == ThingClass.DOOR and (side := side_of(thing)):
        return footprint(*SIDES[side].landing, SIDES[side].size)
    if thing.type == ThingClass.FURNITURE:
        used = kind_of(thing) not in FIXTURES or kind_of(thing) == FixtureKind.TELEPHONE
        return [(column, row + 1) for column, row in covered_by(thing)] if used else []
    return [] if thing.type == ThingClass.LIGHT else [cell_at(thing.x, thing.y)]


def _arrival(way_in: Thing) -> Point:
    side = side_of(way_in) if way_in.type == ThingClass.DOOR else None
    return SIDES[side].landing if side else (way_in.x, way_in.y)


def _reached(grid: Grid, start: Cell, ways_in: list[Thing]) -> set[Cell]:
    """No way leads through a door's own tiles, even if they are open floor: Dan would go to the next room."""
    sides = {side_of(way_in) for way_in in ways_in if way_in.type == ThingClass.DOOR}
    doorways = [cell for side in sides if side for cell in footprint(*SIDES[side].door, SIDES[side].size)]
    shut = Grid(grid.width, grid.height, grid.cells.copy())
    for cell in doorways:
        shut.put(cell, FEET)
    return {*distances(shut, [start]), *doorways}


def _misplaced(tile_map: TileMap, things: list[Thing]) -> Iterator[Fault]:
    grid = wall_grid(tile_map)
    for thing in things:
        covered = covered_by(thing)
        if not grid.contains(cell_at(thing.x, thing.y)):
            yield fault_at(thing, f"{_called(thing)} is outside the map")
        elif any(grid.stops(*cell) for cell in covered):
            yield fault_at(thing, f"{_called(thing)} is in a wall or in other furniture")
        for cell in covered:
            grid.put(cell, FEET)
    ways_in = [thing for thing in things if thing.type in _WAYS_IN]
    arrivals = {_arrival(way_in) for way_in in ways_in}
    doors_first = sorted(ways_in, key=lambda way_in: way_in.type != ThingClass.DOOR)
    start = next(
        (cell for way_in in doors_first for cell in _stood_on(way_in) if not grid.stops(*cell)), None
    )
    reached = _reached(grid, start, ways_in) if start else set()
    for thing in things:
        cells = _stood_on(thing) if grid.contains(cell_at(thing.x, thing.y)) else []
        if any(grid.stops(*cell) for cell in cells):
            how = "blocked by" if thing.type in (ThingClass.DOOR, ThingClass.FURNITURE) else "in"
            yield fault_at(thing, f"{_called(thing)} is {how} a wall or furniture")
        elif any(cell not in reached for cell in cells):
            yield fault_at(thing, f"{_called(thing)} is cut off from the other doors", runs=True)
        elif thing.type in _DANGERS and any(
            math.dist(at, (thing.x, thing.y)) < _ARRIVAL_CLEARANCE for at in arrivals
        ):
            yield fault_at(
                thing, f"{_called(thing)} is within {_ARRIVAL_CLEARANCE / TILE} tiles of a way in", runs=True
            )
