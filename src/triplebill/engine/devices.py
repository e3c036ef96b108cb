"""The keyboard, mouse, pads and touch screen, as a host reports them.

Keys are named by position, as the web's `KeyboardEvent.code` names them: `KeyW` is the key above
`KeyS` on every layout. The mouse adds `Click`, `RightClick`, `MiddleClick`, `WheelUp` and `WheelDown`.
A pad's buttons are `PadA`, `PadLT`, `PadUp` and so on, by their places on an Xbox pad.
"""

import math
import re
from functools import cache
from typing import Literal

from triplebill.engine.geometry import Point

Kind = Literal["keyboard", "pad", "touch"]
DEAD_ZONE = 0.22
_FULL_FROM = 0.95  # A worn stick never quite reaches its rim.
_FLICK, _RETURNED = 0.6, 0.35
_LABELS = {
    "ShiftLeft": "Shift",
    "ShiftRight": "Shift",
    "Escape": "Esc",
    "NumpadEnter": "Enter",
    "RightClick": "Right-click",
    "WheelUp": "Wheel",
    "WheelDown": "Wheel",
}


def kind_of_key(key: str) -> Kind:
    return "pad" if key.startswith(("Pad", "Stick")) else "keyboard"


def past_dead_zone(x: float, y: float) -> Point:
    """The zone is round, the tilt starts from nothing at its rim, and a corner is no more than full tilt."""
    tilt = math.hypot(x, y)
    if tilt <= DEAD_ZONE:
        return 0, 0
    scale = min(1, (tilt - DEAD_ZONE) / (_FULL_FROM - DEAD_ZONE)) / tilt
    return x * scale, y * scale


def _flick(x: float, y: float) -> str:
    if abs(x) > abs(y):
        return "StickRight" if x > 0 else "StickLeft"
    return "StickDown" if y > 0 else "StickUp"


class Devices:
    def __init__(self) -> None:
        self.held: set[str] = set()
        self.pointer: Point = (0, 0)
        self.sticks: list[Point] = [(0, 0), (0, 0)]
        self.fingers: dict[int, Point] = {}
        self.kind: Kind = "keyboard"
        """What the player last used."""
        self.layout: dict[str, str] = {}
        """What is printed on the keys of this keyboard."""
        self._flicked = False
        # Since the last frame:
        self.pressed: list[str] = []
        self.landed: dict[int, Point] = {}
        self.typed = ""
        self.pointer_moved = False
        self.lost_focus = False

    def press(self, key: str) -> None:
        self.held.add(key)
        self.tap(key)

    def release(self, key: str) -> None:
        self.held.discard(key)

    def tap(self, key: str) -> None:
        self.pressed.append(key)
        self.kind = kind_of_key(key)

    def point(self, x: float, y: float) -> None:
        self.pointer_moved |= (x, y) != self.pointer
        self.pointer = (x, y)

    def tilt(self, stick: int, x: float, y: float) -> None:
        """For menus, a flick of the left stick is also a tap of `StickUp`, `StickLeft` and so on."""
        self.sticks[stick] = x, y = past_dead_zone(x, y)
        if x or y:
            self.kind = "pad"
        if stick == 0:
            tilt = math.hypot(x, y)
            if tilt > _FLICK and not self._flicked:
                self.tap(_flick(x, y))
            self._flicked = tilt > (_RETURNED if self._flicked else _FLICK)

    def touch(self, finger: int, x: float, y: float) -> None:
        """For menus, a finger that lands is also a click."""
        if finger not in self.fingers:
            self.landed[finger] = x, y
            self.point(x, y)
            self.tap("Click")
        self.fingers[finger] = x, y
        self.kind = "touch"

    def lift(self, finger: int) -> None:
        self.fingers.pop(finger, None)

    def unplug(self) -> None:
        """A pad has gone. If it was in use, that is like losing focus."""
        if self.kind == "pad":
            self.blur()

    def blur(self) -> None:
        """Another window has the keyboard, so no release will be heard."""
        self.held.clear()
        self.fingers.clear()
        self.sticks = [(0, 0), (0, 0)]
        self.lost_focus = True

    def was_pressed(self, *keys: str) -> bool:
        return any(key in self.pressed for key in keys)

    def end_frame(self) -> None:
        self.pressed.clear()
        self.landed.clear()
        self.typed = ""
        self.pointer_moved = self.lost_focus = False

    def label(self, key: str) -> str:
        return self.layout[key].upper() if key in self.layout else _usual_label(key)


@cache
def _usual_label(key: str) -> str:
    if key in ("PadUp", "PadDown", "PadLeft", "PadRight"):
        return f"D-{key[3:].lower()}"
    return _LABELS.get(key) or re.sub("^(Key|Digit|Arrow|Pad)", "", key)
