"""The editor as a screen of the app: it hands each key and click to a dialog, a button or a tool."""

from collections.abc import Callable

from triplebill.editor import questions
from triplebill.editor.commands import BY_KEY
from triplebill.editor.model import tools
from triplebill.editor.state import EditorState
from triplebill.editor.ui import layout
from triplebill.editor.ui.bars import draw_status, toolbar
from triplebill.editor.ui.buttons import Button, button_at, draw_button, draw_tip
from triplebill.editor.ui.canvas import Canvas
from triplebill.editor.ui.inspector import Inspector
from triplebill.editor.ui.palette import Palette
from triplebill.engine.draw.commands import INK
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import PANEL
from triplebill.engine.errors import BadInputError
from triplebill.engine.space.geometry import Point

_SHIFT = ("ShiftLeft", "ShiftRight")
_MODIFIERS = {"Ctrl+": ("ControlLeft", "ControlRight", "MetaLeft", "MetaRight"), "Shift+": _SHIFT}
_ARROWS = {"ArrowLeft": (1, 0), "ArrowRight": (-1, 0), "ArrowUp": (0, 1), "ArrowDown": (0, -1)}
_PAN_SPEED = 900  # Pixels a second.


class Editor:
    def __init__(self, state: EditorState) -> None:
        self.state = state
        self.buttons: list[Button] = []
        """As they were last drawn, which is what a click is aimed at."""
        self._devices = state.app.devices
        self._canvas, self._palette = Canvas(state), Palette(state)
        self._pan_anchor: Point | None = None
        """The place on the map that is being dragged, to pan."""
        self._held_before: set[str] = set()

    def update(self, elapsed: float) -> None:
        state = self.state
        if not state.dialog:
            self._do(self._handle_keys)
            self._do(self._handle_pointer)
            self._pan(elapsed)
        elif act := state.dialog.answer(state.app.atlas, self._devices, elapsed):
            state.dialog = None
            self._do(act)
        self._held_before = set(self._devices.held)
        if not state.app.closed:
            state.update(elapsed)

    def draw(self) -> Frame:
        state, pointer = self.state, self._devices.pointer
        if self._canvas.spec is not state.spec:
            self._canvas, self._palette = Canvas(state), Palette(state)
        frame = Frame(state.app.atlas, state.spec.format.game)
        self._canvas.draw(frame, state.hover)
        for area in (layout.PALETTE, layout.INSPECTOR):
            frame.box(*area, PANEL)
        for area in (layout.TOOLBAR, layout.STATUS):
            frame.box(*area, INK)
        inspector = Inspector(state)
        self.buttons = [*toolbar(state), *self._palette.buttons(), *inspector.buttons]
        for button in self.buttons:
            draw_button(frame, button, pointer)
        inspector.draw_words(frame)
        draw_status(frame, state)
        if state.dialog:
            state.dialog.draw(frame, self._devices)
        elif not state.stroke and (hovered := button_at(self.buttons, pointer)):
            draw_tip(frame, hovered)
        return frame

    def may_close(self) -> bool:
        questions.close(self.state)
        return self.state.app.closed

    def _do(self, act: Callable[[], None]) -> None:
        try:
            act()
        except BadInputError as error:
            self.state.say(str(error))

    def _down(self, *keys: str) -> bool:
        """At any time in this frame, so that a quick Ctrl+S is never taken for S."""
        devices = self._devices
        return not {*self._held_before, *devices.pressed, *devices.held}.isdisjoint(keys)

    def _handle_keys(self) -> None:
        state, tabs = self.state, self.state.spec.tabs
        modifiers = "".join(name for name, keys in _MODIFIERS.items() if self._down(*keys))
        for key in self._devices.pressed:
            # Letters go by what is printed on them, so that Ctrl+Z is Ctrl+Z on any keyboard.
            name = self._devices.label(key) if key.startswith("Key") else key
            if state.dialog or state.app.screen is not self:
                return
            if (command := BY_KEY.get(modifiers + name)) and command.offered(state):
                if not key.startswith("Wheel"):
                    state.end_stroke()
                command.act(state)
            elif key.startswith("Digit") and 1 <= (number := int(key[-1])) <= len(tabs):
                state.end_stroke()
                state.take(tabs[number - 1], tabs[number - 1].items[0])
            elif key == "Escape":
                state.buffer.history.level, state.stroke = state.buffer.history.committed, None
                state.buffer.selected = set()

    def _handle_pointer(self) -> None:
        state, devices = self.state, self._devices
        if devices.was_pressed("Click", "RightClick", "MiddleClick") and not state.dialog:
            state.end_stroke()
            self._press()
        if state.stroke:
            state.stroke.update(state.pointer)
            if "Click" not in devices.held:
                state.end_stroke()

    def _press(self) -> None:
        state, devices = self.state, self._devices
        clicked = devices.was_pressed("Click")
        if not state.hover:
            button = button_at(self.buttons, devices.pointer)
            if button and button.enabled and clicked:
                button.act()
        elif devices.was_pressed("RightClick") or (clicked and state.tool is tools.picker):
            tools.picker(state.buffer, state.pointer, False)
            state.use(state.tool if state.tool in tools.PLACING else tools.brush)
        elif devices.was_pressed("MiddleClick") or self._down("Space") or not state.tool:
            self._pan_anchor = state.pointer
        else:
            state.stroke = state.tool(state.buffer, state.pointer, self._down(*_SHIFT))

    def _pan(self, elapsed: float) -> None:
        camera, devices = self.state.camera, self._devices
        if self._pan_anchor:
            camera.hold(self._pan_anchor, devices.pointer)
            self._pan_anchor = self._pan_anchor if devices.held & {"Click", "MiddleClick"} else None
        for key, (across, down) in _ARROWS.items():
            if self._down(key):
                camera.x += round(across * _PAN_SPEED * elapsed)
                camera.y += round(down * _PAN_SPEED * elapsed)
