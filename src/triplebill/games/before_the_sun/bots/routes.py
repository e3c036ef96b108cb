"""The bot's map of a house, and its way across a room."""

import heapq
import math
from collections.abc import Callable
from dataclasses import dataclass

from triplebill.engine.space.geometry import Point
from triplebill.engine.space.grid import TILE, Cell, centre, tiles
from triplebill.engine.space.paths import CORNERS, retraced
from triplebill.engine.space.paths import SIDES as STEPS
from triplebill.games.before_the_sun.bots.habits import Habits
from triplebill.games.before_the_sun.bots.observation import Observation
from triplebill.games.before_the_sun.rules.furnishings import GROUND_NAMES
from triplebill.games.before_the_sun.rules.layout import beyond
from triplebill.games.before_the_sun.rules.plan import COLUMNS

_CREAKY = GROUND_NAMES.index("creaky-boards")
_TRAP_TOLL, _CREAK_TOLL = 60, 4  # In steps.
_KEEPS_CLEAR = tiles(3.5)


@dataclass
class Recollection:
    doors: list[str]
    has_exit: bool
    has_more: bool
    """Whether anything is left there that the bot would search."""


def side_toward(rooms: dict[Cell, Recollection], start: Cell, wanted: Callable[[Cell], bool]) -> str | None:
    """The door to take for the nearest other room that is wanted."""
    first = {start: ""}
    queue = [start]
    for place in queue:
        if place != start and wanted(place):
            return first[place]
        for side in rooms[place].doors if place in rooms else []:
            if (other := beyond(place, side)) not in first:
                first[other] = first[place] or side
                queue.append(other)
    return None


def way_across(now: Observation, goal: Point, habits: Habits) -> list[Cell]:
    """The cheapest way: round hazards, and for a careful bot round creaky boards and ghosts too."""
    traps = [hazard.cell for hazard in now.hazards]
    lurkers = [(foe.x, foe.y) for foe in now.foes] if habits.flees else []

    def toll(cell: Cell) -> float:
        cost: float = _TRAP_TOLL if cell in traps else 0
        if habits.weighs_noise and now.ground[cell[1] * COLUMNS + cell[0]] == _CREAKY:
            cost += _CREAK_TOLL
        for lurker in lurkers:
            cost += max(0, _KEEPS_CLEAR - math.dist(lurker, centre(cell))) / 12
        return cost

    start, grid = now.me.cell, now.grid
    came_from: dict[Cell, Cell] = {}
    frontier = [(0.0, 0.0, start, start)]
    while frontier:
        _, cost, cell, previous = heapq.heappop(frontier)
        if cell in came_from:
            continue
        came_from[cell] = previous
        if math.dist(centre(cell), goal) < 30:
            return retraced(came_from, start, cell)
        for dx, dy in (*STEPS, *CORNERS):
            onward, beside = (cell[0] + dx, cell[1] + dy), ((cell[0] + dx, cell[1]), (cell[0], cell[1] + dy))
            if onward not in came_from and not any(grid.stops(*each) for each in (onward, *beside)):
                total = cost + math.hypot(dx, dy) + toll(onward)
                if any(each in traps for each in beside):
                    total += _TRAP_TOLL
                estimate = total + math.dist(centre(onward), goal) / TILE
                heapq.heappush(frontier, (estimate, total, onward, cell))
    return []
