"""Steps from some goals, measured only as far as is asked, and quickly enough for the largest floor."""

from collections.abc import Iterable, Iterator

from triplebill.engine.space.grid import FEET, Cell, Grid

_ONLY_FEET = bytes(stops & FEET for stops in range(256))


class Flood:
    """Cells are numbered row by row, in a grid that has a closed border all round."""

    def __init__(self, grid: Grid, goals: Iterable[Cell]) -> None:
        self._size = grid.width, grid.height
        self._pitch = pitch = grid.width + 1
        obstacles = self.obstacles(grid)
        rows = (obstacles[start : start + grid.width] for start in range(0, len(obstacles), grid.width))
        self._closed = bytearray(b"\1" * pitch + b"\1".join(rows) + b"\1" * (pitch + 1))
        self._edge = [self._number(goal) for goal in goals if grid.contains(goal)]
        self._steps = dict.fromkeys(self._edge, 0)
        self._depth = 0
        for number in self._edge:
            self._closed[number] = 1

    @staticmethod
    def obstacles(grid: Grid) -> bytes:
        return bytes(grid.cells.translate(_ONLY_FEET))

    def steps(self, cell: Cell, most: int | None = None) -> int | None:
        """None if there is no way, or none as short as `most`."""
        if not (0 <= cell[0] < self._size[0] and 0 <= cell[1] < self._size[1]):
            return None
        number = self._number(cell)
        while not self._closed[number] and self._edge and (most is None or self._depth < most):
            self._spread()
        found = self._steps.get(number)
        return found if found is None or most is None or found <= most else None

    def reaches(self, cell: Cell) -> bool:
        return self.steps(cell) is not None

    def borders(self, cell: Cell) -> bool:
        column, row = cell
        return any(
            map(self.reaches, ((column + 1, row), (column, row + 1), (column - 1, row), (column, row - 1)))
        )

    def path_from(self, cell: Cell) -> Iterator[Cell]:
        """To the nearest goal, without that first cell."""
        steps, number, pitch = self.steps(cell), self._number(cell), self._pitch
        while steps:
            steps -= 1
            sides = number + 1, number + pitch, number - 1, number - pitch
            closer = [side for side in sides if self._steps.get(side) == steps]
            number = closer[steps % len(closer) - 1]  # Taking turns gives a diagonal, not an L.
            yield number % pitch, number // pitch - 1

    def _number(self, cell: Cell) -> int:
        return (cell[1] + 1) * self._pitch + cell[0]

    def _spread(self) -> None:
        closed, pitch, edge = self._closed, self._pitch, []
        for number in self._edge:
            for side in (number + 1, number + pitch, number - 1, number - pitch):
                if not closed[side]:
                    closed[side] = 1
                    edge.append(side)
        self._depth += 1
        self._edge = edge
        self._steps |= dict.fromkeys(edge, self._depth)
