"""A level with what the designer has in hand and has selected, and what can be done to those things."""

from collections.abc import Iterable

from msgspec.structs import replace

from triplebill.editor.model import edits
from triplebill.editor.model.history import History
from triplebill.engine.errors import BadInputError
from triplebill.engine.levels.spec import AnyLevelSpec, PaletteTab
from triplebill.engine.levels.tiled import Thing, TileKind, TileMap
from triplebill.engine.levels.tiled.model import Properties
from triplebill.engine.levels.tiled.schema import OBJECT_LIMIT
from triplebill.engine.space.geometry import Point, clamp
from triplebill.engine.space.grid import TILE


class EditBuffer:
    def __init__(self, spec: AnyLevelSpec, level: TileMap, first_free_id: int = 1) -> None:
        self.spec = spec
        self.history = History(level)
        self.tab: PaletteTab = spec.tabs[0]
        self.item: TileKind = self.tab.items[0]
        self.rotation = 0.0
        """Of the thing in hand."""
        self.selected: set[int] = set()
        self.clipboard: list[Thing] = []
        self._last_id = max([first_free_id - 1, *(thing.id for thing in level.things)])

    @property
    def level(self) -> TileMap:
        return self.history.level

    @property
    def selection(self) -> list[Thing]:
        return [thing for thing in self.level.things if thing.id in self.selected] if self.selected else []

    def take(self, tab: PaletteTab, item: TileKind) -> None:
        self.tab, self.item, self.rotation = tab, item, 0

    def in_hand(self, place: Point) -> Thing:
        """The thing that a click would place."""
        properties: Properties = {"kind": self.item.kind} if self.item.kind else {}
        return self.on_grid(Thing(self.item.type, *place, self.rotation, properties))

    def on_grid(self, thing: Thing) -> Thing:
        width, height = self.spec.size(thing)
        x = ((thing.x / TILE - width / 2 + 0.5) // 1 + width / 2) * TILE
        y = ((thing.y / TILE - height / 2 + 0.5) // 1 + height / 2) * TILE
        return self.spec.anchor(replace(thing, x=x, y=y))

    def thing_at(self, place: Point) -> Thing | None:
        """Of several, the smallest that stands there, so that a chair can be picked off a rug."""
        x, y = place
        near = (each for each in reversed(self.level.things) if abs(each.x - x) + abs(each.y - y) < 6 * TILE)
        sized = [(thing, *self.spec.size(thing)) for thing in near]
        under = [
            (thing.y - y > height * TILE / 2, width * height, abs(thing.x - x) + abs(thing.y - y), thing)
            for thing, width, height in sized
            if abs(thing.x - x) <= width * TILE / 2
            and -height * TILE / 2 <= thing.y - y <= height * TILE / 2 + self.spec.headroom
        ]
        return min(under, key=lambda each: each[:-1])[-1] if under else None

    def add(self, things: Iterable[Thing]) -> list[Thing]:
        """Adds them as new things, uncommitted. A twin in the same place, or a one of a kind, is replaced."""
        level, added = self.level, self._numbered(things)
        places = {(thing.type, thing.x, thing.y, thing.properties.get("kind")) for thing in added}
        unique = {thing.type for thing in added}.intersection(self.spec.only_one)
        replaced = {
            old.id
            for old in level.things
            if old.type in unique or (old.type, old.x, old.y, old.properties.get("kind")) in places
        }
        level = edits.with_things(edits.without_things(level, replaced), added)
        if len(level.things) > OBJECT_LIMIT:
            raise BadInputError(f"a map holds at most {OBJECT_LIMIT:,} things")
        self.history.level = level
        return added

    def moved(self, things: list[Thing], dx: float, dy: float) -> list[Thing]:
        """By whole tiles, and no farther than keeps them all on the map."""
        xs, ys = [thing.x // TILE for thing in things], [thing.y // TILE for thing in things]
        across = clamp(round(dx / TILE), -min(xs), self.level.width - 1 - max(xs)) * TILE
        down = clamp(round(dy / TILE), -min(ys), self.level.height - 1 - max(ys)) * TILE
        return [self.spec.anchor(replace(thing, x=thing.x + across, y=thing.y + down)) for thing in things]

    def turn(self) -> None:
        """A quarter turn of each selected thing, or else of the one in hand."""
        if self.selection:
            self._change(self.altered(each, rotation=(each.rotation + 90) % 360) for each in self.selection)
        else:
            self.rotation = (self.rotation + 90) % 360

    def altered(self, thing: Thing, **changes: object) -> Thing:
        """If its size changes, its top left corner stays put, and so it stays on the grid."""
        new = replace(thing, **changes)
        (width, height), (new_width, new_height) = self.spec.size(thing), self.spec.size(new)
        dx, dy = (new_width - width) * TILE / 2, (new_height - height) * TILE / 2
        return replace(new, x=new.x + dx, y=new.y + dy)

    def copy(self) -> None:
        self.clipboard = self.selection or self.clipboard

    def paste(self, place: Point | None) -> None:
        """With the first thing at a place, or else a tile along from where it was copied."""
        if things := self.clipboard:
            dx, dy = (place[0] - things[0].x, place[1] - things[0].y) if place else (TILE, TILE)
            self.selected = {thing.id for thing in self.add(self.moved(things, dx, dy))}
            self.history.commit(self.level)

    def delete(self) -> None:
        self.history.commit(edits.without_things(self.level, self.selected))
        self.selected = set()

    def set_property(self, thing: Thing | None, name: str, value: str | float) -> None:
        """Of a thing, or else of the level."""
        if thing:
            self._change([self.altered(thing, properties=thing.properties | {name: value})])
        else:
            self.history.commit(replace(self.level, properties=self.level.properties | {name: value}))

    def start_over(self, level: TileMap) -> None:
        """Puts another level in this one's place, as a step that can be undone."""
        properties = self.level.properties | level.properties
        self.history.commit(replace(level, properties=properties, things=self._numbered(level.things)))
        self.selected = set()

    def _change(self, things: Iterable[Thing]) -> None:
        self.history.commit(edits.with_things(self.level, things))

    def _numbered(self, things: Iterable[Thing]) -> list[Thing]:
        """An id is never used twice, so a new thing is never taken for an object of the opened file."""
        numbered = [replace(thing, id=number) for number, thing in enumerate(things, self._last_id + 1)]
        self._last_id += len(numbered)
        return numbered
