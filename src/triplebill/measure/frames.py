"""Times frames on the desktop host, and the rules without it."""

import gc
import multiprocessing
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import islice
from typing import TypeVar

from triplebill.editor.workout import edit_largest_floor
from triplebill.engine.atlas import Atlas, load_atlas
from triplebill.engine.clock import TICK, seconds
from triplebill.engine.run import Run
from triplebill.engine.terms import Setup
from triplebill.hosts.desktop.painter import Painter, new_picture
from triplebill.measure.figures import RUNS, Figure, Timing, timing
from triplebill.shell.app import App
from triplebill.shell.catalogue import GAMES
from triplebill.shell.workout import BUSIEST

Result = TypeVar("Result")
Scene = Callable[[App], Iterator[None]]
"""Shows a screen, and then yields before each frame, having put that frame's input in place."""

SCENES: dict[str, Scene] = {
    "editing a 256 x 256 map": edit_largest_floor,
    **{name: workout.frames for name, workout in BUSIEST.items()},
}
_RULES_PLAYED = seconds(180)


def scene_timings(_: Atlas) -> Iterator[Timing]:
    for name, scene in SCENES.items():
        yield timing(name, *(in_a_fresh_process(partial(_cold_times, scene)) for _ in range(RUNS)))


def in_a_fresh_process(work: Callable[[], Result]) -> Result:
    """So that no cache is warm, and no memory is left from another measurement."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(work).result()


def _cold_times(scene: Scene) -> list[float]:
    atlas = load_atlas()
    app, painter = App(atlas), Painter(atlas)
    gc.freeze()  # As the hosts do.
    return list(frame_times(app, painter, scene))


def frame_times(app: App, painter: Painter, scene: Scene) -> Iterator[float]:
    """In seconds."""
    picture = new_picture()
    for _ in scene(app):
        start = time.perf_counter()
        painter.paint(picture, app.frame(TICK).marks)
        yield time.perf_counter() - start


def rules_speeds(_: Atlas) -> Iterator[Figure]:
    """From each game's busiest level on."""
    for name, level in {workout.game: workout.level for workout in reversed(BUSIEST.values())}.items():
        run, start = Run(GAMES[name], Setup(1, level)), time.perf_counter()
        for actions in islice(run.bot("expert"), _RULES_PLAYED):
            run.step(actions)
            if run.over:
                break
        speed = run.ticks * TICK / (time.perf_counter() - start)
        yield Figure(f"{run.game.billing.title}: rules and the expert bot", round(speed), "x real time")
