"""A house or a campaign: cards in slots, dragged there from a shelf on the left."""

import math
from functools import partial

from triplebill.editor.files.shelves import shelves_for
from triplebill.editor.model.boards import Card, HouseBuffer
from triplebill.editor.state import EditorState
from triplebill.editor.ui.buttons import Button, shortened, write
from triplebill.editor.ui.harm import draw_harm
from triplebill.editor.ui.layout import CANVAS, PALETTE
from triplebill.editor.ui.palette import tab_areas
from triplebill.editor.ui.thumbnails import Thumbnails
from triplebill.editor.ui.tiles import BEYOND
from triplebill.engine.draw.commands import INK
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.widgets import GOLD, GREEN, MUTED, PANEL, RED, WELL
from triplebill.engine.errors import BadInputError
from triplebill.engine.levels.campaign import RoomGrid
from triplebill.engine.levels.spec import Joins
from triplebill.engine.space.geometry import Point, clamp
from triplebill.engine.space.rect import Rect

_ROOM, _ROOM_PITCH = Rect(CANVAS.x + 16, CANVAS.y + 56, 128, 64), (164, 112)
_LEVEL, _LEVEL_PITCH = Rect(CANVAS.x + 12, CANVAS.y + 56, 192, 144), (200, 192)
"""The first slot of each kind of board."""
_ROWS = 3
_CLOSE_UP = Rect.around(CANVAS.centre[0], CANVAS.bottom - 124, 320, 160)
_ITEM, _ITEM_PICTURE, _ITEM_PITCH = (108, 78), (96, 48), (112, 82)
_DOUBLE_CLICK = 0.4  # Seconds.
_DRAG = 6  # Pixels.


class BoardView:
    def __init__(self, state: EditorState, thumbnails: Thumbnails) -> None:
        self._state = state
        self._board = state.board
        self._devices = state.app.devices
        self._thumbnails = thumbnails
        self._is_house = isinstance(self._board, HouseBuffer)
        self._first, self._pitch = (_ROOM, _ROOM_PITCH) if self._is_house else (_LEVEL, _LEVEL_PITCH)
        self._shelves = shelves_for(self._board, state.document.store)
        self._tabs = tab_areas(state.app.atlas, self._shelves)
        self._shelf = next(iter(self._shelves))
        self._shelf_scroll = self._scroll = 0
        """In rows."""
        self._carried: tuple[Card, int | None, Point] | None = None
        """With the slot that it came from, if any, and where the pointer was."""
        self._since_click = math.inf
        self._joins: tuple[RoomGrid, Joins] | None = None

    @property
    def hint(self) -> str:
        if self._is_house:
            return "Drag rooms in. Two are joined where both have a door. Double-click one to edit it."
        return "Drag levels in from the left, and into order. Double-click one to edit it."

    def area_of(self, slot: int) -> Rect:
        row, column = divmod(slot, self._board.columns)
        return self._first.moved(column * self._pitch[0], (row - self._scroll) * self._pitch[1])

    def buttons(self) -> list[Button]:
        tabs = [
            Button(
                self._tabs[place],
                partial(self._open_shelf, name),
                name,
                tip=name,
                key=str(place + 1),
                lit=name == self._shelf,
            )
            for place, name in enumerate(self._shelves)
        ]
        return [
            *tabs,
            *(
                Button(area, partial(self._pick_up, card, None), tip=_label(card))
                for card, area in self._items()
            ),
        ]

    def handle_key(self, key: str) -> None:
        state, names = self._state, list(self._shelves)
        if key.startswith("Digit") and 1 <= (number := int(key[-1])) <= len(names):
            self._open_shelf(names[number - 1])
        elif key.startswith("Wheel"):
            self._turn_wheel(1 if key == "WheelDown" else -1)
        elif key == "Escape" and self._carried:
            self._carried = None
        elif key == "Escape" and len(state.document.parts) > 1:
            state.go_back()
        elif key == "Escape":
            self._board.selected = None

    def press(self) -> None:
        board, slot = self._board, self._pointed_slot()
        again, self._since_click = self._since_click < _DOUBLE_CLICK and slot == board.selected, 0
        board.selected = slot
        if slot is not None and (card := board.cards()[slot]):
            if again:
                self._state.enter()
            else:
                self._pick_up(card, slot)

    def update(self, elapsed: float) -> None:
        self._since_click += elapsed
        if self._carried and "Click" not in self._devices.held:
            (card, source, start), self._carried = self._carried, None
            target = self._pointed_slot()
            if source is None and math.dist(start, self._devices.pointer) < _DRAG:
                target = self._slot_for_a_click()
            if target is not None and source is None:
                self._board.put(target, card)
            elif target is not None and source is not None and target != source:
                self._board.move(source, target)

    def draw(self, frame: Frame) -> None:
        board, cards = self._board, self._board.cards()
        self._scroll = int(clamp(self._scroll, 0, max(0, math.ceil(len(cards) / board.columns) - _ROWS)))
        self._thumbnails.begin_frame()
        frame.box(*CANVAS, BEYOND)
        at_fault = {
            fault.cell[1] * board.columns + fault.cell[0]
            for fault in self._state.checker.faults
            if fault.cell
        }
        for slot in self._slots_in_view():
            self._draw_slot(frame, slot, cards[slot], at_fault=slot in at_fault)
        if isinstance(board, HouseBuffer):
            self._draw_house(frame, board, cards)
        else:
            more = "   Scroll for more" if len(cards) > board.columns * _ROWS else ""
            write(frame, f"Played in this order{more}", self._first.x, self._first.y - 26, MUTED)
        if bot_playtest := self._state.bot_playtest:
            draw_harm(
                frame,
                bot_playtest,
                self._to_screen,
                self._first.width * bot_playtest.tile,
                routes=self._is_house,
            )

    def draw_over(self, frame: Frame) -> None:
        for card, area in self._items():
            self._draw_picture(frame, card, Rect(area.x + 6, area.y + 6, *_ITEM_PICTURE))
            write(
                frame,
                shortened(frame.atlas, _label(card), area.width - 6),
                area.centre[0],
                area.bottom - 12,
                align="centre",
            )
        if not self._shelves[self._shelf]():
            write(frame, "Nothing here yet", PALETTE.centre[0], self._shelf_top + 20, MUTED, "centre")
        if self._carried and math.dist(self._carried[2], self._devices.pointer) >= _DRAG:
            x, y = map(round, self._devices.pointer)
            area = Rect.around(x, y, *_ITEM_PICTURE)
            frame.box(*area.grown(3), GOLD, radius=4)
            self._draw_picture(frame, self._carried[0], area)

    def _draw_slot(self, frame: Frame, slot: int, card: Card | None, *, at_fault: bool) -> None:
        area, lit = self.area_of(slot), slot == self._board.selected
        aimed = self._pointed_slot() == slot and not self._state.dialog
        frame.box(*area.grown(3), GOLD if lit else WHITE if aimed else RED if at_fault else WELL, radius=5)
        if card:
            self._draw_picture(frame, card, area)
            name = shortened(frame.atlas, _label(card), self._pitch[0] - 10)
            write(frame, name, area.centre[0], area.bottom + 15, GOLD if lit else WHITE, "centre")
        else:
            frame.box(*area, PANEL, radius=3)
            frame.text("+", *area.centre, 30, MUTED, alpha=0.5, outlined=False)
        if at_fault:
            frame.sprite("editor-fault", area.right - 2, area.y + 2)

    def _draw_picture(self, frame: Frame, card: Card, area: Rect) -> None:
        if card.level:
            self._thumbnails.draw(frame, self._state.spec, card.level, area)
        else:
            frame.box(*area, INK)
            write(frame, "Missing", *area.centre, RED, "centre")

    def _draw_house(self, frame: Frame, board: HouseBuffer, cards: list[Card | None]) -> None:
        if not self._joins or self._joins[0] is not board.level:
            self._joins = board.level, board.grids.joins(board.level)
        way_in, doors = self._joins[1]
        write(frame, "The back of the house", CANVAS.centre[0], self._first.y - 26, MUTED, "centre")
        write(
            frame, "The street", CANVAS.centre[0], self.area_of(len(cards) - 1).bottom + 48, MUTED, "centre"
        )
        for (column, row), (_, other_row) in doors:
            area = self.area_of(row * board.columns + column)
            if row == other_row:
                frame.box(area.right + 3, area.centre[1] - 4, self._pitch[0] - area.width - 6, 8, GREEN)
            else:
                frame.box(area.centre[0] - 4, area.bottom + 26, 8, self._pitch[1] - area.height - 29, GREEN)
        if way_in:
            area = self.area_of(way_in[1] * board.columns + way_in[0])
            frame.text("Way in", area.x + 4, area.y - 2, 14, GREEN, align="left")
        pointed = self._pointed_slot()
        shown = (cards[slot] for slot in (pointed, board.selected) if slot is not None)
        shelved = (card for card, area in self._items() if area.contains(self._devices.pointer))
        if card := next(shelved, None) or next(filter(None, shown), None):
            frame.box(*_CLOSE_UP.grown(3), WELL, radius=5)
            self._draw_picture(frame, card, _CLOSE_UP)
            write(frame, _label(card), _CLOSE_UP.centre[0], _CLOSE_UP.bottom + 18, align="centre")

    def _to_screen(self, place: Point) -> Point:
        area = self.area_of(int(place[1]) * self._board.columns + int(place[0]))
        return area.x + place[0] % 1 * area.width, area.y + place[1] % 1 * area.height

    def _slots_in_view(self) -> range:
        columns = self._board.columns
        return range(len(self._board.cards()))[self._scroll * columns :][: _ROWS * columns]

    def _pointed_slot(self) -> int | None:
        """In a campaign, a card that is let go past the last slot goes there."""
        slots, pointer = self._slots_in_view(), self._devices.pointer
        past = slots[-1] if self._carried and not self._is_house and CANVAS.contains(pointer) else None
        return next((slot for slot in slots if self.area_of(slot).grown(8).contains(pointer)), past)

    def _slot_for_a_click(self) -> int:
        board = self._board
        chosen = [slot for slot, card in enumerate(board.cards()) if slot == board.selected and not card]
        if (slot := chosen[0] if chosen else board.free_slot()) is None:
            raise BadInputError("There is no free place. Drag it on to a room to replace that one.")
        self._scroll = max(self._scroll, slot // board.columns - _ROWS + 1)
        return slot

    def _pick_up(self, card: Card, slot: int | None) -> None:
        self._carried = card, slot, self._devices.pointer

    def _open_shelf(self, name: str) -> None:
        self._shelf, self._shelf_scroll = name, 0

    def _turn_wheel(self, rows: int) -> None:
        if not PALETTE.contains(self._devices.pointer):
            self._scroll = max(0, self._scroll + rows)
        elif rows < 0 or len(self._items()) + 2 * self._shelf_scroll < len(self._shelves[self._shelf]()):
            self._shelf_scroll = max(0, self._shelf_scroll + rows)

    @property
    def _shelf_top(self) -> float:
        return self._tabs[-1].bottom + 12

    def _items(self) -> list[tuple[Card, Rect]]:
        """Those of the open shelf that are in view."""
        rows = int((PALETTE.bottom - self._shelf_top) // _ITEM_PITCH[1])
        cards = self._shelves[self._shelf]()[2 * self._shelf_scroll :][: 2 * rows]
        first = Rect(PALETTE.x + 8, self._shelf_top, *_ITEM)
        return [
            (card, first.moved(at % 2 * _ITEM_PITCH[0], at // 2 * _ITEM_PITCH[1]))
            for at, card in enumerate(cards)
        ]


def _label(card: Card) -> str:
    """A room's name is its file's."""
    return card.name if " " in card.name else card.name.replace("-", " ").capitalize()
