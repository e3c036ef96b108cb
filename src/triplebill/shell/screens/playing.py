"""The screen on which a person plays."""

import math
from collections.abc import Callable, Sequence

from triplebill.engine.draw.commands import CENTRE_X
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import GOLD, prompt
from triplebill.engine.input.bindings import SAVE_CLIP
from triplebill.engine.input.controls import Controls
from triplebill.engine.input.touch import draw_pause_button
from triplebill.engine.records.ghost import pose_at, unpack_path
from triplebill.engine.sim.actions import Actions
from triplebill.engine.sim.clock import minutes_and_seconds, seconds, stopwatch
from triplebill.engine.sim.events import LevelCleared, LevelStarted
from triplebill.engine.sim.run import AnyRun
from triplebill.engine.space.rect import Rect
from triplebill.shell.context import ScreenContext
from triplebill.shell.practice import Practice
from triplebill.shell.recorder import Recorder
from triplebill.shell.saves.slots import SavedGame
from triplebill.shell.session import GameSession

PAUSE_BUTTON = Rect(1228, 8, 44, 44)
"""For the mouse. It is tucked into the corner, where a shot is seldom aimed."""
_SAVES_EVERY = seconds(20)
_CLEARED_SHOWS_FOR = seconds(0.8)
_POINTER_LINGERS, _COUNTDOWN = 3, 1.5  # Seconds.
_COUNTDOWN_AT = CENTRE_X, 200
_BADGE_AT, _BADGE_SIZE = (26, 72), 16


class Playing:
    def __init__(
        self,
        context: ScreenContext,
        run: AnyRun,
        over: SavedGame | None,
        pause: Callable[["Playing"], None],
        finish: Callable[["Playing"], None],
        practice: Practice | None = None,
    ) -> None:
        """`over` is the save that this run may replace."""
        self.run = run
        if run.setup.players > context.seating.players:
            context.seating.seat_two()
        seating = context.seating if run.setup.players > 1 else None
        self.session = GameSession(context.atlas, context.devices, run, context.settings.current, seating)
        self.session.context.costume = costume.id if (costume := context.careers.costume(run.game)) else ""
        self.practice = practice
        self.recorder = Recorder(context, run, practises_a_level=bool(practice and practice.is_one_level))
        self.autosave = context.saves.autosave(run, over)
        self.rank: int | None = None
        """Its place among the high scores, once it is over."""
        self._context = context
        self._pause = pause
        self._finish = finish
        self._pointer_shows_for = 0.0
        self._ghost = practice.ghost() if practice else None
        self._ghost_path = unpack_path(self._ghost.path) if self._ghost else []
        self._countdown = _COUNTDOWN if practice and not practice.is_one_level else 0
        self._since_cleared = 0
        self.autosave.save()

    @property
    def confirm_keys(self) -> Sequence[str]:
        return [key for controls in self._people for key in controls.key_map.keys_of(self.run.game.confirm)]

    def update(self, elapsed: float) -> None:
        session, devices = self.session, self._context.devices
        moved = devices.pointer_moved or devices.was_pressed("Click")
        self._pointer_shows_for = _POINTER_LINGERS if moved else self._pointer_shows_for - elapsed
        asked = [controls.poll() for controls in self._people]
        clicked = devices.was_pressed("Click") and self._over_pause_button
        if any(asked) or clicked or session.seating.vacant is not None:
            self._release_all()
            self.save()
            self._pause(self)
            return
        if devices.was_pressed(*SAVE_CLIP):
            self._context.clips.save(session)
        if self._countdown > 0:
            self._countdown -= elapsed
            return
        for inputs in session.inputs_due(elapsed * self._context.settings.current.speed / 100):
            self.tick(*inputs)
        if session.view.finished(self.run.world) or self._since_cleared >= _CLEARED_SHOWS_FOR:
            self._release_all()
            self._finish(self)

    def save(self) -> None:
        self.autosave.save(for_counts=True)
        self.recorder.save()

    def tick(self, *inputs: Actions) -> None:
        run, before = self.run, self.run.ticks
        self.session.tick(*inputs)
        if self.practice and self.practice.is_one_level and self.recorder.last_clearance:
            self._since_cleared += 1
        if run.ticks == before:
            return
        self.recorder.update(with_a_bot=len(self._people) < run.setup.players)
        if run.over:
            self.rank = self._context.scores.add(run, self._context.profile.initials)
        if at_a_level_break := any(isinstance(event, LevelStarted | LevelCleared) for event in run.events):
            for controls in self._people:
                controls.stop_firing()  # Toggled fire does not outlast a level or its card.
        if run.over or at_a_level_break or run.ticks % _SAVES_EVERY == 0:
            self.save()
        elif any(isinstance(event, run.game.save.saved_after) for event in run.events):
            self.autosave.save()

    def draw(self) -> Frame:
        devices, frame = self._context.devices, self.scene()
        self._draw_badge(frame)
        if self._countdown > 0:
            frame.text(str(math.ceil(3 * self._countdown / _COUNTDOWN)), *_COUNTDOWN_AT, 140, GOLD)
        pointing = any(controls.pointing for controls in self._people)
        frame.cursor = False
        for controls in self._people:
            controls.touch.hotspots = [spot for spot in frame.hotspots if spot.seat in (None, controls.seat)]
        if touching := next((it for it in self._people if it.kind == "touch" or devices.is_a_phone), None):
            touching.touch.draw(frame)
        elif pointing or self._pointer_shows_for > 0:
            draw_pause_button(
                frame, *PAUSE_BUTTON.centre, PAUSE_BUTTON.width / 2, lit=self._over_pause_button
            )
            frame.cursor = self._over_pause_button or not pointing
            if not frame.cursor:
                frame.sprite("crosshair", *devices.pointer)
        return frame

    def scene(self) -> Frame:
        """The game as it stands, for other screens to draw over."""
        session, stats = self.session, self.run.stats
        is_racing = self._ghost_path and stats.level_ticks and not self.recorder.last_clearance
        session.context.ghost = (
            pose_at(self._ghost_path, stats.level_ticks + session.blend - 1) if is_racing else None
        )
        return session.draw(session.blend)

    def _draw_badge(self, frame: Frame) -> None:
        """What there is to beat, if anything."""
        stats, words = self.run.stats, ""
        if self.practice and self.practice.is_one_level:
            words = f"Practice  {minutes_and_seconds(stats.level_ticks)}"
            words += f"  •  Ghost {stopwatch(self._ghost.ticks)}" if self._ghost else ""
        elif self.practice:
            words = "Practice"
        elif rival := stats.rival:
            is_ahead = self.run.world.score > rival.score
            words = f"{'Ahead of' if is_ahead else 'To beat:'} {rival.initials} {rival.score:,}"
        if words:
            prompt(
                frame,
                words,
                _BADGE_AT[0] + frame.atlas.width(words, _BADGE_SIZE) / 2,
                _BADGE_AT[1],
                _BADGE_SIZE,
            )

    def _release_all(self) -> None:
        for controls in self._people:
            controls.release_all()

    @property
    def _people(self) -> list[Controls]:
        return self.session.context.people

    @property
    def _over_pause_button(self) -> bool:
        devices = self._context.devices
        return devices.kind == "keyboard" and PAUSE_BUTTON.contains(devices.pointer)
