"""A game's high scores."""

from triplebill.engine.frame import Frame
from triplebill.engine.game import AnyGame
from triplebill.engine.widgets import GOLD, MUTED
from triplebill.shell.context import Context
from triplebill.shell.dialog import MIDDLE, Backing, Dialog
from triplebill.shell.menu import Arrangement
from triplebill.shell.records import SCORES_KEPT
from triplebill.shell.screen import Screen


class Scoreboard(Dialog):
    def __init__(self, context: Context, game: AnyGame, opener: Screen, backing: Backing) -> None:
        super().__init__(context, "High scores", [], Arrangement(MIDDLE, 660), opener, backing)
        self._game = game
        self._scores = list(context.records.scores(game).values())[:SCORES_KEPT]

    def draw(self) -> Frame:
        frame = super().draw()
        if not self._scores:
            frame.text("None yet. The first is yours for the taking.", MIDDLE, 330, 26, MUTED)
        for place, score in enumerate(self._scores):
            y = 134 + 50 * place
            reached = (
                "Finished" if score.won else f"{self._game.billing.level_word.capitalize()} {score.level}"
            )
            mode = "" if score.mode == self._game.modes[0] else f", {score.mode.replace('-', ' ')[:20]}"
            frame.text(f"{place + 1}.", 220, y, 26, MUTED, align="right")
            frame.text(f"{score.score:,}", 400, y, 30, GOLD, align="right")
            frame.text(reached, 450, y, 24, align="left")
            frame.text(score.difficulty.capitalize() + mode, 640, y, 24, MUTED, align="left")
            frame.text(score.date[:10], 1100, y, 24, MUTED, align="right")
        return frame
