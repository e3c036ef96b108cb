"""Getting somewhere without being hit on the way."""

import math

from triplebill.engine.space.geometry import Point, clamp
from triplebill.games.zombie_wizards.bots.observation import Danger
from triplebill.games.zombie_wizards.rules.arena import BACK, FOOTHOLD, FRONT, LEFT, RIGHT
from triplebill.games.zombie_wizards.rules.hero import SPEED

_WAYS = ((-1, 0), (1, 0), (0, -1), (0, 1), (-0.7, -0.7), (0.7, -0.7), (-0.7, 0.7), (0.7, 0.7))
_STEPS = [(across * far, down * far) for far in (45, 130) for across, down in _WAYS]
_STEPS += [(0, 0), (-230, 0), (230, 0), (-380, 0), (380, 0)]
_NO_WAY_OUT = 500
"""Longer than any step."""


def safest(
    here: Point, goal: Point, dangers: list[Danger], girth: float, *, penned: bool
) -> tuple[Point, float]:
    """Where to head for, and in how many ticks something would hit even so (infinity if nothing would)."""
    if _first_hit(here, goal, dangers, girth) == math.inf:
        return goal, math.inf
    top = FOOTHOLD if penned else BACK
    places = [(clamp(here[0] + dx, LEFT, RIGHT), clamp(here[1] + dy, top, FRONT)) for dx, dy in _STEPS]
    places.sort(key=lambda at: math.hypot(at[0] - goal[0], at[1] - goal[1]))
    best, latest = here, -1.0
    for room_to_spare in (girth, girth - 9):
        for place in places:
            hit = _first_hit(here, place, dangers, room_to_spare)
            if hit == math.inf:
                return place, hit
            # From inside a danger every way is a hit at once, so take the one that is soonest out of it.
            hit = hit or -_time_inside(here, place, dangers, room_to_spare) / 1000
            if hit > latest:
                best, latest = place, hit
    return best, latest


def _time_inside(here: Point, place: Point, dangers: list[Danger], girth: float) -> float:
    still_hit = _first_hit(place, place, dangers, girth) != math.inf
    walk = math.hypot(place[0] - here[0], place[1] - here[1])
    return walk + _NO_WAY_OUT if still_hit else walk


def _first_hit(here: Point, there: Point, dangers: list[Danger], girth: float) -> float:
    """When someone who walks from here to there, and then waits, is first touched."""
    (x, y), (to_x, to_y) = here, there
    walk = max(1.0, math.hypot(to_x - x, to_y - y) / SPEED)
    dx, dy = (to_x - x) / walk, (to_y - y) / walk
    first = math.inf
    for it in dangers:
        first = min(
            first,
            _touch(it, x, y, dx, dy, girth, max(0, it.starts), min(walk, it.ends)),
            _touch(it, to_x, to_y, 0, 0, girth, max(walk, it.starts), it.ends),
        )
    return first


def _touch(
    it: Danger, x: float, y: float, dx: float, dy: float, girth: float, start: float, end: float
) -> float:
    for gap, closing, reach in (
        (it.x - x, it.dx - dx, it.across + girth),
        (it.y - y, it.dy - dy, it.down + girth),
    ):
        if closing:
            one, other = (-reach - gap) / closing, (reach - gap) / closing
            start, end = max(start, min(one, other)), min(end, max(one, other))
        elif abs(gap) > reach:
            return math.inf
        if start > end:
            return math.inf
    return start
