"""Taking all of a player's data out as one file, and bringing one in."""

from triplebill.engine.draw.commands import CENTRE_X
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import MUTED, paragraph
from triplebill.shell.context import ScreenContext
from triplebill.shell.menus.dialog import Background, Dialog
from triplebill.shell.menus.menu import MenuLayout
from triplebill.shell.menus.rows import Button
from triplebill.shell.screens.screen import Screen
from triplebill.shell.toasts import Toast

_WHAT = (
    "One file holds your saved games, scores, medals, bests, campaigns and settings, for all of the games."
)
_HOW = "Bringing one in adds to what is here, and replaces nothing. You can also drop it on this window."
_MENU = MenuLayout(CENTRE_X, 440, width=460, pitch=70)


class PlayerData(Dialog):
    heading_y = 130

    def __init__(self, context: ScreenContext, opener: Screen, background: Background) -> None:
        super().__init__(context, "Your data", opener, background)
        rows = [
            Button("Save it all to a file", self._export),
            Button("Bring in a file", context.exchange.ask_for_file),
        ]
        self.offer(rows, _MENU)

    def draw(self) -> Frame:
        frame = super().draw()
        paragraph(frame, _WHAT, CENTRE_X, 235, 26, 700)
        paragraph(frame, _HOW, CENTRE_X, 330, 22, 640, MUTED)
        return frame

    def _export(self) -> None:
        where = self.context.exchange.give_file(*self.context.transfer.export())
        self.context.toasts.post(Toast("Your data is saved", f"It is {where}", "data-file", lasts=7))
