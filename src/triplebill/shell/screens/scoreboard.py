"""A game's high scores, one difficulty and mode at a time."""

from triplebill.engine.draw.commands import CENTRE_X
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.widgets import GOLD, MUTED, panel
from triplebill.engine.game import AnyGame
from triplebill.engine.sim.setup import DIFFICULTIES, Setup
from triplebill.engine.space.rect import Rect
from triplebill.shell.context import ScreenContext
from triplebill.shell.menus.dialog import Background, Dialog
from triplebill.shell.menus.menu import MenuLayout
from triplebill.shell.menus.rows import Selector, spoken
from triplebill.shell.saves.scores import TABLE_SIZE
from triplebill.shell.screens.screen import Screen

_TOP, _PITCH = 126, 45
_RANK_X, _INITIALS_X, _SCORE_X, _REACHED_X, _DATE_X = 290, 320, 600, 660, 1020
_PLACE = Rect.around(CENTRE_X, _TOP, 820, _PITCH - 2)
_MENU = MenuLayout(CENTRE_X, 610, width=520)


class Scoreboard(Dialog):
    def __init__(
        self, context: ScreenContext, game: AnyGame, chosen: Setup, opener: Screen, background: Background
    ) -> None:
        """It opens at the `chosen` difficulty and mode, and keeps to that many players."""
        super().__init__(
            context, "High scores" if chosen.players == 1 else "High scores for two", opener, background
        )
        self._game = game
        self._tables = [
            (difficulty, mode, chosen.players) for mode in game.modes for difficulty in DIFFICULTIES
        ]
        names = [
            difficulty if mode == game.default_mode else f"{difficulty}, {mode}"
            for difficulty, mode, _ in self._tables
        ]
        first = self._tables.index((chosen.difficulty, chosen.mode, chosen.players))
        self.offer([Selector("Table", names, first, self._show)], _MENU)
        self._show(first)

    def _show(self, index: int) -> None:
        self._scores = list(self.context.scores.table(self._game.storage_key, *self._tables[index]).values())

    def draw(self) -> Frame:
        frame = super().draw()
        for index in range(TABLE_SIZE):
            panel(frame, *_PLACE.moved(0, _PITCH * index))
        if not self._scores:
            frame.text("None yet. The first is yours for the taking.", *_PLACE.centre, 24, MUTED)
        for index, score in enumerate(self._scores[:TABLE_SIZE]):
            y = _TOP + _PITCH * index
            reached = "Finished" if score.won else f"{spoken(self._game.info.level_word)} {score.level}"
            frame.text(f"{index + 1}.", _RANK_X, y, 26, MUTED, align="right")
            frame.text(
                score.initials or "- - -",
                _INITIALS_X,
                y,
                30,
                WHITE if score.initials else MUTED,
                align="left",
            )
            frame.text(f"{score.score:,}", _SCORE_X, y, 30, GOLD, align="right")
            frame.text(reached, _REACHED_X, y, 24, align="left")
            frame.text(score.date[:10], _DATE_X, y, 24, MUTED, align="right")
        return frame
