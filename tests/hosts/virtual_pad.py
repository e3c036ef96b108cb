"""A pad that SDL itself believes in. It is used inside the game's process, through `watched_window`."""

import ctypes
from pathlib import Path

import pygame

_GAME_CONTROLLER, _FLIGHT_STICK = 1, 4
_AXES, _BUTTONS = 6, 15
_RUMBLE = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_uint16, ctypes.c_uint16)


class _Description(ctypes.Structure):
    """SDL_VirtualJoystickDesc."""

    _fields_ = (
        *(
            (name, ctypes.c_uint16)
            for name in ["version", "type", "axes", "buttons", "hats", "vendor", "product", "padding"]
        ),
        *((name, ctypes.c_uint32) for name in ("button_mask", "axis_mask")),
        ("name", ctypes.c_char_p),
        *((name, ctypes.c_void_p) for name in ("user_data", "update", "set_player")),
        ("rumble", _RUMBLE),
        *((name, ctypes.c_void_p) for name in ("rumble_triggers", "set_light", "send_effect")),
    )


def _sdl():
    """The very copy that pygame has loaded."""
    loaded = {line.split(maxsplit=5)[-1] for line in Path("/proc/self/maps").read_text().splitlines()}
    sdl = ctypes.CDLL(next(path for path in loaded if "/libSDL2-2" in path))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    return sdl


class VirtualPad:
    def __init__(self, name="Pad", *, mapped=True):
        self._sdl, self.rumbles = _sdl(), []
        self._rumble = _RUMBLE(lambda _, low, high: self.rumbles.append(low) or 0)
        kind = _GAME_CONTROLLER if mapped else _FLIGHT_STICK
        self._description = _Description(1, kind, _AXES, _BUTTONS, 1, name=name.encode(), rumble=self._rumble)
        self._index = self._sdl.SDL_JoystickAttachVirtualEx(ctypes.byref(self._description))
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

    def hat(self, bits):
        self._sdl.SDL_JoystickSetVirtualHat(self._joystick, 0, bits)

    def unplug(self):
        self._sdl.SDL_JoystickDetachVirtual(self._index)
