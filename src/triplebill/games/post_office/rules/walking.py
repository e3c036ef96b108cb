"""How bodies get about: steps, knockback, doors and making room for each other."""

import math
from collections.abc import Iterator, Sequence

from triplebill.engine.space.geometry import bearing, direction, turn_toward
from triplebill.engine.space.grid import Cell, cell_at, centre
from triplebill.engine.space.paths import next_turn, route
from triplebill.games.post_office.rules.events import DoorOpened
from triplebill.games.post_office.rules.scenery import WALLS
from triplebill.games.post_office.rules.world import Body, Boss, Walker, World

_DOOR_REACH = 50
_DOOR_HELD_WITHIN = 76
_KNOCK_KEPT = 0.8
_MOST_KNOCK = 12
_ELBOW_ROOM = 4
_MOST_EASING = 6
_WEIGHT = {"innocent": 1, "soldier": 6, "player": 12, "boss": 100}


def step_by(world: World, body: Body, dx: float, dy: float) -> None:
    if length := math.hypot(dx, dy):
        body.x, body.y = world.floor.grid.slide(body.x, body.y, body.radius, dx, dy)
        reach = _DOOR_REACH / length
        _open_door(world, cell_at(body.x + dx * reach, body.y + dy * reach))
        _open_door(world, body.cell)


def step_along(world: World, body: Body, angle: float, distance: float) -> None:
    dx, dy = direction(angle)
    step_by(world, body, dx * distance, dy * distance)


def head_for(world: World, walker: Walker, goal: Cell) -> None:
    walker.way = route(world.floor.grid, walker.cell, goal)


def follow_way(world: World, walker: Walker, speed: float, *, facing_it: bool = True) -> bool:
    """Takes a step along the walker's way. False once there is none left."""
    turn = next_turn(world.floor.grid, walker.x, walker.y, walker.radius - 1, walker.way)
    if turn:
        angle = bearing(turn[0] - walker.x, turn[1] - walker.y)
        step_along(world, walker, angle, speed)
        if facing_it:
            walker.angle = turn_toward(walker.angle, angle, 12)
    return turn is not None


def knock(body: Body, angle: float, strength: float) -> None:
    dx, dy = direction(angle)
    strength = min(strength, _MOST_KNOCK - math.hypot(body.push_x, body.push_y))
    body.push_x += dx * strength
    body.push_y += dy * strength


def jostle(world: World, bodies: Sequence[Body]) -> None:
    """Plays out knockback, and eases apart bodies that overlap. The lighter gives way."""
    for body in bodies:
        if body.push_x or body.push_y:
            step_by(world, body, body.push_x, body.push_y)
            kept = _KNOCK_KEPT if math.hypot(body.push_x, body.push_y) > 0.3 else 0
            body.push_x, body.push_y = body.push_x * kept, body.push_y * kept
    shoves = {body.id: [0.0, 0.0] for body in bodies}
    for body, other, overlap in _overlaps(bodies):
        across, down = direction(body.bearing_to(other))
        share = min(overlap, _MOST_EASING) / (_WEIGHT[body.kind] + _WEIGHT[other.kind])
        for who, distance in ((other, share * _WEIGHT[body.kind]), (body, -share * _WEIGHT[other.kind])):
            shoves[who.id][0] += across * distance
            shoves[who.id][1] += down * distance
    for body in bodies:
        step_by(world, body, *shoves[body.id])


def _overlaps(bodies: Sequence[Body]) -> Iterator[tuple[Body, Body, float]]:
    """Each pair that stands too close, and by how much."""
    in_a_row = sorted(bodies, key=lambda body: body.x)
    for place, body in enumerate(in_a_row):
        near = body.radius + Boss.radius + _ELBOW_ROOM
        for other in in_a_row[place + 1 :]:
            if other.x - body.x > near:
                break
            room = body.radius + other.radius + _ELBOW_ROOM
            if abs(other.y - body.y) < room and (overlap := room - body.distance_to(other)) > 0:
                yield body, other, overlap


def close_doors(world: World) -> None:
    """Shuts the doors that nobody is near."""
    floor = world.floor
    for door in list(floor.open_doors):
        if all(math.dist((body.x, body.y), centre(door)) > _DOOR_HELD_WITHIN for body in world.bodies):
            floor.open_doors.remove(door)
            floor.grid.cells[door[1] * floor.grid.width + door[0]] |= WALLS["door"]


def _open_door(world: World, cell: Cell) -> None:
    """Opens the door in a cell, if there is one, and the other leaf of a double door."""
    floor = world.floor
    if world.plan.wall_at(*cell) == "door" and cell not in floor.open_doors:
        column, row = cell
        world.emit(DoorOpened(*centre(cell)))
        for leaf in (cell, (column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)):
            if world.plan.wall_at(*leaf) == "door" and leaf not in floor.open_doors:
                floor.open_doors.append(leaf)
                floor.grid.cells[leaf[1] * floor.grid.width + leaf[0]] &= ~WALLS["door"]
