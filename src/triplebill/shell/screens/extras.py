"""Everything that a title screen leaves out, beside the player's totals."""

from collections.abc import Callable
from functools import partial

from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import GOLD, MUTED, panel
from triplebill.engine.game import AnyGame
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.setup import Setup
from triplebill.engine.space.rect import Rect
from triplebill.shell.context import ScreenContext
from triplebill.shell.menus.dialog import Background, Dialog
from triplebill.shell.menus.menu import MenuLayout
from triplebill.shell.menus.rows import Button
from triplebill.shell.saves.careers import Total
from triplebill.shell.screens.medal_case import MedalCase
from triplebill.shell.screens.player_data import PlayerData
from triplebill.shell.screens.practice_list import PracticeList
from triplebill.shell.screens.scoreboard import Scoreboard
from triplebill.shell.screens.screen import Screen
from triplebill.shell.screens.wardrobe import Wardrobe

_MENU = MenuLayout(390, 166, 420, 74)
_TOTALS, _LINE, _MARGIN = Rect(650, 133, 450, 510), 44, 30


class Extras(Dialog):
    def __init__(
        self, context: ScreenContext, game: AnyGame, chosen: Setup, opener: Screen, background: Background
    ) -> None:
        """Scores, bests and practice are at the `chosen` difficulty, mode and number of players."""
        super().__init__(context, "Extras", opener, background)
        self._game = game
        records = game.records
        self._medals = self._opens("Medals", partial(MedalCase, context, game))
        wardrobe = self._opens(
            "Costume and kit" if records.kits else "Costume", partial(Wardrobe, context, game)
        )
        rows = [
            self._opens("High scores", partial(Scoreboard, context, game, chosen)),
            *([self._medals, wardrobe] if records.medals and not game.campaign else []),
            self._opens(
                "Practice",
                partial(PracticeList, context, game, chosen),
                f"Your best on each {game.info.level_word}, and its ghost",
            ),
            Button("Paste a challenge", context.exchange.ask_for_paste, "Copy your friend's link first"),
            self._opens("Your data", partial(PlayerData, context), "Take it to another computer or browser"),
        ]
        self.offer(rows, _MENU)
        self.refresh()

    def draw(self) -> Frame:
        frame = super().draw()
        panel(frame, *_TOTALS)
        frame.text("Totals", _TOTALS.centre[0], _TOTALS.y + 44, 28, GOLD)
        for place, (label, value) in enumerate(self._totals.items()):
            y = _TOTALS.y + 104 + _LINE * place
            frame.text(label, _TOTALS.x + _MARGIN, y, 22, MUTED, align="left", outlined=False)
            frame.text(value, _TOTALS.right - _MARGIN, y, 24, align="right", outlined=False)
        return frame

    def _opens(self, label: str, dialog: Callable[[Screen, Background], Dialog], detail: str = "") -> Button:
        return Button(label, lambda: self.context.cut_to(dialog(self, self.background)), detail)

    def refresh(self) -> None:
        career, records = self.context.careers.of(self._game), self._game.records
        hours, minutes = divmod(career.total(Total.TICKS) // seconds(60), 60)
        self._totals = {
            "Games begun": f"{career.total(Total.GAMES):,}",
            "Games won": f"{career.total(Total.WINS):,}",
            "Time played": f"{hours:,} h {minutes} min" if hours else f"{minutes} min",
            **{label: f"{career.total(stat):,}" for stat, label in records.totals.items()},
        }
        self._medals.detail = (
            f"{sum(each.id in career.medals for each in records.medals)} of {len(records.medals)}"
        )
