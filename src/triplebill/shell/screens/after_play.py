"""The menu of a screen that follows play."""

from collections.abc import Sequence

from triplebill.engine.input.bindings import SAVE_CLIP
from triplebill.shell.context import ScreenContext
from triplebill.shell.menus.guards import HammerGuard
from triplebill.shell.menus.menu import Menu, MenuLayout
from triplebill.shell.menus.rows import Button
from triplebill.shell.screens.playing import Playing


class AfterPlay:
    """It waits for the player to stop hammering fire, and the key that saves a clip still does."""

    def __init__(self, context: ScreenContext, playing: Playing) -> None:
        self.menu: Menu
        self._context = context
        self._playing = playing
        self._guard = HammerGuard(context.devices, playing.confirm_keys)

    def offer(self, rows: Sequence[Button], leave: Button, layout: MenuLayout) -> None:
        self.menu = Menu(self._context, [*rows, leave], layout, leave.act)

    def update(self, elapsed: float) -> None:
        if self._guard.blocks(elapsed):
            return
        if self._context.devices.was_pressed(*SAVE_CLIP):
            self._context.clips.save(self._playing.session)
        else:
            self.menu.update()
