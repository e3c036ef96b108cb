"""A bot's reaction time."""

from collections import deque
from typing import Generic, TypeVar

Observation = TypeVar("Observation")


class Delay(Generic[Observation]):
    def __init__(self, ticks: int) -> None:
        self._queue: deque[Observation] = deque(maxlen=ticks + 1)

    def push(self, now: Observation) -> Observation:
        """Takes this tick's observation, and returns the one from `ticks` ago, or the oldest there is."""
        self._queue.append(now)
        return self._queue[0]

    def clear(self) -> None:
        """For a change of scene, after which nothing that was seen applies."""
        self._queue.clear()
