"""A few seconds of each game in Firefox and WebKit. A page of our own presses the keys."""

import json
import os
import shutil
import signal
import subprocess
import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler
from pathlib import Path
from queue import SimpleQueue

import pytest

from tests.hosts.programs import program
from triplebill.hosts.web.site import build_site, open_server
from triplebill.shell.catalogue import GAMES

pytestmark = pytest.mark.xdist_group("other browsers")
DIGEST = """
from itertools import islice
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.shell.catalogue import GAMES

def digest(name):
    run = Run(GAMES[name], Setup(4, 2, mode=GAMES[name].default_mode))
    for actions in islice(run.bot("expert"), 300):
        run.step(actions)
    return run.digest()
"""
QUIET_FIREFOX = {
    "browser.shell.checkDefaultBrowser": False,
    "browser.startup.homepage_override.mstone": "ignore",
    "datareporting.policy.dataSubmissionEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.forceResolve": "127.0.0.1",
    "termsofuse.bypassNotification": True,
}


def firefox(profile):
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});" for name, value in QUIET_FIREFOX.items())
    (profile / "user.js").write_text("\n".join(lines))
    return [program("firefox-esr", "firefox"), "--headless", "--no-remote", "--profile", profile]


def webkit(_):
    return [program("MiniBrowser", *map(str, Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))]


@contextmanager
def running(command, environment):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=environment, start_new_session=True, **quiet) as process:
        try:
            yield
        finally:
            os.killpg(process.pid, signal.SIGKILL)


@pytest.mark.parametrize("browser_command", [firefox, webkit])
def test_each_game_is_drawn_answers_the_keys_and_plays_as_it_does_natively(
    browser_command, atlas, display, tmp_path, monkeypatch
):
    command, reports, www = browser_command(tmp_path), SimpleQueue(), tmp_path / "www"
    build_site(atlas, www)
    shutil.copy(Path(__file__).with_name("other_browsers.html"), www)
    (www / "digest.py").write_text(DIGEST)

    def hear(request):
        reports.put(json.loads(request.rfile.read(int(request.headers["Content-Length"]))))
        request.send_error(410)

    monkeypatch.setattr(SimpleHTTPRequestHandler, "do_POST", hear, raising=False)
    with open_server(www, 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}/other_browsers.html#{','.join(GAMES)}"
        environment = os.environ | {
            "DISPLAY": display,
            "HOME": str(tmp_path),
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        with running([*command, address], environment):
            report = reports.get(timeout=300)
        server.shutdown()
    exec(DIGEST, native := {})
    assert list(report) == list(GAMES), report
    for name, seen in report.items():
        assert seen["walked"] > 20 and seen["colours"] > 500 and seen["digest"] == native["digest"](name)
