"""How far a noise gets: by open paths, round corners and through doors, weakening as it goes.

The view draws the same `Spread` that listeners hear by, so what the player sees is what really happened.
"""

import heapq
import math
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from triplebill.engine.space.geometry import Point
from triplebill.engine.space.grid import Cell, Grid, cell_at, centre, tiles
from triplebill.engine.space.paths import SIDES as NEIGHBOURS
from triplebill.games.before_the_sun.content.doorways import SIDES
from triplebill.games.before_the_sun.content.plans import ROWS
from triplebill.games.before_the_sun.rules.state import House

DOOR_MUFFLES = tiles(2)
_QUIET = tiles(4)
"""A louder noise is slow to work out, so it starts from the middle of its tile and its paths are kept."""
_ALL_OF_A_ROOM = tiles(60)


class Path(NamedTuple):
    """A noise's way to a cell: straight from `corner`, which it took `before` pixels to reach."""

    corner: Point
    before: float

    def length_to(self, x: float, y: float) -> float:
        return self.before + math.hypot(x - self.corner[0], y - self.corner[1])


@dataclass
class Spread:
    """A noise in one room."""

    walls: Grid
    source: Point
    spent: float
    """How far it had come before it got there."""
    reach: float

    def length_to(self, x: float, y: float) -> float:
        """How far it has come on reaching a place. If it does not, that is more than it carries."""
        direct = math.hypot(x - self.source[0], y - self.source[1])
        if direct > self.reach or self.walls.clear(*self.source, *centre(cell_at(x, y))):
            return self.spent + direct
        path = self.paths.get(cell_at(x, y))
        return self.spent + path.length_to(x, y) if path else math.inf

    @cached_property
    def paths(self) -> dict[Cell, Path]:
        if self.reach < _QUIET:
            return _paths(self.walls, self.source, self.reach)
        reach = math.ceil(min(self.reach, _ALL_OF_A_ROOM) / _QUIET) * _QUIET
        return _kept_paths(bytes(self.walls.cells), self.source, reach)


def origin_of(x: float, y: float, reach: float) -> Point:
    """Where a noise that is made at a place spreads from."""
    return (x, y) if reach < _QUIET else centre(cell_at(x, y))


def spread(house: House, room: int, x: float, y: float, carries: float) -> dict[int, Spread]:
    """The rooms that a noise reaches."""
    reached: dict[int, Spread] = {}
    frontier = [(0.0, room, (x, y))]
    while frontier:
        spent, index, source = heapq.heappop(frontier)
        if index not in reached:
            reach = carries - spent
            reached[index] = here = Spread(
                house.rooms[index].wall_grid, origin_of(*source, reach), spent, reach
            )
            for door in house.rooms[index].doors:
                side = SIDES[door.side]
                if (through := here.length_to(*side.landing) + DOOR_MUFFLES) < carries:
                    heapq.heappush(frontier, (through, door.leads_to, side.far_landing))
    return reached


@lru_cache(maxsize=64)
def _kept_paths(walls: bytes, source: Point, reach: float) -> dict[Cell, Path]:
    return _paths(Grid(len(walls) // ROWS, ROWS, bytearray(walls)), source, reach)


def _paths(walls: Grid, source: Point, reach: float) -> dict[Cell, Path]:
    start, direct = cell_at(*source), Path(source, 0)
    paths, frontier = {start: direct}, [(0.0, start)]
    in_the_open = set() if walls.stops(*start) else {start}
    while frontier:
        length, cell = heapq.heappop(frontier)
        if length > reach:
            break
        for dx, dy in NEIGHBOURS:
            onward = cell[0] + dx, cell[1] + dy
            if onward not in paths and not walls.stops(*onward):
                path, place = paths[cell], centre(onward)
                if path is direct and in_the_open.issuperset(_nearer(onward, start)):
                    in_the_open.add(onward)  # With no wall in the whole box between, no ray is needed.
                elif not walls.clear(*path.corner, *place):
                    path = Path(centre(cell), length)
                paths[onward] = path
                heapq.heappush(frontier, (path.length_to(*place), onward))
    return paths


def _nearer(cell: Cell, to: Cell) -> list[Cell]:
    """The one or two neighbours of a cell that lie toward another."""
    (column, row), neighbours = cell, []
    if column != to[0]:
        neighbours.append((column + (1 if column < to[0] else -1), row))
    if row != to[1]:
        neighbours.append((column, row + (1 if row < to[1] else -1)))
    return neighbours
