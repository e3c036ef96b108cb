"""The screen on which a person plays."""

from collections.abc import Callable

from triplebill.engine.clock import Pacer, seconds
from triplebill.engine.events import LevelCleared, LevelStarted
from triplebill.engine.frame import Frame
from triplebill.engine.run import AnyRun
from triplebill.shell.context import Context
from triplebill.shell.crashes import Recorder
from triplebill.shell.performance import Performance

_SAVES_EVERY = seconds(20)


class Playing:
    def __init__(
        self,
        context: Context,
        run: AnyRun,
        pause: Callable[["Playing"], None],
        finish: Callable[["Playing"], None],
    ) -> None:
        self.run = run
        self.rank: int | None = None
        """Its place among the high scores, once it is over."""
        self._context = context
        self._pause = pause
        self._finish = finish
        self._pacer = Pacer()
        self.restage()
        self.save()

    def restage(self) -> None:
        """Takes a fresh look at the world, as is needed if anything but the rules has changed it."""
        context = self._context
        self.performance = Performance(context.atlas, context.devices, self.run, context.records.settings)
        self.recorder = Recorder(self.run)

    def save(self) -> None:
        self._context.records.keep_run(self.run)

    def update(self, elapsed: float) -> None:
        show = self.performance
        if show.controls.listen():
            show.controls.let_go()
            self.save()
            self._pause(self)
            return
        for _ in range(self._pacer.ticks_in(elapsed * self._context.records.settings.speed / 100)):
            if show.stage.frozen:
                show.stage.tick()
            else:
                self._tick()
        if show.view.finished(self.run.world):
            self._finish(self)

    def _tick(self) -> None:
        show, run = self.performance, self.run
        actions = show.controls.actions(show.view.aims_from(run.world))
        if run.over:
            show.tick(actions)
            return
        self.recorder.note(actions)
        show.tick(actions)
        if run.over:
            self.rank = self._context.records.keep_score(run)
        milestone = any(isinstance(event, LevelStarted | LevelCleared) for event in run.events)
        if milestone:
            show.controls.stop_firing()  # Toggled fire outlives neither a level nor the card after it.
        if run.over or milestone or run.ticks % _SAVES_EVERY == 0:
            self.save()

    def draw(self) -> Frame:
        controls, frame = self.performance.controls, self.scene()
        controls.thumbs.hotspots = frame.hotspots
        frame.cursor = False
        if controls.kind == "touch":
            controls.thumbs.draw(frame)
        elif controls.pointing:
            frame.sprite("crosshair", *self._context.devices.pointer)
        return frame

    def scene(self) -> Frame:
        """The game as it stands, for other screens to draw over."""
        return self.performance.draw(1 if self.performance.stage.frozen else self._pacer.blend)
