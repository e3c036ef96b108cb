"""Runs the real command, and answers each line of stdin with the value of that expression about `app`."""

import json
import sys
import threading
from queue import SimpleQueue

from virtual_pad import VirtualPad

from triplebill.cli import main
from triplebill.shell.app import App

questions = SimpleQueue()
real_frame = App.frame
pads = []


def plug_in():
    pads.append(VirtualPad())


def frame(app, elapsed):
    if not questions.empty():  # One a frame, so that what it does is seen before the next is asked.
        print(json.dumps(eval(questions.get())), flush=True)
    return real_frame(app, elapsed)


def listen():
    for line in sys.stdin:
        questions.put(line)


if __name__ == "__main__":
    App.frame = frame
    threading.Thread(target=listen, daemon=True).start()
    raise SystemExit(main())
