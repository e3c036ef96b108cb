"""Where a bot walks when it is not fighting. Each answer is a direction, as a unit vector."""

import math

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import Point, bearing, direction
from triplebill.engine.space.grid import Cell, centre
from triplebill.engine.space.paths import next_turn, route
from triplebill.games.post_office.bots.memory import Memory
from triplebill.games.post_office.bots.observation import DOTS_READ, Me, Observation, SeenItem
from triplebill.games.post_office.rules.directions import Destination

_REPLANS_EVERY = seconds(0.5)
_CLEARANCE = 13
"""The radius that it plans its walks with: just under the courier's, so that it can brush a wall."""
_LOOKS_AHEAD = 4
"""Cells of a path."""
_SHORT_SEARCH = 150
_STRAYED = 1.5
"""Cells from a path, beyond which it plans another."""


class Navigator:
    """For one floor."""

    def __init__(self) -> None:
        self.memory = Memory()
        self._ticks = 0
        self._planned_at = 0
        self._item: SeenItem | None = None
        self._path: list[Cell] = []
        """To the item that it is fetching."""
        self._to_the_edge: list[Cell] = []

    def update(self, now: Observation, ticks: int) -> None:
        self._ticks = ticks
        self.memory.update(now)

    def to_a_pickup(self, me: Me, within: float = math.inf) -> Point | None:
        """None if none is worth fetching within so many steps."""
        if self._item and not self.memory.still_wants(self._item, me):
            self._item, self._planned_at = None, 0
        if self._ticks - self._planned_at >= _REPLANS_EVERY:
            self._planned_at = self._ticks
            # It keeps to the one that it has set out for, or it would dither between two.
            if self._item:
                self._path = route(self.memory.grid, me.cell, self._item.cell)
            if not self._item or self._path[-1:] != [self._item.cell]:
                self._item, self._path = self.memory.best_item(me) or (None, [])
        if not self._item or len(self._path) > within:
            return None
        turn = next_turn(self.memory.grid, me.x, me.y, _CLEARANCE, self._path)
        return _heading(me, turn or (self._item.x, self._item.y))

    def onward(self, now: Observation, seen: Observation) -> Point:
        """Follows the map's dots, and explores while there are none.

        At the end of them it goes after a boss who is hiding nearby.
        """
        me = now.me
        if not now.dots_lead_to:
            return self._explore(me)
        boss = next((npc for npc in seen.npcs if npc.is_boss), None)
        if boss and len(now.dots) < DOTS_READ and now.dots_lead_to is Destination.BOSS:
            return self.toward(me, boss.cell)
        return self._along(me, now.dots or [me.cell])

    def toward(self, me: Me, goal: Cell) -> Point:
        """Somewhere near."""
        if self.memory.grid.walkable(me.x, me.y, *centre(goal), _CLEARANCE):
            return _heading(me, centre(goal))
        return self._along(me, route(self.memory.grid, me.cell, goal, _SHORT_SEARCH) or [goal])

    def _explore(self, me: Me) -> Point:
        """Makes for the nearest edge of what it has seen, and keeps to that one until it can see past it."""
        if me.cell in self._to_the_edge:
            del self._to_the_edge[: self._to_the_edge.index(me.cell) + 1]
        path = self._to_the_edge
        on_it = path and math.dist(me.cell, path[0]) < _STRAYED
        if not (on_it and self.memory.is_edge(path[-1])):
            self._to_the_edge = self.memory.path_to_an_edge(me.cell)
        return self._along(me, self._to_the_edge or [me.cell])

    def _along(self, me: Me, path: list[Cell]) -> Point:
        """To the farthest of the first few cells of a path that can be walked straight to."""
        first, *later = map(centre, path[:_LOOKS_AHEAD])
        in_line = (at for at in reversed(later) if self.memory.grid.walkable(me.x, me.y, *at, _CLEARANCE))
        return _heading(me, next(in_line, first))


def _heading(me: Me, point: Point) -> Point:
    return direction(bearing(point[0] - me.x, point[1] - me.y))
