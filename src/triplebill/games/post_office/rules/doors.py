"""Doors open for whoever walks up, and shut once nobody is near."""

import math

from triplebill.engine.space.grid import Cell, centre
from triplebill.games.post_office.content.tiles import WALLS, Wall
from triplebill.games.post_office.rules.events import DoorOpened
from triplebill.games.post_office.rules.state import World

_HELD_WITHIN = 76
_SHUT = WALLS[Wall.DOOR].stops


def open_door(world: World, door: Cell) -> None:
    """And the other leaf of a double door."""
    floor, (column, row) = world.floor, door
    if door in floor.open_doors:
        return
    world.emit(DoorOpened(*centre(door)))
    for leaf in (door, (column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)):
        if leaf in world.plan.doors and leaf not in floor.open_doors:
            floor.open_doors.append(leaf)
            floor.grid.cells[leaf[1] * floor.grid.width + leaf[0]] &= ~_SHUT


def close_doors(world: World) -> None:
    floor, bodies = world.floor, world.bodies
    for door in list(floor.open_doors):
        middle = centre(door)
        if all(math.dist((body.x, body.y), middle) > _HELD_WITHIN for body in bodies):
            floor.open_doors.remove(door)
            floor.grid.cells[door[1] * floor.grid.width + door[0]] |= _SHUT
