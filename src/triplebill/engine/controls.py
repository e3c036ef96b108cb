"""From keys, the pointer, sticks and thumbs to a tick's actions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from triplebill.engine.actions import FULL_TILT, Actions, aim_at
from triplebill.engine.devices import Devices, Kind, kind_of_key
from triplebill.engine.geometry import Point, bearing, capped
from triplebill.engine.settings import Settings
from triplebill.engine.thumbs import Thumbs

PAUSE = ("Escape", "KeyP", "PadStart")
"""These always pause, and cannot be bound to anything else."""
_STICK_NAMES = {"pad": "L-stick", "touch": "Left-thumb"}


@dataclass(frozen=True)
class Binding:
    action: str
    keys: tuple[str, ...]
    """Of the keyboard, the mouse and the pad."""
    purpose: str
    """Its line in the list of controls. Actions with the same purpose share a line."""
    takes_aim: bool = False
    """Whether using it takes the aim away from the pointer, until that next moves."""
    moves: bool = False
    """Whether the left stick does its job."""
    thumb: str = ""
    """The label of its button on a touch screen, if it has one."""


class Controls:
    def __init__(
        self, bindings: Sequence[Binding], devices: Devices, settings: Settings | None = None, game: str = ""
    ) -> None:
        self.bindings = bindings
        self.settings = settings or Settings()
        self.thumbs = Thumbs({each.action: each.thumb for each in bindings if each.thumb}, devices)
        self.pointing = False
        self.stand_in: Actions | None = None
        """What a bot is doing in the player's place, if one is."""
        self._binding_of = {each.action: each for each in bindings}
        self._devices = devices
        self._game = game
        self._tapped: set[str] = set()
        self._firing = False

    @property
    def kind(self) -> Kind:
        return self._devices.kind

    def keys(self) -> Mapping[str, Sequence[str]]:
        """Each action's keys, as the player has them."""
        return {each.action: self._keys_of(each) for each in self.bindings}

    def rebind(self, action: str, key: str) -> str | None:
        """Makes a key the action's first. An action that had it gets the old key, and is returned."""
        keys = {name: list(bound) for name, bound in self.keys().items()}
        old = [each for each in keys[action] if kind_of_key(each) == kind_of_key(key)][:1]
        if key in keys[action]:
            old = [key]
        loser = next((name for name, bound in keys.items() if key in bound and name != action), None)
        own = self.settings.bindings.setdefault(self._game, {})
        own[action] = [key, *(each for each in keys[action] if each not in old)]
        if loser:
            place = keys[loser].index(key)
            own[loser] = [*keys[loser][:place], *old, *keys[loser][place + 1 :]]
        return loser

    def reset(self) -> None:
        self.settings.bindings.pop(self._game, None)

    def listen(self) -> bool:
        """Called each frame, so that a tap between two ticks still counts. True if the player would pause."""
        devices, by_touch = self._devices, self.kind == "touch"
        tapped = set(self.thumbs.listen())
        if not by_touch:
            tapped |= {action for action, keys in self.keys().items() if devices.was_pressed(*keys)}
        if "fire" in tapped:
            self._firing = not self._firing
        self._tapped |= tapped - {"pause"}
        moved = devices.pointer_moved or devices.was_pressed("Click")
        self.pointing = self.kind == "keyboard" and (self.pointing or moved)
        return "pause" in tapped or devices.lost_focus or devices.was_pressed(*PAUSE)

    def let_go(self) -> None:
        self._tapped.clear()
        self._firing = False
        self.thumbs.let_go()

    def stop_firing(self) -> None:
        self._firing = False

    def actions(self, aims_from: Point | None) -> Actions:
        if self.stand_in:
            return self.stand_in
        devices = self._devices
        held = {action for action, keys in self.keys().items() if not devices.held.isdisjoint(keys)}
        held |= self._tapped | self.thumbs.held
        self._tapped.clear()
        if self.settings.toggle_fire and not any(self.thumbs.tilt(1)):
            held = held | {"fire"} if self._firing else held - {"fire"}
        if aims_from is None or any(each.takes_aim and each.action in held for each in self.bindings):
            self.pointing = False
        aiming = self._tilt(1)
        if self.pointing and aims_from:
            aiming = devices.pointer[0] - aims_from[0], devices.pointer[1] - aims_from[1]
        x, y = capped(*self._tilt(0))
        return Actions(
            frozenset(held),
            move=(round(x * FULL_TILT), round(y * FULL_TILT)),
            aim=aim_at(bearing(*aiming)) if aims_from and any(aiming) else None,
            assisted=self.settings.aim_assist and not self.pointing,
        )

    def label(self, *actions: str) -> str:
        """The first key of each action, as the device in the player's hands names it."""
        return " ".join(dict.fromkeys(filter(None, map(self._first_name, actions))))

    def listing(self) -> dict[str, str]:
        """The keys for each purpose: first choices together, then second choices."""
        groups: dict[str, dict[int, list[str]]] = {}
        for binding in self.bindings:
            for choice, name in enumerate(self._names(binding)):
                groups.setdefault(binding.purpose, {}).setdefault(choice, []).append(name)
        return {
            purpose: "  or  ".join(dict.fromkeys(" ".join(dict.fromkeys(keys)) for keys in choices.values()))
            for purpose, choices in groups.items()
        }

    def _tilt(self, stick: int) -> Point:
        """Of the pad's stick, or else of the thumb that stands in for it."""
        on_the_pad = self._devices.sticks[stick]
        return on_the_pad if any(on_the_pad) else self.thumbs.tilt(stick)

    def _first_name(self, action: str) -> str:
        """A HUD asks this of every slot on every frame, so the keyboard has a short cut."""
        binding = self._binding_of[action]
        keys = self._keys_of(binding)
        if keys and self.kind == kind_of_key(keys[0]) == "keyboard":
            return self._devices.label(keys[0])
        return next(iter(self._names(binding)), "")

    def _keys_of(self, binding: Binding) -> Sequence[str]:
        return self.settings.bindings.get(self._game, {}).get(binding.action, binding.keys)

    def _names(self, binding: Binding) -> list[str]:
        names = [self._devices.label(key) for key in self._keys_of(binding) if kind_of_key(key) == self.kind]
        if binding.moves and self.kind in _STICK_NAMES:
            return [_STICK_NAMES[self.kind], *names]
        return [binding.thumb] if binding.thumb and self.kind == "touch" else names
