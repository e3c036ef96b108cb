"""Furnishes each room: its set piece, then its islands, its sign and whatever stands along its walls."""

from collections.abc import Iterator

from triplebill.engine.sim.rng import Rng
from triplebill.engine.space.grid import TILE
from triplebill.games.post_office.content.bosses import BossKind
from triplebill.games.post_office.content.devices import Device
from triplebill.games.post_office.content.props import PROPS, Prop
from triplebill.games.post_office.content.tiles import Wall
from triplebill.games.post_office.levels.generator import styles
from triplebill.games.post_office.levels.generator.draft import (
    NORTH,
    SOUTH,
    Area,
    Draft,
    facing,
    steps_between,
)
from triplebill.games.post_office.levels.generator.furniture import (
    along_walls,
    fits_against_wall,
    free_cells,
    open_floor,
    put_furniture,
)
from triplebill.games.post_office.levels.generator.patterns import ARENA_PATTERNS, HALL_PATTERNS, Pattern
from triplebill.games.post_office.levels.generator.rooms import Layout, Role, Room
from triplebill.games.post_office.levels.generator.set_pieces import build_set_piece
from triplebill.games.post_office.levels.things import ThingClass

_LANE = 2
"""Tiles from the walls to the nearest island."""
_BEGINS_A_RUN, _GOES_ON = 0.3, 0.55
"""The likelihood of furniture along a wall: after a gap, and beside other furniture."""
_BEGINS_IN_A_CORRIDOR = 0.12
_LETTERS_TO_A_TILE = 4
_TILES_TO_A_SCRAP = 35
_NUDGE = 8
"""Pixels by which litter is off the middle of its tile."""


def furnish(draft: Draft, layout: Layout, boss: BossKind, rng: Rng) -> None:
    """The rest is left to `dress`, until everything that needs a wall has one."""
    unused: dict[Device | None, list[Pattern]] = {}
    for room in layout.rooms:
        if room.role is Role.START:
            draft.put(ThingClass.START, room.area.middle, facing(room.area.middle, room.entrance))
            draft.put(Prop.CREST, room.area.middle)
            draft.taken.update(Area(*room.area.middle, 1, 1).grown(1).cells())
        elif room.role is Role.ARENA and room.mechanic:
            _put_elevator(draft, room)
            _cut_corners(draft, room)
            build_set_piece(draft, room, ARENA_PATTERNS[room.mechanic], boss, rng)
        elif room.role in (Role.HALL, Role.SEALED):
            unused[room.mechanic] = unused.get(room.mechanic) or rng.shuffled(HALL_PATTERNS[room.mechanic])
            build_set_piece(draft, room, unused[room.mechanic].pop(), boss, rng)
        if room.style is styles.TOILETS:
            _put_stalls(draft, room)
        elif room.role in (Role.HALL, Role.SEALED, Role.SIDE_ROOM):
            _put_islands(draft, room, rng)
        room.floor = open_floor(draft, room)
    said: list[str] = []
    for room in layout.rooms:
        _put_sign(draft, room, said, rng)


def dress(draft: Draft, layout: Layout, rng: Rng) -> None:
    for room in layout.rooms:
        _line_walls(draft, room, rng)
        spots = rng.shuffled(free_cells(draft, room))
        for x, y in spots[: 1 + len(spots) // _TILES_TO_A_SCRAP]:
            across, down = (TILE // 2 + rng.between(-_NUDGE, _NUDGE) for _ in range(2))
            draft.drop(rng.pick(room.style.litter), x * TILE + across, y * TILE + down, rng.between(0, 359))


def _put_elevator(draft: Draft, room: Room) -> None:
    """In the middle of the outer wall."""
    area = room.area
    cabin = Area(area.middle[0] - 1, area.y if room.outward < 0 else area.bottom - 1, 2, 2)
    draft.put(ThingClass.ELEVATOR, (cabin.x, cabin.y), NORTH if room.outward < 0 else SOUTH)
    draft.taken.update(cabin.grown(1).cells())


def _cut_corners(draft: Draft, room: Room) -> None:
    """They are further than a boss can shoot."""
    for corner in room.area.corners:
        near = (cell for cell in Area(*corner, 1, 1).grown(1).cells() if steps_between(cell, corner) <= 1)
        draft.walls.update(dict.fromkeys(near, Wall.PLAIN))


def _put_stalls(draft: Draft, room: Room) -> None:
    """Each has a partition on its right."""
    for y, side in ((room.area.y, NORTH), (room.area.bottom, SOUTH)):
        for x in range(room.area.x, room.area.right, 2):
            if fits_against_wall(draft, Area(x, y, 2, 1), side):
                draft.put(Prop.TOILET, (x, y), side)
                draft.walls[x + 1, y] = Wall.PLAIN


def _put_islands(draft: Draft, room: Room, rng: Rng) -> None:
    for area in _bare_parts(room):
        fitting = [each for each in room.style.islands if PROPS[each].width <= area.width]
        if not fitting:
            continue
        prop = rng.pick(fitting)
        across, down = PROPS[prop].width + 1, PROPS[prop].height + 2
        columns, rows = (area.width + 1) // across, (area.height + 2) // down
        left = area.x + (area.width + 1 - columns * across) // 2
        top = area.y + (area.height + 2 - rows * down) // 2
        for column, row in Area(0, 0, columns, rows).cells():
            put_furniture(draft, prop, (left + column * across, top + row * down), NORTH, rng)


def _bare_parts(room: Room) -> Iterator[Area]:
    """Of its middle, with a gangway beside any set piece."""
    inner, piece = room.area.grown(-_LANE), room.set_piece
    if piece:
        yield inner._replace(width=piece.x - inner.x - 1)
        yield inner._replace(x=piece.right + 2, width=inner.right - piece.right - 1)
    else:
        yield inner


def _put_sign(draft: Draft, room: Room, said: list[str], rng: Rng) -> None:
    """In the lane along one wall, unless it has nothing new to say that fits."""
    area = room.area
    fitting = [each for each in room.style.signs if len(each) <= area.width * _LETTERS_TO_A_TILE]
    if fresh := [each for each in fitting if each not in said]:
        said.append(text := rng.pick(fresh))
        under_the_elevator = room.role is Role.ARENA and room.outward < 0
        x, y = area.middle[0], area.bottom - 1 if under_the_elevator else area.y + 1
        half = len(text) // (2 * _LETTERS_TO_A_TILE)
        draft.put(Prop.SIGN, (x, y), text=text)
        draft.taken.update(Area(x - half, y, 2 * half + 1, 1).cells())


def _line_walls(draft: Draft, room: Room, rng: Rng) -> None:
    """In runs of one kind, as furniture usually stands."""
    begins = _BEGINS_IN_A_CORRIDOR if room.role is Role.CORRIDOR else _BEGINS_A_RUN
    run: Prop | None = None
    for cell, side in along_walls(room.area):
        if cell in draft.solid:
            continue
        prop = run or rng.pick(room.style.along_walls)
        area = Area(*cell, *PROPS[prop].size(side))
        if rng.happens(_GOES_ON if run else begins) and fits_against_wall(draft, area, side):
            draft.put(prop, cell, side)
            run = prop if rng.happens(_GOES_ON) else rng.pick(room.style.along_walls)
        else:
            run = None
