"""Has a clip made while play goes on, by a process of its own, which runs this module."""

import os
import subprocess
import sys
from concurrent.futures import Future, ThreadPoolExecutor

import msgspec
from msgspec import Raw, Struct

from triplebill.engine.draw.atlas import load_atlas
from triplebill.engine.errors import BadInputError
from triplebill.engine.sim.actions import Inputs
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.hosts.desktop.exchange import DesktopExchange
from triplebill.shell.catalogue import GAMES
from triplebill.shell.clips import Clip, clip_name

_NICENESS = 10


class _Job(Struct):
    """A clip, as it crosses to the other process."""

    game: str
    mode: str
    players: int
    content: Raw
    state: Raw
    inputs: list[Inputs]
    costume: str
    reduced_flashing: bool


class DesktopGifMaker:
    """A clip that is being made when the window closes is still finished."""

    def __init__(self) -> None:
        self._waiter = ThreadPoolExecutor(max_workers=1)
        self._making: Future[str] | None = None

    def begin(self, clip: Clip) -> None:
        self._making = self._waiter.submit(_make_elsewhere, _job_of(clip))

    def take_result(self) -> str | None:
        if not (self._making and self._making.done()):
            return None
        made, self._making = self._making, None
        return made.result()


def _job_of(clip: Clip) -> bytes:
    run, setup = clip.run, clip.run.setup
    content, state = Raw(msgspec.json.encode(run.world.content)), Raw(run.snapshot())
    job = _Job(
        run.game.name,
        setup.mode,
        setup.players,
        content,
        state,
        clip.inputs,
        clip.costume,
        clip.reduced_flashing,
    )
    return msgspec.json.encode(job)


def _make_elsewhere(job: bytes) -> str:
    command = [sys.executable, "-P", "-X", "utf8", "-m", __name__]
    try:
        done = subprocess.run(command, input=job, capture_output=True, check=False)
    except OSError as error:
        raise BadInputError(f"The clip could not be made: {error.strerror}") from None
    last_words = (done.stderr if done.returncode else done.stdout).decode(errors="replace").splitlines()
    if done.returncode:
        raise BadInputError(
            f"The clip could not be made: {last_words[-1] if last_words else 'it was stopped'}"
        )
    return last_words[-1]


def _do_job() -> None:
    from triplebill.hosts.desktop.gif import gif_of  # The game's own process starts sooner without Pillow.

    if sys.platform != "win32":
        os.nice(_NICENESS)
    job = msgspec.json.decode(sys.stdin.buffer.read(), type=_Job)
    game = GAMES[job.game]
    content = msgspec.json.decode(job.content, type=game.content_type)
    world = msgspec.json.decode(job.state, type=game.state_type).with_content(content)
    run = Run(game, Setup(mode=job.mode, players=job.players), world)
    clip = Clip(run, job.inputs, job.costume, job.reduced_flashing)
    try:
        print(DesktopExchange().give_file(clip_name(clip), gif_of(load_atlas(), clip)))
    except BadInputError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    _do_job()
