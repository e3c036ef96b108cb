"""A menu with a heading, over a dimmed picture, and a way back to the screen that opened it."""

from collections.abc import Callable, Sequence

from triplebill.engine.draw.commands import CENTRE_X
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import GOLD
from triplebill.shell.context import ScreenContext
from triplebill.shell.menus.dimming import dim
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
        self.menu = Menu(self.context, [*rows, Button("Back", self.leave)], layout, self.leave)

    def leave(self) -> None:
        self.context.cut_to(self._opener)

    def update(self, elapsed: float) -> None:
        self.menu.update()

    def draw(self) -> Frame:
        frame = self.background()
        dim(frame)
        frame.text(self._heading, CENTRE_X, self.heading_y, 48, GOLD)
        self.menu.draw(frame)
        return frame
