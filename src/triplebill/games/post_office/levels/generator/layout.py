"""Where a floor's rooms are: rows of them, of uneven lengths, with corridors between some."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from triplebill.engine.sim.arithmetic import total
from triplebill.engine.sim.rng import Rng
from triplebill.games.post_office.levels.generator.draft import Area
from triplebill.games.post_office.levels.generator.rooms import Link, Role, Room

_WIDTHS = {Role.START: (9, 11), Role.SIDE_ROOM: (7, 10), Role.HALL: (15, 21), Role.ARENA: (21, 21)}
_HEIGHTS = 9, 12
_ARENA_HEIGHT = 13
_CORRIDOR_HEIGHT = 4
_SHARE_OF_HALLS = 0.62
_SHORTEST_ROW, _LONGEST_INDENT = 42, 9
_CORRIDORS = (True, False), (False, True), (True, True)
"""Whether there is one above the middle row, and whether there is one below it."""
_DOORWAY = 2


def lay_out_rooms(number: int, rng: Rng) -> list[Room]:
    """The arena is at a corner, and the start is in the row furthest from it."""
    length = _SHORTEST_ROW + min(number, 10)
    above, below = rng.pick(_CORRIDORS)
    height = rng.between(*_HEIGHTS)
    top, bottom = -1 - above * (_CORRIDOR_HEIGHT + 1), height + 1 + below * (_CORRIDOR_HEIGHT + 1)
    first = _row([Role.ARENA], length, rng)
    middle = _row([], length, rng)
    last = _row([Role.START], length, rng, shuffled=True)
    rooms = [Room(Area(x, 0, width, height), role) for role, x, width in middle]
    for role, x, width in first:
        tall = _ARENA_HEIGHT if role is Role.ARENA else rng.between(*_HEIGHTS)
        rooms.append(Room(Area(x, top - tall, width, tall), role, outward=-1))
    rooms += [
        Room(Area(x, bottom, width, rng.between(*_HEIGHTS)), role, outward=1) for role, x, width in last
    ]
    if above:
        rooms += _corridors(first, middle, top + 1, rng)
    if below:
        rooms += _corridors(last, middle, height + 1, rng)
    _flip(rooms, across=rng.happens(0.5), down=rng.happens(0.5))
    return rooms


def possible_links(rooms: Sequence[Room], rng: Rng) -> Iterator[Link]:
    """One for every two rooms that share enough wall."""
    for one, other in combinations(rooms, 2):
        if link := link_between(one, other, rng):
            yield link


def link_between(one: Room, other: Room, rng: Rng) -> Link | None:
    """Its doorway keeps a tile away from each corner."""
    x, y, width, height = one.area.grown(1).overlap(other.area.grown(1))
    spare = max(width, height) - _DOORWAY - 4
    if min(width, height) != 1 or spare < 0:
        return None
    along = 2 + rng.between(0, spare)
    if height == 1:
        return Link((one, other), Area(x + 1, y, width - 2, 1), Area(x + along, y, _DOORWAY, 1))
    return Link((one, other), Area(x, y + 1, 1, height - 2), Area(x, y + along, 1, _DOORWAY))


_Row = list[tuple[Role, int, int]]
"""The role, first column and width of each room."""


def _row(roles: list[Role], length: int, rng: Rng, *, shuffled: bool = False) -> _Row:
    sized = [(role, rng.between(*_WIDTHS[role])) for role in roles]
    while total(width + 1 for _, width in sized) < length:
        role = Role.HALL if rng.happens(_SHARE_OF_HALLS) else Role.SIDE_ROOM
        sized.append((role, rng.between(*_WIDTHS[role])))
    row, x = [], rng.between(0, _LONGEST_INDENT)
    for role, width in rng.shuffled(sized) if shuffled else sized:
        row.append((role, x, width))
        x += width + 1
    return row


def _corridors(one: _Row, other: _Row, y: int, rng: Rng) -> list[Room]:
    """Between two rows, in two lengths so that there can be a door part way along."""
    start = max(row[0][1] for row in (one, other))
    end = min(row[-1][1] + row[-1][2] for row in (one, other))
    split = (start + end) // 2 + rng.between(-5, 5)
    spans = (start, split - start), (split + 1, end - split - 1)
    return [Room(Area(x, y, width, _CORRIDOR_HEIGHT), Role.CORRIDOR) for x, width in spans]


def _flip(rooms: Sequence[Room], *, across: bool, down: bool) -> None:
    for room in rooms:
        if across:
            room.area = room.area._replace(x=-room.area.right)
        if down:
            room.area, room.outward = room.area._replace(y=-room.area.bottom), -room.outward
