"""Spaces frames evenly: by the display where there is vsync, and by the clock where there is not."""

import time
from collections.abc import Callable

_SOONEST = 0.75
"""Of a frame's time. With working vsync, one never ends sooner for long."""
_DOUBTS = 8
"""After so many early frames in a row, the driver is ignoring vsync."""


class Pacer:
    def __init__(
        self,
        rate: float,
        *,
        vsync: bool,
        clock: Callable[[], float] = time.perf_counter,
        sleep: Callable[[float], None] = time.sleep,
    ) -> None:
        self._period = 1 / rate
        self._doubts = 0 if vsync else _DOUBTS
        self._clock = clock
        self._sleep = sleep
        self._began = clock()

    def wait(self) -> None:
        """Called once a frame has been presented."""
        now = self._clock()
        if self._doubts < _DOUBTS:
            self._doubts = self._doubts + 1 if now - self._began < _SOONEST * self._period else 0
            self._began = now
            return
        # Each is due a period after the last was due, so that oversleeping does not add up.
        due = self._began + self._period
        self._began = due if now < due + self._period else now
        if now < due:
            self._sleep(due - now)
