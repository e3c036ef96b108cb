"""The parts of the benchmark, its method and the machine."""

import os
import platform
from collections.abc import Callable, Iterable
from importlib.metadata import version
from pathlib import Path

from triplebill.engine.draw.atlas import Atlas
from triplebill.engine.draw.commands import HEIGHT, WIDTH
from triplebill.measure import browser, comparison, crowd, footprint, frames, worst_levels
from triplebill.measure.results import Measurement, Timing

Part = Callable[[Atlas], Iterable[Measurement | Timing]]
PARTS: dict[str, Part] = {
    "frames": frames.scene_timings,
    "gpu": frames.gpu_timings,
    "browser": browser.browser_timings,
    "visit": browser.first_visit,
    "pygame": comparison.against_plain_pygame,
    "arcade": comparison.against_arcade,
    "crowd": crowd.growth,
    "worst": worst_levels.slowest_frames,
    "rules": frames.rules_speeds,
    "launch": footprint.launch_time,
    "idle": footprint.idle_load,
    "site": browser.site_weight,
}
SLOW_PARTS: dict[str, Part] = {"bake": footprint.bake_time, "hour": footprint.an_hour_of_play}
METHOD = (
    f"A frame is the wall time to take input, play one tick, fill the frame, paint {WIDTH} x {HEIGHT} in "
    "software and present it, with no sound. Bots think between frames. A scene is run once, from cold. Its "
    "first second is given apart, by its longest frame. For the GPU painter it is our own thread's CPU time "
    "before presenting. Chromium runs headless at 60 frames a second, and is made to finish drawing inside "
    "the time. Plain pygame-ce and Arcade draw the same sprites and scenery as the painter, with no shapes, "
    "text or light. The last pictures must match, and medians are compared."
)


def machine() -> str:
    listing = Path("/proc/cpuinfo")
    lines = listing.read_text().splitlines() if listing.exists() else []
    models = [line.partition(":")[2].strip() for line in lines if line.startswith("model name")]
    return (
        f"{models[0] if models else platform.processor() or platform.machine()}, {os.cpu_count()} cores, "
        f"{platform.system()}, Python {platform.python_version()}, pygame-ce {version('pygame-ce')}"
    )
