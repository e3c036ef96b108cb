import threading

import pytest
from playwright.sync_api import sync_playwright

from tests.hosts.programs import program, screen_of
from triplebill.hosts.web.site import build_site, open_server


@pytest.fixture(scope="session")
def display():
    with screen_of(1400, 800) as name:
        yield name


@pytest.fixture(scope="session")
def site(atlas, tmp_path_factory):
    """The address of the built site, which is served from a sub-path."""
    program("npm")
    root = tmp_path_factory.mktemp("www")
    build_site(atlas, root / "games" / "bill", editor=True)
    (root / "games" / "index.html").write_text('<link rel="icon" href="data:,">Someone else\'s page')
    with open_server(root, 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/games/bill/"
        server.shutdown()


@pytest.fixture(scope="session")
def browser():
    chromium = program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)
