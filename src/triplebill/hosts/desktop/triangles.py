"""Cuts a polygon into the triangles that a GPU draws."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from triplebill.engine.space.geometry import Point

Triangle = tuple[Point, Point, Point]


def triangles_of(points: Sequence[Point]) -> list[Triangle]:
    """Most are fans from their first point, such as a beam of light."""
    fan = [(points[0], *pair) for pair in pairwise(points[1:])]
    turns = [_turn(*triangle) for triangle in fan]
    if not fan or min(turns) >= 0 or max(turns) <= 0:
        return fan
    return list(_ears(list(points if sum(turns) > 0 else reversed(points))))


def _ears(left: list[Point]) -> Iterator[Triangle]:
    """Snips off one corner after another that has no other point inside it."""
    while len(left) > 2:
        corners = ((index, (left[index - 2], left[index - 1], left[index])) for index in range(len(left)))
        ears = (each for each in corners if _is_an_ear(each[1], left))
        if not (found := next(ears, None)):
            return
        yield found[1]
        del left[found[0] - 1]


def _is_an_ear(corner: Triangle, points: Sequence[Point]) -> bool:
    a, b, c = corner
    return _turn(a, b, c) >= 0 and not any(
        min(_turn(a, b, point), _turn(b, c, point), _turn(c, a, point)) >= 0
        for point in points
        if point not in corner
    )


def _turn(a: Point, b: Point, c: Point) -> float:
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
