"""Undo and redo. Levels are never changed in place, so a step is just the level as it was."""

from collections import deque
from typing import Generic, TypeVar

STEPS_KEPT = 1000
Made = TypeVar("Made")


class History(Generic[Made]):
    def __init__(self, level: Made) -> None:
        self.level = level
        """As it now looks. A stroke sets this as often as it likes, and then commits once."""
        self.committed = level
        self.past: deque[Made] = deque(maxlen=STEPS_KEPT)
        self.future: list[Made] = []

    def commit(self, level: Made) -> None:
        """What changes nothing is no step."""
        if level != self.committed:
            self.past.append(self.committed)
            self.future.clear()
            self.committed = level
        self.level = self.committed

    def undo(self) -> None:
        if self.past:
            self.future.append(self.committed)
            self.level = self.committed = self.past.pop()

    def redo(self) -> None:
        if self.future:
            self.past.append(self.committed)
            self.level = self.committed = self.future.pop()
