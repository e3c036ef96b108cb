"""Keeps presses that were meant for one screen from acting on the next."""

import math
from collections.abc import Sequence

from triplebill.engine.input.devices import Devices
from triplebill.engine.space.geometry import Point

_DOUBLE_CLICK_TIME, _DOUBLE_CLICK_REACH = 0.5, 30
_QUIET = 0.6


class DoubleClickGuard:
    """When a click changes the screen, drops the second half of it, if it turns out to be a double click."""

    def __init__(self, devices: Devices) -> None:
        self._devices = devices
        self._clicked_at: Point = (0, 0)
        self._time_left = 0.0

    def screen_changed(self) -> None:
        self._clicked_at = self._devices.pointer
        self._time_left = _DOUBLE_CLICK_TIME if self._devices.was_pressed("Click") else 0

    def update(self, elapsed: float) -> None:
        if self._time_left > 0 and math.dist(self._devices.pointer, self._clicked_at) < _DOUBLE_CLICK_REACH:
            self._devices.ignore("Click")
        self._time_left -= elapsed


class HammerGuard:
    """After play, a key that is still being hammered does nothing until it has had a moment's rest."""

    def __init__(self, devices: Devices, keys: Sequence[str]) -> None:
        self._devices = devices
        self._keys = (*keys, "Click", "PadA")
        self._quiet = 0.0

    def blocks(self, elapsed: float) -> bool:
        hammered = self._quiet < _QUIET and self._devices.was_pressed(*self._keys)
        self._quiet = 0 if hammered else self._quiet + elapsed
        return hammered
