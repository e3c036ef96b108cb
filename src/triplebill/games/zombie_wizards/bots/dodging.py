"""Getting somewhere without being hit on the way."""

import math

from msgspec.structs import replace

from triplebill.engine.space.geometry import Point, clamp
from triplebill.games.zombie_wizards.bots.risk import Risk
from triplebill.games.zombie_wizards.content.arena import BACK, FOOTHOLD, FRONT, LEFT, RIGHT
from triplebill.games.zombie_wizards.content.player import DASH_LASTS, DASH_SPEED, SPEED
from triplebill.games.zombie_wizards.content.rooms import BLADE_ROWS

_WAYS = ((-1, 0), (1, 0), (0, -1), (0, 1), (-0.7, -0.7), (0.7, -0.7), (-0.7, 0.7), (0.7, 0.7))
_STEPS = [(across * far, down * far) for far in (45, 130) for across, down in _WAYS]
_STEPS += [(0, 0), (-230, 0), (230, 0), (-380, 0), (380, 0)]
_BETWEEN_ROWS = (BLADE_ROWS[0] - BLADE_ROWS[1]) / 2
_NO_WAY_OUT = 500
"""Longer than any step."""
_WIDE_BERTH, _NEAR_MISS = 22, 13
"""How far from a risk it likes to keep, and how far it must."""


def safest(here: Point, goal: Point, risks: list[Risk], *, in_a_fight: bool) -> tuple[Point, float]:
    """Where to head for, and in how many ticks something would hit even so (infinity if nothing would)."""
    if _first_hit(here, goal, risks, _WIDE_BERTH) == math.inf:
        return goal, math.inf
    top = FOOTHOLD if in_a_fight else BACK
    places = [(clamp(here[0] + dx, LEFT, RIGHT), clamp(here[1] + dy, top, FRONT)) for dx, dy in _STEPS]
    places.sort(key=lambda at: math.hypot(at[0] - goal[0], at[1] - goal[1]))
    best, least_bad = here, (-1.0, 0.0)
    for margin in (_WIDE_BERTH, _NEAR_MISS):
        for place in places:
            hit = _first_hit(here, place, risks, margin)
            if hit == math.inf:
                return place, hit
            # From inside a marked area every way is hit as soon, so it takes the one that is soonest out.
            if hit >= least_bad[0] and (rank := (hit, -_way_out(here, place, risks, margin))) > least_bad:
                best, least_bad = place, rank
    return best, least_bad[0]


def cross_blades(here: Point, goal: Point, risks: list[Risk], lag: int) -> Point:
    """In a trap run: over the next row if it is clear, and otherwise to the safe strip before it.

    Blades move steadily, so it allows for having seen them `lag` ticks ago.
    """
    rows_ahead = [y for y in BLADE_ROWS if y < here[1] + _BETWEEN_ROWS / 2]
    if not rows_ahead or goal[1] > here[1]:
        return goal
    before, after = ((here[0], rows_ahead[0] + side * _BETWEEN_ROWS) for side in (1, -1))
    row = [
        replace(it, x=it.x + it.dx * lag, half_width=it.half_width + _NEAR_MISS)
        for it in risks
        if it.y == rows_ahead[0]
    ]
    committed = here[1] < before[1] - _NEAR_MISS
    return after if committed or _first_hit(here, after, row, _NEAR_MISS) == math.inf else before


def dash_away(here: Point, risks: list[Risk]) -> Point:
    """Where a dash to one side or the other would end up safest."""
    places = [(clamp(here[0] + side * DASH_SPEED * DASH_LASTS, LEFT, RIGHT), here[1]) for side in (-1, 1)]
    return max(places, key=lambda place: _first_hit(place, place, risks, _WIDE_BERTH))


def _way_out(here: Point, place: Point, risks: list[Risk], margin: float) -> float:
    still_hit = _first_hit(place, place, risks, margin) != math.inf
    walk = math.hypot(place[0] - here[0], place[1] - here[1])
    return walk + _NO_WAY_OUT if still_hit else walk


def _first_hit(here: Point, there: Point, risks: list[Risk], margin: float) -> float:
    """When someone who walks from here to there, and then waits, is first touched."""
    (x, y), (to_x, to_y) = here, there
    walk = max(1.0, math.hypot(to_x - x, to_y - y) / SPEED)
    dx, dy = (to_x - x) / walk, (to_y - y) / walk
    first = math.inf
    for it in risks:
        first = min(
            first,
            _touch(it, x, y, dx, dy, margin, max(0, it.starts), min(walk, it.ends)),
            _touch(it, to_x, to_y, 0, 0, margin, max(walk, it.starts), it.ends),
        )
    return first


def _touch(
    it: Risk, x: float, y: float, dx: float, dy: float, margin: float, start: float, end: float
) -> float:
    """The first tick from `start` to `end` on which it meets someone who moves steadily from (x, y)."""
    for gap, closing, reach in (
        (it.x - x, it.dx - dx, it.half_width + margin),
        (it.y - y, it.dy - dy, it.half_height + margin),
    ):
        if closing:
            one, other = (-reach - gap) / closing, (reach - gap) / closing
            start, end = max(start, min(one, other)), min(end, max(one, other))
        elif abs(gap) > reach:
            return math.inf
        if start > end:
            return math.inf
    return start
