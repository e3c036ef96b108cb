"""Chooses what hangs on a room's walls and lies about its floor. None of it has any part in play."""

import random
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from triplebill.engine.space.geometry import Point
from triplebill.engine.space.grid import TILE, Cell, block
from triplebill.games.before_the_sun.content.doorways import SIDES
from triplebill.games.before_the_sun.content.furniture import BLANK_SIZE, CONTAINERS, FIXTURES
from triplebill.games.before_the_sun.content.plans import COLUMNS, ROWS, RoomPlan
from triplebill.games.before_the_sun.content.tiles import GROUNDS, Ground, RoomKind
from triplebill.games.before_the_sun.view.decor import Decor


class Dressing(NamedTuple):
    """The names of sprites, with spaces between. One that is named twice is twice as likely."""

    hung: str
    strewn: str


DRESSINGS: Mapping[RoomKind, Dressing] = {
    RoomKind.HALL: Dressing(
        hung="coats no-callers barometer stag mirror cuckoo-clock radiator seascape mousehole",
        strewn="letters letters paws paws newspaper slippers leaves leaves spill",
    ),
    RoomKind.KITCHEN: Dressing(
        hung="jars onions plates brooms cuckoo-clock towels mousehole",
        strewn="flour flour spill spill paws paws puddle crack crack newspaper",
    ),
    RoomKind.PARLOUR: Dressing(
        hung="wedding seascape plates cuckoo-clock mirror pike butterflies radiator mousehole",
        strewn="knitting cards cards newspaper slippers spill books paws letters",
    ),
    RoomKind.BEDROOM: Dressing(
        hung="rest-in-quiet wedding mirror water-bottle coats radiator seascape mousehole",
        strewn="slippers socks socks knitting books letters paws spill",
    ),
    RoomKind.STUDY: Dressing(
        hung="map shelf stag pike butterflies barometer ladder mousehole",
        strewn="papers papers papers books books spill spill letters newspaper",
    ),
    RoomKind.BATHROOM: Dressing(
        hung="towels bath-night mirror water-bottle pipes radiator brooms",
        strewn="puddle puddle puddle drain socks crack crack slippers newspaper",
    ),
    RoomKind.CELLAR: Dressing(
        hung="bottles tools ladder pipes jars brooms onions mousehole",
        strewn="crack crack crack straw straw straw drain puddle puddle spill paws",
    ),
    RoomKind.CONSERVATORY: Dressing(
        hung="fern trellis tools fern trellis ladder",
        strewn="leaves leaves leaves leaves hose puddle puddle drain crack paws",
    ),
}
_MEDALLIONS = ("star", "wreath", "lozenge")
_HALF_PIECE = 36
_TRIES = 60


class Piece(NamedTuple):
    sprite: str
    x: float
    y: float


class _Taken(NamedTuple):
    x: float
    y: float
    half_width: float


def dressing_of(plan: RoomPlan, decor: Decor) -> list[Piece]:
    """The same for a room each time, so that it can be known again."""
    rng = random.Random(plan.name)
    taken = [
        *(_Taken(spot.x, spot.y, CONTAINERS[spot.kind].width * TILE / 2) for spot in plan.containers),
        *(_Taken(spot.x, spot.y, FIXTURES[spot.kind].size[0] * TILE / 2 or 32) for spot in plan.fixtures),
        *(_Taken(x, y, BLANK_SIZE[0] * TILE / 2) for x, y in plan.blanks),
        *(
            _Taken(spot.x, spot.y, 48)
            for spots in (plan.lights, plan.hazards, plan.sleepers)
            for spot in spots
        ),
        *(_Taken(spot.x + 16, spot.y, 56) for spot in plan.exits),  # With its sign.
        *(_Taken(*SIDES[side].door, 48) for side in plan.doors),
    ]
    medallions = [Piece(f"medallion-{rng.choice(_MEDALLIONS)}", *at) for at in _middles_of_carpets(plan)]
    taken += [_Taken(piece.x, piece.y, 60) for piece in medallions]
    pictures = [f"hung-{name}" for name in _shuffled(DRESSINGS[plan.kind].hung, rng)]
    hooks = list(_hooks(plan, taken, rng))
    hung = zip(rng.sample(hooks, len(hooks)), [f"keepsake-{decor.style}", *pictures], strict=False)
    strewn = zip(_bare_patches(plan, taken, rng), _shuffled(DRESSINGS[plan.kind].strewn, rng), strict=False)
    return [
        *medallions,
        *(Piece(sprite, *at) for at, sprite in hung),
        *(Piece(f"strewn-{name}", *at) for at, name in strewn),
    ]


def _shuffled(names: str, rng: random.Random) -> list[str]:
    return rng.sample(names.split(), len(names.split()))


def _hooks(plan: RoomPlan, taken: list[_Taken], rng: random.Random) -> Iterator[Point]:
    """Places at the foot of a full-height wall, with nothing on it or in front of it."""
    for row in range(3, ROWS):
        y, free_from = row * TILE, 0
        feet = {
            column
            for column in range(COLUMNS)
            if not _ground(plan, (column, row - 1))
            and _ground(plan, (column, row))
            and not any(_ground(plan, (column, row - up)) for up in (2, 3, 4))
        }
        for x in (column * TILE + step for column in sorted(feet) for step in (0, TILE // 2)):
            fits = {(x - _HALF_PIECE) // TILE, (x + _HALF_PIECE) // TILE} <= feet
            if fits and x >= free_from and _clear(x, y - 30, taken, 85):
                free_from = x + rng.choice((80, 100, 120))
                yield x, y


def _bare_patches(plan: RoomPlan, taken: list[_Taken], rng: random.Random) -> list[Point]:
    """Loud floors are left bare, since the player must be able to see them."""
    patches: list[_Taken] = []
    for _ in range(_TRIES):
        column, row = rng.randrange(2, COLUMNS - 1), rng.randrange(4, ROWS - 1)
        under = {_ground(plan, cell) for cell in block(column - 1, row - 1, 2, 2)}
        x, y = column * TILE, row * TILE
        plain = all(ground and not GROUNDS[ground].is_loud for ground in under)
        if plain and _clear(x, y, patches, 100) and _clear(x, y, taken, 55):
            patches.append(_Taken(x, y, 100))
    return [(patch.x, patch.y) for patch in patches]


def _middles_of_carpets(plan: RoomPlan) -> Iterator[Point]:
    """Of those that are oblong, and large enough for a pattern."""
    carpeted = {
        (at % COLUMNS, at // COLUMNS)
        for at, ground in enumerate(plan.ground)
        if GROUNDS[ground].is_carpet and ground is not Ground.MATTING and not plan.walls[at]
    }
    for left, top in sorted(carpeted):
        if (left - 1, top) not in carpeted and (left, top - 1) not in carpeted:
            width = next(n for n in range(COLUMNS + 1) if (left + n, top) not in carpeted)
            height = next(n for n in range(ROWS + 1) if (left, top + n) not in carpeted)
            if width >= 5 and height >= 4 and carpeted.issuperset(block(left, top, width, height)):
                yield (left + width / 2) * TILE, (top + height / 2) * TILE


def _ground(plan: RoomPlan, cell: Cell) -> Ground | None:
    """None for a wall, and beyond the room."""
    at = cell[1] * COLUMNS + cell[0]
    return None if at < 0 or plan.walls[at] else plan.ground[at]


def _clear(x: float, y: float, taken: list[_Taken], down: float) -> bool:
    return all(abs(y - each.y) >= down or abs(x - each.x) >= each.half_width + _HALF_PIECE for each in taken)
