"""Smooths movement between one tick and the next."""

import math

from triplebill.engine.geometry import Point, mix


class Track:
    def __init__(self, x: float, y: float, longest_step: float) -> None:
        """A move of more than `longest_step` is a jump, and is not smoothed."""
        self.before = self.now = x, y
        self._longest_step = longest_step

    def move_to(self, x: float, y: float) -> float:
        """Returns the length of the step, or 0 for a jump."""
        step = math.dist(self.now, (x, y))
        jumped = step > self._longest_step
        self.before, self.now = (x, y) if jumped else self.now, (x, y)
        return 0 if jumped else step

    def place(self, blend: float) -> Point:
        return mix(self.before[0], self.now[0], blend), mix(self.before[1], self.now[1], blend)
