"""Playing the level that is being edited. Nothing is saved or scored, and it ends back in the editor."""

from triplebill.editor.kits.kit import Kit
from triplebill.engine.clock import Pacer
from triplebill.engine.frame import Frame
from triplebill.engine.run import AnyRun
from triplebill.engine.widgets import prompt
from triplebill.shell.app import App
from triplebill.shell.performance import Performance
from triplebill.shell.screen import Guarded


class Playtest:
    def __init__(self, app: App, run: AnyRun, kit: Kit) -> None:
        self.run = run
        self._app = app
        self._kit = kit
        self._editor = app.screen
        self._show = Performance(app.atlas, app.devices, run, app.records.settings)
        self._pacer = Pacer()

    def update(self, elapsed: float) -> None:
        show, world = self._show, self.run.world
        show.controls.listen()
        for _ in range(self._pacer.ticks_in(elapsed)):
            if show.stage.frozen:
                show.stage.tick()
            else:
                show.tick(show.controls.actions(show.view.aims_from(world)))
        ended = show.view.finished(world) or not self._kit.whereabouts(world)
        if ended or self._app.devices.was_pressed("F5", "Escape"):
            self._app.show(self._editor)

    def draw(self) -> Frame:
        frame = self._show.draw(1 if self._show.stage.frozen else self._pacer.blend)
        prompt(frame, "[F5] back to the editor", 124, 64, 15)  # Clear of the games' own banners and hints.
        return frame

    def may_close(self) -> bool:
        self._app.show(self._editor, fade=False)
        return not isinstance(self._editor, Guarded) or self._editor.may_close()
