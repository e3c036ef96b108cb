"""A menu with a heading, over a dimmed picture, and a way back to the screen that opened it."""

from collections.abc import Callable, Sequence

from triplebill.engine.frame import Frame
from triplebill.engine.marks import INK, WIDTH
from triplebill.engine.widgets import GOLD
from triplebill.shell.context import Context
from triplebill.shell.menu import BACK, Arrangement, Choice, Dial, Menu
from triplebill.shell.screen import Screen

MIDDLE = WIDTH / 2
Backing = Callable[[], Frame]


class Dialog:
    def __init__(
        self,
        context: Context,
        heading: str,
        rows: Sequence[Choice | Dial],
        at: Arrangement,
        opener: Screen,
        backing: Backing,
    ) -> None:
        self.context = context
        self.backing = backing
        self._heading = heading
        self._opener = opener
        self.menu = Menu(context.devices, context.chime, [*rows, Choice("Back", self.leave)], at)

    def leave(self) -> None:
        self.context.cut_to(self._opener)

    def update(self, elapsed: float) -> None:
        if self.context.devices.was_pressed(*BACK):
            self.context.chime.ring("menu-back")
            self.leave()
        else:
            self.menu.update()

    def draw(self) -> Frame:
        frame = self.backing()
        frame.veil(INK, 0.85)
        frame.text(self._heading, MIDDLE, 56, 48, GOLD)
        self.menu.draw(frame)
        return frame
