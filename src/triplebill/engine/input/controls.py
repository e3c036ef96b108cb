"""One seat's controls: from keys, the pointer, sticks and thumbs to a tick's actions, and back to words."""

import re
from collections.abc import Sequence

from triplebill.engine.input.bindings import PAUSE, Binding, KeyMap
from triplebill.engine.input.devices import MOUSE_KEYS, Device, Devices, Kind, kind_of_key
from triplebill.engine.input.seating import Seating, Unowned
from triplebill.engine.input.touch import TouchControls
from triplebill.engine.input.wording import InputStyle, Words, worded_for
from triplebill.engine.settings import Settings
from triplebill.engine.sim.actions import FULL_TILT, Actions, aim_at
from triplebill.engine.space.geometry import Point, bearing, capped

_PLACEHOLDER = re.compile(r"\{([a-z0-9 -]+)\}")


class Controls:
    def __init__(
        self,
        bindings: Sequence[Binding],
        devices: Devices,
        settings: Settings | None = None,
        game: str = "",
        seating: Seating | None = None,
        seat: int = 0,
    ) -> None:
        seating = seating or Seating(devices)
        holder = seating.holders[seat]
        self.seat = seat
        self.is_bot = holder is Unowned.BOT
        self.settings = settings or Settings()
        self.key_map = KeyMap(bindings, self.settings, game, seat, half=seating.shares_keyboard)
        self.touch = TouchControls(
            {each.action: each.touch_button for each in bindings if each.touch_button}, devices
        )
        self.pointing = False
        """Whether the mouse is aiming."""
        self._devices = devices
        self._device = holder if isinstance(holder, Device) else None
        """With none of its own, it answers to them all."""
        self._half = seating.shares_keyboard
        self._has_mouse = seat > 0 or not self._half
        self._triggers = {each.action for each in bindings if each.is_trigger}
        self._aim_takers = {each.action for each in bindings if each.takes_aim}
        self._tapped: set[str] = set()
        self._toggled_on = False

    def poll(self) -> bool:
        """Called each frame, so that a tap between two ticks still counts. True if the player would pause."""
        devices = self._devices
        pressed = (self._device or devices).pressed
        tapped = set(self.touch.poll()) if self._device in (None, devices.screen) else set()
        if pressed and self.kind != "touch":
            tapped |= self._actions_of(set(pressed))
        if not tapped.isdisjoint(self._triggers):
            self._toggled_on = not self._toggled_on
        self._tapped |= tapped - {"pause"}
        moved = devices.pointer_moved or "Click" in pressed
        self.pointing = self.kind == "keyboard" and self._has_mouse and (self.pointing or moved)
        if moved and self.pointing:
            hovering = (spot for spot in self.touch.hotspots if spot.hovers)
            self._tapped |= {spot.action for spot in hovering if spot.area.contains(devices.pointer)}
        return "pause" in tapped or devices.lost_focus or any(key in pressed for key in PAUSE)

    def release_all(self) -> None:
        self._tapped.clear()
        self.stop_firing()
        self.touch.release_all()

    def stop_firing(self) -> None:
        self._toggled_on = False

    def actions(self, aim_origin: Point | None) -> Actions:
        held = self._actions_of((self._device or self._devices).held) | self._tapped | self.touch.held
        self._tapped.clear()
        if any(self.touch.tilt(1)):
            held |= self._triggers
        elif self.settings.toggle_fire:
            held = held | self._triggers if self._toggled_on else held - self._triggers
        if aim_origin is None or not held.isdisjoint(self._aim_takers):
            self.pointing = False
        aiming = self._tilt(1)
        if self.pointing and aim_origin:
            aiming = self._devices.pointer[0] - aim_origin[0], self._devices.pointer[1] - aim_origin[1]
        x, y = capped(*self._tilt(0))
        return Actions(
            frozenset(held),
            move=(round(x * FULL_TILT), round(y * FULL_TILT)),
            aim=aim_at(bearing(*aiming)) if aim_origin and any(aiming) else None,
            assisted=self.settings.aim_assist and not self.pointing,
        )

    def can_use(self, key: str) -> bool:
        return kind_of_key(key) == self.kind and (self._has_mouse or key not in MOUSE_KEYS)

    def phrase(self, words: Words) -> str:
        """The words for this seat's device, with `{fire}` or `{left right}` as keys for `prompt` to draw."""
        worded = worded_for(self._style, words, self._pad.make)
        return _PLACEHOLDER.sub(lambda match: f"[{self.label(*match[1].split()) or '?'}]", worded)

    def rumble(self, strength: float) -> None:
        if self.kind == "pad" and self.settings.rumble:
            self._pad.rumble = max(self._pad.rumble, strength)

    def label(self, *actions: str) -> str:
        """The first key of each action, as this seat's device names it. Empty if it has none."""
        firsts = (name for action in actions for name in self._names(action)[:1])
        return " ".join(dict.fromkeys(firsts))

    def listing(self, *, essentials: bool = False) -> dict[str, str]:
        """The keys for each purpose, or just for moving and firing: first choices, then second choices."""
        groups: dict[str, dict[int, list[str]]] = {}
        for action, binding in self.key_map.bindings.items():
            if self.is_bot or (essentials and not (binding.moves or binding.is_trigger)):
                continue
            names = self._names(action)
            if self.kind == "touch" and not names:
                gesture = "Drag on the left" if binding.moves else binding.touch_gesture
                names = [gesture] if gesture else []
            for choice, name in enumerate(names):
                groups.setdefault(self.phrase(binding.purpose), {}).setdefault(choice, []).append(name)
        return {
            purpose: "  or  ".join(dict.fromkeys(" ".join(dict.fromkeys(keys)) for keys in choices.values()))
            for purpose, choices in groups.items()
        }

    @property
    def kind(self) -> Kind:
        return (self._device or self._devices).kind

    @property
    def _pad(self) -> Device:
        return self._device or self._devices.pad_in_use

    @property
    def _style(self) -> InputStyle:
        if self._half:
            return "half"
        return "mouse" if self.pointing and self.kind == "keyboard" else self.kind

    def _actions_of(self, keys: set[str] | frozenset[str]) -> set[str]:
        return {action for action, bound in self.key_map.all_keys().items() if not keys.isdisjoint(bound)}

    def _tilt(self, stick: int) -> Point:
        """Of the pad's stick, or else of the thumb that stands in for it."""
        tilt = (self._device or self._devices.pad_in_use).sticks[stick]
        return tilt if any(tilt) else self.touch.tilt(stick)

    def _names(self, action: str) -> list[str]:
        binding, kind = self.key_map.bindings[action], self.kind
        if self.is_bot:
            return []
        if kind == "touch":
            return [binding.touch_button] if binding.touch_button else []
        keys = [key for key in self.key_map.keys_of(action) if kind_of_key(key) == kind]
        if self.pointing:
            keys.sort(key=lambda key: key not in MOUSE_KEYS)
        names = [self._devices.label(key, self._device) for key in keys]
        return ["L-stick", *names] if binding.moves and kind == "pad" else names
