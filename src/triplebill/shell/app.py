"""The whole product as a host sees it: input goes in, and frames come out. It wires the screens together."""

import random
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from triplebill.engine.atlas import Atlas
from triplebill.engine.clock import LONGEST_FRAME
from triplebill.engine.devices import Devices
from triplebill.engine.frame import Frame
from triplebill.engine.game import AnyGame, Setup
from triplebill.engine.marks import INK
from triplebill.engine.run import AnyRun, Run
from triplebill.shell.catalogue import GAMES
from triplebill.shell.launcher import Launcher
from triplebill.shell.menu import Chime, Choice
from triplebill.shell.overlays import GameOver, Pause, Victory
from triplebill.shell.playing import Playing
from triplebill.shell.readout import Readout
from triplebill.shell.screen import Guarded, Screen
from triplebill.shell.story import Story
from triplebill.shell.title import Title

_FADE = 0.3


def fresh_seed() -> int:
    return random.randrange(1_000_000)


class App:
    def __init__(self, atlas: Atlas, *, can_close: bool = True, dev: bool = False) -> None:
        self.atlas = atlas
        self.devices = Devices()
        self.closed = False
        self._can_close = can_close
        self._readout = Readout() if dev else None
        self._chime = Chime()
        self._dark = 0.0
        self.open_editor: Callable[[Playing], None] | None = None
        """What F2 does in play."""
        self.screen: Screen
        self.show_launcher()

    def frame(self, elapsed: float) -> Frame:
        elapsed = min(elapsed, LONGEST_FRAME)
        if self.open_editor and isinstance(self.screen, Playing) and self.devices.was_pressed("F2"):
            self.open_editor(self.screen)
        else:
            self.screen.update(elapsed)
        self.devices.end_frame()
        frame = self.screen.draw()
        for name in self._chime.take():
            frame.sound(name)
        if self._readout and isinstance(self.screen, Playing):
            self._readout.draw(frame, self.screen.run, elapsed)
        frame.veil(INK, self._dark)
        self._dark -= elapsed / _FADE
        return frame

    def show_launcher(self) -> None:
        close = self._close if self._can_close else None
        self.show(
            Launcher(self.atlas, self.devices, self._chime, list(GAMES.values()), self.show_title, close)
        )

    def show_title(self, game: AnyGame) -> None:
        def begin(setup: Setup) -> None:
            play = partial(self.play, Run(game, replace(setup, seed=fresh_seed())))
            self.show(Story(self.atlas, self.devices, game, game.billing.opening, "title", play))

        self.show(Title(self.atlas, self.devices, self._chime, game, begin, self.show_launcher))

    def play(self, run: AnyRun) -> None:
        self.show(Playing(self.atlas, self.devices, run, self._pause, self._finish))

    def _pause(self, playing: Playing) -> None:
        self._chime.ring("pause")
        resume = Choice("Resume", partial(self.show, playing, fade=False))
        self.show(Pause(playing, self.devices, self._chime, [resume, self._to_title(playing)]), fade=False)

    def _finish(self, playing: Playing) -> None:
        run = playing.run
        if run.world.outcome == "won":
            choices = [self._anew("Play again", playing, 1), self._to_title(playing)]
            victory = partial(self.show, Victory(playing, self.devices, self._chime, choices), fade=False)
            self.show(Story(self.atlas, self.devices, run.game, run.game.billing.ending, "ending", victory))
        else:
            self._chime.ring("game-over")
            choices = [*self._ways_back_in(playing), self._to_title(playing)]
            self.show(GameOver(playing, self.devices, self._chime, choices), fade=False)

    def _ways_back_in(self, playing: Playing) -> list[Choice]:
        run = playing.run
        again = f"Try {run.game.billing.level_word} {run.world.level} again"
        if retry := run.game.retry:

            def try_again() -> None:
                retry(run.world)
                self.play(run)

            return [Choice(again, try_again), self._anew("New game", playing, 1)]
        if run.game.restarts_midway and run.world.level > 1:
            return [self._anew(again, playing, run.world.level), self._anew("New game", playing, 1)]
        return [self._anew("Play again", playing, 1)]

    def _anew(self, label: str, playing: Playing, level: int) -> Choice:
        """A new game like the last. One that was played from a file is played from that file again."""
        game, setup = playing.run.game, playing.run.setup
        start = level if isinstance(setup.level, int) else setup.level
        return Choice(label, lambda: self.play(Run(game, replace(setup, seed=fresh_seed(), level=start))))

    def _to_title(self, playing: Playing) -> Choice:
        return Choice("Quit to title", partial(self.show_title, playing.run.game))

    def show(self, screen: Screen, *, fade: bool = True) -> None:
        self.screen = screen
        self.devices.held.clear()  # A key held from one screen does not act on the next.
        self._dark = 1 if fade else 0

    def ask_to_close(self) -> None:
        """The window's close button. A screen with unsaved work may want to ask first."""
        if not isinstance(self.screen, Guarded) or self.screen.may_close():
            self._close()

    def _close(self) -> None:
        self.closed = True
