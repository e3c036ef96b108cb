"""Sets the painter beside plain pygame-ce and Arcade, on the same picture."""

import random
import statistics
import time
from collections.abc import Callable, Iterator
from functools import partial
from importlib.util import find_spec
from itertools import islice

from triplebill.engine.draw.atlas import Atlas
from triplebill.engine.draw.commands import CHUNK, HEIGHT, WIDTH, Chunk, Sprite
from triplebill.engine.draw.frame import Frame
from triplebill.engine.sim.clock import TICK
from triplebill.hosts.desktop.painter import Painter, new_picture
from triplebill.measure.baselines import Baseline, Drawn, difference, plain_pygame, with_arcade
from triplebill.measure.results import Measurement, UnavailableError
from triplebill.measure.scenes import BUSIEST, PlayScene
from triplebill.shell.app import App

_FRAMES = 300
_TURNING = 300
_ALIKE_WITHIN = 16
_BLACK: list[Drawn] = [Chunk(-1, x, y, []) for x in range(0, WIDTH, CHUNK) for y in range(0, HEIGHT, CHUNK)]
Frames = list[list[Drawn]]


def against_plain_pygame(atlas: Atlas) -> Iterator[Measurement]:
    return _against("plain pygame-ce", plain_pygame(atlas), atlas)


def against_arcade(atlas: Atlas) -> Iterator[Measurement]:
    if not find_spec("arcade"):
        raise UnavailableError("Arcade is not installed")
    try:
        baseline = with_arcade(atlas)
    except Exception as error:  # Each of OpenGL's layers has errors of its own.
        raise UnavailableError(f"Arcade does not run here: {error}") from None
    return _against("Arcade", baseline, atlas)


def _against(library: str, baseline: Baseline, atlas: Atlas) -> Iterator[Measurement]:
    recordings = {name: _recording_of(atlas, scene) for name, scene in BUSIEST.items()}
    recordings[f"{_TURNING} people turning"] = _turning(atlas)
    for name, recording in recordings.items():
        ours = _median_time(partial(Painter(atlas).paint, picture := new_picture()), recording)
        baseline.draw(_BLACK)
        theirs = _median_time(baseline.draw, recording)
        if difference(picture, baseline.picture()) > _ALIKE_WITHIN:
            raise UnavailableError(f"{library} does not draw the same picture of {name}")
        label = f"{name}: {ours * 1000:.2f} ms, and {theirs * 1000:.2f} ms in {library}"
        yield Measurement(label, round(theirs / ours, 1), "x as fast")


def _recording_of(atlas: Atlas, scene: PlayScene) -> Frames:
    """A real scene's sprites and scenery, without its shapes, text or light."""
    app = App(atlas)
    frames = (app.frame(TICK).commands for _ in islice(scene.frames(app), _FRAMES))
    drawn = ([each for each in commands if isinstance(each, Sprite | Chunk)] for commands in frames)
    return [[each for each in frame if isinstance(each, Sprite) or each.x > -CHUNK] for frame in drawn]


def _turning(atlas: Atlas) -> Frames:
    rng = random.Random(0)
    recording: Frames = []
    people = [(rng.uniform(0, WIDTH), rng.uniform(0, HEIGHT), rng.uniform(0, 360)) for _ in range(_TURNING)]
    for tick in range(_FRAMES):
        frame = Frame(atlas, "post-office")
        for x, y, angle in people:
            frame.sprite("soldier-idle", x, y, angle=angle + 3 * tick, phase=tick / 60)
        recording.append([*_BLACK, *(each for each in frame.commands if isinstance(each, Sprite))])
    return recording


def _median_time(draw: Callable[[list[Drawn]], None], recording: Frames) -> float:
    times = []
    for commands in recording:
        start = time.perf_counter()
        draw(commands)
        times.append(time.perf_counter() - start)
    return statistics.median(times)
