"""What a bot remembers of a floor: the tiles, the pickups and the breakable walls that it has seen."""

import math

from triplebill.engine.levels.tiled.schema import SIDE_LIMIT
from triplebill.engine.space.grid import EVERYTHING, FEET, TILE, Cell, Grid
from triplebill.engine.space.paths import SIDES, distances, route
from triplebill.games.post_office.bots.seen import Observation, SeenItem
from triplebill.games.post_office.content.devices import Device
from triplebill.games.post_office.content.floods import Flood
from triplebill.games.post_office.content.tiles import WALLS, Wall
from triplebill.games.post_office.rules.screen import ACROSS, on_screen

_UNSEEN = EVERYTHING + 1
"""One more bit in a cell of the grid."""
_SIDE = SIDE_LIMIT + ACROSS // TILE
"""Room for the largest floor, and for what shows beyond its edge."""
_SEARCHES = 16, 64, _SIDE * _SIDE
"""How many steps away it looks for something. A short search is much quicker, and usually enough."""
_NEAR, _LARGEST_SECRET = 20, 12
"""Steps."""


class Memory:
    def __init__(self) -> None:
        self.grid = Grid(_SIDE, _SIDE, bytearray([EVERYTHING | _UNSEEN]) * (_SIDE * _SIDE))
        """What it has not seen counts as wall, and a door whose card it holds does not stop feet."""
        self.items: list[SeenItem] = []
        self.tape: set[Cell] = set()
        """That is on the screen."""
        self.hidden_rooms: list[Cell] = []
        """Places behind glass or a thin wall that it has seen something in, and not yet been to."""
        self._noted: set[Cell] = set()
        self._walls: dict[Cell, Wall] = {}

    @property
    def breakable(self) -> dict[Cell, Wall]:
        """The glass and the thin walls that were standing when it last saw them."""
        standing = ((cell, wall) for cell, wall in self._walls.items() if self.grid.stops(*cell))
        return {cell: wall for cell, wall in standing if WALLS[wall].shots_to_break}

    def update(self, seen: Observation) -> None:
        left, top = seen.corner
        for row, line in enumerate(seen.terrain, start=top):
            start = row * _SIDE + left
            self.grid.cells[start : start + len(line)] = line
        self._walls.update(seen.walls)
        for (column, row), wall in self._walls.items() if seen.me.keycards else ():
            if WALLS[wall].keycard in seen.me.keycards:
                self.grid.cells[row * _SIDE + column] &= ~FEET
        self.tape = {device.cell for device in seen.devices if device.kind is Device.RED_TAPE}
        if not seen.dark:
            self.items = [*(each for each in self.items if not on_screen(seen.middle, each)), *seen.items]

    def note_hidden_rooms(self, here: Cell) -> None:
        """A pickup that can be reached only by breaking in is a sign of a secret."""
        self.hidden_rooms = [cell for cell in self.hidden_rooms if math.dist(cell, here) > 1]
        fresh = [item.cell for item in self.items if item.cell not in self._noted]
        if fresh and self.breakable:
            breaking_in = Flood(self.broken_through(), [here])
            for cell in (cell for cell in fresh if breaking_in.steps(cell, _NEAR)):
                self._noted.add(cell)
                room = distances(self.grid, [cell], _LARGEST_SECRET)
                if (
                    max(room.values()) < _LARGEST_SECRET
                    and here not in room
                    and not any(map(self.is_edge, room))
                ):
                    self.hidden_rooms.append(cell)

    def broken_through(self) -> Grid:
        """The floor as it would be with all that is breakable broken."""
        grid = Grid(_SIDE, _SIDE, self.grid.cells.copy())
        for cell in self.breakable:
            grid.put(cell, 0)
        return grid

    def is_edge(self, cell: Cell) -> bool:
        """Whether it is next to one that has not been seen."""
        beside = ((cell[0] + dx, cell[1] + dy) for dx, dy in SIDES)
        return any(self.grid.contains(other) and self.grid.stops(*other, _UNSEEN) for other in beside)

    def path_to_an_edge(self, start: Cell) -> list[Cell]:
        """To the nearest. Empty once it has seen all that it can walk to."""
        for most in _SEARCHES:
            field = distances(self.grid, [start], most)
            if edge := next(filter(self.is_edge, field), None):
                return route(self.grid, start, edge, len(field))
        return []
