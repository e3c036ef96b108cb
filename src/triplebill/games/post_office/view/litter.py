"""What a fight leaves on the floor, kept off the walls and the signs, and too thin to hide a shot."""

from collections import Counter

from triplebill.engine.draw.context import ViewContext
from triplebill.engine.draw.particles import Particle
from triplebill.engine.space.grid import TILE, Cell, Grid, cell_at
from triplebill.games.post_office.view.building import Building

_KEPT, _ALPHA, _RADIUS = 0.6, 0.6, 5
_MOST_ON_A_TILE = 3
_SCORCH_RADIUS = 34
_SCORCH_NUDGES = sorted(
    ((across * 0.8 * TILE, down * 0.8 * TILE) for across in (0, -1, 1) for down in (0, -1, 1)),
    key=lambda nudge: abs(nudge[0]) + abs(nudge[1]),
)


class Litter:
    def __init__(self, context: ViewContext, building: Building, grid: Grid) -> None:
        self._rng = context.rng
        self._building = building
        self._grid = grid
        self._pieces: Counter[Cell] = Counter()
        self._scorched: set[Cell] = set()

    def settle(self, piece: Particle) -> None:
        """Whatever comes down on the open floor may stay there."""
        if self._rng.happens(_KEPT) and self._grid.fits(piece.x, piece.y, _RADIUS):
            self.leave(piece.sprite, piece.x, piece.y, piece.angle, _ALPHA)

    def leave(self, sprite: str, x: float, y: float, angle: float, alpha: float = 1) -> None:
        """What is left of someone is opaque, and there is always room for it."""
        cell = cell_at(x, y)
        if (alpha == 1 or self._pieces[cell] < _MOST_ON_A_TILE) and not self._building.has_sign_at(x, y):
            self._pieces[cell] += 1
            self._building.backdrop.stamp(sprite, x, y, angle, alpha)

    def scorch(self, x: float, y: float) -> None:
        """On the nearest stretch of open floor, if there is one."""
        places = ((x + across, y + down) for across, down in _SCORCH_NUDGES)
        place = next((each for each in places if self._grid.fits(*each, _SCORCH_RADIUS)), None)
        if place and cell_at(*place) not in self._scorched:
            self._scorched.add(cell_at(*place))
            self._building.backdrop.stamp("scorch", *place, self._rng.within(180))
