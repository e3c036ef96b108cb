"""How entities get about a room."""

import math

from triplebill.engine.space.geometry import ahead, bearing, turn_toward
from triplebill.engine.space.grid import Grid, cell_at
from triplebill.engine.space.paths import next_turn, route
from triplebill.games.before_the_sun.rules.entities import Entity, Foe, Round

_CLEARANCE = 14
"""Just under a body's radius, so that a way that brushes a wall still counts."""
_TURN = 9  # Degrees a tick.
_A_RUN = 2.15  # Pixels a tick: faster than anyone strolls.


def move(grid: Grid, entity: Entity, angle: float, distance: float) -> float:
    """Returns how far it got. With no hitbox, nothing is in its way."""
    x, y = entity.x, entity.y
    dx, dy = ahead(0, 0, angle, distance)
    if isinstance(entity.hitbox, Round):
        entity.x, entity.y = grid.slide(x, y, entity.hitbox.radius, dx, dy)
    else:
        entity.x, entity.y = x + dx, y + dy
    return math.hypot(entity.x - x, entity.y - y)


def walk_to(grid: Grid, foe: Foe, x: float, y: float, speed: float) -> bool:
    """Takes a step toward a place. True once there, or as near as the furniture allows."""
    if math.hypot(x - foe.x, y - foe.y) < _CLEARANCE:
        return True
    if grid.walkable(foe.x, foe.y, x, y, _CLEARANCE):
        foe.way = []
    else:
        foe.way = foe.way or route(grid, foe.cell, cell_at(x, y))
        if not (turn := next_turn(grid, foe.x, foe.y, _CLEARANCE, foe.way)):
            return True
        x, y = turn
    angle = bearing(x - foe.x, y - foe.y)
    foe.facing = turn_toward(foe.facing, angle, _TURN)
    moved = move(grid, foe, angle, speed)
    foe.stride += moved
    foe.gait = "run" if speed > _A_RUN else "walk"
    return moved < speed / 10
