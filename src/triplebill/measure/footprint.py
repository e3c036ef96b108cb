"""What the program costs to start and to keep running."""

import gc
import os
import statistics
import subprocess
import sys
import time
from array import array
from collections.abc import Iterator
from functools import partial
from itertools import count, repeat
from pathlib import Path
from tempfile import TemporaryDirectory

from triplebill.assets.bake import IN_CHECKOUT, bake
from triplebill.engine.draw.atlas import Atlas, load_atlas
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.run import BOT_LIMIT, Run
from triplebill.engine.sim.setup import Setup
from triplebill.hosts.desktop.folder import FolderStorage
from triplebill.hosts.desktop.painter import Painter
from triplebill.measure.frames import frame_times, has_a_display, in_a_fresh_process
from triplebill.measure.results import Measurement, Timing, UnavailableError, timing
from triplebill.measure.scenes import bot_frames
from triplebill.shell.app import App
from triplebill.shell.catalogue import GAMES

STARTS = 5
_UNTIL_THE_FIRST_FRAME = """
import os
from triplebill.cli import main
from triplebill.hosts.desktop.window import Window
present = Window.present
Window.present = lambda window, frame: (present(window, frame), os._exit(0))
raise SystemExit(main([]) or 1)
"""
_WHILE_IDLE = """
import os, sys, threading, time
from triplebill.cli import main
from triplebill.shell.app import App
from triplebill.shell.catalogue import GAMES

def watch():
    time.sleep(12)
    began = time.process_time()
    time.sleep(5)
    print((time.process_time() - began) / 5, flush=True)
    os._exit(0)

def first_frame(app, elapsed):
    App.frame = frame
    exec(sys.argv[1])
    threading.Thread(target=watch).start()
    return frame(app, elapsed)

frame, App.frame = App.frame, first_frame
main(["play", "post-office"])
"""
_LEFT_ALONE = {
    "Paused": "app.devices.tap('Escape')",
    "A title screen that is left alone": "app.show_title(GAMES['post-office'])",
    "The launcher, without the focus": "app.show_launcher(); app.devices.set_focus(False)",
}
_MEMORY = Path("/proc/self/status")
_HOUR, _QUARTER = seconds(60 * 60), seconds(15 * 60)


def launch_time(_: Atlas) -> Iterator[Measurement]:
    """From starting Python to the launcher's first frame, in a real window if there is a display."""
    times = []
    with TemporaryDirectory() as home:
        headless, environment = not has_a_display(), _environment(home)
        for _start in range(STARTS):
            began = time.perf_counter()
            command = [sys.executable, "-c", _UNTIL_THE_FIRST_FRAME]
            if subprocess.run(command, env=environment, capture_output=True).returncode:
                raise UnavailableError("the launcher cannot open a window here")
            times.append(time.perf_counter() - began)
    source, screen = "a checkout" if IN_CHECKOUT else "a wheel", "no display" if headless else "a window"
    yield Measurement(
        f"Launcher's first frame, from {source}, with {screen}", round(statistics.median(times), 2), "s"
    )


def idle_load(_: Atlas) -> Iterator[Measurement]:
    """Of the whole process, sound included."""
    with TemporaryDirectory() as home:
        for name, action in _LEFT_ALONE.items():
            command = [sys.executable, "-c", _WHILE_IDLE, action]
            done = subprocess.run(command, env=_environment(home), capture_output=True, text=True)
            if done.returncode:
                raise UnavailableError("the game cannot open a window here")
            yield Measurement(name, round(100 * float(done.stdout.split()[-1]), 1), "% of a core")


def _environment(home: str) -> dict[str, str]:
    return {
        **os.environ,
        "TRIPLEBILL_HOME": home,
        **({} if has_a_display() else {"SDL_VIDEODRIVER": "dummy"}),
    }


def bake_time(_: Atlas) -> Iterator[Measurement]:
    if not IN_CHECKOUT:
        raise UnavailableError("only a checkout bakes")
    with TemporaryDirectory() as folder:
        start = time.perf_counter()
        bake(folder=Path(folder))
        yield Measurement("First bake", round(time.perf_counter() - start, 1), "s")


def an_hour_of_play(_: Atlas) -> Iterator[Measurement | Timing]:
    if not _MEMORY.exists():
        raise UnavailableError("memory is measured on Linux only")
    yield from in_a_fresh_process(_play_for_an_hour)


def _play_for_an_hour() -> list[Measurement | Timing]:
    """The expert plays whole games in turn, by way of the launcher, saving to a real folder as it goes."""
    atlas, figures = load_atlas(), []
    painter, times = Painter(atlas), {name: array("f") for name in GAMES}
    gc.freeze()  # As the hosts do.
    with TemporaryDirectory() as home:
        frames = _tour(App(atlas, FolderStorage(Path(home))), painter)
        for played, (name, took) in zip(range(1, _HOUR + 1), frames, strict=False):
            times[name].append(took)
            if played % _QUARTER == 0:
                figures.append(
                    Measurement(f"Memory after {played // seconds(60)} minutes", _memory("VmRSS"), "MB")
                )
    figures.append(Measurement("Memory at its peak", _memory("VmHWM"), "MB"))
    return [*(timing(f"{GAMES[name].info.title}, whole", times[name]) for name in GAMES), *figures]


def _tour(app: App, painter: Painter) -> Iterator[tuple[str, float]]:
    for seed in count():
        for name, game in GAMES.items():
            app.show_launcher()
            sum(frame_times(app, painter, lambda _: repeat(None, seconds(5))))
            scene = partial(
                bot_frames,
                run=Run(game, Setup(seed, mode=game.default_mode)),
                bot=game.demo_bot,
                skipped=0,
                most=BOT_LIMIT,
            )
            yield from zip(repeat(name), frame_times(app, painter, scene))


def _memory(field: str) -> int:
    fields = dict(line.split(":", 1) for line in _MEMORY.read_text().splitlines())
    return round(int(fields[field].split()[0]) * 1024 / 1e6)
