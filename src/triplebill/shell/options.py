"""The settings, and rebinding the controls."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from triplebill.engine.controls import PAUSE, Controls
from triplebill.engine.frame import Frame
from triplebill.engine.game import AnyGame
from triplebill.engine.widgets import prompt
from triplebill.shell.context import Context
from triplebill.shell.dialog import MIDDLE, Backing, Dialog
from triplebill.shell.menu import Arrangement, Choice, Dial
from triplebill.shell.screen import Screen

_VOLUMES = {percent: f"{percent}%" for percent in range(0, 101, 10)}
_SWITCH = {False: "off", True: "on"}
_DIALS: dict[str, tuple[str, Mapping[Any, str]]] = {
    "music": ("Music", _VOLUMES),
    "effects": ("Effects", _VOLUMES),
    "full_screen": ("Full screen", _SWITCH),
    "screen_shake": ("Screen shake", _SWITCH),
    "reduced_flashing": ("Reduced flashing", _SWITCH),
    "speed": ("Game speed", {percent: words for percent, words in _VOLUMES.items() if percent >= 50}),
    "toggle_fire": ("Fire", {False: "hold", True: "toggle"}),
    "aim_assist": ("Aim assist", _SWITCH),
}
_WAITS = 5
"""Seconds for a key, after which someone with no keyboard gets the menu back."""


class Options(Dialog):
    def __init__(self, context: Context, game: AnyGame, opener: Screen, backing: Backing) -> None:
        rebind = Choice("Controls", lambda: context.cut_to(Rebinding(context, game, self, backing)))
        rows: list[Choice | Dial] = [*(_dial(context, field) for field in _DIALS), rebind]
        super().__init__(context, "Settings", rows, Arrangement(MIDDLE, 136, width=480), opener, backing)


def _dial(context: Context, field: str) -> Dial:
    title, options = _DIALS[field]
    settings, values = context.records.settings, list(options)

    def changed(place: int) -> None:
        setattr(settings, field, values[place])
        context.records.keep_settings()

    nearest = min(values, key=lambda value: abs(value - getattr(settings, field)))
    return Dial(title, list(options.values()), values.index(nearest), changed)


class Rebinding(Dialog):
    def __init__(self, context: Context, game: AnyGame, opener: Screen, backing: Backing) -> None:
        self._controls = Controls(game.bindings, context.devices, context.records.settings, game.name)
        self._rows = {action: Choice(action, partial(self._ask, action)) for action in game.actions}
        self._asking = ""
        self._patience = 0.0
        self._note = "Choose an action, then press its new key or button"
        rows = [*self._rows.values(), Choice("Reset to defaults", self._reset)]
        super().__init__(
            context, "Controls", rows, Arrangement(MIDDLE, 126, 390, 53, columns=3), opener, backing
        )

    def update(self, elapsed: float) -> None:
        if not self._asking:
            super().update(elapsed)
            return
        devices = self.context.devices
        self._patience -= elapsed
        key = next((key for key in devices.pressed if not key.startswith("Stick")), None)
        if key in PAUSE:
            self._note = "That key always pauses, so nothing was changed"
        elif self._patience < 0 or (key and devices.kind == "touch"):
            self._note = "Nothing was changed"
        elif key:
            self._bind(key)
        else:
            return
        self._asking = ""

    def draw(self) -> Frame:
        for action, row in self._rows.items():
            key = "..." if action == self._asking else self._controls.label(action) or "-"
            row.label = f"{_spoken(action)}: {key}"
        frame = super().draw()
        prompt(frame, self._note, MIDDLE, 684)
        return frame

    def _ask(self, action: str) -> None:
        self._asking, self._patience = action, _WAITS
        self._note = f"Press a key or button for {_spoken(action)}"

    def _bind(self, key: str) -> None:
        loser = self._controls.rebind(self._asking, key)
        self.context.records.keep_settings()
        self._note = f"[{self.context.devices.label(key)}] is now {_spoken(self._asking)}"
        if loser:
            now = self._controls.label(loser)
            fate = f"is now [{now}]" if now else "now has none"
            self._note += f". It was {_spoken(loser)}, which {fate}"

    def _reset(self) -> None:
        self._controls.reset()
        self.context.records.keep_settings()
        self._note = "The controls are back to their defaults"


def _spoken(action: str) -> str:
    return action.replace("-", " ").capitalize()
