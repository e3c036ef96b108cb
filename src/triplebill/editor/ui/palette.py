"""The left panel: the tabs, and a picture of everything on the open one."""

import math
from collections.abc import Iterable
from functools import partial

from triplebill.editor.state import EditorState
from triplebill.editor.ui.buttons import TEXT, Button
from triplebill.editor.ui.drawings import Piece, drawing, fitted
from triplebill.editor.ui.layout import PALETTE
from triplebill.engine.draw.atlas import Atlas
from triplebill.engine.levels.spec import label
from triplebill.engine.levels.tiled import TileKind
from triplebill.engine.space.rect import Rect

_MARGIN = 8
_TABS_A_ROW, _TAB = 3, 32
_FEWEST_COLUMNS = 4
_INSIDE = PALETTE.width - 2 * _MARGIN + 4


def tab_areas(atlas: Atlas, names: Iterable[str]) -> list[Rect]:
    """Three to a row, or two where one has a long name."""
    rows: list[list[float]] = [[]]
    for width in (atlas.width(name, TEXT) + 17 for name in names):
        if len(rows[-1]) == _TABS_A_ROW or sum(rows[-1]) + width > _INSIDE:
            rows.append([])
        rows[-1].append(width)
    areas = []
    for number, row in enumerate(rows):
        x, spare = float(_MARGIN), min((_INSIDE - sum(row)) / len(row), 24)
        for width in row:
            areas.append(
                Rect(round(x), PALETTE.y + _MARGIN + number * _TAB, round(width + spare) - 4, _TAB - 4)
            )
            x += width + spare
    return areas


class Palette:
    def __init__(self, state: EditorState) -> None:
        self._state = state
        self._pictures: dict[TileKind, list[Piece]] = {}

    def buttons(self) -> list[Button]:
        state, buffer = self._state, self._state.buffer
        buttons = []
        areas = tab_areas(state.app.atlas, (tab.name for tab in state.spec.tabs))
        for place, tab in enumerate(state.spec.tabs):
            take = partial(state.take, tab, tab.items[0])
            buttons.append(
                Button(areas[place], take, tab.name, tip=tab.name, key=str(place + 1), lit=tab is buffer.tab)
            )
        top, columns = buttons[-1].area.y + _TAB + _MARGIN, _FEWEST_COLUMNS
        while top + math.ceil(len(buffer.tab.items) / columns) * (_INSIDE // columns) > PALETTE.bottom:
            columns += 1
        side = _INSIDE // columns
        for place, item in enumerate(buffer.tab.items):
            row, column = divmod(place, columns)
            area = Rect(_MARGIN + column * side, top + row * side, side - 4, side - 4)
            take, picture = partial(state.take, buffer.tab, item), self._picture(item, side - 10)
            buttons.append(Button(area, take, picture=picture, tip=self._tip(item), lit=item == buffer.item))
        return buttons

    def _tip(self, item: TileKind) -> str:
        """With its class, if another on the shelf has its name."""
        twins = [each for each in self._state.buffer.tab.items if item.kind and each.kind == item.kind]
        return f"{label(item)} {item.type}" if len(twins) > 1 else label(item)

    def _picture(self, item: TileKind, side: float) -> list[Piece]:
        if item not in self._pictures:
            atlas, spec = self._state.app.atlas, self._state.spec
            pieces = drawing(atlas, spec.format.game, lambda frame: spec.draw_swatch(frame, item))
            self._pictures[item] = fitted(atlas, pieces, side)
        return self._pictures[item]
