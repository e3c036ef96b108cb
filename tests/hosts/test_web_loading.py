"""What a visitor is told while the site loads, and when it cannot."""

import io
import json
import re
import zipfile
from itertools import pairwise

import pytest
from PIL import Image

from tests.hosts.pages import ask, showing, wait_for_game
from triplebill.cli import main

pytestmark = pytest.mark.xdist_group("browser")
WASM = "pyodide/pyodide.asm.wasm"


def answer(status):
    return lambda route: route.fulfill(status=status)


def altered(change):
    return lambda route: route.fulfill(body=change(route.fetch().body()), content_type="application/wasm")


FAILURES = {
    "missing archive": ("game.bin", answer(404), "game.bin is missing"),
    "missing runtime": (WASM, answer(404), "pyodide.asm.wasm is missing"),
    "busy host": (WASM, answer(503), "answered 503"),
    "dropped connection": ("pyodide/python_stdlib.zip", lambda route: route.abort(), "could not be fetched"),
    "cut off": (WASM, altered(lambda body: body[: len(body) // 2]), "pyodide.asm.wasm was cut off"),
    "damaged": (WASM, altered(lambda body: bytes(len(body))), "pyodide.asm.wasm is damaged"),
    "missing glue": ("pyodide/pyodide.asm.mjs", answer(404), "pyodide.asm.mjs"),
    "busy host, for a script": ("painter.js", answer(503), "did not send one of their scripts"),
}


@pytest.mark.parametrize(("file", "failure", "words"), FAILURES.values(), ids=FAILURES)
def test_a_page_that_cannot_load_says_why(browser, site, file, failure, words):
    with browser.new_context() as context:
        page = context.new_page()
        page.route(f"**/{file}", failure)
        page.goto(site)
        page.get_by_text(re.compile(f"could not be loaded.*{re.escape(words)}")).wait_for(timeout=60_000)
        assert "from a file" not in page.inner_text("#status")


def test_progress_counts_bytes_and_reaches_the_end(browser, site):
    watch = """
        globalThis.shown = [];
        new MutationObserver(() => shown.push(document.querySelector("progress").value))
            .observe(document, { subtree: true, attributeFilter: ["value"] });
    """
    with browser.new_context() as context:
        page = context.new_page()
        page.add_init_script(watch)
        slow = {"offline": False, "latency": 0, "downloadThroughput": 8e6, "uploadThroughput": -1}
        context.new_cdp_session(page).send("Network.emulateNetworkConditions", slow)
        page.goto(site)
        wait_for_game(page)
        shown = page.evaluate("shown")
    assert shown == sorted(shown) and shown[-1] == 1
    assert max(after - before for before, after in pairwise(shown)) < 0.15


def test_a_link_to_one_game_fetches_only_its_art_before_play_and_another_waits_for_its_own(browser, site):
    with browser.new_context(service_workers="block") as context:
        page, held = context.new_page(), []
        page.route(re.compile(r"baked/(post-office|before-the-sun)/.*webp"), lambda route: held.append(route))
        page.goto(site + "#zombie-wizards")
        assert page.get_by_role("img", name="Triple Bill").is_visible()
        wait_for_game(page)
        assert page.locator("#status").is_hidden() and showing(page) == "Title"
        page.evaluate("location.hash = 'post-office'")
        page.get_by_text("Loading…").wait_for()
        page.unroute_all(behavior="ignoreErrors")
        page.locator("#status").wait_for(state="hidden")
        assert ask(page, "'post-office' in app.atlas.awaited") is False and held


def test_a_browser_that_is_too_old_is_told_so(browser, site):
    with browser.new_context() as context:
        page = context.new_page()
        page.add_init_script("delete window.OffscreenCanvas")
        page.goto(site)
        assert "too old" in page.inner_text("#status")


def test_the_site_can_be_installed_and_a_link_to_it_has_a_title_and_a_picture(browser, site):
    with browser.new_context() as context:
        page = context.new_page()
        page.route("**/main.js", lambda route: route.abort())
        page.goto(site)
        manifest = context.new_cdp_session(page).send("Page.getAppManifest")
        assert manifest["errors"] == [] and manifest["url"] == site + "manifest.webmanifest"
        assert page.get_attribute("meta[property='og:title']", "content") == "Triple Bill"
        cover = page.get_attribute("meta[property='og:image']", "content")
        for picture in (cover, *(icon["src"] for icon in json.loads(manifest["data"])["icons"])):
            assert Image.open(io.BytesIO(page.request.get(site + picture).body())).width >= 192


def test_the_zip_holds_the_whole_site_with_its_page_at_the_top_and_names_its_cover_in_full(
    site, tmp_path, monkeypatch
):
    monkeypatch.setenv("TRIPLEBILL_SITE", "https://games.example/bill/")
    assert main(["web", "--zip", str(tmp_path / "site.zip")]) == 0
    with zipfile.ZipFile(tmp_path / "site.zip") as archive:
        page, names = archive.read("index.html").decode(), archive.namelist()
    assert re.search(r'content="https://games.example/bill/(.*?)"', page)[1] in names
    assert len(names) < 1000  # The most that itch.io takes.
