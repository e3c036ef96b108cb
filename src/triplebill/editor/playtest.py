"""Playing the level that is being edited. Nothing is saved or scored, and it ends back in the editor."""

from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import prompt
from triplebill.engine.levels.spec import AnyLevelSpec
from triplebill.engine.sim.run import AnyRun
from triplebill.shell.app import App
from triplebill.shell.screens.screen import AsksBeforeClosing
from triplebill.shell.session import GameSession


class Playtest:
    def __init__(self, app: App, run: AnyRun, spec: AnyLevelSpec) -> None:
        self.run = run
        self._app = app
        self._spec = spec
        self._editor = app.screen
        self._session = GameSession(app.atlas, app.devices, run, app.settings.current)

    def update(self, elapsed: float) -> None:
        session, world = self._session, self.run.world
        session.controls.poll()
        for inputs in session.inputs_due(elapsed):
            session.tick(*inputs)
        ended = session.view.finished(world) or not self._spec.player_position(world)
        if ended or self._app.devices.was_pressed("F5", "Escape"):
            self._app.show(self._editor)

    def draw(self) -> Frame:
        frame = self._session.draw(self._session.blend)
        prompt(frame, "[F5] back to the editor", 124, 64, 15)  # Clear of the games' own banners and hints.
        return frame

    def may_close(self) -> bool:
        self._app.show(self._editor, fade=False)
        return not isinstance(self._editor, AsksBeforeClosing) or self._editor.may_close()
