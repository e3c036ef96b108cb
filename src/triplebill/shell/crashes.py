"""The report that a crash leaves, with all that is needed to make it happen again."""

from collections.abc import Iterator
from itertools import repeat

import msgspec
from msgspec import Struct

from triplebill import __version__
from triplebill.engine.actions import Actions
from triplebill.engine.clock import seconds
from triplebill.engine.run import AnyRun

_KEPT = seconds(120)


class Report(Struct):
    error: str
    version: str = __version__
    format: int = 1
    game: str = ""
    seed: int = 0
    tick: int = 0
    state: msgspec.Raw = msgspec.Raw(b"null")
    """The rules' state at that tick."""
    inputs: list[tuple[int, Actions]] = []
    """From then on: how many ticks, and what was done in each."""

    def moves(self) -> Iterator[Actions]:
        return (actions for ticks, span in self.inputs for actions in repeat(span, ticks))


class Recorder:
    """Keeps the last two minutes at most, so that a long game takes no more memory than a short one."""

    def __init__(self, run: AnyRun) -> None:
        self._run = run
        self.begin_again()

    def begin_again(self) -> None:
        self._tick, self._state = self._run.ticks, self._run.snapshot()
        self._inputs: list[tuple[int, Actions]] = []

    def note(self, actions: Actions) -> None:
        """Before they are played."""
        if self._run.ticks - self._tick >= _KEPT:
            self.begin_again()
        same = self._inputs.pop()[0] if self._inputs and self._inputs[-1][1] == actions else 0
        self._inputs.append((same + 1, actions))

    def report(self, error: str) -> Report:
        run, state = self._run, msgspec.Raw(self._state)
        return Report(
            error, game=run.game.name, seed=run.setup.seed, tick=self._tick, state=state, inputs=self._inputs
        )
