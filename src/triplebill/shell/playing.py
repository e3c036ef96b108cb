"""The screen on which a person plays."""

from collections.abc import Callable

from triplebill.engine.atlas import Atlas
from triplebill.engine.clock import Pacer
from triplebill.engine.devices import Devices
from triplebill.engine.frame import Frame
from triplebill.engine.run import AnyRun
from triplebill.shell.performance import Performance

PAUSE = ("Escape", "KeyP")


class Playing:
    def __init__(
        self,
        atlas: Atlas,
        devices: Devices,
        run: AnyRun,
        pause: Callable[["Playing"], None],
        finish: Callable[["Playing"], None],
    ) -> None:
        self.run = run
        self.performance = Performance(atlas, devices, run)
        self._devices = devices
        self._pause = pause
        self._finish = finish
        self._pacer = Pacer()

    def update(self, elapsed: float) -> None:
        show, world = self.performance, self.run.world
        if self._devices.lost_focus or self._devices.was_pressed(*PAUSE):
            self._pause(self)
            return
        show.controls.listen()
        for _ in range(self._pacer.ticks_in(elapsed)):
            if show.stage.frozen:
                show.stage.tick()
            else:
                show.tick(show.controls.actions(show.view.aims_from(world)))
        if show.view.finished(world):
            self._finish(self)

    def draw(self) -> Frame:
        show = self.performance
        frame = self.scene()
        if show.controls.pointing and show.view.aims_from(self.run.world):
            frame.cursor = False
            frame.sprite("crosshair", *self._devices.pointer)
        return frame

    def scene(self) -> Frame:
        """The game as it stands, for other screens to draw over."""
        return self.performance.draw(1 if self.performance.stage.frozen else self._pacer.blend)
