"""A bot's way across a room."""

import heapq
import math
from functools import cache

from triplebill.engine.space.geometry import Point, bearing, turn_between
from triplebill.engine.space.grid import SIGHT, TILE, Cell, centre, tiles
from triplebill.engine.space.paths import CORNERS, retraced
from triplebill.engine.space.paths import SIDES as STEPS
from triplebill.games.before_the_sun.bots import risk
from triplebill.games.before_the_sun.bots.keys import GAIT_KEYS, Keys, keys_toward
from triplebill.games.before_the_sun.bots.observation import Observation, Seen, SeenFoe
from triplebill.games.before_the_sun.bots.skill import Skill
from triplebill.games.before_the_sun.content.actions import Action
from triplebill.games.before_the_sun.content.foes import FOES
from triplebill.games.before_the_sun.content.gaits import Gait
from triplebill.games.before_the_sun.content.tiles import GROUNDS
from triplebill.games.before_the_sun.rules.sight import IN_THE_DARK

_HAZARD_TOLL, _CREAK_TOLL, _CONE_TOLL = 60, 4, 12  # In steps.
_KEEPS_CLEAR = tiles(3.5)
_CLOSENESS_PER_STEP = 12
"""Each of these pixels nearer to a foe than it likes costs as much as a step."""
_CONE_MARGIN, _ANGLE_MARGIN = tiles(1), 15
_REPLANS_EVERY, _REPLANS_WHEN_WATCHED = 45, 21  # Ticks.

# In pixels.
_NEAR_ENOUGH = 30
_SAME_GOAL, _STRAIGHT_THERE, _PASSED = 30, 42, 14


class Walker:
    """Keeps a path to the last goal that it was given."""

    def __init__(self, skill: Skill) -> None:
        self._skill = skill
        self.tick = 0
        """Since it came into the house."""
        self.goal: Point | None = None
        self._path: list[Cell] = []
        self._planned = 0
        self.runs_until = 0
        """A tick. Whoever was chasing it may be just behind the last door."""

    def use(self, now: Observation, thing: Seen) -> Keys:
        """Walks up to a thing, and presses the use button once that is offered for it."""
        return (
            {Action.USE}
            if now.prompt == thing.position
            else self.head_for(now, thing.front, then=thing.position)
        )

    def head_for(self, now: Observation, goal: Point, then: Point | None = None) -> Keys:
        """`then` is what it pushes toward once it is there."""
        me, skill, tick = now.me, self._skill, self.tick
        watched = skill.is_careful and any(map(risk.is_awake_watcher, now.others.foes))
        stale = tick - self._planned > (_REPLANS_WHEN_WATCHED if watched else _REPLANS_EVERY)
        unchanged = (
            self._path and not now.others.foes and math.dist(me.position, centre(self._path[0])) < 2 * TILE
        )
        if self.goal is None or math.dist(goal, self.goal) > _SAME_GOAL or (stale and not unchanged):
            self.goal, self._planned = goal, tick
            self._path = (
                [] if math.dist(me.position, goal) < _STRAIGHT_THERE else _path_across(now, goal, skill)
            )
        while self._path and math.dist(me.position, centre(self._path[0])) < _PASSED:
            del self._path[0]
        x, y = centre(self._path[0]) if self._path else then or goal
        return (
            keys_toward(x - me.x, y - me.y)
            | GAIT_KEYS[Gait.RUN if tick < self.runs_until else risk.gait_for(now, skill)]
        )


def in_the_cone(now: Observation, watcher: SeenFoe, place: Point) -> bool:
    """With a margin, since the cone moves."""
    spec, gap = FOES[watcher.kind], math.dist(watcher.position, place)
    if gap > spec.sight + _CONE_MARGIN:
        return False
    lit = any(math.dist(place, (x, y)) < radius for x, y, radius in now.pools)
    angle = turn_between(watcher.facing, bearing(place[0] - watcher.x, place[1] - watcher.y))
    return (
        (lit or gap < spec.sight * IN_THE_DARK + _CONE_MARGIN)
        and abs(angle) < spec.half_angle + _ANGLE_MARGIN
        and now.grid.clear(*watcher.position, *place, SIGHT)
    )


def _path_across(now: Observation, goal: Point, skill: Skill) -> list[Cell]:
    """The cheapest way: round hazards and foes, and for a careful bot round loud floors and cones too."""
    hazards = {hazard.cell for hazard in now.hazards}
    foes = [foe.position for foe in now.others.foes if FOES[foe.kind].blow] if skill.flees else []
    watchers = [foe for foe in now.others.foes if skill.is_careful and risk.is_awake_watcher(foe)]

    @cache
    def toll(cell: Cell) -> float:
        cost: float = _HAZARD_TOLL if cell in hazards else 0
        if skill.is_careful and GROUNDS[now.ground_at(cell)].is_loud:
            cost += _CREAK_TOLL
        for foe in foes:
            cost += max(0, _KEEPS_CLEAR - math.dist(foe, centre(cell))) / _CLOSENESS_PER_STEP
        return cost + _CONE_TOLL * any(in_the_cone(now, each, centre(cell)) for each in watchers)

    start, stops = now.me.cell, now.grid.stops
    came_from: dict[Cell, Cell] = {}
    frontier = [(0.0, 0.0, start, start)]
    while frontier:
        _, cost, cell, previous = heapq.heappop(frontier)
        if cell in came_from:
            continue
        came_from[cell] = previous
        if math.dist(centre(cell), goal) < _NEAR_ENOUGH:
            return retraced(came_from, start, cell)
        column, row = cell
        for dx, dy in (*STEPS, *CORNERS):
            onward = column + dx, row + dy
            if onward in came_from or stops(*onward) or stops(column + dx, row) or stops(column, row + dy):
                continue
            total = cost + math.hypot(dx, dy) + toll(onward)
            if (column + dx, row) in hazards or (column, row + dy) in hazards:
                total += _HAZARD_TOLL
            heapq.heappush(frontier, (total + math.dist(centre(onward), goal) / TILE, total, onward, cell))
    return []
