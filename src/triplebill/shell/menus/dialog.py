"""A menu with a heading, over a dimmed picture, and a way back to the screen that opened it."""

from collections.abc import Callable, Sequence

from triplebill.engine.draw.commands import CENTRE_X, INK
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import GOLD
from triplebill.shell.context import ScreenContext
from triplebill.shell.menus.keys import BACK
from triplebill.shell.menus.menu import Menu, MenuLayout
from triplebill.shell.menus.rows import Button, Row
from triplebill.shell.screens.screen import Screen

Background = Callable[[], Frame]


class Dialog:
    heading_y: float = 56

    def __init__(self, context: ScreenContext, heading: str, opener: Screen, background: Background) -> None:
        self.context = context
        self.background = background
        self.menu: Menu
        self._heading = heading
        self._opener = opener

    def offer(self, rows: Sequence[Row], layout: MenuLayout) -> None:
        """Sets the menu: these rows, and then Back."""
        self.menu = Menu(self.context, [*rows, Button("Back", self.leave)], layout)

    def leave(self) -> None:
        self.context.cut_to(self._opener)

    def update(self, elapsed: float) -> None:
        if self.context.devices.was_pressed(*BACK):
            self.context.sounds.play("menu-back")
            self.leave()
        else:
            self.menu.update()

    def draw(self) -> Frame:
        frame = self.background()
        frame.overlay(INK, 0.85)
        frame.text(self._heading, CENTRE_X, self.heading_y, 48, GOLD)
        self.menu.draw(frame)
        return frame
