"""Measures frame times."""

import json
import os
import platform
import statistics
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

from triplebill.assets.bake import ready_atlas
from triplebill.editor.workout import edit_largest_floor
from triplebill.engine.atlas import Atlas
from triplebill.engine.clock import TICK
from triplebill.engine.marks import HEIGHT, WIDTH
from triplebill.shell.app import App
from triplebill.shell.workout import play_level

Scene = Callable[[App], Iterator[None]]
"""Shows a screen, and then yields before each frame, having put that frame's input in the app's devices."""

SCENES: dict[str, Scene] = {
    "editing a 256 x 256 map": edit_largest_floor,
    "Post Office, the penthouse": partial(play_level, "post-office", 10, "casual", 12),
    "Zombie Wizards, every school": partial(play_level, "zombie-wizards", 9, "expert", 4),
    "Before The Sun Comes Up, the manor": partial(play_level, "before-the-sun", 6, "reckless", 20),
}
METHOD = (
    f"Scenes are scripted and paced at 60 frames a second. A frame is the wall time to take input, update "
    f"and paint {WIDTH} x {HEIGHT} in software, with no window and no sound. "
    "The first frame, which loads the art, is given apart."
)


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the result as one object")


def run(options: Namespace) -> int:
    atlas = ready_atlas()
    scenes = [{"name": name, **summary(frame_times(atlas, scene))} for name, scene in SCENES.items()]
    if options.json:
        print(json.dumps({"method": METHOD, "machine": machine(), "scenes": scenes}))
        return 0
    print(f"Method: {METHOD}\nMachine: {machine()}\n")
    print(f"{'Scene':<36}{'frames':>8}{'first':>10}{'median':>10}{'99th':>10}{'worst':>10}{'over 16.7':>11}")
    for each in scenes:
        times = "".join(f"{each[key]:>7.1f} ms" for key in ("first_ms", "median_ms", "p99_ms", "worst_ms"))
        print(f"{each['name']:<36}{each['frames']:>8}{times}{each['late_frames']:>11}")
    return 0


def frame_times(atlas: Atlas, scene: Scene) -> list[float]:
    """In seconds."""
    from triplebill.hosts.desktop.painter import Painter  # Other commands never load SDL.
    from triplebill.hosts.desktop.stamps import blank

    app, painter, picture = App(atlas), Painter(atlas), blank(WIDTH, HEIGHT)
    times = []
    for _ in scene(app):
        start = time.perf_counter()
        frame = app.frame(TICK)
        painter.paint(picture, frame.marks)
        times.append(time.perf_counter() - start)
        time.sleep(max(0, TICK - times[-1]))
    return times


def summary(times: list[float]) -> dict[str, Any]:
    first, *times = times
    ordered = sorted(times)
    return {
        "frames": len(times),
        "first_ms": round(first * 1000, 2),
        "median_ms": round(statistics.median(times) * 1000, 2),
        "p99_ms": round(ordered[len(times) * 99 // 100] * 1000, 2),
        "worst_ms": round(ordered[-1] * 1000, 2),
        "late_frames": sum(each > TICK for each in times),
    }


def machine() -> str:
    listing = Path("/proc/cpuinfo")
    lines = listing.read_text().splitlines() if listing.exists() else []
    models = [line.partition(":")[2].strip() for line in lines if line.startswith("model name")]
    return (
        f"{models[0] if models else platform.processor() or platform.machine()}, {os.cpu_count()} cores, "
        f"{platform.system()}, Python {platform.python_version()}, pygame-ce {version('pygame-ce')}"
    )
