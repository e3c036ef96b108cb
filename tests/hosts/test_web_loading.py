"""What a visitor is told while the site loads, and when it cannot."""

import re
from itertools import pairwise

import pytest

from tests.hosts.pages import wait_for_game

pytestmark = pytest.mark.xdist_group("browser")
WASM = "pyodide/pyodide.asm.wasm"


def answer(status):
    return lambda route: route.fulfill(status=status)


def altered(change):
    return lambda route: route.fulfill(body=change(route.fetch().body()), content_type="application/wasm")


FAILURES = {
    "missing archive": ("game.zip", answer(404), "game.zip is missing"),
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
