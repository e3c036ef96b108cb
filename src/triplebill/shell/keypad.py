"""Typing in a seed, with keys or with buttons."""

from collections.abc import Callable
from functools import partial

from triplebill.engine.frame import Frame
from triplebill.engine.widgets import panel
from triplebill.shell.context import Context
from triplebill.shell.dialog import MIDDLE, Backing, Dialog
from triplebill.shell.menu import Arrangement, Choice
from triplebill.shell.screen import Screen

_LONGEST = 12
_PLAY = 11  # Its place among the buttons.


class Keypad(Dialog):
    def __init__(
        self, context: Context, begin: Callable[[int], None], opener: Screen, backing: Backing
    ) -> None:
        self._digits = ""
        rows = [Choice(digit, partial(self._type, digit)) for digit in "123456789"]
        rows += [Choice("Delete", self._delete), Choice("0", partial(self._type, "0"))]
        rows.append(Choice("Play", lambda: begin(int(self._digits or 0))))
        super().__init__(context, "Seed", rows, Arrangement(MIDDLE, 280, 170, 76, columns=3), opener, backing)

    def update(self, elapsed: float) -> None:
        for key in self.context.devices.pressed:
            if key[:-1] in ("Digit", "Numpad"):
                self._type(key[-1])
                self.menu.place = _PLAY
            elif key == "Backspace":
                self._delete()
        super().update(elapsed)

    def draw(self) -> Frame:
        frame = super().draw()
        panel(frame, MIDDLE - 270, 120, 540, 90)
        frame.text(f"{self._digits}_", MIDDLE, 165, 52)
        return frame

    def _type(self, digit: str) -> None:
        self._digits = (self._digits + digit)[:_LONGEST]

    def _delete(self) -> None:
        self._digits = self._digits[:-1]
