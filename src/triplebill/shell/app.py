"""The whole product as a host sees it: input goes in, and frames come out. It wires the screens together."""

import datetime
import traceback
from collections.abc import Callable
from functools import partial

import msgspec
from msgspec.structs import replace

from triplebill.engine.atlas import Atlas
from triplebill.engine.clock import LONGEST_FRAME
from triplebill.engine.devices import Devices
from triplebill.engine.errors import BadInputError
from triplebill.engine.frame import Frame
from triplebill.engine.game import AnyGame
from triplebill.engine.marks import INK
from triplebill.engine.run import AnyRun, Run
from triplebill.shell.catalogue import GAMES
from triplebill.shell.context import Context
from triplebill.shell.crashes import Report
from triplebill.shell.keeper import Keeper
from triplebill.shell.launcher import Launcher
from triplebill.shell.menu import Chime, Choice
from triplebill.shell.notices import Notices
from triplebill.shell.overlays import Pause, Result
from triplebill.shell.playing import Playing
from triplebill.shell.readout import Readout
from triplebill.shell.records import Records
from triplebill.shell.screen import Guarded, Screen
from triplebill.shell.storage import MemoryStorage, Storage
from triplebill.shell.story import Story
from triplebill.shell.title import Title, fresh_seed

_FADE = 0.3


class App:
    def __init__(
        self, atlas: Atlas, storage: Storage | None = None, *, can_close: bool = True, dev: bool = False
    ) -> None:
        self.atlas = atlas
        self.devices = Devices()
        self.notices = Notices()
        self.closed = False
        self.open_editor: Callable[[Playing], None] | None = None
        """What F2 does in play."""
        self.unsaved_work: Callable[[], Screen | None] = lambda: None
        """A screen to bring up before closing, if work has been left on one."""
        self._storage = storage or MemoryStorage()
        self.records = Records(Keeper(self._storage, self.notices.tell))
        self._context = Context(atlas, self.devices, Chime(), self.records, partial(self.show, fade=False))
        self._can_close = can_close
        self._readout = Readout() if dev else None
        self._dark = 0.0
        self._playing: Playing | None = None
        self.screen: Screen
        self.show_launcher()

    def frame(self, elapsed: float) -> Frame:
        elapsed, settings = min(elapsed, LONGEST_FRAME), self.records.settings
        self._update(elapsed)
        frame = self.screen.draw()
        for name in self._context.chime.take():
            frame.sound(name)
        for sound in frame.sounds:
            sound.volume *= settings.effects / 100
        frame.music_volume, frame.full_screen = settings.music / 100, settings.full_screen
        if self._readout and isinstance(self.screen, Playing):
            self._readout.draw(frame, self.screen.run, elapsed)
        frame.veil(INK, self._dark)
        self._dark -= elapsed / _FADE
        self.notices.draw(frame, elapsed)
        return frame

    def _update(self, elapsed: float) -> None:
        try:
            if self.devices.was_pressed("F11"):
                self.set_full_screen(not self.records.settings.full_screen)
            elif self.open_editor and isinstance(self.screen, Playing) and self.devices.was_pressed("F2"):
                self.open_editor(self.screen)
            else:
                self.screen.update(elapsed)
        except BadInputError as error:
            self.notices.tell(str(error))
        finally:
            self.devices.end_frame()

    def set_full_screen(self, on: bool) -> None:
        self.records.settings.full_screen = on
        self.records.keep_settings()

    def report_crash(self, error: Exception) -> str:
        """Writes a report, leaves the saves as they are, and returns what to tell the player."""
        story = "".join(traceback.format_exception(error))
        report = self._playing.recorder.report(story) if self._playing else Report(story)
        name = f"crash.{datetime.datetime.now():%Y-%m-%d-%H%M%S}.json"
        try:
            self._storage.write(name, msgspec.json.encode(report).decode())
        except OSError as reason:
            return (
                f"the game crashed, and no report could be written ({reason.strerror or reason}): {error!r}"
            )
        return f"the game crashed. Your save is kept, and there is a report in {self._storage.where(name)}"

    def show(self, screen: Screen, *, fade: bool = True) -> None:
        self.screen = screen
        self.devices.held.clear()  # A key held from one screen does not act on the next.
        self._dark = 1 if fade else 0

    def show_launcher(self) -> None:
        close = self.ask_to_close if self._can_close else None
        self.show(Launcher(self._context, list(GAMES.values()), self.show_title, close))

    def show_title(self, game: AnyGame) -> None:
        def begin(run: AnyRun) -> None:
            self.show(Story(self._context, game, game.billing.opening, "title", partial(self.play, run)))

        self._playing = None
        self.show(Title(self._context, game, begin, self.play, self.show_launcher))

    def play(self, run: AnyRun) -> None:
        self._playing = Playing(self._context, run, self._pause, self._finish)
        self.show(self._playing)

    def save(self) -> None:
        """For a host that is about to be closed or hidden."""
        if self._playing:
            self._playing.save()

    def ask_to_close(self) -> None:
        """The window's close button. A screen with unsaved work may want to ask first."""
        self.save()
        if not isinstance(self.screen, Guarded) and (unsaved := self.unsaved_work()):
            self.show(unsaved, fade=False)
        self.closed = not isinstance(self.screen, Guarded) or self.screen.may_close()

    def _pause(self, playing: Playing) -> None:
        self._context.chime.ring("pause")
        leave = Choice("Quit to title", partial(self.show_title, playing.run.game))
        self.show(Pause(self._context, playing, leave), fade=False)

    def _finish(self, playing: Playing) -> None:
        game, won = playing.run.game, playing.run.world.outcome == "won"
        choices = [*self._ways_back_in(playing.run), Choice("Quit to title", partial(self.show_title, game))]
        show_result = partial(self.show, Result(self._context, playing, choices), fade=False)
        self._context.chime.ring("victory" if won else "game-over")
        if won:
            self.show(Story(self._context, game, game.billing.ending, "ending", show_result))
        else:
            show_result()

    def _ways_back_in(self, run: AnyRun) -> list[Choice]:
        again = f"Try {run.game.billing.level_word} {run.world.level} again"
        if run.world.outcome == "lost" and (retry := run.game.retry):

            def try_again() -> None:
                retry(run.world)
                self.play(run)

            return [Choice(again, try_again), self._anew("New game", run, 1)]
        if run.world.outcome == "lost" and run.game.restarts_midway and run.world.level > 1:
            return [self._anew(again, run, run.world.level), self._anew("New game", run, 1)]
        return [self._anew("Play again", run, 1)]

    def _anew(self, label: str, last: AnyRun, level: int) -> Choice:
        """A new game like the last. One that was played from a file is played from that file again."""

        def begin() -> None:
            start = level if isinstance(last.setup.level, int) else last.setup.level
            run = Run(last.game, replace(last.setup, seed=fresh_seed(), level=start))
            run.practice = last.practice and start != 1
            self.play(run)

        return Choice(label, begin)
