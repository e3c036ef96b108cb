"""Where a bot walks when it is not fighting."""

import math
from collections import Counter
from typing import NamedTuple

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import Point, bearing, direction
from triplebill.engine.space.grid import TILE, Cell, centre, tiles
from triplebill.engine.space.paths import route
from triplebill.games.post_office.bots.errands import Errand, best_errand, errands_in
from triplebill.games.post_office.bots.memory import Memory
from triplebill.games.post_office.bots.observation import DOTS_READ
from triplebill.games.post_office.bots.seen import Me, Observation
from triplebill.games.post_office.content.perks import Perk
from triplebill.games.post_office.rules.directions import Destination
from triplebill.games.post_office.rules.state import Place, middle_of

_REPLANS_EVERY = seconds(0.5)
_CLEARANCE = 13
"""The radius that it plans its walks with: just under the courier's, so that it can brush a wall."""
_LOOKS_AHEAD = 4
"""Cells of a path."""
_SHORT_SEARCH = 150
_STRAYED = 1.5
"""Cells from a path, beyond which it plans another."""
_KEEPS_TO_IT = 1.6
"""How much more an errand is worth once it has been begun, or a bot would dither between two."""
_PATIENCE, _PATIENCE_A_STEP = seconds(8), seconds(0.3)
_HAMMER_REACH = tiles(1.6)
"""To the middle of a tile."""
_WAITS_FOR_STAFF = tiles(5)


class Course(NamedTuple):
    heading: Point | None
    """A unit vector. None to stand still."""
    in_the_way: Place | None = None
    """Something to hit with the hammer."""


class Navigator:
    """For one floor."""

    def __init__(self) -> None:
        self.memory = Memory()
        self._ticks = 0
        self._planned_at = -_REPLANS_EVERY
        self._errand: Errand | None = None
        self._path: list[Cell] = []
        self._spent: Counter[object] = Counter()
        """The ticks that it has given to each errand. It gives up on one that is taking too long."""
        self._to_the_edge: list[Cell] = []

    def update(self, now: Observation, ticks: int) -> None:
        self._ticks = ticks
        self.memory.update(now)

    def on_an_errand(
        self, now: Observation, within: float = math.inf, *, supplies_only: bool = False
    ) -> Course | None:
        """None if none is worth doing within so many steps."""
        me = now.me
        if self._ticks - self._planned_at >= _REPLANS_EVERY or (
            self._errand and self._errand.cell == me.cell
        ):
            self._choose_errand(now, supplies_only=supplies_only)
        if not self._errand or len(self._path) > within:
            return None
        if me.cell in self._path:
            del self._path[: self._path.index(me.cell) + 1]
        if (
            self._errand.smash
            and me.distance_to(goal := middle_of(self._errand.cell)) < _HAMMER_REACH
            and len(self._path) < 2
        ):
            return Course(_heading(me, (goal.x, goal.y)), goal)
        if any(npc.following and me.distance_to(npc) > _WAITS_FOR_STAFF for npc in now.npcs):
            return Course(None)
        return self._along(me, self._path or [self._errand.cell])

    def onward(self, now: Observation, seen: Observation) -> Course:
        """Follows the map's dots, and explores while there are none.

        At the end of them it goes after a boss who is hiding nearby.
        """
        me = now.me
        if not now.dots_lead_to:
            return self._explore(me)
        boss = next((npc for npc in seen.npcs if npc.is_boss), None)
        if boss and len(now.dots) < DOTS_READ and now.dots_lead_to is Destination.BOSS:
            return Course(self.toward(me, boss.cell))
        return self._along(me, now.dots or [me.cell])

    def toward(self, me: Me, goal: Cell) -> Point | None:
        """Somewhere near."""
        if self.memory.grid.walkable(me.x, me.y, *centre(goal), _CLEARANCE):
            return _heading(me, centre(goal))
        return self._along(me, route(self.memory.grid, me.cell, goal, _SHORT_SEARCH) or [goal]).heading

    def _choose_errand(self, now: Observation, *, supplies_only: bool) -> None:
        memory, begun = self.memory, self._errand.name if self._errand else None
        if begun:
            self._spent[begun] += min(_REPLANS_EVERY, self._ticks - self._planned_at)
        self._planned_at = self._ticks
        if not supplies_only:
            memory.note_hidden_rooms(now.me.cell)
        errands = [
            errand._replace(worth=errand.worth * _KEEPS_TO_IT) if errand.name == begun else errand
            for errand in errands_in(memory, now, supplies_only=supplies_only)
            if self._spent[errand.name] < _PATIENCE + _PATIENCE_A_STEP * errand.worth
        ]
        self._errand, self._path = best_errand(memory, now.me, errands) or (None, [])

    def _explore(self, me: Me) -> Course:
        """Makes for the nearest edge of what it has seen, and keeps to that one until it can see past it."""
        if me.cell in self._to_the_edge:
            del self._to_the_edge[: self._to_the_edge.index(me.cell) + 1]
        path = self._to_the_edge
        on_it = path and math.dist(me.cell, path[0]) < _STRAYED
        if not (on_it and self.memory.is_edge(path[-1])):
            self._to_the_edge = self.memory.path_to_an_edge(me.cell)
        return self._along(me, self._to_the_edge or [me.cell])

    def _along(self, me: Me, path: list[Cell]) -> Course:
        """To the farthest of the first few cells of a path that can be walked straight to."""
        memory = self.memory
        first, *later = map(centre, path[:_LOOKS_AHEAD])
        in_line = (at for at in reversed(later) if memory.grid.walkable(me.x, me.y, *at, _CLEARANCE))
        heading = _heading(me, next(in_line, first))
        if memory.grid.stops(*path[0]) and path[0] in memory.breakable:
            return Course(heading, middle_of(path[0]))
        ahead = Place(me.x + heading[0] * TILE, me.y + heading[1] * TILE)
        return Course(heading, ahead if ahead.cell in memory.tape and Perk.WELLIES not in me.perks else None)


def _heading(me: Me, point: Point) -> Point:
    return direction(bearing(point[0] - me.x, point[1] - me.y))
