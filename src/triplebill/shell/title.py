"""A game's title screen."""

import datetime
import random
from collections.abc import Callable

from triplebill.engine.frame import Frame
from triplebill.engine.game import AnyGame
from triplebill.engine.marks import INK
from triplebill.engine.run import AnyRun, Run
from triplebill.engine.terms import DIFFICULTIES, Setup
from triplebill.engine.widgets import eased
from triplebill.shell.context import Context
from triplebill.shell.dialog import MIDDLE
from triplebill.shell.keypad import Keypad
from triplebill.shell.menu import BACK, Arrangement, Choice, Dial, Menu
from triplebill.shell.options import Options
from triplebill.shell.scoreboard import Scoreboard


def fresh_seed() -> int:
    return random.randrange(1_000_000)


def daily_seed(day: datetime.date) -> int:
    return int(day.strftime("%Y%m%d"))


class Title:
    def __init__(
        self,
        context: Context,
        game: AnyGame,
        begin: Callable[[AnyRun], None],
        resume: Callable[[AnyRun], None],
        leave: Callable[[], None],
    ) -> None:
        self._context = context
        self._game = game
        self._leave = leave
        self._age = 0.0
        difficulty = Dial("Difficulty", DIFFICULTIES, DIFFICULTIES.index("normal"))
        mode = Dial("Mode", game.modes)

        def play(seed: int) -> None:
            begin(Run(game, Setup(seed, 1, DIFFICULTIES[difficulty.place], game.modes[mode.place])))

        rows: list[Choice | Dial] = []
        if save := context.records.saved(game):
            label = f"Continue: {game.billing.level_word} {save.level}"
            rows.append(Choice(label, lambda: resume(context.records.resumed(game, save))))
        rows.append(Choice("Play afresh" if save else "Play", lambda: play(fresh_seed())))
        if game.billing.daily:
            rows.append(Choice(game.billing.daily, lambda: play(daily_seed(datetime.date.today()))))
            rows.append(
                Choice("Type a seed", lambda: context.cut_to(Keypad(context, play, self, self._poster)))
            )
        rows += [difficulty, mode] if len(game.modes) > 1 else [difficulty]
        rows += [
            Choice("High scores", lambda: context.cut_to(Scoreboard(context, game, self, self._poster))),
            Choice("Settings", lambda: context.cut_to(Options(context, game, self, self._poster))),
            Choice("Launcher", leave),
        ]
        pitch = 56 if len(rows) < 8 else 52
        at = Arrangement(MIDDLE, 676 - pitch * (len(rows) - 1), 360, pitch)
        self.menu = Menu(context.devices, context.chime, rows, at)

    def update(self, elapsed: float) -> None:
        self._age += elapsed
        if self._context.devices.was_pressed(*BACK):
            self._context.chime.ring("menu-back")
            self._leave()
        else:
            self.menu.update()

    def draw(self) -> Frame:
        frame, billing = self._poster(), self._game.billing
        name = billing.title.upper()
        size = int(min(104, 1100 / frame.atlas.width(name, 1)))
        with frame.shifted(0, -160 * (1 - eased(self._age / 0.5))):
            frame.text(name, MIDDLE, 98, size, INK)
            frame.text(name, MIDDLE, 90, size, billing.colour)
            frame.text(billing.tagline, MIDDLE, 172, 26)
        self.menu.draw(frame)
        return frame

    def _poster(self) -> Frame:
        frame = Frame(self._context.atlas, self._game.name)
        frame.tune("title")
        self._game.billing.poster(frame, self._age)
        return frame
