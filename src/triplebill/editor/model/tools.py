"""What a drag on the map does. A tool is called on the press, and returns what follows the pointer."""

from collections.abc import Callable
from dataclasses import dataclass

from triplebill.editor.model import edits
from triplebill.editor.model.workbench import Workbench
from triplebill.engine.geometry import Point
from triplebill.engine.grid import Cell, cell_at, centre
from triplebill.engine.levels import kind_of
from triplebill.engine.tiled import TileKind


@dataclass
class Stroke:
    """One drag, which becomes one step of the history."""

    start: Point
    follow: Callable[[Point], None]
    outlined: bool = False
    """Whether to show the box from its start to the pointer."""


Tool = Callable[[Workbench, Point, bool], Stroke | None]
"""Takes the place of the press, and whether Shift is held."""


def brush(bench: Workbench, start: Point, shift: bool) -> Stroke | None:
    if bench.shelf.layer == "things":
        return _place(bench, start)

    def paint(cells: list[Cell]) -> None:
        bench.history.level = edits.painted(bench.level, bench.shelf.layer, cells, bench.item.type)

    return _trail(start, paint)


def rectangle(bench: Workbench, start: Point, shift: bool) -> Stroke | None:
    """Walls make a room, unless Shift is held."""
    before, layer = bench.level, bench.shelf.layer
    if layer == "things":
        return _place(bench, start)

    def stretch(place: Point) -> None:
        corners, hollow = (cell_at(*start), cell_at(*place)), layer == "walls" and not shift
        bench.history.level = edits.boxed(before, layer, *corners, bench.item.type, hollow=hollow)

    return Stroke(start, stretch, outlined=True)


def fill(bench: Workbench, start: Point, shift: bool) -> Stroke | None:
    if bench.shelf.layer == "things":
        return _place(bench, start)
    bench.history.commit(edits.flooded(bench.level, bench.shelf.layer, cell_at(*start), bench.item.type))
    return None


def eraser(bench: Workbench, start: Point, shift: bool) -> Stroke | None:
    """A stroke that begins on a thing takes only things. Any other takes walls, or with Shift the ground."""

    def erase_things(cells: list[Cell]) -> None:
        under = {thing.id for cell in cells if (thing := bench.thing_at(centre(cell)))}
        bench.history.level = edits.without_things(bench.level, under)

    def erase_tiles(cells: list[Cell]) -> None:
        bench.history.level = edits.painted(bench.level, "floor" if shift else "walls", cells, "")

    if not shift and (first := bench.thing_at(start)):
        bench.history.level = edits.without_things(bench.level, {first.id})
        return _trail(start, erase_things, done=True)
    return _trail(start, erase_tiles)


def picker(bench: Workbench, start: Point, shift: bool) -> Stroke | None:
    """Takes in hand whatever is uppermost."""
    thing = bench.thing_at(start)
    found = [("things", TileKind(thing.type, kind_of(thing)))] if thing else []
    found += [
        (name, TileKind(edits.tile_at(bench.level, name, cell_at(*start)))) for name in ("walls", "floor")
    ]
    for layer, item in found:
        for shelf in bench.kit.shelves:
            if shelf.layer == layer and item in shelf.items:
                bench.take(shelf, item)
                bench.rotation = thing.rotation if thing else 0
                return None
    return None


def select(bench: Workbench, start: Point, shift: bool) -> Stroke | None:
    """Dragging a thing moves the selection, and dragging anywhere else selects a box. Shift adds."""
    thing, before = bench.thing_at(start), bench.level
    kept = bench.selected if shift else set()

    def enclose(place: Point) -> None:
        (left, right), (top, bottom) = sorted((start[0], place[0])), sorted((start[1], place[1]))
        inside = {each.id for each in before.things if left <= each.x <= right and top <= each.y <= bottom}
        bench.selected = kept | inside

    if not thing:
        return Stroke(start, enclose, outlined=True)
    if thing.id not in bench.selected:
        bench.selected = kept | {thing.id}
    lifted = bench.selection

    def move(place: Point) -> None:
        if place != start or bench.level is not before:
            moved = bench.moved(lifted, place[0] - start[0], place[1] - start[1])
            bench.history.level = edits.with_things(before, moved)

    return Stroke(start, move)


PLACING = (brush, rectangle, fill)


def _place(bench: Workbench, start: Point) -> Stroke | None:
    """The thing follows the pointer until it is let go."""
    if not edits.holds(bench.level, cell_at(*start)):
        return None
    (thing,) = bench.add([bench.in_hand(start)])
    bench.selected = set()

    def move(place: Point) -> None:
        moved = bench.moved([thing], place[0] - start[0], place[1] - start[1])
        bench.history.level = edits.with_things(bench.level, moved)

    return Stroke(start, move)


def _trail(start: Point, touch: Callable[[list[Cell]], None], *, done: bool = False) -> Stroke:
    """Touches each cell that the pointer passes, however fast it goes. `done` leaves out the first."""
    last = cell_at(*start)
    if not done:
        touch([last])

    def follow(place: Point) -> None:
        nonlocal last
        if cells := edits.line(last, cell_at(*place))[1:]:
            touch(cells)
            last = cells[-1]

    return Stroke(start, follow)
