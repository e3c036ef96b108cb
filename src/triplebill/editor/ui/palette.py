"""The left panel: the tabs, and a picture of everything on the open one."""

import math
from functools import partial

from triplebill.editor.state import EditorState
from triplebill.editor.ui.buttons import Button
from triplebill.editor.ui.drawings import Piece, drawing, fitted
from triplebill.editor.ui.layout import PALETTE
from triplebill.engine.levels.spec import label
from triplebill.engine.levels.tiled import TileKind
from triplebill.engine.space.rect import Rect

_MARGIN = 8
_TABS_A_ROW, _TAB = 3, 32
_FEWEST_COLUMNS = 4


class Palette:
    def __init__(self, state: EditorState) -> None:
        self._state = state
        self._pictures: dict[TileKind, list[Piece]] = {}

    def buttons(self) -> list[Button]:
        state, buffer = self._state, self._state.buffer
        inside = PALETTE.width - 2 * _MARGIN + 4
        buttons = []
        for place, tab in enumerate(state.spec.tabs):
            row, column = divmod(place, _TABS_A_ROW)
            width = inside // _TABS_A_ROW
            area = Rect(_MARGIN + column * width, PALETTE.y + _MARGIN + row * _TAB, width - 4, _TAB - 4)
            take = partial(state.take, tab, tab.items[0])
            buttons.append(
                Button(area, take, tab.name, tip=tab.name, key=str(place + 1), lit=tab is buffer.tab)
            )
        top, columns = buttons[-1].area.y + _TAB + _MARGIN, _FEWEST_COLUMNS
        while top + math.ceil(len(buffer.tab.items) / columns) * (inside // columns) > PALETTE.bottom:
            columns += 1
        side = inside // columns
        for place, item in enumerate(buffer.tab.items):
            row, column = divmod(place, columns)
            area = Rect(_MARGIN + column * side, top + row * side, side - 4, side - 4)
            take, picture = partial(state.take, buffer.tab, item), self._picture(item, side - 10)
            buttons.append(Button(area, take, picture=picture, tip=label(item), lit=item == buffer.item))
        return buttons

    def _picture(self, item: TileKind, side: float) -> list[Piece]:
        if item not in self._pictures:
            atlas, spec = self._state.app.atlas, self._state.spec
            pieces = drawing(atlas, spec.format.game, lambda frame: spec.draw_swatch(frame, item))
            self._pictures[item] = fitted(atlas, pieces, side)
        return self._pictures[item]
