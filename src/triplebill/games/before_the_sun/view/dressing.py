"""Chooses what hangs on a room's walls and lies about its floor. None of it has any part in play."""

import random
from collections.abc import Iterator
from typing import NamedTuple

from triplebill.engine.space.geometry import Point
from triplebill.engine.space.grid import TILE, Cell, block
from triplebill.games.before_the_sun.rules.furnishings import GROUND_NAMES, size_of
from triplebill.games.before_the_sun.rules.plan import COLUMNS, ROWS, SIDES, RoomPlan

# fmt: off
HUNG = {
    "hall": "coats no-callers barometer stag mirror cuckoo-clock radiator seascape mousehole",
    "kitchen": "jars onions plates brooms cuckoo-clock towels mousehole",
    "parlour": "wedding seascape plates cuckoo-clock mirror pike butterflies radiator mousehole",
    "bedroom": "rest-in-quiet wedding mirror water-bottle coats radiator seascape mousehole",
    "study": "map shelf stag pike butterflies barometer ladder mousehole",
    "bathroom": "towels bath-night mirror water-bottle pipes radiator brooms",
    "cellar": "bottles tools ladder pipes jars brooms onions mousehole",
    "conservatory": "fern trellis tools fern trellis ladder",
}
STREWN = {
    "hall": "letters letters paws paws newspaper slippers leaves leaves spill",
    "kitchen": "flour flour spill spill paws paws puddle crack crack newspaper",
    "parlour": "knitting cards cards newspaper slippers spill books paws letters",
    "bedroom": "slippers socks socks knitting books letters paws spill",
    "study": "papers papers papers books books spill spill letters newspaper",
    "bathroom": "puddle puddle puddle drain socks crack crack slippers newspaper",
    "cellar": "crack crack crack straw straw straw drain puddle puddle spill paws",
    "conservatory": "leaves leaves leaves leaves hose puddle puddle drain crack paws",
}
# fmt: on
_MEDALLIONS = ("star", "wreath", "lozenge")
_HALF_PIECE = 36
_TRIES = 50


class Piece(NamedTuple):
    sprite: str
    x: float
    y: float


class _Taken(NamedTuple):
    x: float
    y: float
    half_width: float


def dressing_of(plan: RoomPlan) -> list[Piece]:
    """The same for a room each time, so that it can be known again."""
    dice = random.Random(plan.name)
    taken = [
        *(_Taken(spot.x, spot.y, size_of(spot.kind)[0] * TILE / 2 or 32) for spot in plan.furniture),
        *(_Taken(spot.x, spot.y, 48) for spot in (*plan.lights, *plan.hazards, *plan.roamers)),
        *(_Taken(spot.x + 16, spot.y, 56) for spot in plan.exits),  # With its sign.
        *(_Taken(*SIDES[side].door, 48) for side in plan.doors),
    ]
    medallions = [Piece(f"medallion-{dice.choice(_MEDALLIONS)}", *at) for at in _middles_of_carpets(plan)]
    taken += [_Taken(piece.x, piece.y, 60) for piece in medallions]
    hung = zip(_hooks(plan, taken, dice), _shuffled(HUNG.get(plan.kind, ""), dice), strict=False)
    strewn = zip(_bare_patches(plan, taken, dice), _shuffled(STREWN.get(plan.kind, ""), dice), strict=False)
    return [
        *medallions,
        *(Piece(f"hung-{name}", *at) for at, name in hung),
        *(Piece(f"strewn-{name}", *at) for at, name in strewn),
    ]


def _shuffled(names: str, dice: random.Random) -> list[str]:
    return dice.sample(names.split(), len(names.split()))


def _hooks(plan: RoomPlan, taken: list[_Taken], dice: random.Random) -> Iterator[Point]:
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
                free_from = x + dice.choice((80, 100, 120))
                yield x, y


def _bare_patches(plan: RoomPlan, taken: list[_Taken], dice: random.Random) -> list[Point]:
    """Creaky boards are left bare, since the player must be able to see them."""
    patches: list[_Taken] = []
    for _ in range(_TRIES):
        column, row = dice.randrange(2, COLUMNS - 1), dice.randrange(4, ROWS - 1)
        under = {_ground(plan, cell) for cell in block(column - 1, row - 1, 2, 2)}
        x, y = column * TILE, row * TILE
        plain = len(under) == 1 and under.isdisjoint(("", "creaky-boards"))
        if plain and _clear(x, y, patches, 100) and _clear(x, y, taken, 55):
            patches.append(_Taken(x, y, 100))
    return [(patch.x, patch.y) for patch in patches]


def _middles_of_carpets(plan: RoomPlan) -> Iterator[Point]:
    """Of those that are oblong, and large enough for a pattern."""
    carpeted = {
        (at % COLUMNS, at // COLUMNS)
        for at, ground in enumerate(plan.ground)
        if GROUND_NAMES[ground].endswith("carpet") and not plan.walls[at]
    }
    for left, top in sorted(carpeted):
        if (left - 1, top) not in carpeted and (left, top - 1) not in carpeted:
            width = next(n for n in range(COLUMNS + 1) if (left + n, top) not in carpeted)
            height = next(n for n in range(ROWS + 1) if (left, top + n) not in carpeted)
            if width >= 5 and height >= 4 and carpeted.issuperset(block(left, top, width, height)):
                yield (left + width / 2) * TILE, (top + height / 2) * TILE


def _ground(plan: RoomPlan, cell: Cell) -> str:
    """Empty for a wall, and beyond the room."""
    at = cell[1] * COLUMNS + cell[0]
    return "" if at < 0 or plan.walls[at] else GROUND_NAMES[plan.ground[at]]


def _clear(x: float, y: float, taken: list[_Taken], down: float) -> bool:
    return all(abs(y - each.y) >= down or abs(x - each.x) >= each.half_width + _HALF_PIECE for each in taken)
