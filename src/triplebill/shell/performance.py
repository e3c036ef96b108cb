"""A run together with the view that shows it."""

from triplebill.engine.actions import Actions
from triplebill.engine.atlas import Atlas
from triplebill.engine.controls import Controls
from triplebill.engine.devices import Devices
from triplebill.engine.frame import WHITE, Frame
from triplebill.engine.marks import Sprite
from triplebill.engine.run import AnyRun
from triplebill.engine.settings import Settings
from triplebill.engine.stage import Stage


class Performance:
    def __init__(self, atlas: Atlas, devices: Devices, run: AnyRun, settings: Settings | None = None) -> None:
        self.run = run
        self.controls = Controls(run.game.bindings, devices, settings, run.game.name)
        self.stage = Stage(atlas, run.game.name, self.controls)
        self.view = run.game.view(self.stage, run.world)

    def tick(self, actions: Actions) -> None:
        self.stage.tick()
        self.view.follow(self.run.world, [] if self.run.over else self.run.step(actions))

    def draw(self, blend: float = 1) -> Frame:
        frame = self.stage.blank()
        self.view.draw(frame, self.run.world, blend)
        frame.sounds += self.stage.take_sounds()
        if self.controls.settings.reduced_flashing:
            for mark in frame.marks:
                if isinstance(mark, Sprite) and mark.fill == WHITE and mark.alpha == 1:  # The flash of a hit.
                    mark.fill, mark.alpha = None, 0.7
        return frame
