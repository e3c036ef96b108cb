"""The screen on which a person plays."""

from collections.abc import Callable, Sequence

from triplebill.engine.draw.frame import Frame
from triplebill.engine.input.controls import Controls
from triplebill.engine.input.touch import draw_pause_button
from triplebill.engine.sim.actions import Actions
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.events import Event, LevelCleared, LevelStarted
from triplebill.engine.sim.run import AnyRun
from triplebill.engine.space.rect import Rect
from triplebill.shell.context import ScreenContext
from triplebill.shell.saves.slots import SavedGame
from triplebill.shell.session import GameSession

PAUSE_BUTTON = Rect(1228, 8, 44, 44)
"""For the mouse. It is tucked into the corner, where a shot is seldom aimed."""
_SAVES_EVERY = seconds(20)
_POINTER_LINGERS = 3  # Seconds.


class Playing:
    def __init__(
        self,
        context: ScreenContext,
        run: AnyRun,
        over: SavedGame | None,
        pause: Callable[["Playing"], None],
        finish: Callable[["Playing"], None],
    ) -> None:
        """`over` is the save that this run may replace."""
        self.run = run
        if run.setup.players > context.seating.players:
            context.seating.seat_two()
        seating = context.seating if run.setup.players > 1 else None
        self.session = GameSession(context.atlas, context.devices, run, context.settings.current, seating)
        self.autosave = context.saves.autosave(run, over)
        self.rank: int | None = None
        """Its place among the high scores, once it is over."""
        self._context = context
        self._pause = pause
        self._finish = finish
        self._pointer_shows_for = 0.0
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
            self.autosave.save()
            self._pause(self)
            return
        for inputs in session.inputs_due(elapsed * self._context.settings.current.speed / 100):
            self.tick(*inputs)
        if session.view.finished(self.run.world):
            self._release_all()
            self._finish(self)

    def tick(self, *inputs: Actions) -> None:
        run, before = self.run, self.run.ticks
        self.session.tick(*inputs)
        if run.ticks == before:
            return
        if run.over:
            self.rank = self._context.scores.add(run)
        if any(isinstance(event, LevelStarted | LevelCleared) for event in run.events):
            for controls in self._people:
                controls.stop_firing()  # Toggled fire does not outlast a level or its card.
        worth_saving: tuple[type[Event], ...] = (LevelStarted, LevelCleared, *run.game.save.saved_after)
        if (
            run.over
            or run.ticks % _SAVES_EVERY == 0
            or any(isinstance(event, worth_saving) for event in run.events)
        ):
            self.autosave.save()

    def draw(self) -> Frame:
        devices, frame = self._context.devices, self.scene()
        pointing = any(controls.pointing for controls in self._people)
        frame.cursor = False
        for controls in self._people:
            controls.touch.hotspots = [spot for spot in frame.hotspots if spot.seat in (None, controls.seat)]
        if touching := next((controls for controls in self._people if controls.kind == "touch"), None):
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
        return self.session.draw(self.session.blend)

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
