"""The bot's map of a house, and its way across a room."""

import heapq
import math
from collections.abc import Callable
from dataclasses import dataclass

from triplebill.engine.space.geometry import Point
from triplebill.engine.space.grid import TILE, Cell, centre, tiles
from triplebill.engine.space.paths import CORNERS, retraced
from triplebill.engine.space.paths import SIDES as STEPS
from triplebill.games.before_the_sun.bots.observation import Observation
from triplebill.games.before_the_sun.bots.skill import Skill
from triplebill.games.before_the_sun.content.doorways import Side, beyond
from triplebill.games.before_the_sun.content.tiles import GROUNDS

_HAZARD_TOLL, _CREAK_TOLL = 60, 4  # In steps.
_KEEPS_CLEAR = tiles(3.5)
_CLOSENESS_PER_STEP = 12
"""Each of these pixels nearer to a foe than it likes costs as much as a step."""
_NEAR_ENOUGH = 30


@dataclass
class KnownRoom:
    doors: list[Side]
    has_exit: bool
    has_more: bool
    """Whether anything is left there that the bot would search."""


def side_toward(rooms: dict[Cell, KnownRoom], start: Cell, wanted: Callable[[Cell], bool]) -> Side | None:
    """The door to take for the nearest other room that is wanted."""
    first: dict[Cell, Side | None] = {start: None}
    queue = [start]
    for place in queue:
        if place != start and wanted(place):
            return first[place]
        for side in rooms[place].doors if place in rooms else []:
            if (other := beyond(place, side)) not in first:
                first[other] = first[place] or side
                queue.append(other)
    return None


def path_across(now: Observation, goal: Point, skill: Skill) -> list[Cell]:
    """The cheapest way: round hazards, and for a careful bot round creaky boards and foes too."""
    hazards = {hazard.cell for hazard in now.hazards}
    foes = [foe.position for foe in now.others.foes] if skill.flees else []

    def toll(cell: Cell) -> float:
        cost: float = _HAZARD_TOLL if cell in hazards else 0
        if skill.weighs_noise and GROUNDS[now.ground_at(cell)].is_loud:
            cost += _CREAK_TOLL
        for foe in foes:
            cost += max(0, _KEEPS_CLEAR - math.dist(foe, centre(cell))) / _CLOSENESS_PER_STEP
        return cost

    start, grid = now.me.cell, now.grid
    came_from: dict[Cell, Cell] = {}
    frontier = [(0.0, 0.0, start, start)]
    while frontier:
        _, cost, cell, previous = heapq.heappop(frontier)
        if cell in came_from:
            continue
        came_from[cell] = previous
        if math.dist(centre(cell), goal) < _NEAR_ENOUGH:
            return retraced(came_from, start, cell)
        for dx, dy in (*STEPS, *CORNERS):
            onward, beside = (cell[0] + dx, cell[1] + dy), ((cell[0] + dx, cell[1]), (cell[0], cell[1] + dy))
            if onward not in came_from and not any(grid.stops(*each) for each in (onward, *beside)):
                total = cost + math.hypot(dx, dy) + toll(onward)
                if any(each in hazards for each in beside):
                    total += _HAZARD_TOLL
                estimate = total + math.dist(centre(onward), goal) / TILE
                heapq.heappush(frontier, (estimate, total, onward, cell))
    return []
