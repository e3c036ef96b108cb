"""Every level that has been reached, with the player's best on it. Choosing one practises it."""

from functools import partial

from msgspec.structs import replace

from triplebill.engine.draw.commands import CENTRE_X
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import MUTED
from triplebill.engine.game import AnyGame
from triplebill.engine.sim.clock import stopwatch
from triplebill.engine.sim.run import AnyRun, Run
from triplebill.engine.sim.setup import Setup
from triplebill.shell.context import ScreenContext
from triplebill.shell.menus.dialog import Background, Dialog
from triplebill.shell.menus.menu import MenuLayout
from triplebill.shell.menus.rows import Button, spoken
from triplebill.shell.practice import Practice
from triplebill.shell.saves.bests import Ghost
from triplebill.shell.screens.screen import Screen
from triplebill.shell.screens.setup_words import setup_words
from triplebill.shell.seeds import fresh_seed

_PAGE = 10
_LAYOUT = MenuLayout(CENTRE_X, 186, 400, 76, columns=2)
_NOTE_Y = 698


class PracticeList(Dialog):
    def __init__(
        self, context: ScreenContext, game: AnyGame, chosen: Setup, opener: Screen, background: Background
    ) -> None:
        super().__init__(context, "Practice", opener, background)
        self._game = game
        self._setup = replace(chosen, kit="")
        self._furthest = _furthest(context, game, chosen.mode)
        self._first = 1
        self._with_ghost = True
        self._list()

    def draw(self) -> Frame:
        frame = super().draw()
        words = [*setup_words(self._game, self._setup), "It sets bests, but no score or medal"]
        frame.text("  •  ".join(words), CENTRE_X, 112, 20, MUTED)
        more = f"Every {self._game.info.level_word} that you reach in a game is added here"
        frame.text(more, CENTRE_X, _NOTE_Y, 20, MUTED)
        return frame

    def _list(self) -> None:
        levels = range(self._first, min(self._first + _PAGE, self._furthest + 1))
        rows = [self._button(level) for level in levels]
        if self._game.records.pose:
            label = f"Ghost: {'on' if self._with_ghost else 'off'}"
            rows.append(Button(label, self._switch_ghost, "Your best run goes beside you"))
        if self._furthest > _PAGE:
            rows.append(Button("More", self._turn_page))
        self.offer(rows, _LAYOUT)

    def refresh(self) -> None:
        from_the_end = len(self.menu.rows) - self.menu.index
        self._list()
        self.menu.index = max(0, len(self.menu.rows) - from_the_end)

    def _button(self, level: int) -> Button:
        best = self.context.bests.of(self._game, self._setup, level)
        detail = f"Best grade {best.grade}  •  Best time {stopwatch(best.ticks)}" if best else "No best yet"
        return Button(f"{spoken(self._game.info.level_word)} {level}", partial(self._practise, level), detail)

    def _switch_ghost(self) -> None:
        self._with_ghost = not self._with_ghost
        self.refresh()

    def _turn_page(self) -> None:
        self._first = self._first + _PAGE if self._first + _PAGE <= self._furthest else 1
        self.refresh()

    def _practise(self, level: int) -> None:
        seed = fresh_seed()

        def ghost() -> Ghost | None:
            best = self.context.bests.of(self._game, self._setup, level)
            return best.ghost if best and self._with_ghost else None

        def new_run() -> AnyRun:
            return Run(
                self._game, replace(self._setup, level=level, seed=it.seed if (it := ghost()) else seed)
            )

        leave = Button("Back to practice", partial(self.context.cut_to, self))
        self.context.practise(Practice(new_run, leave, is_one_level=True, ghost=ghost))


def _furthest(context: ScreenContext, game: AnyGame, mode: str) -> int:
    """Scores and saves tell of games from before careers were kept."""
    saves = [saved.save for seats in range(game.max_players) for saved in context.saves.of(game, seats + 1)]
    scores = context.scores.of(game.storage_key).values()
    return max(
        context.careers.of(game).reached.get(mode, 1),
        *(save.level for save in saves if save.mode == mode),
        *(score.level for score in scores if score.mode == mode),
        1,
    )
