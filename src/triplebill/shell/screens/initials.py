"""Three initials, typed or picked."""

from collections.abc import Callable
from functools import partial
from string import ascii_uppercase

from triplebill.engine.draw.commands import CENTRE_X
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import GOLD, panel
from triplebill.engine.space.rect import Rect
from triplebill.shell.context import ScreenContext
from triplebill.shell.menus.dialog import Background, Dialog
from triplebill.shell.menus.menu import Menu, MenuLayout
from triplebill.shell.menus.rows import Button
from triplebill.shell.screens.screen import Screen

_LENGTH = 3
_SLOT, _SLOT_PITCH = Rect.around(CENTRE_X, 175, 104, 116), 120
_LAYOUT = MenuLayout(CENTRE_X, 310, 150, 80, columns=6)


class InitialsPad(Dialog):
    def __init__(
        self, context: ScreenContext, then: Callable[[], None], opener: Screen, background: Background
    ) -> None:
        """`then` follows whether they are given or skipped."""
        super().__init__(context, "Your initials", opener, background)
        self._then = then
        self._letters = context.profile.initials
        self._is_untouched = True
        """The first letter replaces those that were remembered."""
        letters = [Button(letter, partial(self._type, letter)) for letter in f"{ascii_uppercase}."]
        others = [Button("Delete", self._delete), Button("Skip", self.leave), Button("Done", self._keep)]
        self.menu = Menu(context, [*letters, *others], _LAYOUT, self.leave)

    def leave(self) -> None:
        super().leave()
        self._then()

    def update(self, elapsed: float) -> None:
        devices = self.context.devices
        for key in list(devices.pressed):
            if key == "Backspace":
                self._delete()
            elif not key.startswith("Pad") and (letter := devices.label(key)) in list(ascii_uppercase):
                devices.ignore(key)  # W, A, S and D are letters here.
                self.context.sounds.play("menu-move")
                self._type(letter)
                self.menu.index = len(self.menu.rows) - 1
        super().update(elapsed)

    def draw(self) -> Frame:
        frame = super().draw()
        for place in range(_LENGTH):
            slot = _SLOT.moved((place - 1) * _SLOT_PITCH, 0)
            panel(frame, *slot)
            frame.text(self._letters[place : place + 1], *slot.centre, 76)
            if place == len(self._letters):
                frame.box(slot.x + 20, slot.bottom - 22, slot.width - 40, 6, GOLD, radius=3)
        return frame

    def _type(self, letter: str) -> None:
        self._letters = (("" if self._is_untouched else self._letters) + letter)[:_LENGTH]
        self._is_untouched = False
        if len(self._letters) == _LENGTH:
            self.menu.index = len(self.menu.rows) - 1

    def _delete(self) -> None:
        self._letters, self._is_untouched = self._letters[:-1], False

    def _keep(self) -> None:
        self.context.profile.initials = self._letters
        self.leave()
