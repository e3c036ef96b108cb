"""What a bot remembers of a floor: the tiles and the pickups that it has seen."""

import math

from triplebill.engine.levels.tiled.schema import SIDE_LIMIT
from triplebill.engine.space.grid import EVERYTHING, TILE, Cell, Grid, tiles
from triplebill.engine.space.paths import SIDES, distances, route
from triplebill.games.post_office.bots.observation import Me, Observation, SeenItem
from triplebill.games.post_office.content.bodies import MAX_LIVES
from triplebill.games.post_office.content.pickups import (
    PICKUPS,
    GivesAmmo,
    GivesArmour,
    GivesGun,
    GivesHealth,
    GivesKeycard,
    GivesLife,
    GivesParcel,
)
from triplebill.games.post_office.content.weapons import GUNS
from triplebill.games.post_office.rules.screen import ACROSS, on_screen

_LONG_WALK, _SHORT_WALK = 26, 8
"""Steps."""
_WORTH_TOPPING_UP = 70
"""Health or armour."""
_UNSEEN = EVERYTHING + 1
"""One more bit in a cell of the grid."""
_SIDE = SIDE_LIMIT + ACROSS // TILE
"""Room for the largest floor, and for what shows beyond its edge."""
_SEARCHES = 16, 64, math.inf
"""How many steps away it looks for something. A short search is much quicker, and usually enough."""


class Memory:
    def __init__(self) -> None:
        self.grid = Grid(_SIDE, _SIDE, bytearray([EVERYTHING | _UNSEEN]) * (_SIDE * _SIDE))
        """What it has not seen counts as wall."""
        self._items: list[SeenItem] = []

    def update(self, seen: Observation) -> None:
        left, top = seen.corner
        for row, line in enumerate(seen.terrain, start=top):
            start = row * _SIDE + left
            self.grid.cells[start : start + len(line)] = line
        self._items = [*(each for each in self._items if not on_screen(seen.me, each)), *seen.items]

    def is_edge(self, cell: Cell) -> bool:
        """Whether it is next to one that has not been seen."""
        beside = ((cell[0] + dx, cell[1] + dy) for dx, dy in SIDES)
        return any(self.grid.contains(other) and self.grid.stops(*other, _UNSEEN) for other in beside)

    def path_to_an_edge(self, start: Cell) -> list[Cell]:
        """To the nearest. Empty once it has seen all that it can walk to."""
        for most in _SEARCHES:
            field = distances(self.grid, [start], most)
            if edge := next(filter(self.is_edge, field), None):
                return route(self.grid, start, edge, 10_000)
        return []

    def best_item(self, me: Me) -> tuple[SeenItem, list[Cell]] | None:
        """The nearest pickup that is worth its walk, and the path there."""
        priced = [(each, _worth(each, me)) for each in self._items]
        wanted = [(each, steps) for each, steps in priced if each.distance_to(me) < tiles(steps)]
        if not wanted:
            return None
        field = distances(self.grid, [me.cell], max(steps for _, steps in wanted))
        near = [each for each, steps in wanted if field.get(each.cell, math.inf) <= steps]
        if not near:
            return None
        nearest = min(near, key=lambda each: field[each.cell])
        return nearest, route(self.grid, me.cell, nearest.cell, 10_000)

    def still_wants(self, item: SeenItem, me: Me) -> bool:
        return item in self._items and _worth(item, me) > 0


def _worth(item: SeenItem, me: Me) -> int:
    """How many steps the bot would walk for it."""
    match PICKUPS[item.kind]:
        case GivesHealth():
            return _LONG_WALK if me.health <= _WORTH_TOPPING_UP else 0
        case GivesArmour():
            return _LONG_WALK if me.armour <= _WORTH_TOPPING_UP else 0
        case GivesLife():
            return _LONG_WALK if me.lives < MAX_LIVES else 0
        case GivesKeycard() | GivesParcel():
            return _LONG_WALK
        case GivesGun(gun) if gun not in me.ammo:
            return _LONG_WALK
        case GivesAmmo(gun):
            spec = GUNS[gun]
            if gun not in me.ammo or me.ammo[gun] > spec.max_ammo - spec.pack:
                return 0
            return _LONG_WALK if me.ammo[gun] < spec.max_ammo / 2 else _SHORT_WALK
