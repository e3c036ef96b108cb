"""From keys and the pointer to a tick's actions."""

from collections.abc import Sequence
from dataclasses import dataclass

from triplebill.engine.actions import Actions, aim_at
from triplebill.engine.devices import Devices
from triplebill.engine.geometry import Point, bearing


@dataclass(frozen=True)
class Binding:
    action: str
    keys: tuple[str, ...]
    purpose: str
    """Its line in the list of controls. Actions with the same purpose share a line."""
    takes_aim: bool = False
    """Whether using it takes the aim away from the pointer, until that next moves."""


class Controls:
    def __init__(self, bindings: Sequence[Binding], devices: Devices) -> None:
        self._bindings = bindings
        self._devices = devices
        self._tapped: set[str] = set()
        self.pointing = False

    def listen(self) -> None:
        """Called each frame, so that a tap between two ticks still counts."""
        self._tapped.update(self._devices.pressed)
        self.pointing |= self._devices.pointer_moved or self._devices.was_pressed("Click")

    def actions(self, aims_from: Point | None) -> Actions:
        down = self._devices.held | self._tapped
        self._tapped.clear()
        used = [binding for binding in self._bindings if not down.isdisjoint(binding.keys)]
        if aims_from is None or any(binding.takes_aim for binding in used):
            self.pointing = False
        aim = None
        if self.pointing and aims_from:
            x, y = self._devices.pointer
            aim = aim_at(bearing(x - aims_from[0], y - aims_from[1]))
        return Actions(frozenset(binding.action for binding in used), aim=aim)

    def label(self, *actions: str) -> str:
        """The first key of each action, as the player's keyboard names it."""
        first = {binding.action: binding.keys[0] for binding in self._bindings}
        return " ".join(self._devices.label(first[action]) for action in actions)

    def listing(self) -> dict[str, str]:
        """The keys for each purpose: first choices together, then second choices."""
        groups: dict[str, dict[int, list[str]]] = {}
        for binding in self._bindings:
            for choice, key in enumerate(binding.keys):
                groups.setdefault(binding.purpose, {}).setdefault(choice, []).append(self._devices.label(key))
        return {
            purpose: "  or  ".join(dict.fromkeys(" ".join(dict.fromkeys(keys)) for keys in choices.values()))
            for purpose, choices in groups.items()
        }
