"""Which keys do what: a game's defaults, and the player's changes to them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from triplebill.engine.input.devices import kind_of_key
from triplebill.engine.input.wording import Words
from triplebill.engine.settings import Settings

PAUSE = ("Escape", "KeyP", "PadStart")
SAVE_CLIP = ("F9", "PadBack")
_RESERVED = {
    "always pauses": PAUSE,
    "always saves a clip": SAVE_CLIP,
    "is kept for shortcuts": ("ControlLeft", "ControlRight", "AltLeft", "AltRight", "MetaLeft", "MetaRight"),
}


def why_reserved(key: str) -> str:
    """Why a key cannot be bound. Empty if it can."""
    return next((reason for reason, keys in _RESERVED.items() if key in keys), "")


@dataclass(frozen=True)
class Binding:
    action: str
    keys: tuple[str, ...]
    """Of the keyboard, the mouse and the pad."""
    purpose: Words
    """Its line in the list of controls. Actions with the same purpose share a line."""
    title: str = ""
    """What it is called where it is rebound, if its id is not plain enough."""
    takes_aim: bool = False
    """Whether using it takes the aim away from the pointer, until that next moves."""
    moves: bool = False
    """Whether the left stick does its job."""
    is_trigger: bool = False
    """Whether the setting to toggle fire applies to it, and a thumb that aims also holds it."""
    touch_button: str = ""
    """The label of its button on a touch screen, if it has one."""
    touch_gesture: str = ""
    """How it is done on a touch screen without a button, as the list of controls says it."""
    halves: tuple[tuple[str, ...], tuple[str, ...]] = ((), ())
    """Its keys for two players at one keyboard: on the left, and on the right, where the mouse is too."""


class KeyMap:
    def __init__(
        self, bindings: Sequence[Binding], settings: Settings, game: str, seat: int = 0, *, half: bool = False
    ) -> None:
        """Each seat has keys of its own, and others for when it has only `half` of the keyboard."""
        own = [replace(each, keys=each.halves[seat]) for each in bindings] if half else bindings
        self.bindings = {binding.action: binding for binding in own}
        self._settings = settings
        self._game = game + ("/half" if half else "") + (f"/{seat + 1}" if seat else "")

    def keys_of(self, action: str) -> Sequence[str]:
        return self._settings.bindings.get(self._game, {}).get(action, self.bindings[action].keys)

    def all_keys(self) -> Mapping[str, Sequence[str]]:
        return {action: self.keys_of(action) for action in self.bindings}

    def rebind(self, action: str, key: str) -> str | None:
        """Makes a key the action's first. An action that had it gets the old key, and is returned."""
        keys = {name: list(bound) for name, bound in self.all_keys().items()}
        old = [each for each in keys[action] if kind_of_key(each) == kind_of_key(key)][:1]
        if key in keys[action]:
            old = [key]
        loser = next((name for name, bound in keys.items() if key in bound and name != action), None)
        own = self._settings.bindings.setdefault(self._game, {})
        own[action] = [key, *(each for each in keys[action] if each not in old)]
        if loser:
            place = keys[loser].index(key)
            own[loser] = [*keys[loser][:place], *old, *keys[loser][place + 1 :]]
        return loser

    def reset(self) -> None:
        self._settings.bindings.pop(self._game, None)
