"""Keeps a level's faults up to date as it is edited.

An ordinary level is checked within the frame. The largest takes ten frames, so a large one is handed to this
module running as a process of its own: a thread would share the interpreter, and halve the frame rate.
A browser has neither, and waits for a lull in the editing.
"""

import os
import subprocess
import sys
from concurrent.futures import Future, ThreadPoolExecutor

from msgspec import msgpack

from triplebill.engine.levels.campaign import Campaign, Level, Work
from triplebill.engine.levels.faults import Fault
from triplebill.engine.levels.spec import AnyLevelSpec
from triplebill.engine.levels.tiled import TileMap
from triplebill.shell.campaigns.checks import campaign_faults, level_faults
from triplebill.shell.catalogue import LEVEL_SPECS

_ORDINARY_TILES, _ORDINARY_THINGS = 4000, 500
_LULL = 30  # Frames.


class Checker:
    def __init__(self, spec: AnyLevelSpec, work: Work) -> None:
        self._spec = spec
        self._work = self._latest = work
        self._still_for = 0
        self._inside: dict[int, tuple[Level, list[Fault]]] = {}
        """Each of a campaign's levels with its faults, by its `id`."""
        self._waiter = ThreadPoolExecutor(1) if sys.platform != "emscripten" else None
        self._pending: Future[list[Fault]] | None = None
        self.faults = self._check(work)

    def update(self, work: Work) -> None:
        """Called each frame. Levels that come and go during one check are skipped."""
        self._still_for, self._latest = self._still_for + 1 if work is self._latest else 0, work
        if self._pending and self._pending.done():
            self.faults, self._pending = self._pending.result(), None
        if work is self._work:
            return
        if isinstance(work, TileMap) and self._waiter and _is_large(work):
            if not self._pending:
                self._work, self._pending = work, self._waiter.submit(self._check_apart, work)
        elif not (isinstance(work, TileMap) and _is_large(work)) or self._still_for >= _LULL:
            self._work, self.faults, self._pending = work, self._check(work), None

    def _check(self, work: Work) -> list[Fault]:
        if not isinstance(work, Campaign):
            return level_faults(self._spec, work)
        self._inside = {
            id(level): self._inside.get(id(level)) or (level, level_faults(self._spec, level))
            for level in work.levels
        }
        return list(campaign_faults(work, [self._inside[id(level)][1] for level in work.levels]))

    def _check_apart(self, level: TileMap) -> list[Fault]:
        command = [sys.executable, "-P", "-m", __name__, self._spec.format.game]
        try:
            answer = subprocess.run(command, input=msgpack.encode(level), capture_output=True, check=True)
        except (OSError, subprocess.CalledProcessError):
            return self._spec.format.faults(level)
        return msgpack.decode(answer.stdout, type=list[Fault])


def _is_large(level: TileMap) -> bool:
    return level.width * level.height > _ORDINARY_TILES or len(level.things) > _ORDINARY_THINGS


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(10)  # On a busy machine, the editor's frames come first.
    asked = msgpack.decode(sys.stdin.buffer.read(), type=TileMap)
    sys.stdout.buffer.write(msgpack.encode(LEVEL_SPECS[sys.argv[1]].format.faults(asked)))
