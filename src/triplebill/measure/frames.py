"""Times frames on the desktop host, and the rules without it."""

import gc
import os
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import TypeVar

from triplebill.assets.workers import worker_pool
from triplebill.engine.draw.atlas import Atlas, load_atlas
from triplebill.engine.draw.commands import HEIGHT, WIDTH
from triplebill.engine.sim.clock import TICK, seconds
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.hosts.desktop.painter import Painter, new_picture
from triplebill.hosts.desktop.screens import GpuScreen
from triplebill.hosts.desktop.window import Window
from triplebill.measure.editor_scene import edit_largest_floor
from triplebill.measure.results import Measurement, Timing, UnavailableError, timing
from triplebill.measure.scenes import BUSIEST, ON_EVERY_HOST, Scene
from triplebill.shell.app import App
from triplebill.shell.catalogue import GAMES

Result = TypeVar("Result")
SCENES: dict[str, Scene] = {"editing a 256 x 256 map": edit_largest_floor, **ON_EVERY_HOST}
_GPU_SIZES = (1280, 720), (3840, 2160)
_GPU_FRAMES = seconds(3)
_RULES_PLAYED = seconds(180)


def has_a_display() -> bool:
    return sys.platform != "linux" or bool({"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys())


def scene_timings(_: Atlas) -> Iterator[Timing]:
    for name, scene in SCENES.items():
        yield timing(name, in_a_fresh_process(partial(_times_in_a_window, scene)))


def gpu_timings(_: Atlas) -> Iterator[Timing]:
    if not has_a_display():
        raise UnavailableError("the GPU painter needs a display")
    for name, scene in BUSIEST.items():
        for size in _GPU_SIZES:
            times = in_a_fresh_process(partial(_times_before_the_driver, scene.frames, size))
            yield timing(f"GPU, {size[1]} lines: {name}", times)


def in_a_fresh_process(work: Callable[[], Result]) -> Result:
    """So that no cache is warm, and no memory is left from another measurement."""
    with worker_pool(1, "spawn") as pool:
        return pool.submit(work).result()


def _opened(painter: str) -> tuple[App, Window]:
    os.environ["TRIPLEBILL_PAINTER"] = painter
    if not has_a_display():
        os.environ["SDL_VIDEODRIVER"] = "dummy"
    app = App(load_atlas())
    window = Window(app.atlas, (WIDTH, HEIGHT))
    gc.freeze()  # As the hosts do.
    return app, window


def _times_in_a_window(scene: Scene) -> list[float]:
    (app, window), times = _opened("software"), []
    for _ in scene(app):
        start = time.perf_counter()
        frame = app.frame(TICK)
        frame.rest = 0  # Or one that had not changed would be left out.
        window.present(frame)
        times.append(time.perf_counter() - start)
    return times


def _times_before_the_driver(scene: Scene, size: tuple[int, int]) -> list[float]:
    """SDL keeps what it is asked to draw, and hands it to the driver when it is to be shown."""
    (app, window), times = _opened("gpu"), []
    if not isinstance(screen := window.screen, GpuScreen):
        raise UnavailableError("there is no driver for the GPU painter")
    canvas = screen.canvas(size)
    for _ in islice(scene(app), _GPU_FRAMES):
        screen.renderer.target = canvas
        start = time.thread_time()
        screen.draw(app.frame(TICK).commands)
        times.append(time.thread_time() - start)
        screen.renderer.target = None
        screen.present()
    return times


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
