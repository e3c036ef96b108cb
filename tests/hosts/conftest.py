import os
import shutil
import subprocess
import threading

import pytest
from playwright.sync_api import sync_playwright

from triplebill.hosts.web.site import build_site, open_server


def program(*names):
    """The path of a program that tests drive. In CI its absence is a failure."""
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not installed")
    return found


@pytest.fixture(scope="session")
def display():
    """A real X display of our own."""
    program("xdotool")
    command = [
        program("Xvfb"),
        "-displayfd",
        "1",
        "-screen",
        "0",
        "1400x800x24",
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


@pytest.fixture(scope="session")
def site(atlas, tmp_path_factory):
    """The address of the built site, which is served from a sub-path."""
    program("npm")
    root = tmp_path_factory.mktemp("www")
    build_site(atlas, root / "games" / "bill")
    with open_server(root, 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/games/bill/"
        server.shutdown()


@pytest.fixture(scope="session")
def browser():
    chromium = program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)
