"""The four signs of a PlayStation pad, as letters of the font."""

import math
from collections.abc import Sequence

from triplebill.assets.latin import Shape
from triplebill.engine.input.pad_names import CIRCLE, CROSS, SQUARE, TRIANGLE
from triplebill.engine.space.geometry import Point

# In thousandths of the font's size.
_ADVANCE, _MIDDLE, _STROKE = 900, 350, 125


def pad_signs() -> dict[str, Shape]:
    arm, waist = 320, _STROKE * 0.75
    quarter = [(0, waist), (arm - waist / 2, arm + waist / 2), (arm + waist / 2, arm - waist / 2)]
    turns = ((1, 0), (0, -1), (-1, 0), (0, 1))
    cross = [(x * cos - y * sin, x * sin + y * cos) for cos, sin in turns for x, y in quarter]
    return {
        CROSS: _shape(cross),
        CIRCLE: _hollow(sides=40, radius=390),
        SQUARE: _hollow(sides=4, radius=500, turn=0.5),
        TRIANGLE: _hollow(sides=3, radius=490).mapped(lambda x, y: (x, y - 110)),
    }


def _hollow(sides: int, radius: float, turn: float = 0) -> Shape:
    angles = [(corner + turn) * math.tau / sides for corner in range(sides)]
    outer, inner = (
        [(reach * math.sin(angle), reach * math.cos(angle)) for angle in angles]
        for reach in (radius, radius - _STROKE / math.cos(math.pi / sides))
    )
    return _shape(outer, inner[::-1])


def _shape(*outlines: Sequence[Point]) -> Shape:
    strokes: list[tuple[str, tuple[Point | None, ...]]] = []
    for first, *rest in outlines:
        strokes += [("moveTo", (first,)), *(("lineTo", (point,)) for point in rest), ("closePath", ())]
    return Shape(strokes, _ADVANCE).mapped(lambda x, y: (x + _ADVANCE / 2, y + _MIDDLE))
