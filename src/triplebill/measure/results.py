"""What the benchmark reports."""

import statistics
from collections.abc import Sequence

from msgspec import Struct

from triplebill.engine.sim.clock import TICK, TICKS_PER_SECOND


class Measurement(Struct):
    name: str
    value: float
    unit: str


class Timing(Struct):
    """The frames of one scene. Those of its first second, which fill empty caches, are given apart."""

    name: str
    frames: int
    first_ms: float
    """The longest frame of the first second."""
    median_ms: float
    p99_ms: float
    worst_ms: float
    late_frames: int
    """Those that took longer than a tick."""


def timing(name: str, seconds: Sequence[float]) -> Timing:
    first, ordered = max(seconds[:TICKS_PER_SECOND]), sorted(seconds[TICKS_PER_SECOND:])
    marks = first, statistics.median(ordered), ordered[len(ordered) * 99 // 100], ordered[-1]
    first_ms, median_ms, p99_ms, worst_ms = (round(each * 1000, 2) for each in marks)
    late = sum(each > TICK for each in ordered)
    return Timing(name, len(ordered), first_ms, median_ms, p99_ms, worst_ms, late)


class UnavailableError(Exception):
    """A measurement needs something that this machine lacks."""
