"""What can be wrong with a room. It is checked with every spot furnished, so any furnishing is sound."""

import math
from collections.abc import Collection, Iterator

from triplebill.engine.errors import unknown
from triplebill.engine.levels.faults import Fault, fault_at, kind_of, misnamed, unknown_tiles
from triplebill.engine.levels.tiled import Thing, TileMap
from triplebill.engine.space.grid import EVERYTHING, FEET, TILE, Cell, Grid, cell_at, tiles
from triplebill.engine.space.paths import distances
from triplebill.games.before_the_sun.houses.reading import room_kind, side_of, spot_of
from triplebill.games.before_the_sun.rules import furnishings as known
from triplebill.games.before_the_sun.rules.plan import COLUMNS, ROWS, SIDES, footprint

ARRIVAL_CLEARANCE = tiles(3.5)
KINDS: dict[str, Collection[str]] = {
    "door": (),
    "exit": known.EXITS,
    "furniture": ["", *known.CHESTS, *known.FIXTURES],
    "hazard": known.PERILS,
    "light": known.LIGHTS,
    "enemy": known.GHOSTS,
    "roamer": known.ROAMERS,
}


def faults_in(tile_map: TileMap) -> list[Fault]:
    if (tile_map.width, tile_map.height) != (COLUMNS, ROWS):
        return [
            Fault(f"a room is {COLUMNS} x {ROWS} tiles, and this is {tile_map.width} x {tile_map.height}")
        ]
    faults = unknown_tiles(tile_map, floor=known.GROUNDS, walls=known.WALLS)
    if room_kind(tile_map) not in known.ROOM_KINDS:
        faults.append(Fault(unknown("kind of room", room_kind(tile_map), known.ROOM_KINDS)))
    things = []
    for thing in tile_map.things:
        trouble = misnamed(thing, KINDS)
        if thing.type == "door" and not side_of(thing):
            places = ", ".join(f"{name} {cell_at(*side.door)}" for name, side in SIDES.items())
            trouble = f"a door must be at one of the places that all rooms share: {places}"
        if trouble:
            faults.append(fault_at(thing, trouble))
        else:
            things.append(thing)
    if not any(thing.type == "door" for thing in tile_map.things):
        faults.append(Fault("there is no door"))
    return [*faults, *_misplaced(tile_map, things)]


def _called(thing: Thing) -> str:
    which = side_of(thing) if thing.type == "door" else kind_of(thing)
    return f"the {which} {thing.type}" if which else f"the {thing.type}"


def _covered(thing: Thing) -> list[Cell]:
    spot = spot_of(thing)
    return footprint(spot.x, spot.y, known.size_of(spot.kind)) if thing.type == "furniture" else []


def _stood_on(thing: Thing) -> list[Cell]:
    """The tiles that must be open floor, and within reach, for a thing to work."""
    if thing.type == "door" and (side := side_of(thing)):
        return footprint(*SIDES[side].landing, SIDES[side].size)
    if thing.type == "furniture":
        used = kind_of(thing) not in known.FIXTURES or kind_of(thing) == "telephone"
        return [(column, row + 1) for column, row in _covered(thing)] if used else []
    return [] if thing.type == "light" else [cell_at(thing.x, thing.y)]


def _misplaced(tile_map: TileMap, things: list[Thing]) -> Iterator[Fault]:
    grid = Grid(COLUMNS, ROWS, bytearray(EVERYTHING if wall else 0 for wall in tile_map.layers["walls"]))
    for thing in things:
        if not grid.contains(cell_at(thing.x, thing.y)):
            yield fault_at(thing, f"{_called(thing)} is outside the map")
        elif any(grid.stops(*cell) for cell in _covered(thing)):
            yield fault_at(thing, f"{_called(thing)} is in a wall or in other furniture")
        for cell in _covered(thing):
            grid.put(cell, FEET)
    ways_in = [thing for thing in things if thing.type in ("door", "exit")]
    start = next((cell for way in ways_in for cell in _stood_on(way) if not grid.stops(*cell)), None)
    reached = distances(grid, [start] if start else [])
    for thing in things:
        cells = [cell for cell in _stood_on(thing) if grid.contains(cell_at(thing.x, thing.y))]
        if any(grid.stops(*cell) for cell in cells):
            how = "blocked by" if thing.type in ("door", "furniture") else "in"
            yield fault_at(thing, f"{_called(thing)} is {how} a wall or furniture")
        elif any(cell not in reached for cell in cells):
            yield fault_at(thing, f"{_called(thing)} is cut off from the other doors")
        elif thing.type in ("hazard", "enemy") and any(_too_near(thing, way) for way in ways_in):
            yield fault_at(thing, f"{_called(thing)} is within {ARRIVAL_CLEARANCE / TILE} tiles of a way in")


def _too_near(thing: Thing, way: Thing) -> bool:
    side = side_of(way) if way.type == "door" else None
    return math.dist(SIDES[side].landing if side else (way.x, way.y), (thing.x, thing.y)) < ARRIVAL_CLEARANCE
