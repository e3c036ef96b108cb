"""Everything that the editor has open, which its commands and panels read and change."""

from collections.abc import Callable

from triplebill.editor.files.recovery import Recovery
from triplebill.editor.model import tools
from triplebill.editor.model.bot_playtest import BotPlaytest, playtest_run
from triplebill.editor.model.buffer import EditBuffer
from triplebill.editor.model.checker import Checker
from triplebill.editor.playtest import Playtest
from triplebill.editor.ui.camera import Camera
from triplebill.editor.ui.dialog import Dialog
from triplebill.editor.ui.layout import CANVAS
from triplebill.engine.levels.faults import Fault
from triplebill.engine.levels.spec import AnyLevelSpec, PaletteTab
from triplebill.engine.levels.tiled import TileKind, TileMap
from triplebill.engine.levels.warnings import warnings_in
from triplebill.engine.space.geometry import Point
from triplebill.engine.space.grid import centre
from triplebill.shell.app import App

_NOTICE_LASTS = 8.0  # Seconds.


class EditorState:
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
        self.camera = Camera(self.buffer.level)
        self.checker = Checker(self.spec, self.buffer.level)
        self.bot_playtest: BotPlaytest | None = None
        self.generated: TileMap | None = None
        """The level that was last generated."""
        if warnings := warnings_in(self.buffer.level, self.spec.format):
            more = f" (and {len(warnings) - 1} more)" if len(warnings) > 1 else ""
            self.say(f"Warning: {warnings[0]}{more}")

    @property
    def buffer(self) -> EditBuffer:
        return self.document.buffer

    @property
    def spec(self) -> AnyLevelSpec:
        return self.document.spec

    @property
    def pointer(self) -> Point:
        """On the map."""
        return self.camera.to_map(self.app.devices.pointer)

    @property
    def hover(self) -> Point | None:
        """The pointer, unless it is over a panel."""
        return self.pointer if CANVAS.contains(self.app.devices.pointer) and not self.dialog else None

    def ask(self, dialog: Dialog) -> None:
        self.end_stroke()
        self.dialog = dialog

    def say(self, words: str) -> None:
        self.notice, self._notice_left = words, _NOTICE_LASTS

    def use(self, tool: tools.Tool | None) -> None:
        self.tool = tool

    def take(self, tab: PaletteTab, item: TileKind) -> None:
        """Whoever takes something in hand means to place it."""
        self.buffer.take(tab, item)
        self.buffer.selected = set()
        if self.tool not in tools.PLACING or tab.layer == "things":
            self.tool = tools.brush

    def end_stroke(self) -> None:
        self.stroke = None
        self.buffer.history.commit(self.buffer.level)

    def zoom(self, steps: int) -> None:
        self.camera.zoom(steps, self.app.devices.pointer if self.hover else CANVAS.centre)

    def fit_camera(self) -> None:
        self.camera.fit(self.buffer.level)

    def show_fault(self, fault: Fault) -> None:
        self.say(fault.words)
        if fault.cell:
            self.camera.hold(centre(fault.cell), CANVAS.centre)

    def play(self) -> None:
        if self._playable():
            self.app.show(
                Playtest(self.app, playtest_run(self.spec, self.buffer.level, self.hover), self.spec)
            )

    def toggle_bot_playtest(self) -> None:
        """Or, if its route is showing, clears that away."""
        self.notice = ""
        self.bot_playtest = (
            BotPlaytest(self.spec, self.buffer.level) if not self.bot_playtest and self._playable() else None
        )

    def update(self, elapsed: float) -> None:
        """What goes on by itself, each frame."""
        self._notice_left -= elapsed
        if self._notice_left <= 0:
            self.notice = ""
        self.camera.keep_in_sight(self.buffer.level)
        self.checker.update(self.buffer.history.committed)
        self.recovery.update()
        if self.bot_playtest and not self.bot_playtest.over:
            self.bot_playtest.advance()
            self.say(self.bot_playtest.verdict)

    def _playable(self) -> bool:
        if faults := self.spec.format.faults(self.buffer.level):
            self.say(f"It cannot be played yet: {faults[0]}")
        return not faults
