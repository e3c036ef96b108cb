"""Times frames on the desktop host, and the rules without it."""

import gc
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import TypeVar

from triplebill.assets.workers import worker_pool
from triplebill.engine.draw.atlas import Atlas, load_atlas
from triplebill.engine.sim.clock import TICK, seconds
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.hosts.desktop.painter import Painter, new_picture
from triplebill.measure.editor_scene import edit_largest_floor
from triplebill.measure.results import RUNS, Measurement, Timing, timing
from triplebill.measure.scenes import BUSIEST
from triplebill.shell.app import App
from triplebill.shell.catalogue import GAMES

Result = TypeVar("Result")
Scene = Callable[[App], Iterator[None]]
"""Shows a screen, and then yields before each frame, having put that frame's input in place."""

SCENES: dict[str, Scene] = {
    "editing a 256 x 256 map": edit_largest_floor,
    **{name: scene.frames for name, scene in BUSIEST.items()},
}
_RULES_PLAYED = seconds(180)


def scene_timings(_: Atlas) -> Iterator[Timing]:
    for name, scene in SCENES.items():
        yield timing(name, *(in_a_fresh_process(partial(_cold_times, scene)) for _ in range(RUNS)))


def in_a_fresh_process(work: Callable[[], Result]) -> Result:
    """So that no cache is warm, and no memory is left from another measurement."""
    with worker_pool(1, "spawn") as pool:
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
        painter.paint(picture, app.frame(TICK).commands)
        yield time.perf_counter() - start


def rules_speeds(_: Atlas) -> Iterator[Measurement]:
    """From each game's busiest level on."""
    for name, level in {scene.game: scene.scene.level for scene in reversed(BUSIEST.values())}.items():
        run, start = Run(GAMES[name], Setup(1, level, mode=GAMES[name].default_mode)), time.perf_counter()
        for actions in islice(run.bot(run.game.demo_bot), _RULES_PLAYED):
            run.step(actions)
            if run.over:
                break
        speed = run.ticks * TICK / (time.perf_counter() - start)
        yield Measurement(f"{run.game.info.title}: rules and the expert bot", round(speed), "x real time")
