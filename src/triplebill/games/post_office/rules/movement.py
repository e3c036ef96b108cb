"""How bodies get about: steps, paths, knockback, and making room for each other."""

import math
from collections.abc import Iterator, Sequence
from operator import attrgetter

from triplebill.engine.space.geometry import bearing, direction, turn_toward
from triplebill.engine.space.grid import Cell, cell_at
from triplebill.engine.space.paths import next_turn, route
from triplebill.games.post_office.content.bodies import BODIES
from triplebill.games.post_office.rules.doors import open_door
from triplebill.games.post_office.rules.state import Body, Npc, World

_DOOR_REACH = 50
_PATH_TURN = 12
"""Degrees a tick that someone turns to face along their path."""
_KNOCKBACK_KEPT = 0.8
_MIN_KNOCKBACK, _MAX_KNOCKBACK = 0.3, 12
_ELBOW_ROOM = 4
_MAX_SHOVE = 6
_WIDEST_BODY = max(spec.radius for spec in BODIES.values())


def step_by(world: World, body: Body, dx: float, dy: float) -> None:
    if length := math.hypot(dx, dy):
        body.x, body.y = x, y = world.floor.grid.slide(body.x, body.y, body.spec.radius, dx, dy)
        reach, doors = _DOOR_REACH / length, world.plan.doors
        for cell in (cell_at(x + dx * reach, y + dy * reach), cell_at(x, y)):
            if cell in doors:
                open_door(world, cell)


def step_along(world: World, body: Body, angle: float, distance: float) -> None:
    dx, dy = direction(angle)
    step_by(world, body, dx * distance, dy * distance)


def head_for(world: World, npc: Npc, goal: Cell) -> None:
    npc.path = route(world.floor.grid, npc.cell, goal)


def follow_path(world: World, npc: Npc, speed: float, *, facing_it: bool = True) -> bool:
    """Takes a step along the path. False once there is none left."""
    turn = next_turn(world.floor.grid, npc.x, npc.y, npc.spec.radius - 1, npc.path) if npc.path else None
    if turn:
        angle = bearing(turn[0] - npc.x, turn[1] - npc.y)
        step_along(world, npc, angle, speed)
        if facing_it:
            npc.angle = turn_toward(npc.angle, angle, _PATH_TURN)
    return turn is not None


def knock_back(body: Body, angle: float, strength: float) -> None:
    dx, dy = direction(angle)
    strength = min(strength, _MAX_KNOCKBACK - math.hypot(body.push_x, body.push_y))
    body.push_x += dx * strength
    body.push_y += dy * strength


def jostle(world: World, bodies: Sequence[Body]) -> None:
    """Plays out knockback, and eases apart bodies that overlap. The lighter gives way."""
    for body in bodies:
        if body.push_x or body.push_y:
            step_by(world, body, body.push_x, body.push_y)
            kept = _KNOCKBACK_KEPT if math.hypot(body.push_x, body.push_y) > _MIN_KNOCKBACK else 0
            body.push_x, body.push_y = body.push_x * kept, body.push_y * kept
    shoves: dict[int, tuple[float, float]] = {}
    for body, other, overlap in _overlaps(bodies):
        across, down = direction(body.bearing_to(other))
        share = min(overlap, _MAX_SHOVE) / (body.spec.weight + other.spec.weight)
        for who, distance in ((other, share * body.spec.weight), (body, -share * other.spec.weight)):
            dx, dy = shoves.get(who.id, (0.0, 0.0))
            shoves[who.id] = dx + across * distance, dy + down * distance
    for body in bodies:
        if body.id in shoves:
            step_by(world, body, *shoves[body.id])


def _overlaps(bodies: Sequence[Body]) -> Iterator[tuple[Body, Body, float]]:
    """Each pair that stands too close, and by how much."""
    west_to_east = sorted(bodies, key=attrgetter("x"))
    for index, body in enumerate(west_to_east):
        reach = body.spec.radius + _ELBOW_ROOM
        near = reach + _WIDEST_BODY
        for other in west_to_east[index + 1 :]:
            if other.x - body.x > near:
                break
            if abs(other.y - body.y) < near:
                overlap = reach + other.spec.radius - body.distance_to(other)
                if overlap > 0:
                    yield body, other, overlap
