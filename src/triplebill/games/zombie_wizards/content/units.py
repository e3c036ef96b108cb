"""The units that the tables and the rules count in. Times are ticks, and distances are pixels."""

from triplebill.engine.sim.clock import TICKS_PER_SECOND

THIRDS = 3
"""The state counts health in thirds of a point, so that voodoo's share of any blow is exact."""


def points_shown(thirds: int) -> int:
    """Rounded up, so that nobody who is still standing is shown with 0."""
    return -(-thirds // THIRDS)


def per_second(pixels: float) -> float:
    """A speed, in pixels a tick."""
    return pixels / TICKS_PER_SECOND
