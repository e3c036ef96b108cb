"""Sets the painter beside plain pygame-ce and Arcade, on the same sprites."""

import random
import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from importlib.util import find_spec
from itertools import islice
from typing import TypeVar

from msgspec.structs import replace

from triplebill.engine.draw.atlas import Atlas
from triplebill.engine.draw.commands import CHUNK, HEIGHT, WIDTH, Chunk, DrawCommand, Sprite
from triplebill.engine.draw.frame import Frame
from triplebill.engine.sim.clock import TICK
from triplebill.hosts.desktop.painter import Painter, new_picture
from triplebill.measure.baselines import Renderer, plain_pygame, with_arcade
from triplebill.measure.results import Measurement, UnavailableError
from triplebill.measure.scenes import BUSIEST, PlayScene
from triplebill.shell.app import App

_FRAMES = 300
_TURNING = 300
Frames = list[list[DrawCommand]]
Shown = TypeVar("Shown", bound=DrawCommand)


def against_plain_pygame(atlas: Atlas) -> Iterator[Measurement]:
    return _against("plain pygame-ce", plain_pygame(atlas), atlas)


def against_arcade(atlas: Atlas) -> Iterator[Measurement]:
    if not find_spec("arcade"):
        raise UnavailableError("Arcade is not installed")
    try:
        renderer = with_arcade(atlas)
    except Exception as error:  # Each of OpenGL's layers has errors of its own.
        raise UnavailableError(f"Arcade does not run here: {error}") from None
    return _against("Arcade", renderer, atlas)


def _against(library: str, renderer: Renderer, atlas: Atlas) -> Iterator[Measurement]:
    recordings = {name: _recording_of(atlas, scene) for name, scene in BUSIEST.items()}
    recordings[f"{_TURNING} people turning"] = _turning(atlas)
    for name, recording in recordings.items():
        ours = _median_time(partial(Painter(atlas).paint, new_picture()), recording)
        theirs = _median_time(renderer, [as_sprites(commands) for commands in recording])
        label = f"{name}: {ours * 1000:.2f} ms, and {theirs * 1000:.2f} ms in {library}"
        yield Measurement(label, round(theirs / ours, 1), "x as fast")


def _recording_of(atlas: Atlas, scene: PlayScene) -> Frames:
    """A real scene's sprites and scenery, without its shapes, text or light."""
    app = App(atlas)
    frames = (app.frame(TICK).commands for _ in islice(scene.frames(app), _FRAMES))
    return [
        [command for command in commands if isinstance(command, Sprite) or _shows(command)]
        for commands in frames
    ]


def _shows(command: DrawCommand) -> bool:
    return isinstance(command, Chunk) and min(command.x, command.y) > -CHUNK


def as_sprites(commands: Sequence[DrawCommand]) -> list[Sprite]:
    """Each sprite of the scenery is taken once, however many chunks it lies across."""
    scenery = {
        (each.picture, chunk.x + each.x, chunk.y + each.y): each
        for chunk in commands
        if isinstance(chunk, Chunk)
        for each in chunk.commands
        if isinstance(each, Sprite)
    }
    placed = [replace(each, x=x, y=y) for (_, x, y), each in scenery.items()]
    in_view = [each for each in placed if -20 < each.x < WIDTH + 20 and -20 < each.y < HEIGHT + 20]
    return in_view + [command for command in commands if isinstance(command, Sprite)]


def _turning(atlas: Atlas) -> Frames:
    rng, recording = random.Random(0), []
    people = [(rng.uniform(0, WIDTH), rng.uniform(0, HEIGHT), rng.uniform(0, 360)) for _ in range(_TURNING)]
    for tick in range(_FRAMES):
        frame = Frame(atlas, "post-office")
        for x, y, angle in people:
            frame.sprite("soldier-idle", x, y, angle=angle + 3 * tick, phase=tick / 60)
        recording.append(frame.commands)
    return recording


def _median_time(draw: Callable[[list[Shown]], None], recording: Sequence[list[Shown]]) -> float:
    times = []
    for commands in recording:
        start = time.perf_counter()
        draw(commands)
        times.append(time.perf_counter() - start)
    return statistics.median(times)
