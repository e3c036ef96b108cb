"""A game's title screen."""

from collections.abc import Callable
from functools import partial

from triplebill.engine.draw.commands import CENTRE_X, INK
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import eased, prompt
from triplebill.engine.game import AnyGame
from triplebill.engine.sim.run import AnyRun, Run
from triplebill.engine.sim.setup import DIFFICULTIES, Setup
from triplebill.shell.context import ScreenContext
from triplebill.shell.menus.confirmation import ConfirmLoss, save_details
from triplebill.shell.menus.dialog import Dialog
from triplebill.shell.menus.menu import Menu, MenuLayout
from triplebill.shell.menus.rows import Button, Row, Selector, count_details
from triplebill.shell.saves.slots import SavedGame
from triplebill.shell.screens.extras import Extras
from triplebill.shell.screens.joining import Joining
from triplebill.shell.screens.keypad import Keypad
from triplebill.shell.screens.options import Options
from triplebill.shell.screens.saved_games import SavedGameList
from triplebill.shell.seeds import daily_seed, fresh_seed

_NAME_Y, _TAGLINE_Y = 90, 172
_FIRST_ROW_Y, _LAST_ROW_Y = 222, 680
_MENU_WIDTH, _PITCH, _DETAIL_ROOM = 380, 56, 12
_REFRESH_EVERY = 0.5  # Seconds.


class Title:
    def __init__(
        self,
        context: ScreenContext,
        game: AnyGame,
        begin: Callable[[AnyRun, SavedGame | None], None],
        resume: Callable[[SavedGame], None],
        leave: Callable[[], None],
        campaigns: Callable[..., Dialog],
    ) -> None:
        """`begin` takes a new run, and the save that the player has agreed to give up for it."""
        self._context = context
        self._game = game
        self._begin = begin
        self._resume = resume
        self._leave = leave
        self._campaigns = campaigns
        self._age = 0.0
        self._difficulty = Selector("Difficulty", DIFFICULTIES, DIFFICULTIES.index("normal"))
        self._mode = Selector("Mode", list(game.modes), on_change=lambda _: self._rebuild_menu())
        self._joining = Joining(context, game, self._reseated)
        self._kit = context.careers.kit(game)
        self._read_saves()
        self.menu = self._new_menu()

    def refresh(self) -> None:
        self._kit = self._context.careers.kit(self._game)
        self._rebuild_menu()

    def update(self, elapsed: float) -> None:
        due = self._age // _REFRESH_EVERY != (self._age + elapsed) // _REFRESH_EVERY
        self._age += elapsed
        self._joining.update()
        self.menu.update()
        if due:
            self._stored_now()

    def draw(self) -> Frame:
        frame, info = self._poster(), self._game.info
        name = info.title.upper()
        size = int(min(104, 1100 / frame.atlas.width(name, 1)))
        description = self._game.modes[self._setup(0).mode].description
        with frame.shifted(0, -160 * (1 - eased(self._age / 0.5))):
            frame.text(name, CENTRE_X, _NAME_Y + 8, size, INK)
            frame.text(name, CENTRE_X, _NAME_Y, size, info.colour)
            if description and (self._mode.index or self.menu.rows[self.menu.index] is self._mode):
                prompt(frame, description, CENTRE_X, _TAGLINE_Y)
            else:
                frame.text(info.tagline, CENTRE_X, _TAGLINE_Y, 26)
        self.menu.draw(frame)
        self._joining.draw(frame)
        return frame

    def _rows(self) -> list[Row]:
        context, game, saves = self._context, self._game, self._saves
        rows: list[Row] = []
        players = self._joining.seating.players
        if saves:
            label = f"Continue: {game.info.level_word} {saves[0].save.level}"
            rows.append(Button(label, self._continue, save_details(game, saves[0].save)))
        if len(saves) > 1:
            rows.append(
                self._opens("Saved games", partial(SavedGameList, context, game, players, self._resume))
            )
        play, kit = "Play afresh" if saves else "Play", f"Kit: {self._kit.title}" if self._kit else ""
        rows.append(Button(play, lambda: self._start(self._setup(fresh_seed())), kit))
        if daily := game.modes[self._setup(0).mode].daily:
            rows.append(Button(daily, lambda: self._start_from(daily_seed())))
            rows.append(self._opens("Type a seed", partial(Keypad, context, self._start_from)))
        rows += [self._difficulty, self._mode] if len(game.modes) > 1 else [self._difficulty]
        extras = "Scores and practice" if game.campaign else "Scores, medals and practice"
        return [
            *rows,
            *self._joining.rows,
            *([self._opens("Campaigns", self._campaigns, "Levels that players make")] if game.levels else []),
            self._opens("Extras", lambda *rest: Extras(context, game, self._setup(0), *rest), extras),
            self._opens("Settings", partial(Options, context, game, self._joining.seating)),
            Button("All games", self._leave),
        ]

    def _opens(self, label: str, dialog: Callable[..., Dialog], detail: str = "") -> Button:
        return Button(label, lambda: self._context.cut_to(dialog(self, self._poster)), detail)

    def _new_menu(self) -> Menu:
        rows = self._rows()
        last_y = _LAST_ROW_Y - _DETAIL_ROOM * count_details(rows)
        pitch = min(_PITCH, (last_y - _FIRST_ROW_Y) / (len(rows) - 1))
        first_y = last_y - pitch * (len(rows) - 1)
        layout = MenuLayout(CENTRE_X, first_y, _MENU_WIDTH, pitch, detail_room=_DETAIL_ROOM)
        return Menu(self._context, rows, layout, self._leave)

    def _rebuild_menu(self) -> None:
        """Rows come and go at the top, so the choice keeps its distance from the bottom."""
        old, self.menu = self.menu, self._new_menu()
        self.menu.index = max(0, old.index + len(self.menu.rows) - len(old.rows)) if old.index else 0

    def _reseated(self) -> None:
        self._read_saves()
        self._rebuild_menu()

    def _read_saves(self) -> None:
        players = self._joining.seating.players
        self._saves = self._context.saves.of(self._game, players)
        self._revisions = self._context.saves.revisions(self._game, players)

    def _stored_now(self) -> SavedGame | None:
        """The save that Continue offers, which another window may have changed since the menu was made."""
        if self._context.saves.revisions(self._game, self._joining.seating.players) != self._revisions:
            self._read_saves()
            self._rebuild_menu()
        return self._saves[0] if self._saves else None

    def _continue(self) -> None:
        if saved := self._stored_now():
            self._resume(saved)

    def _setup(self, seed: int, *, chosen: bool = False) -> Setup:
        difficulty, mode = DIFFICULTIES[self._difficulty.index], self._mode.values[self._mode.index]
        kit = self._kit.id if self._kit else ""
        return Setup(seed, None, difficulty, mode, self._joining.seating.players, chosen, kit)

    def _start_from(self, seed: int) -> None:
        self._start(self._setup(seed, chosen=True))

    def _start(self, setup: Setup) -> None:
        run, saved = Run(self._game, setup), self._stored_now()
        if saved:
            yes = Button("Yes, start afresh", partial(self._begin, run, saved))
            self._context.cut_to(ConfirmLoss(self._context, self._game, saved.save, yes, self, self._poster))
        else:
            self._begin(run, None)

    def _poster(self) -> Frame:
        frame = Frame(self._context.atlas, self._game.name)
        frame.play_music("title")
        self._game.info.poster(frame, self._age)
        return frame
