"""The bot's own map of what it has seen of a floor, and the pickups that it means to fetch."""

import math

from triplebill.engine.space.geometry import Point
from triplebill.engine.space.grid import EVERYTHING, Cell, Grid, centre, tiles
from triplebill.engine.space.paths import distances
from triplebill.games.post_office.bots.observation import Item, Observation, Self
from triplebill.games.post_office.rules.directions import way_to
from triplebill.games.post_office.rules.pickups import MOST_LIVES
from triplebill.games.post_office.rules.screen import on_screen
from triplebill.games.post_office.rules.weapons import WEAPONS

_LARGEST_MAP = 256
_FARTHEST = 26
CLEARANCE = 13
"""The radius that it plans its walks with: just under the courier's, so that it can brush a wall."""


class Memory:
    def __init__(self, level: int) -> None:
        self.level = level
        self.grid = Grid(_LARGEST_MAP, _LARGEST_MAP, bytearray([EVERYTHING]) * (_LARGEST_MAP * _LARGEST_MAP))
        self._pickups: list[Item] = []

    def note(self, seen: Observation) -> None:
        left, top = seen.corner
        for row, line in enumerate(seen.terrain, start=top):
            start = row * _LARGEST_MAP + left
            self.grid.cells[start : start + len(line)] = line
        self._pickups = [*(each for each in self._pickups if not on_screen(seen.me, each)), *seen.pickups]

    def errand(self, me: Self) -> tuple[Item, list[Cell]] | None:
        """The nearest pickup that is worth its walk, and the way there."""
        priced = [(each, _worth(each, me)) for each in self._pickups]
        wanted = [(each, steps) for each, steps in priced if each.distance_to(me) < tiles(steps)]
        if not wanted:
            return None
        field = distances(self.grid, [me.cell], max(steps for _, steps in wanted))
        near = [each for each, steps in wanted if field.get(each.cell, math.inf) <= steps]
        if not near:
            return None
        nearest = min(near, key=lambda each: field[each.cell])
        return nearest, way_to(field, nearest.cell)

    def still_wants(self, item: Item, me: Self) -> bool:
        return item in self._pickups and _worth(item, me) > 0

    def farthest_in_line(self, me: Self, way: list[Cell]) -> Point:
        """The farthest of the first few cells of a way that can be walked straight to."""
        points = [centre(cell) for cell in way[:4]]
        in_line = (at for at in reversed(points[1:]) if self.grid.walkable(me.x, me.y, *at, CLEARANCE))
        return next(in_line, points[0])


def _worth(item: Item, me: Self) -> int:
    """How many steps the bot would walk for it."""
    match item.kind:
        case "first-aid":
            return _FARTHEST if me.health <= 70 else 0
        case "armour":
            return _FARTHEST if me.armour <= 70 else 0
        case "life":
            return _FARTHEST if me.lives < MOST_LIVES else 0
        case kind if kind in WEAPONS and kind not in me.ammo:
            return _FARTHEST
        case kind:
            gun = WEAPONS[kind.removesuffix("-ammo")]
            if gun.name not in me.ammo or me.ammo[gun.name] > gun.most - gun.pack:
                return 0
            return _FARTHEST if me.ammo[gun.name] < gun.most / 2 else 8
