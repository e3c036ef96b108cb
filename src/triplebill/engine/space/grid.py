"""A map of square cells that stop feet, shots or sight, and how round bodies and rays meet it."""

import math
from collections.abc import Iterator

from msgspec import Struct

from triplebill.engine.space.geometry import Point

TILE = 40
FEET, SHOTS, SIGHT = 1, 2, 4
EVERYTHING = FEET | SHOTS | SIGHT

Cell = tuple[int, int]


def tiles(count: float) -> float:
    """That many tiles, in pixels."""
    return count * TILE


def cell_at(x: float, y: float) -> Cell:
    return int(x // TILE), int(y // TILE)


def centre(cell: Cell) -> Point:
    return (cell[0] + 0.5) * TILE, (cell[1] + 0.5) * TILE


def block(column: int, row: int, width: int, height: int) -> Iterator[Cell]:
    """The cells of a rectangle, row by row."""
    return ((across, down) for down in range(row, row + height) for across in range(column, column + width))


class Grid(Struct):
    width: int
    height: int
    cells: bytearray
    """What each cell stops, row by row."""

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def stops(self, column: int, row: int, what: int = FEET) -> bool:
        """Beyond the edge, everything is stopped."""
        if 0 <= column < self.width and 0 <= row < self.height:
            return self.cells[row * self.width + column] & what != 0
        return True

    def put(self, cell: Cell, stops: int) -> None:
        if self.contains(cell):
            self.cells[cell[1] * self.width + cell[0]] = stops

    def fits(self, x: float, y: float, radius: float) -> bool:
        """Whether a body can stand here. Just touching a wall counts as fitting."""
        return not any(math.hypot(dx, dy) < radius - 0.01 for dx, dy in self._contacts(x, y, radius))

    def slide(self, x: float, y: float, radius: float, dx: float, dy: float) -> Point:
        """Where a body ends up when it tries a move: it slides along walls and rolls round corners."""
        steps = int(math.hypot(dx, dy) * 2 / radius) + 1  # Short steps, so that no push gets through a wall.
        for _ in range(steps):
            x, y = self._settled(x + dx / steps, y + dy / steps, radius) or (x, y)
        return x, y

    def cast(self, x: float, y: float, dx: float, dy: float, what: int) -> tuple[float, Cell] | None:
        """The first cell that stops a ray, and the share of (dx, dy) travelled on reaching it."""
        column, row = int(x // TILE), int(y // TILE)
        across, down = (1 if dx > 0 else -1), (1 if dy > 0 else -1)
        next_column = ((column + (dx > 0)) * TILE - x) / dx if dx else math.inf
        next_row = ((row + (dy > 0)) * TILE - y) / dy if dy else math.inf
        per_column, per_row = TILE / abs(dx) if dx else 0, TILE / abs(dy) if dy else 0
        share, width, height, cells = 0.0, self.width, self.height, self.cells
        while share <= 1:
            # This is `stops`, spelt out because rays are where the rules spend most of their time.
            if not (0 <= column < width and 0 <= row < height) or cells[row * width + column] & what:
                return share, (column, row)
            if next_column < next_row:
                share, column = next_column, column + across
                next_column += per_column
            else:
                share, row = next_row, row + down
                next_row += per_row
        return None

    def clear(self, x: float, y: float, to_x: float, to_y: float, what: int = SIGHT) -> bool:
        return self.cast(x, y, to_x - x, to_y - y, what) is None

    def walkable(self, x: float, y: float, to_x: float, to_y: float, radius: float) -> bool:
        """Whether a body can walk a straight line without brushing anything."""
        dx, dy = to_x - x, to_y - y
        scale = radius / (math.hypot(dx, dy) or 1)
        return not (
            self.cast(x - dy * scale, y + dx * scale, dx, dy, FEET)
            or self.cast(x + dy * scale, y - dx * scale, dx, dy, FEET)
        )

    def _settled(self, x: float, y: float, radius: float) -> Point | None:
        """The place pushed clear of whatever it overlaps, deepest first. None if it is wedged."""
        for _ in range(4):
            contacts = self._contacts(x, y, radius)
            if not contacts:
                return x, y
            gap, dx, dy = min((math.hypot(dx, dy), dx, dy) for dx, dy in contacts)
            if gap >= radius - 0.001:
                return x, y
            if not gap:
                return None
            x, y = x + dx * (radius - gap) / gap, y + dy * (radius - gap) / gap
        return None

    def _contacts(self, x: float, y: float, radius: float) -> list[Point]:
        """For each solid cell near a body, the vector from its nearest point to the body's centre."""
        return [
            (
                x - min(max(x, column * TILE), (column + 1) * TILE),
                y - min(max(y, row * TILE), (row + 1) * TILE),
            )
            for row in range(int((y - radius) // TILE), int((y + radius) // TILE) + 1)
            for column in range(int((x - radius) // TILE), int((x + radius) // TILE) + 1)
            if self.stops(column, row)
        ]
