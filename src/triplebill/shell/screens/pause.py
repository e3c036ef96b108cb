"""The pause menu, beside a list of the controls."""

from triplebill.engine.draw.commands import INK
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import GOLD, MUTED, eased, panel
from triplebill.engine.input.bindings import PAUSE
from triplebill.engine.input.wording import ByDevice
from triplebill.shell.context import ScreenContext
from triplebill.shell.menus.keys import BACK
from triplebill.shell.menus.menu import Menu, MenuLayout
from triplebill.shell.menus.rows import Button
from triplebill.shell.screens.options import Options
from triplebill.shell.screens.playing import Playing

_MENU = MenuLayout(270, 330, pitch=66)
_LIST_X, _LIST_CENTRE_Y, _LIST_WIDTH, _LIST_MARGIN, _LINE = 520, 350, 700, 32, 34
_HOW_TO_PAUSE = ByDevice("Esc  or  P", pad="Start", touch="Tap the top right")


class Pause:
    def __init__(self, context: ScreenContext, playing: Playing, leave: Button) -> None:
        self.playing = playing
        self._context = context
        self._age = 0.0
        settings = Button(
            "Settings", lambda: context.cut_to(Options(context, playing.run.game, self, playing.scene))
        )
        self.menu = Menu(context, [Button("Resume", self._resume), settings, leave], _MENU)

    def _resume(self) -> None:
        self._context.cut_to(self.playing)
        self._context.devices.restore_held()

    def update(self, elapsed: float) -> None:
        self._age += elapsed
        if self._context.devices.was_pressed(*BACK, *PAUSE):
            self._resume()
        else:
            self.menu.update()

    def draw(self) -> Frame:
        frame = self.playing.scene()
        frame.overlay(INK, 0.75)
        frame.text("Paused", _MENU.x, _MENU.y - 100, 64, GOLD)
        frame.text(f"Seed {self.playing.run.setup.seed}", _MENU.x, _MENU.y + 200, 20, MUTED)
        self.menu.draw(frame)
        self._draw_controls(frame)
        return frame

    def _draw_controls(self, frame: Frame) -> None:
        listing = self.playing.session.controls.listing() | {"Pause": self._context.phrase(_HOW_TO_PAUSE)}
        height = 92 + _LINE * len(listing)
        with frame.shifted(_LIST_X + 80 * (1 - eased(self._age / 0.2)), _LIST_CENTRE_Y - height / 2):
            panel(frame, 0, 0, _LIST_WIDTH, height)
            frame.text("Controls", _LIST_WIDTH / 2, 38, 28, GOLD)
            for index, (purpose, keys) in enumerate(listing.items()):
                y = 86 + _LINE * index
                frame.text(purpose, _LIST_MARGIN, y, 20, MUTED, align="left", outlined=False)
                frame.text(keys, _LIST_WIDTH - _LIST_MARGIN, y, 20, align="right", outlined=False)
