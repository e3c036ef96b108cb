"""The report that a crash leaves, with all that is needed to make it happen again."""

from collections.abc import Iterator

import msgspec
from msgspec import Raw, Struct

from triplebill import __version__
from triplebill.engine.game import AnyGame
from triplebill.engine.sim.actions import Inputs
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.run import AnyRun, Run
from triplebill.engine.sim.script import parse_script, write_script
from triplebill.engine.sim.setup import Setup

_INPUTS_KEPT = seconds(120)


class CrashReport(Struct):
    error: str
    version: str = __version__
    format: int = 2
    game: str = ""
    seed: int = 0
    players: int = 1
    tick: int = 0
    content: Raw = Raw(b"null")
    """The levels, so that the report plays on a machine that lacks them."""
    state: Raw = Raw(b"null")
    """At that tick."""
    inputs: str = ""
    """From then on, as a script."""

    def run(self, game: AnyGame) -> AnyRun:
        content = msgspec.json.decode(self.content, type=game.content_type)
        world = msgspec.json.decode(self.state, type=game.state_type).with_content(content)
        return Run(game, Setup(self.seed, mode=game.default_mode, players=self.players), world, self.tick)

    def moves(self, game: AnyGame) -> Iterator[Inputs]:
        return parse_script(self.inputs, game.actions, "inputs", self.players)


def report_of(error: str, run: AnyRun | None) -> CrashReport:
    if not run:
        return CrashReport(error)
    timeline = run.timeline
    if timeline.end > timeline.start:
        tick, state = timeline.keyframe_before(max(timeline.start, run.ticks - _INPUTS_KEPT))
    else:
        tick, state = run.ticks, run.snapshot()
    return CrashReport(
        error,
        game=run.game.name,
        seed=run.setup.seed,
        players=run.setup.players,
        tick=tick,
        content=Raw(msgspec.json.encode(run.world.content)),
        state=Raw(state),
        inputs=write_script(timeline.inputs(tick, run.ticks)),
    )
