"""Time in the rules is a count of ticks."""

TICKS_PER_SECOND = 60
TICK = 1 / TICKS_PER_SECOND
LONGEST_FRAME = 0.1  # Seconds. Anything longer is a stall, and play does not catch up on it.


def seconds(count: float) -> int:
    """That many seconds, in ticks."""
    return round(count * TICKS_PER_SECOND)


def minutes_and_seconds(ticks: int) -> str:
    minutes, rest = divmod(ticks // TICKS_PER_SECOND, 60)
    return f"{minutes}:{rest:02}"


def stopwatch(ticks: int) -> str:
    """To a tenth of a second."""
    return f"{minutes_and_seconds(ticks)}.{ticks % TICKS_PER_SECOND * 10 // TICKS_PER_SECOND}"


class FixedTimestep:
    """Turns frames of any length into whole ticks."""

    def __init__(self) -> None:
        self.blend = 0.5
        """How far the picture is between the last tick and the next, from 0 to 1.

        It starts midway, so that jitter on a 60 Hz display does not give frames of no tick or two.
        """

    def ticks_in(self, elapsed: float) -> int:
        due, self.blend = divmod(self.blend + min(elapsed, LONGEST_FRAME) * TICKS_PER_SECOND, 1)
        return int(due)
