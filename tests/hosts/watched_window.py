"""Runs the real command, and answers each line of stdin with the value of that expression about `app`."""

import gc
import json
import pickle
import sys
import threading
from pathlib import Path
from queue import SimpleQueue

import pygame
from virtual_pad import VirtualPad

from triplebill.cli import main
from triplebill.hosts.desktop.window import Window
from triplebill.shell.app import App

questions = SimpleQueue()
real_frame = App.frame
pads = []


def plug_in(*name, **how):
    pads.append(VirtualPad(*name, **how))


def window():
    gc.unfreeze()
    return next(each for each in gc.get_objects() if isinstance(each, Window))


def draw(folder):
    """Paints the commands that a test has left there, and returns the name of what painted them."""
    screen = window().screen
    if by_gpu := hasattr(screen, "renderer"):
        screen.restore()  # Or it would take the scenery for that of the game.
    screen.draw(pickle.loads(Path(folder, "commands").read_bytes()))
    picture = screen.renderer.to_surface() if by_gpu else window()._window.get_surface()
    pygame.image.save(picture, Path(folder, "picture.png"))
    return type(screen).__name__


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
