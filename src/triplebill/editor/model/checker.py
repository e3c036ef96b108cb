"""Keeps a level's faults up to date as it is edited.

An ordinary level is checked within the frame. The largest takes ten frames, so a large one is handed to this
module running as a process of its own: a thread would share the interpreter, and halve the frame rate.
"""

import os
import subprocess
import sys
from concurrent.futures import Future, ThreadPoolExecutor

from msgspec import msgpack

from triplebill.engine.levels.faults import Fault
from triplebill.engine.levels.spec import AnyLevelSpec
from triplebill.engine.levels.tiled import TileMap
from triplebill.shell.catalogue import LEVEL_SPECS

_ORDINARY_TILES, _ORDINARY_THINGS = 4000, 500


class Checker:
    def __init__(self, spec: AnyLevelSpec, level: TileMap) -> None:
        self.faults: list[Fault] = spec.format.faults(level)
        self._spec = spec
        self._level = level
        self._waiter = ThreadPoolExecutor(1)
        self._pending: Future[list[Fault]] | None = None

    def update(self, level: TileMap) -> None:
        """Called each frame. Levels that come and go during one check are skipped."""
        if self._pending and self._pending.done():
            self.faults, self._pending = self._pending.result(), None
        if level is self._level:
            return
        if level.width * level.height <= _ORDINARY_TILES and len(level.things) <= _ORDINARY_THINGS:
            self._level, self.faults, self._pending = level, self._spec.format.faults(level), None
        elif not self._pending:
            self._level, self._pending = level, self._waiter.submit(self._check_apart, level)

    def _check_apart(self, level: TileMap) -> list[Fault]:
        command = [sys.executable, "-P", "-m", __name__, self._spec.format.game]
        try:
            answer = subprocess.run(command, input=msgpack.encode(level), capture_output=True, check=True)
        except (OSError, subprocess.CalledProcessError):
            return self._spec.format.faults(level)
        return msgpack.decode(answer.stdout, type=list[Fault])


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(10)  # On a busy machine, the editor's frames come first.
    asked = msgpack.decode(sys.stdin.buffer.read(), type=TileMap)
    sys.stdout.buffer.write(msgpack.encode(LEVEL_SPECS[sys.argv[1]].format.faults(asked)))
