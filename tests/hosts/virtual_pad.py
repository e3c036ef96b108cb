"""A pad that SDL itself believes in. It is used inside the game's process, through `watched_window`."""

import ctypes
from pathlib import Path

import pygame

_GAME_CONTROLLER = 1
_AXES, _BUTTONS = 6, 15


def _sdl():
    """The very copy that pygame has loaded."""
    loaded = {line.split(maxsplit=5)[-1] for line in Path("/proc/self/maps").read_text().splitlines()}
    sdl = ctypes.CDLL(next(path for path in loaded if "/libSDL2-2" in path))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    return sdl


class VirtualPad:
    def __init__(self):
        self._sdl = _sdl()
        self._index = self._sdl.SDL_JoystickAttachVirtual(_GAME_CONTROLLER, _AXES, _BUTTONS, 0)
        self._joystick = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(self._index))
        for trigger in ("TRIGGERLEFT", "TRIGGERRIGHT"):
            self.axis(trigger, -1)

    def button(self, name, down):
        self._sdl.SDL_JoystickSetVirtualButton(
            self._joystick, getattr(pygame, f"CONTROLLER_BUTTON_{name}"), down
        )

    def axis(self, name, value):
        """From -1 to 1. A trigger rests at -1."""
        raw = max(-32768, min(32767, round(value * 32768)))
        self._sdl.SDL_JoystickSetVirtualAxis(self._joystick, getattr(pygame, f"CONTROLLER_AXIS_{name}"), raw)

    def unplug(self):
        self._sdl.SDL_JoystickDetachVirtual(self._index)
