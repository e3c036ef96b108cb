"""Who plays each seat: a person with every device, a person with one of their own, or a bot."""

from collections.abc import Sequence
from enum import Enum, auto

from triplebill.engine.input.devices import Device, Devices

JOIN = ("Digit2", "Numpad2", "PadY")
"""Takes a seat. No menu uses these, so that one player who changes device does not become two."""


class Unowned(Enum):
    """A seat that has no device of its own."""

    EVERY_DEVICE = auto()
    BOT = auto()


Holder = Device | Unowned


class Seating:
    def __init__(self, devices: Devices, players: int = 1) -> None:
        self.devices = devices
        self.holders: Sequence[Holder] = [Unowned.EVERY_DEVICE]
        if players > 1:
            self.seat_two()

    @property
    def players(self) -> int:
        return len(self.holders)

    @property
    def shares_keyboard(self) -> bool:
        """The first seat then has its left half, and the second its right half and the mouse."""
        return self.holders.count(self.devices.keyboard) > 1

    @property
    def people(self) -> list[int]:
        """The seats that no bot plays."""
        return [seat for seat, holder in enumerate(self.holders) if holder is not Unowned.BOT]

    @property
    def vacant(self) -> int | None:
        """The first seat whose pad has been unplugged."""
        present = (Unowned.EVERY_DEVICE, Unowned.BOT, *self.devices.all)
        return next((seat for seat, holder in enumerate(self.holders) if holder not in present), None)

    def seat_one(self) -> None:
        self.holders = [Unowned.EVERY_DEVICE]

    def seat_two(self, first: Device | None = None, second: Device | None = None) -> None:
        """By default, the device in use, and the likeliest other. Only the keyboard can serve both."""
        first = first or self.devices.in_use
        if second is None:
            second = self._other_than(first)
        elif first is second:
            first = self._other_than(second) if second.kind == "pad" else first
        self.holders = [first, second]

    def seat_one_and_a_bot(self) -> None:
        self.holders = [Unowned.EVERY_DEVICE, Unowned.BOT]

    def give(self, seat: int, holder: Holder) -> None:
        """In a game for two. Someone who had every device keeps the likeliest one."""
        partner = self.holders[1 - seat]
        if holder is Unowned.BOT:
            partner = Unowned.EVERY_DEVICE
        elif partner is Unowned.EVERY_DEVICE and isinstance(holder, Device):
            partner = self._other_than(holder)
        self.holders = [partner, holder] if seat else [holder, partner]

    def newcomer(self) -> Device | None:
        """A device with no seat of its own, that has just asked for one."""
        free = (device for device in self.devices.all if device not in self.holders)
        return next((device for device in free if any(key in device.pressed for key in JOIN)), None)

    def seat_for_a_pad(self) -> int:
        """In a game for two: the last seat that has no pad, or else the second."""
        padless = [
            seat
            for seat, holder in enumerate(self.holders)
            if holder is Unowned.BOT or holder is self.devices.keyboard
        ]
        return padless[-1] if padless else 1

    def _other_than(self, device: Device) -> Device:
        return next((pad for pad in self.devices.pads.values() if pad is not device), self.devices.keyboard)
