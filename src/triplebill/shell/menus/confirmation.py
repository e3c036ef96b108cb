"""The one way in which a saved game is given up: a question that names it, with No chosen."""

from triplebill.engine.draw.commands import CENTRE_X
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import MUTED
from triplebill.engine.game import AnyGame
from triplebill.engine.sim.clock import minutes_and_seconds
from triplebill.shell.context import ScreenContext
from triplebill.shell.menus.dialog import Background, Dialog
from triplebill.shell.menus.menu import Menu, MenuLayout
from triplebill.shell.menus.rows import Button, spoken
from triplebill.shell.saves.save_file import SaveFile
from triplebill.shell.screens.screen import Screen

_WORDS_Y = 290
_ANSWERS = MenuLayout(CENTRE_X, 400, pitch=76)


def save_details(game: AnyGame, save: SaveFile) -> str:
    """What tells one save from another, besides its level."""
    mode = [spoken(save.mode)] if len(game.modes) > 1 else []
    two = ["Two players"] if save.players > 1 else []
    return "  •  ".join([spoken(save.difficulty), *mode, *two, minutes_and_seconds(save.ticks)])


class ConfirmLoss(Dialog):
    heading_y = 180

    def __init__(
        self,
        context: ScreenContext,
        game: AnyGame,
        save: SaveFile,
        yes: Button,
        opener: Screen,
        background: Background,
    ) -> None:
        super().__init__(context, "Give up your saved game?", opener, background)
        self._lines = (
            f"You would lose your game on {game.info.level_word} {save.level}.",
            save_details(game, save),
        )
        self.menu = Menu(context, [Button("No, keep it", self.leave), yes], _ANSWERS, self.leave)

    def draw(self) -> Frame:
        frame = super().draw()
        frame.text(self._lines[0], CENTRE_X, _WORDS_Y - 24, 28)
        frame.text(self._lines[1], CENTRE_X, _WORDS_Y + 20, 22, MUTED)
        return frame
