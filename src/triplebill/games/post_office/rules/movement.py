"""How bodies get about: steps, paths, knockback, and making room for each other."""

import math
from collections.abc import Iterator, Sequence
from operator import attrgetter

from triplebill.engine.space.geometry import ahead, bearing, direction, turn_toward
from triplebill.engine.space.grid import FEET, SHOTS, TILE, Cell, Grid, cell_at
from triplebill.engine.space.paths import next_turn, route
from triplebill.games.post_office.content.bodies import WIDEST_BODY
from triplebill.games.post_office.content.modes import Stuck
from triplebill.games.post_office.rules.doors import open_door
from triplebill.games.post_office.rules.footing import get_stuck, on_a_puddle
from triplebill.games.post_office.rules.mechanics.beats import too_late_to_cross
from triplebill.games.post_office.rules.state import Body, Boss, Enemy, Npc, Player, World

SEARCHES_A_TICK = 3
"""Paths that may be planned. Whoever misses out tries again."""
_DOOR_REACH = 50
_PATH_TURN = 12
"""Degrees a tick that someone turns to face along their path."""
_KNOCKBACK_KEPT, _SLIDE_KEPT = 0.8, 0.95
_A_RUN = 2.5
"""Pixels a tick. Anyone but a player who steps on a puddle this fast falls over."""
_GRIP = 0.06
"""The share of a step that is added to a slide."""
_MIN_KNOCKBACK, _MAX_KNOCKBACK = 0.2, 12
_ELBOW_ROOM = 4
_MAX_SHOVE = 6
_TOO_TALL_TO_FLY_OVER = bytes(FEET if stops & FEET and stops & SHOTS else 0 for stops in range(256))


def obstacles_for(world: World, body: Body) -> Grid:
    grid = world.floor.grid
    return (
        Grid(grid.width, grid.height, grid.cells.translate(_TOO_TALL_TO_FLY_OVER))
        if body.spec.flies
        else grid
    )


def step_by(world: World, body: Body, dx: float, dy: float) -> None:
    """Moves a body, willing or not."""
    if length := math.hypot(dx, dy):
        body.x, body.y = x, y = obstacles_for(world, body).slide(body.x, body.y, body.spec.radius, dx, dy)
        reach, doors = _DOOR_REACH / length, world.plan.doors
        for cell in (cell_at(x + dx * reach, y + dy * reach), cell_at(x, y)):
            if cell in doors:
                open_door(world, cell)


def walk(world: World, body: Body, dx: float, dy: float) -> None:
    """A step that a body means to take. On a puddle it only steers a slide."""
    if body.stuck:
        return
    if isinstance(body, Boss) or not on_a_puddle(world, body):
        step_by(world, body, dx, dy)
    else:
        if isinstance(body, Npc) and math.hypot(dx, dy) > _A_RUN and not body.grace:
            get_stuck(world, body, Stuck.FALLEN)
        grip = _GRIP if body.push_x or body.push_y else 1
        body.push_x, body.push_y = body.push_x + dx * grip, body.push_y + dy * grip


def step_along(world: World, body: Body, angle: float, distance: float) -> None:
    dx, dy = direction(angle)
    walk(world, body, dx * distance, dy * distance)


def may_search(world: World) -> bool:
    """Uses up one of this tick's searches."""
    world.floor.searches_left -= 1
    return world.floor.searches_left >= 0


def head_for(world: World, npc: Npc, goal: Cell) -> bool:
    """False if no more paths can be planned this tick."""
    if planned := may_search(world):
        npc.path = route(obstacles_for(world, npc), npc.cell, goal)
    return planned


def follow_path(
    world: World, npc: Npc, speed: float, *, facing_it: bool = True, careful: bool = False
) -> bool:
    """Takes a step along the path. False once there is none left. The `careful` wait for hazards."""
    if not npc.path:
        return False
    turn = next_turn(obstacles_for(world, npc), npc.x, npc.y, npc.spec.radius - 1, npc.path)
    if turn:
        angle = bearing(turn[0] - npc.x, turn[1] - npc.y)
        if not (careful and _must_wait(world, npc, angle)):
            step_along(world, npc, angle, speed)
        if facing_it:
            npc.angle = turn_toward(npc.angle, angle, npc.spec.turn if isinstance(npc, Enemy) else _PATH_TURN)
    return turn is not None


def knock_back(body: Body, angle: float, strength: float) -> None:
    if body.spec.speed:
        dx, dy = direction(angle)
        strength = min(strength, _MAX_KNOCKBACK - math.hypot(body.push_x, body.push_y))
        body.push_x += dx * strength
        body.push_y += dy * strength


def jostle(world: World, bodies: Sequence[Body]) -> None:
    """Plays out knockback, and eases apart bodies that overlap. The lighter gives way."""
    for body in bodies:
        if body.push_x or body.push_y:
            _drift(world, body)
    shoves: dict[int, tuple[float, float]] = {}
    for body, other, overlap in _overlaps(bodies):
        across, down = direction(body.bearing_to(other))
        share = min(overlap, _MAX_SHOVE) / (body.spec.weight + other.spec.weight)
        for who, distance in ((other, share * body.spec.weight), (body, -share * other.spec.weight)):
            dx, dy = shoves.get(who.id, (0.0, 0.0))
            shoves[who.id] = dx + across * distance, dy + down * distance
    for body in bodies:
        if body.id in shoves and body.spec.speed:
            step_by(world, body, *shoves[body.id])


def _must_wait(world: World, npc: Npc, angle: float) -> bool:
    entering = cell_at(*ahead(npc.x, npc.y, angle, TILE / 4))
    return too_late_to_cross(world, entering) and not too_late_to_cross(world, npc.cell)


def _drift(world: World, body: Body) -> None:
    x, y, sliding = body.x, body.y, on_a_puddle(world, body) and not isinstance(body, Boss)
    step_by(world, body, body.push_x, body.push_y)
    if sliding:  # A wall stops a slide.
        body.push_x, body.push_y = (body.x - x) * _SLIDE_KEPT, (body.y - y) * _SLIDE_KEPT
    else:
        body.push_x, body.push_y = body.push_x * _KNOCKBACK_KEPT, body.push_y * _KNOCKBACK_KEPT
    if math.hypot(body.push_x, body.push_y) < _MIN_KNOCKBACK:
        body.push_x = body.push_y = 0


def _overlaps(bodies: Sequence[Body]) -> Iterator[tuple[Body, Body, float]]:
    """Each pair that stands too close, and by how much. Fliers pass over walkers. Players pass each other."""
    west_to_east = sorted(bodies, key=attrgetter("x"))
    for index, body in enumerate(west_to_east):
        reach = body.spec.radius + _ELBOW_ROOM
        near = reach + WIDEST_BODY
        for other in west_to_east[index + 1 :]:
            if other.x - body.x > near:
                break
            if abs(other.y - body.y) < near and other.spec.flies == body.spec.flies:
                overlap = reach + other.spec.radius - body.distance_to(other)
                if overlap > 0 and not (isinstance(body, Player) and isinstance(other, Player)):
                    yield body, other, overlap
