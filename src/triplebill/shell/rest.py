"""Says when a host can draw less often, so that a game which nobody is playing leaves the machine alone."""

from enum import Enum, auto
from typing import Protocol, runtime_checkable

from triplebill.engine.draw.commands import DrawCommand
from triplebill.engine.draw.frame import Frame
from triplebill.engine.input.devices import Devices

# In seconds.
_SETTLES_IN, _DOZES_AFTER = 0.5, 10
_UNFOCUSED, _STILL, _DOZING = 0.5, 0.25, 1 / 12


class Attention(Enum):
    """What a screen is for."""

    PLAYED = auto()
    WATCHED = auto()
    READ = auto()


@runtime_checkable
class SaysItsAttention(Protocol):
    """A screen that the shell does not know."""

    @property
    def attention(self) -> Attention: ...


class Rest:
    def __init__(self, devices: Devices) -> None:
        self.length = 0.0
        """Of the last one allowed."""
        self._devices = devices
        self._untouched_for = 0.0
        self._still_for = 0.0
        self._shown: list[DrawCommand] = []

    def note_input(self, elapsed: float) -> None:
        devices = self._devices
        busy = devices.pressed or devices.pointer_moved or devices.typed or devices.held or devices.fingers
        self._untouched_for = 0 if busy else self._untouched_for + elapsed

    def allow(self, frame: Frame, elapsed: float, attention: Attention) -> None:
        still = attention is Attention.READ and frame.commands == self._shown
        self._still_for, self._shown = self._still_for + elapsed if still else 0, frame.commands
        frame.rest = self.length = self._length_for(attention)

    def _length_for(self, attention: Attention) -> float:
        if attention is Attention.PLAYED or self._untouched_for < _SETTLES_IN:
            return 0
        if not self._devices.focused:
            return _UNFOCUSED
        if self._still_for > _SETTLES_IN:
            return _STILL
        return _DOZING if self._untouched_for > _DOZES_AFTER and attention is Attention.READ else 0
