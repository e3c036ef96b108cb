"""Where in a room things can go. Nothing solid stands in the lane that runs a tile in from its walls."""

from collections.abc import Iterator

from triplebill.engine.sim.rng import Rng
from triplebill.engine.space.grid import TILE, Cell, cell_at
from triplebill.engine.space.paths import SIDES
from triplebill.games.post_office.content.props import PROPS, Prop
from triplebill.games.post_office.content.tiles import WALLS
from triplebill.games.post_office.levels.generator.draft import EAST, NORTH, SOUTH, STEPS, WEST, Area, Draft
from triplebill.games.post_office.levels.generator.rooms import Room

_SEATED = Prop.DESK, Prop.CUBICLE, Prop.CONSOLE, Prop.LAB_BENCH, Prop.GRAND_DESK
_CHAIR_GAP, _CHAIR_SWIVEL = 36, 30
"""Pixels from the middle of its desk, and degrees."""


def put_furniture(draft: Draft, prop: Prop, cell: Cell, rotation: int, rng: Rng) -> None:
    """A desk comes with its chair."""
    draft.put(prop, cell, rotation)
    if prop in _SEATED:
        (width, height), (back_x, back_y) = PROPS[prop].size(rotation), STEPS[rotation]
        x = (2 * cell[0] + width) * TILE // 2 - back_x * _CHAIR_GAP
        y = (2 * cell[1] + height) * TILE // 2 - back_y * _CHAIR_GAP
        if cell_at(x, y) not in draft.walls:
            draft.drop(Prop.CHAIR, x, y, rotation + rng.between(-_CHAIR_SWIVEL, _CHAIR_SWIVEL))


def along_walls(area: Area) -> Iterator[tuple[Cell, int]]:
    """Each cell that touches one wall, and the side that the wall is on."""
    for side, y in ((NORTH, area.y), (SOUTH, area.bottom)):
        yield from (((x, y), side) for x in range(area.x + 1, area.right))
    for side, x in ((WEST, area.x), (EAST, area.right)):
        yield from (((x, y), side) for y in range(area.y + 1, area.bottom))


def fits_against_wall(draft: Draft, area: Area, side: int) -> bool:
    """Whether it is free, and has a wall behind it that will always be there."""
    dx, dy = STEPS[side]
    behind = (draft.walls.get((x + dx, y + dy)) for x, y in area.cells())
    return draft.is_free(area.cells()) and all(wall and WALLS[wall].solid for wall in behind)


def wall_spots(draft: Draft, room: Room) -> list[Cell]:
    """Where a switch, an alarm or a target could stand."""
    return [
        cell for cell, side in along_walls(room.area) if fits_against_wall(draft, Area(*cell, 1, 1), side)
    ]


def open_floor(draft: Draft, room: Room) -> list[Cell]:
    """The cells that can be walked to, nearest the entrance first.

    The corners are left out, as furniture along the walls may yet box one in.
    """
    unreached = set(room.area.cells()).difference(draft.solid, draft.walls, room.area.corners)
    queue = [room.entrance]
    for x, y in queue:
        for dx, dy in SIDES:
            if (cell := (x + dx, y + dy)) in unreached:
                unreached.remove(cell)
                queue.append(cell)
    return queue[1:]


def free_cells(draft: Draft, room: Room) -> list[Cell]:
    """Those of its open floor that have nothing on them."""
    return [cell for cell in room.floor if cell not in draft.taken]
