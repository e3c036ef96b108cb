"""Everything that the editor has open, which its commands and panels read and change."""

from collections.abc import Callable

from triplebill.editor.files.recovery import Recovery
from triplebill.editor.model import tools
from triplebill.editor.model.boards import Board
from triplebill.editor.model.bot_playtest import BotChoice, BotPlaytest
from triplebill.editor.model.buffer import EditBuffer
from triplebill.editor.model.checker import Checker
from triplebill.editor.model.clips import Clip
from triplebill.editor.model.parts import Part
from triplebill.editor.model.playtests import plan_playtest
from triplebill.editor.playtest import Playtest
from triplebill.editor.ui.camera import Camera
from triplebill.editor.ui.dialog import Dialog
from triplebill.editor.ui.layout import CANVAS
from triplebill.engine.levels.faults import Fault
from triplebill.engine.levels.spec import AnyLevelSpec, PaletteTab
from triplebill.engine.levels.tiled import TileKind, TileMap
from triplebill.engine.levels.warnings import warnings_in
from triplebill.engine.space.geometry import Point
from triplebill.engine.space.grid import TILE, centre
from triplebill.shell.app import App
from triplebill.shell.catalogue import GAMES
from triplebill.shell.seeds import fresh_seed

_NOTICE_LASTS = 8.0  # Seconds.
_HARM_IN_A_HOUSE = 1 / 8  # Of a room.


class EditorState:
    def __init__(self, app: App, recovery: Recovery) -> None:
        self.app = app
        self.leave: Callable[[], None] | None = None
        """Goes back to the game, in an editor that was opened from one."""
        self.tool: tools.Tool | None = tools.brush
        """With none, a drag pans."""
        self.stroke: tools.Stroke | None = None
        self.dialog: Dialog | None = None
        self.camera = Camera()
        self.notice = ""
        self._notice_left = 0.0
        self._clipboards: dict[str, Clip] = {}
        self._bot_choices: dict[str, BotChoice] = {}
        """Both are by game."""
        self.open(recovery)

    def open(self, recovery: Recovery) -> None:
        self.recovery = recovery
        self.document = recovery.document
        self._show_part()
        if self.on_map and (warnings := warnings_in(self.buffer.level, self.spec.format)):
            more = f" (and {len(warnings) - 1} more)" if len(warnings) > 1 else ""
            self.say(f"Warning: {warnings[0]}{more}")

    def enter(self) -> None:
        """Opens the selected card."""
        if self.board.selected is not None and self.document.enter(self.board.selected):
            self._show_part()

    def go_back(self) -> None:
        self.document.leave()
        self._show_part()

    def _show_part(self) -> None:
        self.checker = Checker(self.spec, self.part.level)
        self.bot_playtest: BotPlaytest | None = None
        self.generated: TileMap | None = None
        """The level that was last generated."""
        self.notice, self.stroke = "", None
        if self.on_map:
            self.use(tools.brush)
            self.fit_camera()

    @property
    def part(self) -> Part:
        """What is on the screen."""
        return self.document.parts[-1]

    @property
    def on_map(self) -> bool:
        return isinstance(self.part, EditBuffer)

    @property
    def buffer(self) -> EditBuffer:
        return self.document.buffer

    @property
    def board(self) -> Board:
        assert not isinstance(self.part, EditBuffer)
        return self.part

    @property
    def spec(self) -> AnyLevelSpec:
        return self.document.spec

    @property
    def pointer(self) -> Point:
        """On the map."""
        return self.camera.to_map(self.app.devices.pointer)

    @property
    def hover(self) -> Point | None:
        """The pointer, if it is over a map."""
        over = self.on_map and CANVAS.contains(self.app.devices.pointer) and not self.dialog
        return self.pointer if over else None

    @property
    def clipboard(self) -> Clip | None:
        """It lasts from one map to the next."""
        return self._clipboards.get(self.spec.format.game)

    @property
    def bot_choice(self) -> BotChoice:
        game = self.spec.format.game
        return self._bot_choices.get(game, BotChoice(GAMES[game].demo_bot))

    def ask(self, dialog: Dialog) -> None:
        self.end_stroke()
        self.dialog = dialog

    def say(self, words: str) -> None:
        self.notice, self._notice_left = words, _NOTICE_LASTS

    def use(self, tool: tools.Tool | None) -> None:
        self.tool, self.buffer.corners = tool, []

    def take(self, tab: PaletteTab, item: TileKind) -> None:
        """Whoever takes something in hand means to place it."""
        self.buffer.take(tab, item)
        self.buffer.select()
        if self.tool not in tools.PLACING or tab.layer == "things":
            self.tool = tools.brush

    def end_stroke(self) -> None:
        stroke, self.stroke = self.stroke, None
        if stroke:
            stroke.finish()
            self.buffer.history.commit(self.buffer.level)

    def undo(self) -> None:
        self.part.history.undo()
        self._forget_selected_tiles()

    def redo(self) -> None:
        self.part.history.redo()
        self._forget_selected_tiles()

    def _forget_selected_tiles(self) -> None:
        if self.on_map:
            self.buffer.select(() if self.buffer.area else self.buffer.selected)

    def turn(self) -> None:
        """While things are being placed, it is the next one that turns."""
        if self.tool in tools.PLACING:
            self.buffer.select()
        self.buffer.turn()

    def copy(self) -> None:
        if self.buffer.has_selection:
            self._clipboards[self.spec.format.game] = self.buffer.copy()

    def cut(self) -> None:
        self.copy()
        self.buffer.delete()

    def paste(self) -> None:
        if self.clipboard:
            self.use(tools.select)
            self.buffer.paste(self.clipboard, self.hover)

    def zoom(self, steps: int) -> None:
        self.camera.zoom(steps, self.app.devices.pointer if self.hover else CANVAS.centre)

    def fit_camera(self) -> None:
        self.camera.fit(self.buffer.level)

    def show_fault(self, fault: Fault) -> None:
        self.say(fault.words)
        if fault.cell and self.on_map:
            self.camera.hold(centre(fault.cell), CANVAS.centre)
        elif fault.cell and 0 <= (slot := fault.cell[1] * self.board.columns + fault.cell[0]) < len(
            self.board.cards()
        ):
            self.board.selected = slot

    def play(self) -> None:
        plan = plan_playtest(self.spec, self.document.parts)
        run = plan.new_run(fresh_seed(), "normal")
        if place := self.hover:
            self.spec.put_player(run.world, place)
        self.app.show(Playtest(self.app, run, plan))

    def toggle_bot_playtest(self) -> None:
        """Or, if its results are showing, clears them away."""
        if self.bot_playtest:
            self.notice, self.bot_playtest = "", None
        else:
            self.try_with(self.bot_choice)

    def try_with(self, choice: BotChoice) -> None:
        self._bot_choices[self.spec.format.game] = choice
        plan = plan_playtest(self.spec, self.document.parts)
        self.bot_playtest = BotPlaytest(plan, choice, TILE if self.on_map else _HARM_IN_A_HOUSE)
        if self.on_map:
            self.buffer.select()

    def update(self, elapsed: float) -> None:
        """What goes on by itself, each frame."""
        self._notice_left -= elapsed
        if self._notice_left <= 0:
            self.notice = ""
        if self.on_map:
            self.camera.keep_in_sight(self.buffer.level)
        self.recovery.update()
        self.checker.update(self.part.history.committed)
        if self.bot_playtest and not self.bot_playtest.over:
            self.bot_playtest.advance()
            self.say(self.bot_playtest.verdict)
