"""Doors open for whoever walks up, and shut once nobody is near. A locked one opens for good to its card."""

from triplebill.engine.space.grid import TILE, Cell, centre
from triplebill.engine.space.paths import SIDES
from triplebill.games.post_office.content.tiles import WALLS, Wall
from triplebill.games.post_office.rules.events import DoorOpened, FoundLocked, Unlocked
from triplebill.games.post_office.rules.state import Player, World, middle_of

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
    """A player who is waiting to be helped up holds one open too."""
    floor = world.floor
    for door in list(floor.open_doors):
        middle = middle_of(door)
        lain_in = world.for_two and any(it.down and it.distance_to(middle) < TILE for it in world.in_play)
        if not (lain_in or world.bodies_near(middle, _HELD_WITHIN)):
            floor.open_doors.remove(door)
            floor.grid.cells[door[1] * floor.grid.width + door[0]] |= _SHUT


def unlock(world: World, door: Cell) -> None:
    """If it is a locked door whose card is held, with all of its leaves."""
    floor, wall = world.floor, world.plan.wall_at(*door)
    if not (wall and (keycard := WALLS[wall].keycard) and keycard in floor.keys and floor.grid.stops(*door)):
        return
    world.emit(Unlocked(*centre(door), keycard))
    leaves = [door]
    floor.grid.put(door, 0)
    for column, row in leaves:
        for leaf in ((column + dx, row + dy) for dx, dy in SIDES):
            if world.plan.wall_at(*leaf) is wall and floor.grid.stops(*leaf):
                floor.grid.put(leaf, 0)
                leaves.append(leaf)


def rattle(world: World, player: Player, door: Cell) -> None:
    """Tells a player who has walked into a locked door which card it needs."""
    if (wall := world.plan.wall_at(*door)) and (keycard := WALLS[wall].keycard):
        world.emit(FoundLocked(*centre(door), player.seat, keycard))
