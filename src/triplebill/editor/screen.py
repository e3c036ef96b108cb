"""The editor as a screen of the app: it hands each key and click to a dialog, a button or a tool."""

from collections.abc import Callable

from triplebill.editor import questions
from triplebill.editor.commands import BY_KEY
from triplebill.editor.desk import Desk
from triplebill.editor.model import tools
from triplebill.editor.ui import layout
from triplebill.editor.ui.bars import draw_status, toolbar
from triplebill.editor.ui.buttons import Button, button_at, draw_button, draw_tip
from triplebill.editor.ui.canvas import Canvas
from triplebill.editor.ui.inspector import Inspector
from triplebill.editor.ui.palette import Palette
from triplebill.engine.errors import BadInputError
from triplebill.engine.frame import Frame
from triplebill.engine.geometry import Point
from triplebill.engine.marks import INK
from triplebill.engine.widgets import PANEL

_SHIFT = ("ShiftLeft", "ShiftRight")
_MODIFIERS = {"Ctrl+": ("ControlLeft", "ControlRight", "MetaLeft"), "Shift+": _SHIFT}
_ARROWS = {"ArrowLeft": (1, 0), "ArrowRight": (-1, 0), "ArrowUp": (0, 1), "ArrowDown": (0, -1)}
_PAN_SPEED = 900  # Pixels a second.


class Editor:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.buttons: list[Button] = []
        """As they were last drawn, which is what a click is aimed at."""
        self._devices = desk.app.devices
        self._canvas, self._palette = Canvas(desk), Palette(desk)
        self._grip: Point | None = None
        """The place on the map that is being dragged, to pan."""
        self._held_before: set[str] = set()

    def update(self, elapsed: float) -> None:
        desk = self.desk
        if not desk.dialog:
            self._do(self._follow_keys)
            self._do(self._follow_pointer)
            self._pan(elapsed)
        elif act := desk.dialog.answer(desk.app.atlas, self._devices, elapsed):
            desk.dialog = None
            self._do(act)
        self._held_before = set(self._devices.held)
        if not desk.app.closed:
            desk.keep_up(elapsed)

    def draw(self) -> Frame:
        desk, pointer = self.desk, self._devices.pointer
        if self._canvas.kit is not desk.kit:
            self._canvas, self._palette = Canvas(desk), Palette(desk)
        frame = Frame(desk.app.atlas, desk.kit.game.name)
        self._canvas.draw(frame, desk.hover)
        for area in (layout.PALETTE, layout.INSPECTOR):
            frame.box(*area, PANEL)
        for area in (layout.TOOLBAR, layout.STATUS):
            frame.box(*area, INK)
        inspector = Inspector(desk)
        self.buttons = [*toolbar(desk), *self._palette.buttons(), *inspector.buttons]
        for button in self.buttons:
            draw_button(frame, button, pointer)
        inspector.draw_words(frame)
        draw_status(frame, desk)
        if desk.dialog:
            desk.dialog.draw(frame, self._devices)
        elif not desk.stroke and (hovered := button_at(self.buttons, pointer)):
            draw_tip(frame, hovered)
        return frame

    def may_close(self) -> bool:
        questions.close(self.desk)
        return self.desk.app.closed

    def _do(self, act: Callable[[], None]) -> None:
        try:
            act()
        except BadInputError as error:
            self.desk.say(str(error))

    def _down(self, *keys: str) -> bool:
        """At any time in this frame, so that a quick Ctrl+S is never taken for S."""
        devices = self._devices
        return not {*self._held_before, *devices.pressed, *devices.held}.isdisjoint(keys)

    def _follow_keys(self) -> None:
        desk, shelves = self.desk, self.desk.kit.shelves
        modifiers = "".join(name for name, keys in _MODIFIERS.items() if self._down(*keys))
        for key in self._devices.pressed:
            # Letters go by what is printed on them, so that Ctrl+Z is Ctrl+Z on any keyboard.
            name = self._devices.label(key) if key.startswith("Key") else key
            if desk.dialog or desk.app.screen is not self:
                return
            if (command := BY_KEY.get(modifiers + name)) and command.offered(desk):
                if not key.startswith("Wheel"):
                    desk.end_stroke()
                command.act(desk)
            elif key.startswith("Digit") and 1 <= (number := int(key[-1])) <= len(shelves):
                desk.end_stroke()
                desk.take(shelves[number - 1], shelves[number - 1].items[0])
            elif key == "Escape":
                desk.bench.history.level, desk.stroke = desk.bench.history.committed, None
                desk.bench.selected = set()

    def _follow_pointer(self) -> None:
        desk, devices = self.desk, self._devices
        if devices.was_pressed("Click", "RightClick", "MiddleClick") and not desk.dialog:
            desk.end_stroke()
            self._press()
        if desk.stroke:
            desk.stroke.follow(desk.pointer)
            if "Click" not in devices.held:
                desk.end_stroke()

    def _press(self) -> None:
        desk, devices = self.desk, self._devices
        clicked = devices.was_pressed("Click")
        if not desk.hover:
            button = button_at(self.buttons, devices.pointer)
            if button and button.enabled and clicked:
                button.act()
        elif devices.was_pressed("RightClick") or (clicked and desk.tool is tools.picker):
            tools.picker(desk.bench, desk.pointer, False)
            desk.use(desk.tool if desk.tool in tools.PLACING else tools.brush)
        elif devices.was_pressed("MiddleClick") or self._down("Space") or not desk.tool:
            self._grip = desk.pointer
        else:
            desk.stroke = desk.tool(desk.bench, desk.pointer, self._down(*_SHIFT))

    def _pan(self, elapsed: float) -> None:
        camera, devices = self.desk.camera, self._devices
        if self._grip:
            camera.hold(self._grip, devices.pointer)
            self._grip = self._grip if devices.held & {"Click", "MiddleClick"} else None
        for key, (across, down) in _ARROWS.items():
            if self._down(key):
                camera.x += round(across * _PAN_SPEED * elapsed)
                camera.y += round(down * _PAN_SPEED * elapsed)
