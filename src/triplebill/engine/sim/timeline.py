"""A run's history: every tick's inputs, and a snapshot of the state every so often."""

import struct
import zlib
from collections.abc import Iterator

from triplebill.engine.sim.actions import Actions, Inputs
from triplebill.engine.sim.clock import seconds

KEYFRAME_INTERVAL = seconds(5)
_PACKED = struct.Struct("<Ibbh??")
"""One seat's actions in ten bytes, which makes an hour of play 2 MB."""
_NO_AIM = -1


class Timeline:
    """Ticks are counted as `Run.ticks` counts them: the inputs at tick N lead from state N to state N + 1."""

    def __init__(self, start: int, seats: int) -> None:
        self.start = self.end = start
        self._seats = seats
        self._keyframes: list[bytes] = []
        self._inputs = bytearray()
        self._button_sets: dict[frozenset[str], int] = {}

    @property
    def needs_keyframe(self) -> bool:
        return self.end - self.start == len(self._keyframes) * KEYFRAME_INTERVAL

    def add_keyframe(self, snapshot: bytes) -> None:
        self._keyframes.append(zlib.compress(snapshot, 1))

    def add_inputs(self, inputs: Inputs) -> None:
        for actions in inputs:
            buttons = self._button_sets.setdefault(actions.held, len(self._button_sets))
            aim = _NO_AIM if actions.aim is None else actions.aim
            self._inputs += _PACKED.pack(buttons, *actions.move, aim, actions.assisted, actions.retry)
        self.end += 1

    def keyframe_before(self, tick: int) -> tuple[int, bytes]:
        """The last snapshot at or before a tick, and its own tick."""
        index = min((tick - self.start) // KEYFRAME_INTERVAL, len(self._keyframes) - 1)
        return self.start + index * KEYFRAME_INTERVAL, zlib.decompress(self._keyframes[index])

    def inputs(self, first: int, end: int) -> Iterator[Inputs]:
        button_sets = list(self._button_sets)
        rows = _PACKED.iter_unpack(self._inputs[self._offset(first) : self._offset(end)])
        each_seat = (
            Actions(button_sets[buttons], (x, y), None if aim == _NO_AIM else aim, assisted, retry)
            for buttons, x, y, aim, assisted, retry in rows
        )
        return zip(*[each_seat] * self._seats, strict=True)

    def copy(self) -> "Timeline":
        copy = Timeline(self.start, self._seats)
        copy.end, copy._keyframes = self.end, list(self._keyframes)
        copy._inputs, copy._button_sets = self._inputs.copy(), dict(self._button_sets)
        return copy

    def truncate(self, tick: int) -> None:
        """Forgets what came after a tick."""
        del self._inputs[self._offset(tick) :]
        del self._keyframes[(tick - self.start) // KEYFRAME_INTERVAL + 1 :]
        self.end = tick

    def _offset(self, tick: int) -> int:
        return (tick - self.start) * self._seats * _PACKED.size
