"""The last seconds of a game, played again out of sight for a host to make a GIF of."""

import datetime
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Protocol

from triplebill.engine.draw.atlas import Atlas
from triplebill.engine.draw.commands import DrawCommand
from triplebill.engine.settings import Settings
from triplebill.engine.sim.actions import NOTHING, Inputs
from triplebill.engine.sim.clock import TICKS_PER_SECOND, seconds
from triplebill.engine.sim.run import AnyRun
from triplebill.shell.session import replay_session

CLIP_WIDTH, CLIP_HEIGHT = 640, 360
CLIP_RATE = 10
"""Frames a second."""
CLIP_FRAMES = 15 * CLIP_RATE
CLIP_LIMIT = 8_000_000
"""Bytes."""
_TICKS_A_FRAME = TICKS_PER_SECOND // CLIP_RATE
_WARM_UP = seconds(2)
"""A view is given at least this long to settle before it is shown."""
_AFTER_THE_END = seconds(0.8)


@dataclass(frozen=True)
class Clip:
    run: AnyRun
    """A copy, from before the clip begins."""
    inputs: list[Inputs]
    """From there to the clip's end."""
    costume: str
    reduced_flashing: bool


def clip_of(run: AnyRun, costume: str = "", *, reduced_flashing: bool = False) -> Clip:
    """It ends where the run stands. Nothing is played yet, so this is quick."""
    copy, timeline = run.fork(), run.timeline
    if run.ticks > timeline.start:
        wanted = max(timeline.start, run.ticks - CLIP_FRAMES * _TICKS_A_FRAME - _WARM_UP)
        copy.seek(timeline.keyframe_before(wanted)[0])
    inputs = list(timeline.inputs(copy.ticks, run.ticks))
    inputs += [(NOTHING,) * run.setup.players] * (_AFTER_THE_END if run.over else 0)
    return Clip(copy, inputs, costume, reduced_flashing)


def clip_steps(atlas: Atlas, clip: Clip) -> Iterator[list[DrawCommand] | None]:
    """Yields each picture, and None after each tick, so that the work can be spread over many frames."""
    settings = Settings(screen_shake=False, reduced_flashing=clip.reduced_flashing)  # Shaking packs badly.
    session = replay_session(atlas, clip.run, settings, clip.costume)
    for played, inputs in enumerate(clip.inputs):
        left = len(clip.inputs) - played
        if left % _TICKS_A_FRAME == 0 and left < CLIP_FRAMES * _TICKS_A_FRAME:
            yield session.draw().commands
        session.tick(*inputs)
        yield None
    yield session.draw().commands


def clip_name(clip: Clip) -> str:
    return f"{clip.run.game.name}-{datetime.datetime.now():%Y-%m-%d-%H%M%S}.gif"


class GifMaker(Protocol):
    """What a host provides for turning a clip into a file while play goes on. It makes one at a time."""

    def begin(self, clip: Clip) -> None: ...

    def take_result(self) -> str | None:
        """Once, when it is done: where the file is, as `Exchange.give_file` says it, or its error."""


class MemoryGifMaker:
    """Keeps the clips, and makes no file."""

    def __init__(self) -> None:
        self.clips: list[Clip] = []

    def begin(self, clip: Clip) -> None:
        self.clips.append(clip)

    def take_result(self) -> str | None:
        return "in memory"
