"""How much of the floor is sure to be on a player's screen. The view's camera keeps this promise."""

from collections.abc import Callable, Sequence

from triplebill.engine.space.grid import TILE
from triplebill.games.post_office.content.placed import Spot
from triplebill.games.post_office.rules.state import Floor, Place

ACROSS, DOWN = 560, 255
"""To each side of the player, in pixels."""
_COLUMNS, _ROWS = ACROSS // TILE + 1, DOWN // TILE + 1
"""The same in tiles, with those that are only partly on the screen."""


def on_screen(player: Place, thing: Place | Spot, margin: float = 0) -> bool:
    return abs(thing.x - player.x) <= ACROSS + margin and abs(thing.y - player.y) <= DOWN + margin


def on_a_screen(players: Sequence[Place], thing: Place | Spot, margin: float = 0) -> bool:
    return any(on_screen(player, thing, margin) for player in players)


def near_a_screen(players: Sequence[Place], margin: float) -> Callable[[Place], bool]:
    """`on_screen` for any of the players, made ready to be asked about everyone on a floor."""
    across, down = ACROSS + margin, DOWN + margin

    def near(thing: Place) -> bool:
        for player in players:
            if abs(thing.x - player.x) <= across and abs(thing.y - player.y) <= down:
                return True
        return False

    return near


def mark_seen(floor: Floor, player: Place) -> None:
    """Adds what is on a player's screen to the map."""
    (column, row), width, height = player.cell, floor.grid.width, floor.grid.height
    left, right = max(0, column - _COLUMNS), min(width, column + _COLUMNS + 1)
    line = b"\1" * (right - left)
    for start in range(max(0, row - _ROWS) * width, min(height, row + _ROWS + 1) * width, width):
        floor.seen[start + left : start + right] = line
