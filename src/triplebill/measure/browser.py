"""Weighs the site, and times its frames in Chromium."""

import gzip
import inspect
import shutil
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from triplebill.engine.draw.atlas import Atlas
from triplebill.engine.errors import BadInputError
from triplebill.hosts.web.site import build_site, open_server
from triplebill.measure import scenes
from triplebill.measure.results import Measurement, Timing, UnavailableError, timing
from triplebill.shell.catalogue import GAMES

_CHROMIUM = ("chromium", "chromium-browser", "google-chrome")
_TIME_FRAMES = """async ([source, name]) => {
    const { python, painter, halt, showFrame } = triplebill;
    halt();
    python.runPython(source);
    const frames = python.runPython(`
        import js
        ON_EVERY_HOST[${JSON.stringify(name)}](js.triplebill.bridge.app)`);
    const times = [];
    for (const _ of frames) {
        await new Promise(requestAnimationFrame);
        const start = performance.now();
        showFrame(1 / 60);
        painter.screen.getImageData(0, 0, 1, 1); // A canvas puts off its drawing until it is looked at.
        times.push((performance.now() - start) / 1000);
    }
    return times;
}"""


_COUNT_FRAMES = """async () => {
    const { painter } = triplebill;
    let frames = 0;
    const show = painter.show;
    painter.show = (...picture) => (frames++, show.apply(painter, picture));
    const start = performance.now();
    await new Promise((done) => setTimeout(done, 5000));
    painter.show = show;
    return (1000 * frames) / (performance.now() - start);
}"""
_A_FIGHT = "\nimport js\nplay_back_a_fight(js.triplebill.bridge.app)"
_PICTURES_SHOWN = "performance.getEntriesByName(document.querySelector('#status img').src)[0].responseEnd"
_SLOWED = 4
_ON_DEMAND = ("licences", ".ogg", "ogg-vorbis-decoder")


def site_weight(atlas: Atlas) -> Iterator[Measurement]:
    """Sound is fetched only once play has begun, and licences only for the offline copy."""
    sizes = {name: len(gzip.compress(data, compresslevel=6)) for name, data in _files(atlas).items()}
    needed = {name: size for name, size in sizes.items() if not any(part in name for part in _ON_DEMAND)}
    art = {game: sum(size for name, size in needed.items() if f"baked/{game}/" in name) for game in GAMES}
    launcher = sum(needed.values()) - sum(art.values())
    weights = {
        "Site, until it is playable": launcher + max(art.values()),
        "Site, with all its sound": sum(sizes.values()),
        "Site, until the launcher": launcher,
    }
    return (Measurement(name, round(size / 1e6, 2), "MB gzipped") for name, size in weights.items())


def browser_timings(atlas: Atlas) -> Iterator[Timing]:
    with _visits(atlas) as visit:
        for name in scenes.ON_EVERY_HOST:
            with visit(1) as page:
                page.evaluate("triplebill.keptOffline")
                yield timing(
                    f"Chromium: {name}", page.evaluate(_TIME_FRAMES, [inspect.getsource(scenes), name])
                )


def first_visit(atlas: Atlas) -> Iterator[Measurement]:
    """As a visitor has it, with the page's own loop and nothing cached."""
    with _visits(atlas) as visit:
        for slowed in (1, _SLOWED):
            how = f", with the CPU slowed {slowed} times" * (slowed > 1)
            with visit(slowed) as page:
                ready, cover = page.evaluate(f"[performance.now(), {_PICTURES_SHOWN}]")
                yield Measurement(f"Chromium: until the cover has arrived{how}", round(cover / 1000, 2), "s")
                yield Measurement(f"Chromium: until the launcher{how}", round(ready / 1000, 1), "s")
                page.evaluate("triplebill.keptOffline")
                yield Measurement(
                    f"Chromium: the launcher{how}", round(page.evaluate(_COUNT_FRAMES)), "frames a second"
                )
                page.evaluate(
                    "code => { triplebill.python.runPython(code) }", inspect.getsource(scenes) + _A_FIGHT
                )
                yield Measurement(
                    f"Chromium: a fight{how}", round(page.evaluate(_COUNT_FRAMES)), "frames a second"
                )


@contextmanager
def _visits(atlas: Atlas) -> Iterator[Callable[[int], AbstractContextManager[Any]]]:
    """Gives a way to open the site afresh, with the CPU so many times slower."""
    chromium = next(filter(None, map(shutil.which, _CHROMIUM)), None)
    if not chromium or not find_spec("playwright"):
        raise UnavailableError("frames in the browser need Chromium and Playwright")
    from playwright.sync_api import sync_playwright

    with _built(atlas) as folder, open_server(folder, 0) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])

        @contextmanager
        def visit(slowed: int) -> Iterator[Any]:
            with browser.new_context(viewport={"width": 1280, "height": 720}) as context:
                page = context.new_page()
                context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowed})
                page.goto(f"http://127.0.0.1:{server.server_port}/")
                page.wait_for_function("globalThis.triplebill", timeout=120_000)
                yield page

        yield visit
        server.shutdown()


def _files(atlas: Atlas) -> dict[str, bytes]:
    with _built(atlas) as folder:
        return {path.as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@contextmanager
def _built(atlas: Atlas) -> Iterator[Path]:
    with TemporaryDirectory() as folder:
        try:
            build_site(atlas, Path(folder))
        except BadInputError as error:
            raise UnavailableError(str(error)) from None
        yield Path(folder)
