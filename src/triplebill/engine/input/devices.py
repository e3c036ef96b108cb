"""The keyboard, mouse, pads and touch screen, as a host reports them.

Keys are named by position, as the web's `KeyboardEvent.code` names them: `KeyW` is the key above
`KeyS` on every layout. The mouse adds `Click`, `RightClick`, `MiddleClick`, `WheelUp` and `WheelDown`.
A pad's buttons are `PadA`, `PadLT`, `PadUp` and so on, by their places on an Xbox pad.
"""

import math
import re
from dataclasses import dataclass, field
from functools import cache
from typing import Literal

from triplebill.engine.input.pad_names import Make, make_of, printed_on
from triplebill.engine.space.geometry import Point

Kind = Literal["keyboard", "pad", "touch"]
MOUSE_KEYS = ("Click", "RightClick", "MiddleClick", "WheelUp", "WheelDown")
DEAD_ZONE = 0.22
RUMBLES_FOR = 0.12  # Seconds.
_UNMAPPED = "A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Back", "Start"
_FULL_FROM = 0.95  # A worn stick never quite reaches its rim.
_FLICK, _RETURNED = 0.6, 0.35
_DELIBERATE = 0.25
"""The tilt that brings a pad into use. An idle one whose stick drifts must not take over."""
_WHEEL_INTERVAL = 0.12
"""Seconds between notches. A trackpad sends a stream of tiny turns."""
_LABELS = {
    "ShiftLeft": "Shift",
    "ShiftRight": "Shift",
    "ControlLeft": "Ctrl",
    "ControlRight": "Ctrl",
    "AltLeft": "Alt",
    "AltRight": "Alt",
    "MetaLeft": "Cmd",
    "MetaRight": "Cmd",
    "Escape": "Esc",
    "NumpadEnter": "Enter",
    "RightClick": "Right-click",
    "WheelUp": "Wheel",
    "WheelDown": "Wheel",
}


def kind_of_key(key: str) -> Kind:
    return "pad" if key.startswith(("Pad", "Stick")) else "keyboard"


def unmapped_button(number: int) -> str:
    """For a pad whose layout is not known. The first ten are guesses, and any of them can be bound."""
    return f"Pad{_UNMAPPED[number] if number < len(_UNMAPPED) else number + 1}"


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


@dataclass(eq=False)
class Device:
    """The keyboard with its mouse, one pad, or the touch screen."""

    kind: Kind
    held: set[str] = field(default_factory=set)
    stale: set[str] = field(default_factory=set)
    """Keys that are still down from an earlier screen, and so do nothing."""
    pressed: list[str] = field(default_factory=list)
    """Since the last frame."""
    sticks: list[Point] = field(default_factory=lambda: [(0, 0), (0, 0)])
    flicked: bool = False
    make: Make = Make.XBOX
    rumble: float = 0
    """From 0 to 1, until the host takes it."""


class Devices:
    """A host numbers its pads as it likes. Menus read all devices as one; a seat may read just its own."""

    def __init__(self) -> None:
        self.keyboard = Device("keyboard")
        self.screen = Device("touch")
        self.pads: dict[int, Device] = {}
        self.pad_in_use = Device("pad")
        """The one that was last used, even if the keyboard has been since."""
        self.kind: Kind = "keyboard"
        """What the player last used."""
        self.pointer: Point = (0, 0)
        self.fingers: dict[int, Point] = {}
        self.layout: dict[str, str] = {}
        """What is printed on the keys of this keyboard."""
        self.focused = True
        self.is_a_phone = False
        self._last_notch = -math.inf
        # Since the last frame:
        self.pressed: list[str] = []
        self.landed: dict[int, Point] = {}
        self.typed = ""
        self.pointer_moved = False
        self.lost_focus = False

    @property
    def all(self) -> list[Device]:
        return [self.keyboard, self.screen, *self.pads.values()]

    @property
    def in_use(self) -> Device:
        return next(each for each in (self.keyboard, self.screen, self.pad_in_use) if each.kind == self.kind)

    @property
    def held(self) -> frozenset[str]:
        return frozenset(key for device in self.all for key in device.held)

    def press(self, key: str, pad: int = 0) -> None:
        self._device(key, pad).held.add(key)
        self.tap(key, pad)

    def release(self, key: str, pad: int = 0) -> None:
        device = self._device(key, pad)
        device.held.discard(key)
        device.stale.discard(key)

    def tap(self, key: str, pad: int = 0) -> None:
        self._use(device := self._device(key, pad))
        device.pressed.append(key)
        self.pressed.append(key)

    def scroll(self, upward: float, time: float) -> None:
        """A turn of the wheel, at so many seconds on any clock."""
        if upward and time - self._last_notch >= _WHEEL_INTERVAL:
            self._last_notch = time
            self.tap("WheelUp" if upward > 0 else "WheelDown")

    def point(self, x: float, y: float) -> None:
        self.pointer_moved |= (x, y) != self.pointer
        self.pointer = (x, y)

    def tilt(self, stick: int, x: float, y: float, pad: int = 0) -> None:
        """For menus, a flick of the left stick is also a tap of `StickUp`, `StickLeft` and so on."""
        device = self._device("Stick", pad)
        device.sticks[stick] = x, y = past_dead_zone(x, y)
        if math.hypot(x, y) > (0 if device is self.pad_in_use else _DELIBERATE):
            self._use(device)
        if stick == 0:
            tilt = math.hypot(x, y)
            if tilt > _FLICK and not device.flicked:
                self.tap(_flick(x, y), pad)
            device.flicked = tilt > (_RETURNED if device.flicked else _FLICK)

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

    def describe(self, description: str, pad: int = 0) -> None:
        """A pad has been plugged in, with this name or maker's number."""
        self._device("Pad", pad).make = make_of(description)

    def take_rumbles(self) -> list[tuple[int, float]]:
        rumbles = [(number, pad.rumble) for number, pad in self.pads.items() if pad.rumble]
        for pad in self.pads.values():
            pad.rumble = 0
        return rumbles

    def set_focus(self, focused: bool) -> None:
        self.focused = focused
        if not focused:
            self.blur()

    def unplug(self, pad: int = 0) -> None:
        """If the pad was in use, that is like losing focus."""
        if self.pads.get(pad) is self.pad_in_use and self.kind == "pad":
            self.blur()
        if gone := self.pads.pop(pad, None):
            gone.sticks = [(0, 0), (0, 0)]

    def blur(self) -> None:
        """Another window has the keyboard, so no release will be heard."""
        for device in self.all:
            device.held, device.stale, device.sticks = set(), set(), [(0, 0), (0, 0)]
        self.fingers.clear()
        self.lost_focus = True

    def ignore(self, key: str) -> None:
        """Takes back this frame's presses of a key."""
        if key in self.pressed:
            self.pressed[:] = [each for each in self.pressed if each != key]
            for device in self.all:
                device.pressed[:] = [each for each in device.pressed if each != key]
                device.held.discard(key)

    def ignore_held(self) -> None:
        """For a new screen, which a key held from the last must not act on."""
        for device in self.all:
            device.stale, device.held = device.stale | device.held, set()

    def restore_held(self) -> None:
        """For the end of a pause: whatever is still down counts again, except the key that ended it."""
        for device in self.all:
            device.held |= device.stale.difference(device.pressed)
            device.stale -= device.held

    def was_pressed(self, *keys: str) -> bool:
        return any(key in self.pressed for key in keys)

    def end_frame(self) -> None:
        for device in self.all:
            device.pressed.clear()
        self.pressed.clear()
        self.landed.clear()
        self.typed = ""
        self.pointer_moved = self.lost_focus = False

    def label(self, key: str, pad: Device | None = None) -> str:
        """A button is named as on that pad, or else the one in use."""
        if key.startswith("Pad"):
            return printed_on((pad or self.pad_in_use).make, _usual_label(key))
        return self.layout[key].upper() if key in self.layout else _usual_label(key)

    def _device(self, key: str, pad: int) -> Device:
        if kind_of_key(key) == "keyboard":
            return self.keyboard
        if pad not in self.pads:
            self.pads[pad] = Device("pad")
        return self.pads[pad]

    def _use(self, device: Device) -> None:
        self.kind = device.kind
        if device.kind == "pad":
            self.pad_in_use = device


@cache
def _usual_label(key: str) -> str:
    if key in ("PadUp", "PadDown", "PadLeft", "PadRight"):
        return f"D-{key[3:].lower()}"
    return _LABELS.get(key) or re.sub("^(Key|Digit|Arrow|Pad)", "", key)
