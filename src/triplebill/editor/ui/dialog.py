"""A question that covers the editor until it is answered. It may have a line to type in, and a list."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from triplebill.editor.ui.buttons import LINE, TEXT, Button, broken, button_at, draw_button, shortened, write
from triplebill.engine.draw.atlas import Atlas
from triplebill.engine.draw.commands import HEIGHT, INK, WIDTH
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import BLUE, GOLD, MUTED, panel
from triplebill.engine.input.devices import Devices
from triplebill.engine.space.rect import Rect

_WIDTH, _MARGIN = 680, 24
_INSIDE = _WIDTH - 2 * _MARGIN
_LEFT = (WIDTH - _INSIDE) // 2
_COLUMNS, _ROWS, _ROW = 3, 10, 34
_MOST_LINES = 9
_REPEAT_AFTER = 0.4  # Seconds that Backspace is held before it repeats.


class Answer(NamedTuple):
    words: str
    act: Callable[[], None]


CANCEL = Answer("Cancel", lambda: None)


@dataclass
class Dialog:
    title: str
    words: str
    answers: Sequence[Answer]
    """Enter gives the first, until Tab moves on. Escape gives none."""
    entry: str | None = None
    listed: Sequence[Answer] = ()
    _focus: int = 0
    _scroll: int = 0
    _touched: bool = False
    """Until it is, the entry is selected, so that typing replaces it."""
    _erasing: float = 0

    def answer(self, atlas: Atlas, devices: Devices, elapsed: float) -> Callable[[], None] | None:
        """Takes this frame's input, and returns what the designer chose to do, if they have."""
        self._type(devices, elapsed)
        self._focus = (self._focus + devices.pressed.count("Tab")) % len(self.answers)
        hidden = max(0, self._rows() - _ROWS)
        self._scroll += devices.pressed.count("WheelDown") - devices.pressed.count("WheelUp")
        self._scroll = min(max(self._scroll, 0), hidden)
        if devices.was_pressed("Escape"):
            return CANCEL.act
        if devices.was_pressed("Enter", "NumpadEnter"):
            return self.answers[self._focus].act
        button = button_at(self.buttons(atlas), devices.pointer)
        return button.act if button and devices.was_pressed("Click") else None

    def buttons(self, atlas: Atlas) -> list[Button]:
        area, listed, width = self._area(atlas), self._in_view(), (_INSIDE + 6) // _COLUMNS
        top = area.y + 66 + len(self._lines(atlas)) * LINE
        buttons = []
        for place, (words, act) in enumerate(listed):
            row, column = divmod(place, _COLUMNS)
            slot = Rect(_LEFT + column * width, top + row * _ROW, width - 6, _ROW - 4)
            buttons.append(Button(slot, act, words, align="left"))
        right = _LEFT + _INSIDE + 10
        for place, (words, act) in reversed(list(enumerate(self.answers))):
            width = round(atlas.width(words, TEXT)) + 36
            right -= width + 10
            slot = Rect(right, area.y + area.height - 58, width, 38)
            buttons.append(Button(slot, act, words, lit=place == self._focus))
        return buttons

    def draw(self, frame: Frame, devices: Devices) -> None:
        area = self._area(frame.atlas)
        frame.overlay(INK, 0.6)
        panel(frame, *area)
        frame.text(self.title, _LEFT, area.y + 34, 22, GOLD, align="left", outlined=False)
        for number, line in enumerate(self._lines(frame.atlas)):
            write(frame, line, _LEFT, area.y + 66 + number * LINE)
        for button in self.buttons(frame.atlas):
            draw_button(frame, button, devices.pointer)
        if len(self.listed) > _COLUMNS * _ROWS:
            write(frame, "Scroll for more", _LEFT, area.y + area.height - 39, MUTED)
        if self.entry is not None:
            frame.typing = True
            y = area.y + area.height - 108
            shown = shortened(frame.atlas, self.entry, _INSIDE - 24, keep_end=True)
            width = frame.atlas.width(shown, TEXT)
            frame.box(_LEFT, y, _INSIDE, 36, INK, radius=7)
            frame.box(_LEFT + 10, y + 7, 0 if self._touched else width, 22, BLUE, alpha=0.45)
            write(frame, shown, _LEFT + 10, y + 18)
            frame.box(_LEFT + 11 + width, y + 7, 2, 22, GOLD)

    def _type(self, devices: Devices, elapsed: float) -> None:
        if self.entry is None:
            return
        self._erasing = self._erasing + elapsed if "Backspace" in devices.held else 0
        erased = devices.pressed.count("Backspace")
        if self._erasing > _REPEAT_AFTER:
            erased += 1
        if erased or devices.typed:
            kept = self.entry[: max(0, len(self.entry) - erased)] if self._touched else ""
            self.entry = kept + "".join(filter(str.isprintable, devices.typed))
        self._touched |= bool(erased or devices.typed) or devices.was_pressed("ArrowRight")

    def _lines(self, atlas: Atlas) -> list[str]:
        return broken(atlas, self.words, _INSIDE)[:_MOST_LINES]

    def _rows(self) -> int:
        return math.ceil(len(self.listed) / _COLUMNS)

    def _in_view(self) -> Sequence[Answer]:
        return self.listed[self._scroll * _COLUMNS :][: _COLUMNS * _ROWS]

    def _area(self, atlas: Atlas) -> Rect:
        rows = min(_ROWS, self._rows())
        height = 130 + len(self._lines(atlas)) * LINE + rows * _ROW
        if self.entry is not None:
            height += 50
        return Rect((WIDTH - _WIDTH) // 2, (HEIGHT - height) // 2, _WIDTH, height)
