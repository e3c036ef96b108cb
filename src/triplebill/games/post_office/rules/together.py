"""Keeps two players on one screen, in such a way that neither can hold the other up.

The edge of the screen stops them. If they go on pulling apart, the one behind is forwarded to the other.
"""

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import Point
from triplebill.games.post_office.rules.directions import map_dots
from triplebill.games.post_office.rules.forwarding import forward
from triplebill.games.post_office.rules.screen import ACROSS, DOWN
from triplebill.games.post_office.rules.state import Player, World

FORWARDED_AFTER = seconds(1.5)
FURTHEST_APART = 2 * (ACROSS - 20), 2 * (DOWN - 20)


def keep_together(world: World, before: list[Point]) -> None:
    """`before` is where each seat stood as the tick began."""
    if len(pair := world.in_play) < 2:
        return
    first, second = pair
    pulling = []
    if abs(first.x - second.x) > FURTHEST_APART[0] or abs(first.y - second.y) > FURTHEST_APART[1]:
        for player, other in ((first, second), (second, first)):
            if _hold_back(world, player, before[player.seat], other):
                pulling.append(player)
    world.floor.strain = world.floor.strain + 1 if pulling else max(0, world.floor.strain - 2)
    if pulling and world.floor.strain >= FORWARDED_AFTER:
        leader = min(pulling, key=lambda player: (player.down > 0, len([*map_dots(world, player)])))
        forward(world, world.players[1 - leader.seat], leader)


def _hold_back(world: World, player: Player, was: Point, other: Player) -> bool:
    """Undoes the part of a step that led too far from the other. False if none did."""
    across, down = abs(player.x - other.x), abs(player.y - other.y)
    x = was[0] if across > max(FURTHEST_APART[0], abs(was[0] - other.x)) else player.x
    y = was[1] if down > max(FURTHEST_APART[1], abs(was[1] - other.y)) else player.y
    if (x, y) == (player.x, player.y):
        return False
    player.x, player.y = (x, y) if world.floor.grid.fits(x, y, player.spec.radius) else was
    return True
