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
_LETTERS_A_LINE, _LONGEST = 70, 1000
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
    """What is typed narrows them down."""
    picked: list[str] | None = None
    """If there is such a list, a click puts a listed answer's words in it, or takes them out."""
    longest: int | None = None
    """Of the entry."""
    _focus: int = 0
    _scroll: int = 0
    _touched: bool = False
    """Until it is, the entry is selected, so that typing replaces it."""
    _erasing: float = 0

    def answer(self, atlas: Atlas, devices: Devices, elapsed: float) -> Callable[[], None] | None:
        """Takes this frame's input, and returns what the designer chose to do, if they have."""
        self._type(devices, elapsed)
        self._focus = (self._focus + devices.pressed.count("Tab")) % len(self.answers)
        hidden = max(0, math.ceil(len(self.matches) / _COLUMNS) - _ROWS)
        self._scroll += devices.pressed.count("WheelDown") - devices.pressed.count("WheelUp")
        self._scroll = min(max(self._scroll, 0), hidden)
        if devices.was_pressed("Escape"):
            return CANCEL.act
        if devices.was_pressed("Enter", "NumpadEnter"):
            return self.answers[self._focus].act
        button = button_at(self.buttons(atlas), devices.pointer)
        if not (button and devices.was_pressed("Click")):
            return None
        if self.picked is not None and button.align == "left":
            (self.picked.remove if button.words in self.picked else self.picked.append)(button.words)
            return None
        return button.act

    @property
    def matches(self) -> Sequence[Answer]:
        return [each for each in self.listed if (self.entry or "").strip().lower() in each.words.lower()]

    def insert(self, text: str) -> None:
        if self.entry is not None:
            letters = "".join(filter(str.isprintable, text[:_LONGEST].replace("\n", " ")))
            self.entry = ((self.entry if self._touched else "") + letters)[: self.longest or _LONGEST]
            self._touched = True

    def buttons(self, atlas: Atlas) -> list[Button]:
        area, listed, width = self._area(atlas), self._in_view(), (_INSIDE + 6) // _COLUMNS
        top = area.y + 66 + len(self._lines(atlas)) * LINE
        buttons = []
        for place, (words, act) in enumerate(listed):
            row, column = divmod(place, _COLUMNS)
            slot = Rect(_LEFT + column * width, top + row * _ROW, width - 6, _ROW - 4)
            buttons.append(Button(slot, act, words, align="left", lit=words in (self.picked or ())))
        right = _LEFT + _INSIDE + 8
        for place, (words, act) in reversed(list(enumerate(self.answers))):
            width = round(atlas.width(words, TEXT)) + (36 if len(self.answers) < 5 else 22)
            right -= width + 8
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
        if len(self.matches) > _COLUMNS * _ROWS:
            write(frame, "Scroll", _LEFT, area.y + area.height - 39, MUTED)
        if self.entry is not None:
            frame.typing = True
            self._draw_entry(frame, self.entry, area.bottom - 108 - (self._entry_lines - 1) * LINE)

    def _draw_entry(self, frame: Frame, entry: str, top: float) -> None:
        lines = [shortened(frame.atlas, entry, _INSIDE - 24, keep_end=True)]
        if self._entry_lines > 1:
            lines = broken(frame.atlas, f"{entry}|", _INSIDE - 24)[-self._entry_lines :]
            lines[-1] = lines[-1][:-1]  # The bar kept the last space, and held the caret's place.
        frame.box(_LEFT, top, _INSIDE, 16 + self._entry_lines * LINE, INK, radius=7)
        for number, line in enumerate(lines):
            y, width = top + 7 + number * LINE, frame.atlas.width(line, TEXT)
            frame.box(_LEFT + 10, y, 0 if self._touched else width, LINE, BLUE, alpha=0.45)
            write(frame, line, _LEFT + 10, y + 11)
        frame.box(_LEFT + 11 + width, y, 2, 22, GOLD)

    @property
    def _entry_lines(self) -> int:
        return math.ceil((self.longest or 1) / _LETTERS_A_LINE)

    def _type(self, devices: Devices, elapsed: float) -> None:
        if self.entry is None:
            return
        self._erasing = self._erasing + elapsed if "Backspace" in devices.held else 0
        erased = devices.pressed.count("Backspace")
        if self._erasing > _REPEAT_AFTER:
            erased += 1
        if erased or devices.typed:
            self.entry = self.entry[: max(0, len(self.entry) - erased)]
            self.insert(devices.typed)
        self._touched |= devices.was_pressed("ArrowRight", "End")

    def _lines(self, atlas: Atlas) -> list[str]:
        return broken(atlas, self.words, _INSIDE)[:_MOST_LINES]

    def _rows(self) -> int:
        return math.ceil(len(self.listed) / _COLUMNS)

    def _in_view(self) -> Sequence[Answer]:
        return self.matches[self._scroll * _COLUMNS :][: _COLUMNS * _ROWS]

    def _area(self, atlas: Atlas) -> Rect:
        rows = min(_ROWS, self._rows())
        height = 130 + len(self._lines(atlas)) * LINE + rows * _ROW
        if self.entry is not None:
            height += 30 + self._entry_lines * LINE
        return Rect((WIDTH - _WIDTH) // 2, (HEIGHT - height) // 2, _WIDTH, height)
