"""The right panel: the properties of the level and of the selected thing, and the faults."""

from collections.abc import Callable, Sequence
from functools import partial

from triplebill.editor import questions
from triplebill.editor.state import EditorState
from triplebill.editor.ui.buttons import LINE, Button, broken, counted, shortened, write
from triplebill.editor.ui.layout import INSPECTOR
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.widgets import GOLD, GREEN, MUTED, RED
from triplebill.engine.levels.spec import PropertyField
from triplebill.engine.levels.tiled import Thing
from triplebill.engine.space.rect import Rect

_LEFT, _INSIDE = INSPECTOR.x + 10, INSPECTOR.width - 20
_NAME_WIDTH, _ROW = 62, 32
_MOST_FIELDS, _LINES_A_FAULT = 5, 5
_FIXED = ("game", "format")


class Inspector:
    """Laid out from the top down, afresh for each frame."""

    def __init__(self, state: EditorState) -> None:
        self.buttons: list[Button] = []
        self._state = state
        self._lines: list[tuple[str, float, float, int]] = []
        self._y = INSPECTOR.y
        spec, level, selection = state.spec, state.buffer.level, state.buffer.selection
        self._heading(f"{state.document.title} *" if state.document.unsaved else state.document.title, GOLD)
        self._fields(None, spec.level_fields)
        if spec.resizes:
            self._row("size", f"{level.width} x {level.height}", partial(questions.resize, state))
        if len(selection) == 1:
            self._heading(selection[0].type.capitalize() or "No class", GOLD)
            self._fields(selection[0], spec.thing_fields(selection[0]))
            if spec.turns:
                self._row("angle", f"{selection[0].rotation:g}°", state.buffer.turn)
        elif selection:
            self._heading(f"{len(selection)} things selected", GOLD)
        self._faults()

    def draw_words(self, frame: Frame) -> None:
        for line in self._lines:
            write(frame, *line)

    def _heading(self, words: str, colour: int) -> None:
        shown = shortened(self._state.app.atlas, words, _INSIDE, keep_end=True)
        self._lines.append((shown, _LEFT, self._y + 22, colour))
        self._y += 40

    def _fields(self, thing: Thing | None, offered: Sequence[PropertyField]) -> None:
        """Those that the game offers, and then any others that were added in Tiled."""
        properties = (thing or self._state.buffer.level).properties
        listed = {*_FIXED, *(field.name for field in offered)}
        for field in [*offered, *(PropertyField(name) for name in properties if name not in listed)][
            :_MOST_FIELDS
        ]:
            change = partial(questions.change_property, self._state, thing, field)
            self._row(field.name, str(properties.get(field.name, "")), change)

    def _row(self, name: str, value: str, change: Callable[[], None]) -> None:
        shown = shortened(self._state.app.atlas, name, _NAME_WIDTH - 4)
        self._lines.append((shown, _LEFT, self._y + 14, MUTED))
        area = Rect(_LEFT + _NAME_WIDTH, self._y, _INSIDE - _NAME_WIDTH, _ROW - 4)
        self.buttons.append(Button(area, change, value, tip=f"Change the {name}", align="left"))
        self._y += _ROW

    def _faults(self) -> None:
        faults = self._state.checker.faults
        if faults:
            self._heading(counted(len(faults), "fault"), RED)
        else:
            self._heading("No faults", GREEN)
        for fault in faults:
            # The map shows the place, so the list leaves it out.
            words = fault.words.partition("): ")[2] or fault.words
            lines = broken(self._state.app.atlas, words[0].upper() + words[1:], _INSIDE - 16)[:_LINES_A_FAULT]
            area = Rect(_LEFT, self._y, _INSIDE, len(lines) * LINE + 10)
            if area.y + area.height > INSPECTOR.y + INSPECTOR.height:
                break
            self.buttons.append(Button(area, partial(self._state.show_fault, fault), tip=fault.words[:300]))
            self._lines += [
                (line, _LEFT + 8, self._y + 15 + at * LINE, WHITE) for at, line in enumerate(lines)
            ]
            self._y += area.height + 4
