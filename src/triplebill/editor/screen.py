"""The editor as a screen of the app: it hands each key and click to a dialog, a button, a map or a board."""

from collections.abc import Callable

from triplebill.editor import arrivals, questions
from triplebill.editor.commands import BY_KEY
from triplebill.editor.model.parts import Part
from triplebill.editor.state import EditorState
from triplebill.editor.ui import layout
from triplebill.editor.ui.bars import draw_status, toolbar
from triplebill.editor.ui.board_view import BoardView
from triplebill.editor.ui.buttons import Button, button_at, draw_button, draw_tip
from triplebill.editor.ui.inspector import Inspector
from triplebill.editor.ui.keys import CONTROL, Keys
from triplebill.editor.ui.map_view import MapView
from triplebill.editor.ui.thumbnails import Thumbnails
from triplebill.engine.draw.commands import INK
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import PANEL
from triplebill.engine.errors import BadInputError
from triplebill.engine.links import find_link
from triplebill.shell.exchange import Arrival, ArrivedText
from triplebill.shell.rest import Attention


class Editor:
    def __init__(self, state: EditorState) -> None:
        self.state = state
        self.buttons: list[Button] = []
        """As they were last drawn, which is what a click is aimed at."""
        self._devices = state.app.devices
        self._keys = Keys(self._devices)
        self._thumbnails = Thumbnails(state.app.atlas)
        self._views: dict[Part, MapView | BoardView] = {}

    @property
    def view(self) -> MapView | BoardView:
        """Those of the parts around it are kept, so that going back finds a board as it was left."""
        state = self.state
        if state.part not in self._views:
            self._views = {part: view for part, view in self._views.items() if part in state.document.parts}
            new = MapView(state, self._keys) if state.on_map else BoardView(state, self._thumbnails)
            self._views[state.part] = new
        return self._views[state.part]

    @property
    def attention(self) -> Attention:
        """A bot plays, and pictures are filled in, a little each frame."""
        playtest = self.state.bot_playtest
        busy = (playtest and not playtest.over) or (not self.state.on_map and self._thumbnails.are_filling)
        return Attention.PLAYED if busy else Attention.READ

    def update(self, elapsed: float) -> None:
        state = self.state
        if not state.dialog:
            self._do(self._handle_keys)
            self._do(lambda: self._handle_pointer(elapsed))
        elif act := state.dialog.answer(state.app.atlas, self._devices, elapsed):
            state.dialog = None
            self._do(act)
        self._keys.end_frame()
        if not state.app.closed:
            state.update(elapsed)

    def draw(self) -> Frame:
        state, pointer, view = self.state, self._devices.pointer, self.view
        frame = Frame(state.app.atlas, state.spec.format.game)
        view.draw(frame)
        for area in (layout.PALETTE, layout.INSPECTOR):
            frame.box(*area, PANEL)
        for area in (layout.TOOLBAR, layout.STATUS):
            frame.box(*area, INK)
        inspector = Inspector(state)
        self.buttons = [*toolbar(state), *view.buttons(), *inspector.buttons]
        for button in self.buttons:
            draw_button(frame, button, pointer)
        inspector.draw_words(frame)
        view.draw_over(frame)
        draw_status(frame, state, view.hint)
        if state.dialog:
            state.dialog.draw(frame, self._devices)
        elif (
            "Click" not in self._devices.held
            and (hovered := button_at(self.buttons, pointer))
            and hovered.tip
        ):
            draw_tip(frame, hovered)
        return frame

    def take(self, arrival: Arrival) -> bool:
        """Ctrl+V brings the system's clipboard as well as the editor's own, which comes first."""
        state = self.state
        if isinstance(arrival, ArrivedText):
            is_link = bool(find_link(arrival.text)) and len(arrival.text.partition("#")[2]) > 40
            if state.dialog and not is_link:
                state.dialog.insert(arrival.text)
                return True
            pasting = self._keys.down(*CONTROL) and not state.dialog
            if pasting and (not is_link or (state.on_map and state.clipboard)):
                return True
        arrivals.receive(state, arrival)
        return True

    def may_close(self) -> bool:
        questions.close(self.state)
        return self.state.app.closed

    def _do(self, act: Callable[[], None]) -> None:
        try:
            act()
        except BadInputError as error:
            self.state.say(str(error))

    def _handle_keys(self) -> None:
        state = self.state
        for key in self._devices.pressed:
            if state.dialog or state.app.screen is not self:
                return
            if (command := BY_KEY.get(self._keys.chord(key))) and command.offered(state):
                if not key.startswith("Wheel"):
                    state.end_stroke()
                if command.enabled(state):
                    command.act(state)
            else:
                self.view.handle_key(key)

    def _handle_pointer(self, elapsed: float) -> None:
        state, devices = self.state, self._devices
        if state.dialog or state.app.screen is not self:
            return
        if devices.was_pressed("Click", "RightClick", "MiddleClick"):
            state.end_stroke()
            if layout.CANVAS.contains(devices.pointer):
                self.view.press()
            elif (
                (button := button_at(self.buttons, devices.pointer))
                and button.enabled
                and devices.was_pressed("Click")
            ):
                button.act()
        self.view.update(elapsed)
