"""Weighs the site, and times its frames in Chromium."""

import gzip
import inspect
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from triplebill.engine.draw.atlas import Atlas
from triplebill.engine.errors import BadInputError
from triplebill.hosts.web.site import build_site, open_server
from triplebill.measure import scenes
from triplebill.measure.results import RUNS, Measurement, Timing, UnavailableError, timing

_CHROMIUM = ("chromium", "chromium-browser", "google-chrome")
_TIME_FRAMES = """async ([source, name]) => {
    const { python, painter, halt, showFrame } = triplebill;
    halt();
    python.runPython(source);
    const frames = python.runPython(`
        import js
        BUSIEST[${JSON.stringify(name)}].frames(js.triplebill.bridge.app)`);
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


def site_weight(atlas: Atlas) -> Iterator[Measurement]:
    """Sound is fetched only once play has begun, and licences only for the offline copy."""
    with _built(atlas) as folder:
        files = [path for path in folder.rglob("*") if path.is_file()]
        needed = [path for path in files if path.suffix != ".ogg" and path.parent.name != "licences"]
        for name, paths in (("Site, until it is playable", needed), ("Site, with all its sound", files)):
            size = sum(len(gzip.compress(path.read_bytes(), compresslevel=6)) for path in paths)
            yield Measurement(name, round(size / 1e6, 2), "MB gzipped")


def browser_timings(atlas: Atlas) -> Iterator[Timing]:
    chromium = next(filter(None, map(shutil.which, _CHROMIUM)), None)
    if not chromium or not find_spec("playwright"):
        raise UnavailableError("frames in the browser need Chromium and Playwright")
    from playwright.sync_api import sync_playwright

    with _built(atlas) as folder, open_server(folder, 0) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])

        def frame_times(name: str) -> list[float]:
            with browser.new_context(viewport={"width": 1280, "height": 720}) as context:
                page = context.new_page()
                page.goto(f"http://127.0.0.1:{server.server_port}/")
                page.wait_for_function("globalThis.triplebill", timeout=120_000)
                page.evaluate("triplebill.keptOffline")
                return list(page.evaluate(_TIME_FRAMES, [inspect.getsource(scenes), name]))

        for name in scenes.BUSIEST:
            yield timing(f"Chromium: {name}", *(frame_times(name) for _ in range(RUNS)))
        server.shutdown()


@contextmanager
def _built(atlas: Atlas) -> Iterator[Path]:
    with TemporaryDirectory() as folder:
        try:
            build_site(atlas, Path(folder))
        except BadInputError as error:
            raise UnavailableError(str(error)) from None
        yield Path(folder)
