"""How people get about a room."""

import math

from triplebill.engine.space.geometry import ahead, bearing, turn_toward
from triplebill.engine.space.grid import Grid, cell_at
from triplebill.engine.space.paths import next_turn, route
from triplebill.games.before_the_sun.content.foes import FOES, FoeKind
from triplebill.games.before_the_sun.content.gaits import Gait
from triplebill.games.before_the_sun.content.street import HOUSES
from triplebill.games.before_the_sun.rules.entities import Foe, Person
from triplebill.games.before_the_sun.rules.state import World

_CLEARANCE = 14
"""Just under a body's radius, so that a path that brushes a wall still counts."""
_TURN = 9  # Degrees a tick.
_RUNS_ABOVE = 2.15  # Pixels a tick: faster than anyone strolls.
_STUCK_BELOW = 10
"""Someone who makes less than one part in this many of their step can get no nearer."""


def rush_of(kind: FoeKind, house: int) -> float:
    return FOES[kind].rush * HOUSES[house].haste


def grid_for(world: World, foe: Foe) -> Grid:
    room = world.open_house.rooms[foe.room]
    return room.wall_grid if FOES[foe.kind].passes_furniture else room.grid


def move(grid: Grid, person: Person, angle: float, distance: float) -> float:
    """Returns how far they got."""
    x, y = person.x, person.y
    person.x, person.y = grid.slide(x, y, person.hitbox.radius, *ahead(0, 0, angle, distance))
    return math.hypot(person.x - x, person.y - y)


def walk_to(grid: Grid, foe: Foe, x: float, y: float, speed: float) -> bool:
    """Takes a step toward a place. True once there, or as near as the furniture allows."""
    if math.hypot(x - foe.x, y - foe.y) < _CLEARANCE:
        return True
    if grid.walkable(foe.x, foe.y, x, y, _CLEARANCE):
        foe.path = []
    else:
        foe.path = foe.path or route(grid, foe.cell, cell_at(x, y))
        if not (turn := next_turn(grid, foe.x, foe.y, _CLEARANCE, foe.path)):
            return True
        x, y = turn
    angle = bearing(x - foe.x, y - foe.y)
    foe.facing = turn_toward(foe.facing, angle, _TURN)
    moved = move(grid, foe, angle, speed)
    foe.stride += moved
    foe.gait = Gait.RUN if speed > _RUNS_ABOVE else Gait.WALK
    return moved < speed / _STUCK_BELOW
