"""What the benchmark reports."""

import statistics
from collections.abc import Sequence

from msgspec import Struct

from triplebill.engine.clock import TICK


class Figure(Struct):
    name: str
    value: float
    unit: str


class Timing(Struct):
    """The frames of one scene. The first, which loads fonts and scenery, is given apart."""

    name: str
    frames: int
    first_ms: float
    median_ms: float
    p99_ms: float
    worst_ms: float
    late_frames: int
    """Those that took longer than a tick."""


def timing(name: str, seconds: Sequence[float]) -> Timing:
    first, ordered = seconds[0], sorted(seconds[1:])
    marks = first, statistics.median(ordered), ordered[len(ordered) * 99 // 100], ordered[-1]
    first_ms, median_ms, p99_ms, worst_ms = (round(each * 1000, 2) for each in marks)
    late = sum(each > TICK for each in ordered)
    return Timing(name, len(ordered), first_ms, median_ms, p99_ms, worst_ms, late)


class UnavailableError(Exception):
    """A measurement needs something that this machine lacks."""
