"""The list of a game's saves, for when it has more than one."""

from collections.abc import Callable
from functools import partial

from triplebill.engine.draw.commands import CENTRE_X
from triplebill.engine.game import AnyGame
from triplebill.shell.context import ScreenContext
from triplebill.shell.menus.confirmation import ConfirmLoss, save_details
from triplebill.shell.menus.dialog import Background, Dialog
from triplebill.shell.menus.menu import MenuLayout
from triplebill.shell.menus.rows import Button
from triplebill.shell.saves.slots import SavedGame
from triplebill.shell.screens.screen import Screen

_SHOWN = 8
"""Any more come into view as these are finished or deleted."""
_LAYOUT = MenuLayout(CENTRE_X, 140, pitch=64, columns=2)


class SavedGameList(Dialog):
    def __init__(
        self,
        context: ScreenContext,
        game: AnyGame,
        players: int,
        resume: Callable[[SavedGame], None],
        opener: Screen,
        background: Background,
    ) -> None:
        super().__init__(context, "Saved games", opener, background)
        self._game = game
        self._players = players
        self._resume = resume
        self._list()

    def _list(self) -> None:
        rows = []
        for saved in self.context.saves.of(self._game, self._players)[:_SHOWN]:
            label = f"Continue: {self._game.info.level_word} {saved.save.level}"
            rows.append(
                Button(label, partial(self._continue, saved.slot), save_details(self._game, saved.save))
            )
            rows.append(Button("Delete", partial(self._ask_to_delete, saved)))
        self.offer(rows, _LAYOUT)

    def _continue(self, slot: str) -> None:
        """With what the slot holds now, which another window may have changed."""
        saves = self.context.saves.of(self._game, self._players)
        if saved := next((each for each in saves if each.slot == slot), None):
            self._resume(saved)
        else:
            self._list()

    def _ask_to_delete(self, saved: SavedGame) -> None:
        def delete() -> None:
            self.context.saves.delete(self._game, saved)
            self._list()
            self.context.cut_to(self)

        yes = Button("Yes, delete it", delete)
        self.context.cut_to(ConfirmLoss(self.context, self._game, saved.save, yes, self, self.background))
