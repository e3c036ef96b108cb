"""What a drag on the map does. A tool is called on the press, and returns what follows the pointer."""

from collections.abc import Callable
from dataclasses import dataclass

from triplebill.editor.model import edits
from triplebill.editor.model.buffer import EditBuffer
from triplebill.editor.model.clips import Area
from triplebill.engine.errors import BadInputError
from triplebill.engine.levels.faults import kind_of
from triplebill.engine.levels.tiled import Thing, TileKind
from triplebill.engine.levels.tiled.schema import OBJECT_LIMIT
from triplebill.engine.space.geometry import Point
from triplebill.engine.space.grid import TILE, Cell, cell_at, centre


@dataclass
class Stroke:
    """One drag, which becomes one step of the history."""

    start: Point
    update: Callable[[Point], None]
    finish: Callable[[], None] = lambda: None
    """For when the button is let go."""
    outlined: bool = False
    tethered: bool = False
    """Whether to show a box, or a line, from its start to the pointer."""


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
        return _place(buffer, start, whole_block=True)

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
                if thing and layer == "things":
                    buffer.rotation, buffer.properties = thing.rotation, thing.properties
                return None
    return None


def select(buffer: EditBuffer, start: Point, shift: bool) -> Stroke | None:
    """A drag moves the selection, or from elsewhere selects a box. Shift adds things, and no tiles."""
    thing, before, first = buffer.thing_at(start), buffer.level, cell_at(*start)
    kept = {*buffer.selected, *([thing.id] if thing else [])} if shift else set()

    def enclose(place: Point) -> None:
        area = Area.between(first, cell_at(*place), before) if cell_at(*place) != first else None
        inside = {it.id for it in before.things if area and area.contains(cell_at(it.x, it.y))}
        buffer.select(kept | inside, None if shift else area)

    in_area = buffer.area and buffer.area.contains(first)
    if shift or not (thing or in_area):
        return Stroke(start, enclose, outlined=True)
    if thing and not in_area and thing.id not in buffer.selected:
        buffer.select([thing.id])
    lifted, last = buffer.lift(), None

    def move(place: Point) -> None:
        nonlocal last
        steps = round((place[0] - start[0]) / TILE), round((place[1] - start[1]) / TILE)
        if steps != (last or (0, 0)):
            buffer.put_down(lifted, *(last := steps))

    def narrow() -> None:
        if not last:
            buffer.select([thing.id] if thing else [])

    return Stroke(start, move, narrow)


def route(buffer: EditBuffer, start: Point, shift: bool) -> Stroke | None:
    """The first press picks who walks it, and each release is a corner. One that it has already ends it."""
    wiring, corner = buffer.spec.wiring, centre(cell_at(*start))
    if not (buffer.corners and buffer.selection):
        thing = buffer.thing_at(start)
        if not (wiring and thing and wiring.on_route(thing, "")):
            raise BadInputError("Click first on the guard or the searchlight that is to follow the route.")
        buffer.select([thing.id])
        buffer.corners = [centre(cell_at(thing.x, thing.y))]

    def follow(place: Point) -> None:
        nonlocal corner
        corner = centre(cell_at(*place))

    def add_corner() -> None:
        corners = buffer.corners
        ends = len(corners) > 1 and corner in (corners[0], corners[-1])
        if corner != corners[-1] and buffer.level.contains(cell_at(*corner)):
            corners.append(corner)
            buffer.draw_route(buffer.selection[0])
        buffer.corners = [] if ends else corners

    return Stroke(start, follow, add_corner)


def wire(buffer: EditBuffer, start: Point, shift: bool) -> Stroke | None:
    """A drag from one thing to another. If either is selected, so are the others that are wired with it."""
    wiring, source, end = buffer.spec.wiring, buffer.thing_at(start), start
    if not (wiring and source):
        raise BadInputError(
            "Drag from a switch to what it works, or from a wave or an alarm to whom it calls."
        )

    def follow(place: Point) -> None:
        nonlocal end
        end = place

    def tie() -> None:
        target = buffer.thing_at(end)
        if not target or target.id == source.id:
            return
        one, other = (source, target) if target.id in buffer.selected else (target, source)
        changed: dict[int, Thing] = {}
        spare = buffer.spare_name("wire")
        for each in buffer.selection if other.id in buffer.selected else [other]:
            follower = (
                wiring.on_route(each, one.name)
                if one.points
                else each.points and wiring.on_route(one, each.name)
            )
            tied = [follower] if follower else wiring.tie(changed.get(one.id, one), each, spare) or ()
            changed |= {thing.id: thing for thing in tied}
        if not changed:
            raise BadInputError(f"The {source.type} cannot be wired to the {target.type}.")
        buffer.change(changed.values())

    return Stroke(start, follow, tie, tethered=True)


PLACING = (brush, rectangle, fill)


def _place(buffer: EditBuffer, start: Point, *, whole_block: bool = False) -> Stroke | None:
    """A drag lays a row. A one of a kind follows the pointer instead. What is placed is selected."""
    before, first, last = buffer.level, buffer.in_hand(start), None
    if not before.contains(cell_at(*start)):
        return None
    width, height = ((side + buffer.spec.spacing(first)) * TILE for side in buffer.spec.size(first))

    def places_to(place: Point) -> list[Point]:
        if first.type in buffer.spec.only_one:
            return [place if before.contains(cell_at(*place)) else start]
        dx, dy = place[0] - start[0], place[1] - start[1]
        if not whole_block:
            dx, dy = (dx, 0) if abs(dx) >= abs(dy) else (0, dy)
        return [
            (first.x + x * width, first.y + y * height)
            for y in _steps(dy / height)
            for x in _steps(dx / width)
        ]

    def has_room(thing: Thing) -> bool:
        """A row stops short of walls, unless it began on one."""
        return before.contains(cell_at(thing.x, thing.y)) and (
            buffer.in_a_wall(first) or not buffer.in_a_wall(thing)
        )

    def lay(place: Point) -> None:
        nonlocal last
        if (places := places_to(place)[: OBJECT_LIMIT + 1]) != last:
            last, things = places, {(it.x, it.y): it for it in map(buffer.in_hand, places)}
            buffer.history.level = before
            buffer.select(it.id for it in buffer.add(filter(has_room, things.values())))

    lay(start)
    return Stroke(start, lay, outlined=whole_block)


def _steps(distance: float) -> range:
    """From 0 to the whole number that is nearly reached."""
    last = int(abs(distance) + 0.3)
    return range(last + 1) if distance >= 0 else range(0, -last - 1, -1)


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
