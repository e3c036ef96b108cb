"""Finding the way across a grid.

A body narrower than a tile can walk between any two open cells that share a side, and never between
two that share only a corner, so these answers hold for bodies of their real size.
"""

import heapq
import math
from collections.abc import Iterable, Mapping

from triplebill.engine.space.geometry import Point
from triplebill.engine.space.grid import FEET, Cell, Grid, centre

SIDES = ((1, 0), (0, 1), (-1, 0), (0, -1))
CORNERS = ((1, 1), (-1, 1), (-1, -1), (1, -1))
_STRAIGHT, _DIAGONAL = 10, 14  # The costs of a step: whole numbers, nearly as 1 is to the root of 2.


def distances(
    grid: Grid, starts: Iterable[Cell], most: float = math.inf, what: int = FEET
) -> dict[Cell, int]:
    """How many steps each reachable cell is from the nearest start, nearest first."""
    found = dict.fromkeys(starts, 0)
    edge = list(found)
    steps = 0
    while edge and steps < most:
        steps += 1
        edge, inner = [], edge
        for column, row in inner:
            for cell in ((column + 1, row), (column, row + 1), (column - 1, row), (column, row - 1)):
                if cell not in found and not grid.stops(cell[0], cell[1], what):
                    found[cell] = steps
                    edge.append(cell)
    return found


def route(grid: Grid, start: Cell, goal: Cell, effort: int = 600) -> list[Cell]:
    """A shortest way (A*), without its first cell.

    If the goal is not found within `effort` cells, the way leads to the nearest cell that was.
    """

    def estimate(cell: Cell) -> int:
        across, down = abs(cell[0] - goal[0]), abs(cell[1] - goal[1])
        return _STRAIGHT * max(across, down) + (_DIAGONAL - _STRAIGHT) * min(across, down)

    costs = {start: 0}
    came_from: dict[Cell, Cell] = {}
    frontier = [(estimate(start), estimate(start), start)]
    nearest = (estimate(start), start)
    while frontier and effort and nearest[0]:
        effort -= 1
        _, left, here = heapq.heappop(frontier)
        nearest = min(nearest, (left, here))
        for cell, step in _neighbours(grid, here):
            cost = costs[here] + step
            if cost < costs.get(cell, cost + 1):
                costs[cell], came_from[cell] = cost, here
                left = estimate(cell)
                heapq.heappush(frontier, (cost + left, left, cell))
    return retraced(came_from, start, nearest[1])


def retraced(came_from: Mapping[Cell, Cell], start: Cell, end: Cell) -> list[Cell]:
    """The way that a search took, without its first cell."""
    way = []
    while end != start:
        way.append(end)
        end = came_from[end]
    return way[::-1]


def next_turn(grid: Grid, x: float, y: float, radius: float, way: list[Cell]) -> Point | None:
    """Where to head to follow a way smoothly, or None at its end. Cells that are passed are dropped."""
    while len(way) > 1 and grid.walkable(x, y, *centre(way[1]), radius):
        del way[0]
    if len(way) == 1 and math.dist((x, y), centre(way[0])) < radius / 2:
        del way[0]
    return centre(way[0]) if way else None


def _neighbours(grid: Grid, cell: Cell) -> list[tuple[Cell, int]]:
    column, row = cell
    open_sides = [(dx, dy) for dx, dy in SIDES if not grid.stops(column + dx, row + dy)]
    steps = [((column + dx, row + dy), _STRAIGHT) for dx, dy in open_sides]
    for dx, dy in CORNERS:
        if (dx, 0) in open_sides and (0, dy) in open_sides and not grid.stops(column + dx, row + dy):
            steps.append(((column + dx, row + dy), _DIAGONAL))
    return steps
