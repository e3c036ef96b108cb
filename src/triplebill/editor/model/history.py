"""Undo and redo. Levels are never changed in place, so a step is just the level as it was."""

from collections import deque

from triplebill.engine.levels.tiled import TileMap

STEPS_KEPT = 1000


class History:
    def __init__(self, level: TileMap) -> None:
        self.level = level
        """As it now looks. A stroke sets this as often as it likes, and then commits once."""
        self.committed = level
        self.past: deque[TileMap] = deque(maxlen=STEPS_KEPT)
        self.future: list[TileMap] = []

    def commit(self, level: TileMap) -> None:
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
