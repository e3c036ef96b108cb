"""The keyboard as the editor reads it: in chords."""

from triplebill.engine.input.devices import Devices

SHIFT = ("ShiftLeft", "ShiftRight")
CONTROL = ("ControlLeft", "ControlRight", "MetaLeft", "MetaRight")


class Keys:
    def __init__(self, devices: Devices) -> None:
        self._devices = devices
        self._held_before: set[str] = set()

    def down(self, *keys: str) -> bool:
        """At any time in this frame, so that a quick Ctrl+S is never taken for S."""
        return not {*self._held_before, *self._devices.pressed, *self._devices.held}.isdisjoint(keys)

    def chord(self, key: str) -> str:
        """Letters go by what is printed on them, so that Ctrl+Z is Ctrl+Z on any keyboard."""
        name = self._devices.label(key) if key.startswith("Key") else key
        return "Ctrl+" * self.down(*CONTROL) + "Shift+" * self.down(*SHIFT) + name

    def end_frame(self) -> None:
        self._held_before = set(self._devices.held)
