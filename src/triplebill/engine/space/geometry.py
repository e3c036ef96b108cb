"""Angles and distances that come out the same on every machine.

Angles are in degrees, clockwise on the screen, and 0 points right. The last bits of `math.sin` and
`math.atan2` differ between native Python and Pyodide, so rules use these instead.
"""

import math

Point = tuple[float, float]

_STEPS_PER_DEGREE = 8
_STEPS = 360 * _STEPS_PER_DEGREE
_SINES = [round(math.sin(math.tau * step / _STEPS) * 65536) / 65536 for step in range(_STEPS)]


def direction(angle: float) -> Point:
    """The unit vector at an angle."""
    step = round(angle * _STEPS_PER_DEGREE)
    return _SINES[(step + _STEPS // 4) % _STEPS], _SINES[step % _STEPS]


def ahead(x: float, y: float, angle: float, distance: float) -> Point:
    dx, dy = direction(angle)
    return x + dx * distance, y + dy * distance


def bearing(dx: float, dy: float) -> float:
    """The angle of a vector, from 0 to 360, to within a tenth of a degree."""
    across, down = abs(dx), abs(dy)
    if not (across or down):
        return 0.0
    slope = min(across, down) / max(across, down)
    angle = slope * (45 + (1 - slope) * (14.02 + 3.80 * slope))  # A cubic fit to the arctangent.
    if down > across:
        angle = 90 - angle
    if dx < 0:
        angle = 180 - angle
    return (-angle if dy < 0 else angle) % 360


def turn_between(start: float, end: float) -> float:
    """The shorter turn from one angle to another, from -180 to 180."""
    return (end - start + 180) % 360 - 180


def turn_toward(start: float, end: float, most: float) -> float:
    return (start + clamp(turn_between(start, end), -most, most)) % 360


def clamp(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value


def mix(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def capped(dx: float, dy: float, most: float = 1.0) -> Point:
    """A vector, shortened if it is longer than `most`."""
    length = math.hypot(dx, dy)
    return (dx, dy) if length <= most else (dx * most / length, dy * most / length)


def sweep(x: float, y: float, dx: float, dy: float, radius: float) -> float | None:
    """The share of the move (dx, dy) after which a point at (x, y) is within `radius` of the origin."""
    outside = x * x + y * y - radius * radius
    if outside <= 0:
        return 0.0
    closing = -(x * dx + y * dy)
    if closing <= 0:
        return None
    travel = dx * dx + dy * dy
    spare = closing * closing - travel * outside
    if spare < 0:
        return None
    share = (closing - math.sqrt(spare)) / travel
    return share if share <= 1 else None
