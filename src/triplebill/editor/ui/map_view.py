"""A map and its palette, with the pointer and the keys that work them."""

from triplebill.editor.commands import TOOLS
from triplebill.editor.model import tools
from triplebill.editor.state import EditorState
from triplebill.editor.ui.buttons import Button
from triplebill.editor.ui.canvas import Canvas
from triplebill.editor.ui.keys import SHIFT, Keys
from triplebill.editor.ui.palette import Palette
from triplebill.engine.draw.frame import Frame
from triplebill.engine.levels.spec import label
from triplebill.engine.space.geometry import Point

_ARROWS = {"ArrowLeft": (1, 0), "ArrowRight": (-1, 0), "ArrowUp": (0, 1), "ArrowDown": (0, -1)}
_PAN_SPEED = 900  # Pixels a second.


class MapView:
    def __init__(self, state: EditorState, keys: Keys) -> None:
        self._state = state
        self._keys = keys
        self._devices = state.app.devices
        self._canvas, self._palette = Canvas(state), Palette(state)
        self._pan_anchor: Point | None = None
        """The place on the map that is being dragged, to pan."""

    @property
    def hint(self) -> str:
        state = self._state
        tip = next(each.tip for each in TOOLS if each.lit(state))
        return f"{tip}   In hand: {label(state.buffer.item).lower()}" if state.tool in tools.PLACING else tip

    def buttons(self) -> list[Button]:
        return self._palette.buttons()

    def draw(self, frame: Frame) -> None:
        self._canvas.draw(frame, self._state.hover)

    def draw_over(self, frame: Frame) -> None:
        """Nothing of a map is ever over the panels."""

    def handle_key(self, key: str) -> None:
        state, buffer, tabs = self._state, self._state.buffer, self._state.spec.tabs
        if key.startswith("Digit") and 1 <= (number := int(key[-1])) <= len(tabs):
            state.end_stroke()
            state.take(tabs[number - 1], tabs[number - 1].items[0])
        elif key == "Escape" and len(state.document.parts) > 1 and not (state.stroke or buffer.has_selection):
            state.go_back()
        elif key == "Escape" or (key == "Enter" and buffer.corners):
            buffer.history.level, state.stroke = buffer.history.committed, None
            buffer.select()

    def press(self) -> None:
        state, devices = self._state, self._devices
        if devices.was_pressed("RightClick") and state.buffer.corners:
            state.buffer.select()
        elif devices.was_pressed("RightClick") or (
            devices.was_pressed("Click") and state.tool is tools.picker
        ):
            tools.picker(state.buffer, state.pointer, False)
            state.use(state.tool if state.tool in tools.PLACING else tools.brush)
        elif devices.was_pressed("MiddleClick") or self._keys.down("Space") or not state.tool:
            self._pan_anchor = state.pointer
        else:
            state.stroke = state.tool(state.buffer, state.pointer, self._keys.down(*SHIFT))

    def update(self, elapsed: float) -> None:
        state, devices = self._state, self._devices
        if state.stroke:
            state.stroke.update(state.pointer)
            if "Click" not in devices.held:
                state.end_stroke()
        if self._pan_anchor:
            state.camera.hold(self._pan_anchor, devices.pointer)
            self._pan_anchor = self._pan_anchor if devices.held & {"Click", "MiddleClick"} else None
        for key, (across, down) in _ARROWS.items():
            if self._keys.down(key):
                state.camera.x += round(across * _PAN_SPEED * elapsed)
                state.camera.y += round(down * _PAN_SPEED * elapsed)
