"""Typing in a seed, with keys or with buttons."""

from collections.abc import Callable
from functools import partial

from triplebill.engine.draw.commands import CENTRE_X
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import MUTED, panel
from triplebill.engine.space.rect import Rect
from triplebill.shell.context import ScreenContext
from triplebill.shell.menus.dialog import Background, Dialog
from triplebill.shell.menus.menu import MenuLayout
from triplebill.shell.menus.rows import Button
from triplebill.shell.screens.screen import Screen

_MAX_DIGITS = 12
_DISPLAY = Rect.around(CENTRE_X, 165, 540, 90)
_LAYOUT = MenuLayout(CENTRE_X, 280, 170, 76, columns=3)
_NOTE_Y = 670


class Keypad(Dialog):
    def __init__(
        self, context: ScreenContext, begin: Callable[[int], None], opener: Screen, background: Background
    ) -> None:
        super().__init__(context, "Seed", opener, background)
        self._digits = ""
        self._play = Button("Play", lambda: begin(int(self._digits or 0)))
        *digits, zero = (Button(digit, partial(self._type, digit)) for digit in "1234567890")
        self.offer([*digits, Button("Delete", self._delete), zero, self._play], _LAYOUT)

    def update(self, elapsed: float) -> None:
        for key in self.context.devices.pressed:
            if key[:-1] in ("Digit", "Numpad"):
                self._type(key[-1])
                self.menu.index = self.menu.rows.index(self._play)
            elif key == "Backspace":
                self._delete()
        super().update(elapsed)

    def draw(self) -> Frame:
        frame = super().draw()
        panel(frame, *_DISPLAY)
        frame.text(f"{self._digits}_", *_DISPLAY.centre, 52)
        frame.text("The same number always deals the same game", CENTRE_X, _NOTE_Y, 20, MUTED)
        return frame

    def _type(self, digit: str) -> None:
        self._digits = (self._digits + digit)[:_MAX_DIGITS]

    def _delete(self) -> None:
        self._digits = self._digits[:-1]
