"""The real program in a real window, worked with real keys."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path


class RealWindow:
    def __init__(self, process, environment):
        self.process = process
        self._environment = environment

    def ask(self, expression):
        print(expression, file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.check_output(command, env=self._environment, text=True, timeout=30)

    def showing(self):
        return self.ask("type(app.screen).__name__")

    def player(self):
        return self.ask("app.screen.run.game.player(app.screen.run.world, 0)")


@contextmanager
def real_window(display, *arguments, **variables):
    environment = {
        **os.environ,
        "DISPLAY": display,
        "SDL_VIDEODRIVER": "x11",
        "SDL_AUDIODRIVER": "dummy",
        **variables,
    }
    command = [sys.executable, str(Path(__file__).with_name("watched_window.py")), *map(str, arguments)]
    with subprocess.Popen(
        command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as game:
        try:
            window = RealWindow(game, environment)
            window.showing()
            # With no window manager, the window under the pointer has the keyboard.
            window.id = window.xdotool("mousemove", 700, 100, "getmouselocation").rpartition(":")[2].strip()
            yield window
        finally:
            game.kill()
