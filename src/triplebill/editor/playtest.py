"""Playing the level that is being edited. Nothing is saved or scored, and it ends back in the editor."""

from triplebill.editor.model.playtests import PlaytestPlan
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import GOLD, prompt
from triplebill.engine.sim.run import AnyRun
from triplebill.shell.app import App
from triplebill.shell.exchange import Arrival
from triplebill.shell.inbox import TakesArrivals
from triplebill.shell.rest import Attention
from triplebill.shell.screens.screen import AsksBeforeClosing
from triplebill.shell.session import GameSession


class Playtest:
    attention = Attention.PLAYED

    def __init__(self, app: App, run: AnyRun, plan: PlaytestPlan) -> None:
        self.run = run
        self._app = app
        self._plan = plan
        self._editor = app.screen
        self._session = GameSession(app.atlas, app.devices, run, app.settings.current)

    def update(self, elapsed: float) -> None:
        session, world = self._session, self.run.world
        session.controls.poll()
        for inputs in session.inputs_due(elapsed):
            session.tick(*inputs)
        ended = session.view.finished(world) or not self._plan.position(world)
        if ended or self._app.devices.was_pressed("F5", "Escape"):
            self._app.show(self._editor)

    def draw(self) -> Frame:
        frame = self._session.draw(self._session.blend)
        prompt(frame, "[F5] back to the editor", 124, 64, 15)  # Clear of the games' own banners and hints.
        if not self._plan.is_whole:
            frame.text("Playing without what is at fault", 14, 96, 15, GOLD, align="left")
        return frame

    def take(self, arrival: Arrival) -> bool:
        self._app.show(self._editor, fade=False)
        return isinstance(self._editor, TakesArrivals) and self._editor.take(arrival)

    def may_close(self) -> bool:
        self._app.show(self._editor, fade=False)
        return not isinstance(self._editor, AsksBeforeClosing) or self._editor.may_close()
