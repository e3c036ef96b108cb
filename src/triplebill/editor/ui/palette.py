"""The left panel: a tab for each shelf, and a picture of everything on the open one."""

from functools import partial

from triplebill.editor.desk import Desk
from triplebill.editor.kits.kit import label
from triplebill.editor.ui.buttons import Button
from triplebill.editor.ui.drawings import Piece, drawing, fitted
from triplebill.editor.ui.layout import PALETTE, Area
from triplebill.engine.tiled import TileKind

_MARGIN = 8
_TABS_A_ROW, _TAB = 3, 32
_ROOMY = 36  # A shelf with no more than this has larger pictures.


class Palette:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._pictures: dict[TileKind, list[Piece]] = {}

    def buttons(self) -> list[Button]:
        desk, bench = self._desk, self._desk.bench
        inside = PALETTE.width - 2 * _MARGIN + 4
        buttons = []
        for place, shelf in enumerate(desk.kit.shelves):
            row, column = divmod(place, _TABS_A_ROW)
            width = inside // _TABS_A_ROW
            area = Area(_MARGIN + column * width, PALETTE.y + _MARGIN + row * _TAB, width - 4, _TAB - 4)
            take = partial(desk.take, shelf, shelf.items[0])
            buttons.append(
                Button(area, take, shelf.name, tip=shelf.name, key=str(place + 1), lit=shelf is bench.shelf)
            )
        top, columns = buttons[-1].area.y + _TAB + _MARGIN, 4 if len(bench.shelf.items) <= _ROOMY else 5
        side = inside // columns
        for place, item in enumerate(bench.shelf.items):
            row, column = divmod(place, columns)
            area = Area(_MARGIN + column * side, top + row * side, side - 4, side - 4)
            take, picture = partial(desk.take, bench.shelf, item), self._picture(item, side - 10)
            buttons.append(Button(area, take, picture=picture, tip=label(item), lit=item == bench.item))
        return buttons

    def _picture(self, item: TileKind, side: int) -> list[Piece]:
        if item not in self._pictures:
            atlas, kit = self._desk.app.atlas, self._desk.kit
            pieces = drawing(atlas, kit.game.name, lambda frame: kit.draw_swatch(frame, item))
            self._pictures[item] = fitted(atlas, pieces, side)
        return self._pictures[item]
