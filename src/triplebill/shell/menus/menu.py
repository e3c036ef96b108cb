"""Rows in a column or a grid, for keys, pads, the pointer and fingers alike."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from triplebill.engine.draw.commands import INK
from triplebill.engine.draw.frame import WHITE, Frame, Target
from triplebill.engine.draw.widgets import GOLD, MUTED, PANEL, SMALLEST_TEXT
from triplebill.engine.space.rect import Rect
from triplebill.shell.context import ScreenContext
from triplebill.shell.menus.keys import BACK, CONFIRM, DOWN, LEFT, RIGHT, UP
from triplebill.shell.menus.rows import Row, Selector, count_details

_GAP = 8
_ARROW_INSET = 20
_STEPS_BACK = 0.3
"""The share of a selector's width, from the left, in which a click steps back."""


@dataclass(frozen=True)
class MenuLayout:
    x: float
    """The centre of the whole menu."""
    y: float
    """The centre of its first row."""
    width: float = 380
    pitch: float = 58
    columns: int = 1
    detail_room: float = 0
    """How much taller a row with a second line is, in a single column that is tightly packed."""


class Menu:
    def __init__(
        self,
        context: ScreenContext,
        rows: Sequence[Row],
        layout: MenuLayout,
        back: Callable[[], object] | None = None,
    ) -> None:
        """`back` is what Esc and a pad's B do."""
        self.rows = rows
        self.index = 0
        self._devices = context.devices
        self._sounds = context.sounds
        self._layout = layout
        self._back = back

    def area_of(self, index: int) -> Rect:
        layout = self._layout
        row, column = divmod(index, layout.columns)
        x = layout.x + (column - (layout.columns - 1) / 2) * (layout.width + 2 * _GAP)
        above = layout.detail_room * count_details(self.rows[:index])
        own = layout.detail_room * count_details(self.rows[index : index + 1])
        y = layout.y + row * layout.pitch + above + own / 2
        return Rect.around(x, y, layout.width, layout.pitch - _GAP + own)

    def pointed_at(self) -> int | None:
        areas = (self.area_of(index).grown(_GAP / 2) for index in range(len(self.rows)))
        return next((index for index, area in enumerate(areas) if area.contains(self._devices.pointer)), None)

    def update(self) -> None:
        devices, before = self._devices, self.index
        if self._back and devices.was_pressed(*BACK):
            self._sounds.play("menu-back")
            self._back()
            return
        clicked = devices.was_pressed("Click")
        if (clicked or devices.pointer_moved) and (pointed := self.pointed_at()) is not None:
            self.index = pointed
        else:
            clicked = False
        sideways = devices.was_pressed(*RIGHT) - devices.was_pressed(*LEFT)
        down = devices.was_pressed(*DOWN) - devices.was_pressed(*UP)
        columns = self._layout.columns
        step = down * columns + sideways if columns > 1 else down
        self.index = (self.index + step) % len(self.rows)
        row, area = self.rows[self.index], self.area_of(self.index)
        if clicked and devices.pointer[0] < area.x + area.width * _STEPS_BACK:
            sideways = -1
        if sideways and isinstance(row, Selector):
            self._sounds.play("menu-move")
            row.act(sideways)
        elif clicked or devices.was_pressed(*CONFIRM):
            self._sounds.play("menu-choose")
            row.act()
        elif self.index != before:
            self._sounds.play("menu-move")

    def draw(self, frame: Frame) -> None:
        for index, row in enumerate(self.rows):
            area = self.area_of(index)
            _draw_row(frame, row, area, chosen=index == self.index)
            frame.targets.append(Target(area, steps=isinstance(row, Selector)))


def _draw_row(frame: Frame, row: Row, area: Rect, *, chosen: bool) -> None:
    (x, y), ink = area.centre, INK if chosen else WHITE
    frame.box(*area, GOLD if chosen else PANEL, radius=14)
    frame.box(*area, INK, radius=14, edge=3)
    room = (area.width - 3.5 * _ARROW_INSET) / frame.atlas.width(row.label, 1)
    size = max(SMALLEST_TEXT, int(min(24, area.height / 2 + 2, room)))
    if isinstance(row, Selector):
        frame.text(row.label, x, y, size, ink, outlined=False)
        for step, arrow_x in ((-1, area.x + _ARROW_INSET), (1, area.right - _ARROW_INSET)):
            if row.can_step(step):
                frame.sprite("pointer", arrow_x, y, stretch=step, fill=INK if chosen else MUTED)
        return
    if row.detail:
        frame.text(row.label, x, y - 8, min(size, 21), ink, outlined=False)
        frame.text(row.detail, x, y + 12, SMALLEST_TEXT, INK if chosen else MUTED, outlined=False)
    else:
        frame.text(row.label, x, y, size, ink, outlined=False)
    if chosen:
        frame.sprite("pointer", area.x + _ARROW_INSET, y, fill=INK)
