"""How much of the floor is sure to be on the screen. The view's camera keeps this promise."""

from collections.abc import Callable

from triplebill.engine.space.grid import TILE
from triplebill.games.post_office.content.placed import Spot
from triplebill.games.post_office.rules.state import Place, World

ACROSS, DOWN = 560, 255
"""To each side of `World.middle`, in pixels."""
_COLUMNS, _ROWS = ACROSS // TILE + 1, DOWN // TILE + 1
"""The same in tiles, with those that are only partly on the screen."""


def on_screen(middle: Place, thing: Place | Spot, margin: float = 0) -> bool:
    return abs(thing.x - middle.x) <= ACROSS + margin and abs(thing.y - middle.y) <= DOWN + margin


def near_the_screen(middle: Place, margin: float) -> Callable[[Place], bool]:
    """`on_screen`, made ready to be asked about everyone on a floor."""
    x, y, across, down = middle.x, middle.y, ACROSS + margin, DOWN + margin
    return lambda thing: abs(thing.x - x) <= across and abs(thing.y - y) <= down


def mark_seen(world: World) -> None:
    """Adds what is on the screen to the map."""
    floor = world.floor
    (column, row), width, height = world.middle.cell, floor.grid.width, floor.grid.height
    left, right = max(0, column - _COLUMNS), min(width, column + _COLUMNS + 1)
    line = b"\1" * (right - left)
    for start in range(max(0, row - _ROWS) * width, min(height, row + _ROWS + 1) * width, width):
        floor.seen[start + left : start + right] = line
