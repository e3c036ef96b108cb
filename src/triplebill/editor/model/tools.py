"""What a drag on the map does. A tool is called on the press, and returns what follows the pointer."""

from collections.abc import Callable
from dataclasses import dataclass

from triplebill.editor.model import edits
from triplebill.editor.model.buffer import EditBuffer
from triplebill.engine.levels.faults import kind_of
from triplebill.engine.levels.tiled import TileKind
from triplebill.engine.space.geometry import Point
from triplebill.engine.space.grid import Cell, cell_at, centre


@dataclass
class Stroke:
    """One drag, which becomes one step of the history."""

    start: Point
    update: Callable[[Point], None]
    outlined: bool = False
    """Whether to show the box from its start to the pointer."""


Tool = Callable[[EditBuffer, Point, bool], Stroke | None]
"""Takes the place of the press, and whether Shift is held."""


def brush(buffer: EditBuffer, start: Point, shift: bool) -> Stroke | None:
    if buffer.tab.layer == "things":
        return _place(buffer, start)

    def paint(cells: list[Cell]) -> None:
        buffer.history.level = edits.painted(buffer.level, buffer.tab.layer, cells, buffer.item.type)

    return _trail(start, paint)


def rectangle(buffer: EditBuffer, start: Point, shift: bool) -> Stroke | None:
    """Walls make a room, unless Shift is held."""
    before, layer = buffer.level, buffer.tab.layer
    if layer == "things":
        return _place(buffer, start)

    def stretch(place: Point) -> None:
        corners, hollow = (cell_at(*start), cell_at(*place)), layer == "walls" and not shift
        buffer.history.level = edits.boxed(before, layer, *corners, buffer.item.type, hollow=hollow)

    return Stroke(start, stretch, outlined=True)


def fill(buffer: EditBuffer, start: Point, shift: bool) -> Stroke | None:
    if buffer.tab.layer == "things":
        return _place(buffer, start)
    buffer.history.commit(edits.flooded(buffer.level, buffer.tab.layer, cell_at(*start), buffer.item.type))
    return None


def eraser(buffer: EditBuffer, start: Point, shift: bool) -> Stroke | None:
    """A stroke that begins on a thing takes only things. Any other takes walls, or with Shift the ground."""

    def erase_things(cells: list[Cell]) -> None:
        under = {thing.id for cell in cells if (thing := buffer.thing_at(centre(cell)))}
        buffer.history.level = edits.without_things(buffer.level, under)

    def erase_tiles(cells: list[Cell]) -> None:
        buffer.history.level = edits.painted(buffer.level, "floor" if shift else "walls", cells, "")

    if not shift and (first := buffer.thing_at(start)):
        buffer.history.level = edits.without_things(buffer.level, {first.id})
        return _trail(start, erase_things, done=True)
    return _trail(start, erase_tiles)


def picker(buffer: EditBuffer, start: Point, shift: bool) -> Stroke | None:
    """Takes in hand whatever is uppermost."""
    thing = buffer.thing_at(start)
    found = [("things", TileKind(thing.type, kind_of(thing)))] if thing else []
    found += [(name, TileKind(buffer.level.tile_at(name, cell_at(*start)))) for name in ("walls", "floor")]
    for layer, item in found:
        for tab in buffer.spec.tabs:
            if tab.layer == layer and item in tab.items:
                buffer.take(tab, item)
                buffer.rotation = thing.rotation if thing else 0
                return None
    return None


def select(buffer: EditBuffer, start: Point, shift: bool) -> Stroke | None:
    """Dragging a thing moves the selection, and dragging anywhere else selects a box. Shift adds."""
    thing, before = buffer.thing_at(start), buffer.level
    kept = buffer.selected if shift else set()

    def enclose(place: Point) -> None:
        (left, right), (top, bottom) = sorted((start[0], place[0])), sorted((start[1], place[1]))
        inside = {each.id for each in before.things if left <= each.x <= right and top <= each.y <= bottom}
        buffer.selected = kept | inside

    if not thing:
        return Stroke(start, enclose, outlined=True)
    if thing.id not in buffer.selected:
        buffer.selected = kept | {thing.id}
    lifted = buffer.selection

    def move(place: Point) -> None:
        if place != start or buffer.level is not before:
            moved = buffer.moved(lifted, place[0] - start[0], place[1] - start[1])
            buffer.history.level = edits.with_things(before, moved)

    return Stroke(start, move)


PLACING = (brush, rectangle, fill)


def _place(buffer: EditBuffer, start: Point) -> Stroke | None:
    """The thing follows the pointer until it is let go."""
    if not buffer.level.contains(cell_at(*start)):
        return None
    (thing,) = buffer.add([buffer.in_hand(start)])
    buffer.selected = set()

    def move(place: Point) -> None:
        moved = buffer.moved([thing], place[0] - start[0], place[1] - start[1])
        buffer.history.level = edits.with_things(buffer.level, moved)

    return Stroke(start, move)


def _trail(start: Point, touch: Callable[[list[Cell]], None], *, done: bool = False) -> Stroke:
    """Touches each cell that the pointer passes, however fast it goes. `done` leaves out the first."""
    last = cell_at(*start)
    if not done:
        touch([last])

    def update(place: Point) -> None:
        nonlocal last
        if cells := edits.line(last, cell_at(*place))[1:]:
            touch(cells)
            last = cells[-1]

    return Stroke(start, update)
