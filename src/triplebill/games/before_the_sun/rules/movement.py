"""How people get about a room."""

import math

from triplebill.engine.space.geometry import Point, ahead, bearing, turn_toward
from triplebill.engine.space.grid import Grid, cell_at, centre
from triplebill.engine.space.paths import distances, next_turn, route
from triplebill.games.before_the_sun.content.doorways import SIDES
from triplebill.games.before_the_sun.content.foes import FOES, FoeKind
from triplebill.games.before_the_sun.content.gaits import GAITS, Gait
from triplebill.games.before_the_sun.content.modes import DIFFICULTIES
from triplebill.games.before_the_sun.content.street import HOUSES
from triplebill.games.before_the_sun.rules.entities import BODY, Foe, Person
from triplebill.games.before_the_sun.rules.state import Room, World

_CLEARANCE = 14
"""Just under a body's radius, so that a path that brushes a wall still counts."""
_TURN = 9  # Degrees a tick.
_RUNS_ABOVE = 2.15  # Pixels a tick: faster than anyone strolls.
_FASTEST = GAITS[Gait.RUN].speed - 0.1
"""Dan can outrun anyone, unless he has a prize to carry."""
_A_CROWD, _PLANS_A_TICK = 10, 3
_STUCK_BELOW = 10
"""Someone who makes less than one part in this many of their step can get no nearer."""


def rush_of(world: World, kind: FoeKind) -> float:
    return min(_FASTEST, FOES[kind].rush * HOUSES[world.level].haste * DIFFICULTIES[world.difficulty].haste)


def grid_for(world: World, foe: Foe) -> Grid:
    room = world.open_house.rooms[foe.room]
    return room.wall_grid if FOES[foe.kind].passes_furniture else room.grid


def standing_room(room: Room, x: float, y: float) -> Point:
    """The place, if it is open floor that can be walked to from the doors, or else the nearest that is."""
    reached = distances(room.grid, [cell_at(*SIDES[room.plan.doors[0]].landing)])
    column, row = cell_at(x, y)
    if (column, row) in reached and room.grid.fits(x, y, BODY.radius):
        return x, y
    return centre(min(reached, key=lambda cell: abs(cell[0] - column) + abs(cell[1] - row)))


def move(grid: Grid, person: Person, angle: float, distance: float) -> float:
    """Returns how far they got."""
    x, y = person.x, person.y
    person.x, person.y = grid.slide(x, y, person.hitbox.radius, *ahead(0, 0, angle, distance))
    return math.hypot(person.x - x, person.y - y)


def walk_to(world: World, foe: Foe, x: float, y: float, speed: float) -> bool:
    """Takes a step toward a place. True once there, or as near as the furniture allows."""
    if math.hypot(x - foe.x, y - foe.y) < _CLEARANCE:
        return True
    grid = grid_for(world, foe)
    if grid.walkable(foe.x, foe.y, x, y, _CLEARANCE):
        foe.path = []
    elif not (foe.path or _may_plan(world, foe)):
        return False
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


def _may_plan(world: World, foe: Foe) -> bool:
    """Finding a path is slow, and one noise can set everyone off at once, so those in a crowd take turns."""
    foes = len(world.open_house.ghosts) + len(world.open_house.roamers)
    return foes <= _A_CROWD or (world.clock + foe.id) % (foes // _PLANS_A_TICK) == 0
