"""Everything that the editor has open, which its commands and panels read and change."""

from collections.abc import Callable

from triplebill.editor.filing.recovery import Recovery
from triplebill.editor.kits.kit import Kit, Shelf
from triplebill.editor.model import tools
from triplebill.editor.model.checker import Checker
from triplebill.editor.model.trial import Trial, rehearsal
from triplebill.editor.model.workbench import Workbench
from triplebill.editor.playtest import Playtest
from triplebill.editor.ui.camera import Camera
from triplebill.editor.ui.dialog import Dialog
from triplebill.editor.ui.layout import CANVAS
from triplebill.engine.geometry import Point
from triplebill.engine.grid import centre
from triplebill.engine.levels import Fault
from triplebill.engine.tiled import TileKind, TileMap
from triplebill.shell.app import App

_NOTICE_LASTS = 8.0  # Seconds.


class Desk:
    def __init__(self, app: App, recovery: Recovery) -> None:
        self.app = app
        self.leave: Callable[[], None] | None = None
        """Goes back to the game, in an editor that was opened from one."""
        self.tool: tools.Tool | None = tools.brush
        """With none, a drag pans."""
        self.stroke: tools.Stroke | None = None
        self.dialog: Dialog | None = None
        self.notice = ""
        self._notice_left = 0.0
        self.open(recovery)

    def open(self, recovery: Recovery) -> None:
        self.recovery = recovery
        self.document = recovery.document
        self.camera = Camera(self.bench.level)
        self.checker = Checker(self.kit, self.bench.level)
        self.trial: Trial | None = None
        self.rolled: TileMap | None = None
        """The level that was last generated."""

    @property
    def bench(self) -> Workbench:
        return self.document.bench

    @property
    def kit(self) -> Kit:
        return self.document.kit

    @property
    def pointer(self) -> Point:
        """On the map."""
        return self.camera.to_map(self.app.devices.pointer)

    @property
    def hover(self) -> Point | None:
        """The pointer, unless it is over a panel."""
        return self.pointer if CANVAS.holds(self.app.devices.pointer) and not self.dialog else None

    def ask(self, dialog: Dialog) -> None:
        self.end_stroke()
        self.dialog = dialog

    def say(self, words: str) -> None:
        self.notice, self._notice_left = words, _NOTICE_LASTS

    def use(self, tool: tools.Tool | None) -> None:
        self.tool = tool

    def take(self, shelf: Shelf, item: TileKind) -> None:
        """Whoever takes something in hand means to place it."""
        self.bench.take(shelf, item)
        self.bench.selected = set()
        if self.tool not in tools.PLACING or shelf.layer == "things":
            self.tool = tools.brush

    def end_stroke(self) -> None:
        self.stroke = None
        self.bench.history.commit(self.bench.level)

    def zoom(self, steps: int) -> None:
        self.camera.zoom(steps, self.app.devices.pointer if self.hover else CANVAS.middle)

    def show_fault(self, fault: Fault) -> None:
        self.say(fault.words)
        if fault.cell:
            self.camera.hold(centre(fault.cell), CANVAS.middle)

    def play(self) -> None:
        if self._playable():
            self.app.show(Playtest(self.app, rehearsal(self.kit, self.bench.level, self.hover), self.kit))

    def send_bot(self) -> None:
        """Or, if its route is showing, clears that away."""
        self.notice = ""
        self.trial = Trial(self.kit, self.bench.level) if not self.trial and self._playable() else None

    def keep_up(self, elapsed: float) -> None:
        """What goes on by itself, each frame."""
        self._notice_left -= elapsed
        if self._notice_left <= 0:
            self.notice = ""
        self.camera.keep_in_sight(self.bench.level)
        self.checker.follow(self.bench.history.committed)
        self.recovery.follow()
        if self.trial and not self.trial.over:
            self.trial.advance()
            self.say(self.trial.verdict)

    def _playable(self) -> bool:
        if faults := self.kit.faults(self.bench.level):
            self.say(f"It cannot be played yet: {faults[0]}")
        return not faults
