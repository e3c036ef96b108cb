"""The whole product as a host sees it: input goes in, and frames come out. It wires the screens together."""

import datetime
import traceback
from collections.abc import Callable
from functools import partial

import msgspec

from triplebill.engine.draw.atlas import Atlas
from triplebill.engine.draw.commands import INK
from triplebill.engine.draw.frame import Frame
from triplebill.engine.errors import BadInputError
from triplebill.engine.game import AnyGame
from triplebill.engine.input.devices import Devices
from triplebill.engine.input.seating import Seating
from triplebill.engine.links import Link
from triplebill.engine.sim.clock import LONGEST_FRAME
from triplebill.engine.sim.run import AnyRun
from triplebill.shell import challenges
from triplebill.shell.campaigns.arrivals import welcome_campaigns
from triplebill.shell.campaigns.library import CampaignLibrary
from triplebill.shell.campaigns.screen import CampaignList
from triplebill.shell.catalogue import GAMES
from triplebill.shell.clip_saver import ClipSaver
from triplebill.shell.clips import GifMaker, MemoryGifMaker
from triplebill.shell.context import ScreenContext
from triplebill.shell.debug_overlay import DebugOverlay
from triplebill.shell.exchange import ArrivedFile, Exchange, MemoryExchange
from triplebill.shell.inbox import Inbox
from triplebill.shell.menus.guards import DoubleClickGuard, HammerGuard
from triplebill.shell.menus.rows import Button
from triplebill.shell.menus.sounds import MenuSounds
from triplebill.shell.notices import Notices
from triplebill.shell.practice import Practice
from triplebill.shell.rest import Attention, Rest, SaysItsAttention
from triplebill.shell.saves.bests import Bests
from triplebill.shell.saves.careers import Careers
from triplebill.shell.saves.crashes import report_of
from triplebill.shell.saves.profile import StoredProfile
from triplebill.shell.saves.save_file import resume
from triplebill.shell.saves.scores import HighScores
from triplebill.shell.saves.settings import StoredSettings
from triplebill.shell.saves.slots import SavedGame, SavedGames
from triplebill.shell.saves.storage import MemoryStorage, Storage
from triplebill.shell.saves.store import SaveStore
from triplebill.shell.saves.transfer import DataTransfer
from triplebill.shell.screens.challenge_card import ChallengeCard
from triplebill.shell.screens.launcher import Launcher
from triplebill.shell.screens.pause import Pause
from triplebill.shell.screens.playing import Playing
from triplebill.shell.screens.practice_result import PracticeResult
from triplebill.shell.screens.replay import Replay
from triplebill.shell.screens.result import Result
from triplebill.shell.screens.screen import AsksBeforeClosing, Screen, ShowsStoredData
from triplebill.shell.screens.story import Story
from triplebill.shell.screens.title import Title
from triplebill.shell.screens.vacant_seat import VacantSeat
from triplebill.shell.toasts import Toasts

_FADE = 0.3  # Seconds.


class App:
    def __init__(
        self,
        atlas: Atlas,
        storage: Storage | None = None,
        exchange: Exchange | None = None,
        *,
        gif_maker: GifMaker | None = None,
        can_close: bool = True,
        dev: bool = False,
    ) -> None:
        self.atlas = atlas
        self.devices = Devices()
        self.notices = Notices()
        self.toasts = Toasts()
        self.exchange = exchange or MemoryExchange()
        self.inbox = Inbox()
        self.closed = False
        self.open_editor: Callable[[Playing], None] | None = None
        """What F2 does in play."""
        self.unsaved_work: Callable[[], Screen | None] = lambda: None
        """A screen to bring up before closing, if work has been left on one."""
        self._storage = storage or MemoryStorage()
        store = SaveStore(self._storage, self.notices.post)
        self.settings = StoredSettings(store)
        self.scores = HighScores(store)
        self.saves = SavedGames(store, self.notices.post)
        self.campaigns = CampaignLibrary(store)
        welcome_campaigns(self.inbox, self.campaigns, self.exchange, self.show_title)
        self.profile = StoredProfile(store)
        self.careers = Careers(store)
        self.bests = Bests(store)
        self.transfer = DataTransfer(store, self.saves, GAMES.values())
        self.inbox.file_openers.insert(0, self._bring_in_data)
        self.inbox.link_openers[challenges.LINK_KIND] = self._open_challenge
        cut_to = partial(self.show, fade=False)
        self._context = ScreenContext(
            atlas,
            self.devices,
            Seating(self.devices),
            MenuSounds(),
            self.settings,
            self.scores,
            self.saves,
            self.profile,
            self.careers,
            self.bests,
            self.transfer,
            self.exchange,
            self.toasts,
            ClipSaver(gif_maker or MemoryGifMaker(), self.toasts),
            self._practise,
            cut_to,
        )
        self._can_close = can_close
        self._debug_overlay = DebugOverlay() if dev else None
        self._double_click = DoubleClickGuard(self.devices)
        self._rest = Rest(self.devices)
        self._darkness = 0.0
        self._run: AnyRun | None = None
        self._playing: Playing | None = None
        self.screen: Screen
        self.show_launcher()

    def frame(self, elapsed: float) -> Frame:
        self._double_click.update(elapsed)
        elapsed, settings = min(elapsed, LONGEST_FRAME + self._rest.length), self.settings.current
        self._rest.note_input(elapsed)
        self._update(elapsed)
        frame = self.screen.draw()
        for name in self._context.sounds.take():
            frame.sound(name)
        self.toasts.draw(frame, elapsed, over_play=isinstance(self.screen, Playing | Replay))
        for sound in frame.sounds:
            sound.volume *= settings.effects / 100
        frame.music_volume, frame.full_screen = settings.music / 100, settings.full_screen
        if self._debug_overlay and isinstance(self.screen, Playing):
            self._debug_overlay.draw(frame, self.screen.run, elapsed)
        frame.overlay(INK, self._darkness)
        self._darkness -= elapsed / _FADE
        self.notices.draw(frame, elapsed)
        self._rest.allow(frame, elapsed, self._attention)
        return frame

    @property
    def _attention(self) -> Attention:
        if isinstance(self.screen, Playing):
            return Attention.PLAYED
        if isinstance(self.screen, SaysItsAttention):
            return self.screen.attention
        return Attention.WATCHED if isinstance(self.screen, Launcher | Story | Replay) else Attention.READ

    def _update(self, elapsed: float) -> None:
        try:
            for arrival in self.exchange.take_arrivals():
                self.inbox.deliver(arrival, self.screen)
            if self.devices.was_pressed("F11"):
                self.set_full_screen(not self.settings.current.full_screen)
            elif self.open_editor and isinstance(self.screen, Playing) and self.devices.was_pressed("F2"):
                self.open_editor(self.screen)
            else:
                self.screen.update(elapsed)
            self._context.clips.update()
        except BadInputError as error:
            self.notices.post(str(error))
        finally:
            self.devices.end_frame()

    def set_full_screen(self, on: bool) -> None:
        self.settings.set("full_screen", on)

    def report_crash(self, error: Exception) -> str:
        """Writes a report, leaves the saves as they are, and returns what to tell the player."""
        report = report_of("".join(traceback.format_exception(error)), self._run)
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
        if isinstance(screen, Playing):
            self._run, self._playing = screen.run, screen
        self._refresh()
        self.devices.ignore_held()
        self._double_click.screen_changed()
        self._darkness = 1 if fade else 0

    def show_launcher(self) -> None:
        self._leave_play()
        close = self.ask_to_close if self._can_close else None
        self.show(Launcher(self._context, list(GAMES.values()), self.show_title, close))

    def show_title(self, game: AnyGame) -> None:
        def begin(run: AnyRun, over: SavedGame | None) -> None:
            play, back = partial(self.play, run, over), partial(self.show, title)
            if game.info.opening:
                self.show(Story(self._context, game, game.info.opening, "title", play, back=back))
            else:
                play()

        self._leave_play()
        campaigns = partial(CampaignList, self._context, self.campaigns, game, self.show_title)
        title = Title(self._context, game, begin, partial(self._resume, game), self.show_launcher, campaigns)
        self.show(title)

    def play(self, run: AnyRun, over: SavedGame | None = None, practice: Practice | None = None) -> Playing:
        """`over` is the save that the run may replace. With none, it replaces nothing."""
        self._run = run  # First, so that a crash in making its view is reported with it.
        self.exchange.ask_for_lasting_storage()
        self.show(playing := Playing(self._context, run, over, self._pause, self._finish, practice))
        return playing

    def save(self) -> None:
        """For a host that is about to be closed or hidden."""
        if self._playing:
            self._playing.save()

    def ask_to_close(self) -> None:
        """The window's close button. A screen with unsaved work may want to ask first."""
        self.save()
        if not isinstance(self.screen, AsksBeforeClosing) and (unsaved := self.unsaved_work()):
            self.show(unsaved, fade=False)
        self.closed = not isinstance(self.screen, AsksBeforeClosing) or self.screen.may_close()

    def _leave_play(self) -> None:
        self.save()
        self._run = self._playing = None

    def _refresh(self) -> None:
        if isinstance(self.screen, ShowsStoredData):
            self.screen.refresh()

    def _bring_in_data(self, file: ArrivedFile) -> bool:
        if outcome := self.transfer.merge(file.name, file.data):
            self.exchange.ask_for_lasting_storage()
            self.settings.reload()
            self.notices.post(outcome)
            self._refresh()
        return bool(outcome)

    def _open_challenge(self, link: Link) -> None:
        """One that is accepted is saved beside any other game, and replaces none."""
        game, challenge = challenges.read_challenge(link)
        if isinstance(self.screen, AsksBeforeClosing):
            raise BadInputError("That is a challenge. Leave the editor, and then paste it again.")
        card = ChallengeCard(self._context, game, challenge, self.play, partial(self.show_title, game))
        self._leave_play()
        self.show(card)

    def _practise(self, practice: Practice) -> None:
        run = practice.new_run()
        run.practice = True
        self.play(run, practice=practice)

    def _resume(self, game: AnyGame, saved: SavedGame) -> None:
        """It comes back paused, since it may have been saved an instant before a blow."""
        self._pause(self.play(resume(game, saved.save), saved))

    def _pause(self, playing: Playing) -> None:
        self._context.sounds.play("pause")
        seat, leave = playing.session.seating.vacant, self._quit_button(playing)
        if seat is None:
            self.show(Pause(self._context, playing, leave), fade=False)
        else:
            self.show(
                VacantSeat(self._context, playing, seat, partial(self._pause, playing), leave), fade=False
            )

    def _finish(self, playing: Playing) -> None:
        if playing.practice:
            self._context.sounds.play("game-over" if playing.run.world.outcome == "lost" else "victory")
            self.show(PracticeResult(self._context, playing, playing.practice), fade=False)
            return
        game, won = playing.run.game, playing.run.world.outcome == "won"
        result = Result(self._context, playing, self.play, self._quit_button(playing))
        show_result = partial(self.show, result, fade=False)
        self._context.sounds.play("victory" if won else "game-over")
        if won:
            guard = HammerGuard(self.devices, playing.confirm_keys)
            self.show(Story(self._context, game, game.info.ending, "ending", show_result, guard=guard))
        else:
            show_result()

    def _quit_button(self, playing: Playing) -> Button:
        if playing.practice:
            return playing.practice.leave
        return Button("Quit to title", partial(self.show_title, playing.run.game))
