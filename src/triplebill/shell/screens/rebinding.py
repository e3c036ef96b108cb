"""Choosing other keys for a game's actions."""

from functools import partial

from triplebill.engine.draw.commands import CENTRE_X
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import prompt
from triplebill.engine.game import AnyGame
from triplebill.engine.input.bindings import KeyMap, why_reserved
from triplebill.engine.input.seating import Seating
from triplebill.engine.settings import Settings
from triplebill.shell.context import ScreenContext
from triplebill.shell.menus.dialog import Background, Dialog
from triplebill.shell.menus.menu import MenuLayout
from triplebill.shell.menus.rows import Button, spoken
from triplebill.shell.screens.screen import Screen

_LAYOUT = MenuLayout(CENTRE_X, 126, 390, 53, columns=3)
_NOTE_Y = 684
_TIMEOUT = 5
"""Seconds for a key, after which someone with no keyboard gets the menu back."""


class Rebinding(Dialog):
    def __init__(
        self, context: ScreenContext, game: AnyGame, seating: Seating, opener: Screen, background: Background
    ) -> None:
        super().__init__(context, "Controls", opener, background)
        self._game = game
        self._titles = {each.action: each.title or spoken(each.action) for each in game.bindings}
        self._halves = seating.shares_keyboard
        self._people = [each for each in context.controls_for(game, seating) if not each.is_bot]
        self._controls = self._people[0]
        self._whose = Button("", self._swap_player)
        self._buttons = {action: Button(action, partial(self._ask, action)) for action in game.actions}
        self._asking = ""
        self._time_left = 0.0
        self._note = "Choose an action, then press its new key or button"
        whose = [self._whose] if len(self._people) > 1 else []
        self.offer([*whose, *self._buttons.values(), Button("Reset to defaults", self._reset)], _LAYOUT)

    def update(self, elapsed: float) -> None:
        devices = self.context.devices
        if devices.was_pressed("Click") and self.menu.pointed_at() not in (None, self.menu.index):
            self._give_up()  # A click on another button is meant for that button.
        if not self._asking:
            super().update(elapsed)
            return
        self._time_left -= elapsed
        key = next((key for key in devices.pressed if not key.startswith("Stick")), None)
        if self._time_left < 0 or (key and devices.kind == "touch"):
            self._give_up()
        elif key and (reason := why_reserved(key)):
            self._asking, self._note = "", f"[{devices.label(key)}] {reason}, so nothing was changed"
        elif key and (theirs := self._partners_use_of(key)):
            self._asking = ""
            self._note = (
                f"[{devices.label(key)}] is the other player's {self._titles[theirs]}, so nothing was changed"
            )
        elif key and len(self._people) > 1 and not self._controls.can_use(key):
            self._asking, self._note = "", "That is not on this player's device, so nothing was changed"
        elif key:
            self._bind(key)

    def draw(self) -> Frame:
        for action, button in self._buttons.items():
            key = "..." if action == self._asking else self._controls.label(action) or "-"
            button.label = f"{self._titles[action]}: {key}"
        self._whose.label, self._whose.detail = (
            f"Player {self._controls.seat + 1}'s keys",
            "Choose for the other's",
        )
        frame = super().draw()
        prompt(frame, self._note, CENTRE_X, _NOTE_Y)
        return frame

    def _swap_player(self) -> None:
        self._controls = self._people[1 - self._controls.seat]

    def _partners_use_of(self, key: str) -> str | None:
        theirs = self._people[1 - self._controls.seat].key_map.all_keys() if self._halves else {}
        return next((action for action, keys in theirs.items() if key in keys), None)

    def _key_map(self, settings: Settings) -> KeyMap:
        return KeyMap(self._game.bindings, settings, self._game.name, self._controls.seat, half=self._halves)

    def _ask(self, action: str) -> None:
        self._asking, self._time_left = action, _TIMEOUT
        self._note = f"Press a key or button for {self._titles[action]}"

    def _give_up(self) -> None:
        if self._asking:
            self._asking, self._note = "", "Nothing was changed"

    def _bind(self, key: str) -> None:
        action, self._asking = self._asking, ""
        with self.context.settings.changing() as settings:
            loser = self._key_map(settings).rebind(action, key)
        self._note = f"[{self.context.devices.label(key)}] is now {self._titles[action]}"
        if loser:
            now = self._controls.label(loser)
            fate = f"is now [{now}]" if now else "now has none"
            self._note += f". It was {self._titles[loser]}, which {fate}"

    def _reset(self) -> None:
        with self.context.settings.changing() as settings:
            self._key_map(settings).reset()
        self._note = "The controls are back to their defaults"
