"""Finds a level's faults on another thread, since on the largest map that takes many frames."""

import sys
from concurrent.futures import Future, ThreadPoolExecutor

from triplebill.editor.kits.kit import Kit
from triplebill.engine.levels import Fault
from triplebill.engine.tiled import TileMap

_TURN = 0.0005
"""Seconds that a thread may keep another waiting. Python's own 0.005 is a third of a frame."""


class Checker:
    def __init__(self, kit: Kit, level: TileMap) -> None:
        sys.setswitchinterval(_TURN)
        self.faults: list[Fault] = kit.faults(level)
        self._kit = kit
        self._level = level
        self._worker = ThreadPoolExecutor(1)
        self._pending: Future[list[Fault]] | None = None

    def follow(self, level: TileMap) -> None:
        """Called each frame. Levels that come and go during one check are skipped."""
        if self._pending and self._pending.done():
            self.faults, self._pending = self._pending.result(), None
        if not self._pending and level is not self._level:
            self._level, self._pending = level, self._worker.submit(self._kit.faults, level)
