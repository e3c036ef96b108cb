"""A map with what the designer has in hand and has selected, and what can be done to those."""

import math
from collections.abc import Iterable, Sequence
from itertools import count
from typing import NamedTuple

from msgspec.structs import replace

from triplebill.editor.model import clips, edits
from triplebill.editor.model.clips import Area, Clip
from triplebill.editor.model.history import History
from triplebill.engine.errors import BadInputError
from triplebill.engine.levels.faults import word
from triplebill.engine.levels.spec import AnyLevelSpec, PaletteTab
from triplebill.engine.levels.tiled import Thing, TileKind, TileMap, drawn_line
from triplebill.engine.levels.tiled.model import Properties
from triplebill.engine.levels.tiled.schema import OBJECT_LIMIT
from triplebill.engine.space.geometry import Point, clamp
from triplebill.engine.space.grid import TILE, block, cell_at


class Lifted(NamedTuple):
    """A selection, and the map that lies under it. It can be put down anywhere, and picked up again."""

    clip: Clip
    beneath: TileMap


class EditBuffer:
    def __init__(self, spec: AnyLevelSpec, level: TileMap, first_free_id: int = 1) -> None:
        self.spec = spec
        self.history = History(level)
        self.tab: PaletteTab = spec.tabs[0]
        self.item: TileKind = self.tab.items[0]
        self.rotation = 0.0
        self.properties: Properties = {}
        """Both are of the thing in hand."""
        self.selected: set[int] = set()
        self.area: Area | None = None
        """The tiles that are selected."""
        self.corners: list[Point] = []
        """Of the route that is being drawn for the selected thing."""
        self._put_down: tuple[TileMap, Lifted] | None = None
        self._last_id = max([first_free_id - 1, *(thing.id for thing in level.things)])

    @property
    def level(self) -> TileMap:
        return self.history.level

    @property
    def selection(self) -> list[Thing]:
        return [thing for thing in self.level.things if thing.id in self.selected] if self.selected else []

    @property
    def has_selection(self) -> bool:
        return bool(self.area or self.selection)

    def select(self, ids: Iterable[int] = (), area: Area | None = None) -> None:
        self.selected, self.area, self.corners, self._put_down = set(ids), area, [], None

    def take(self, tab: PaletteTab, item: TileKind) -> None:
        self.tab, self.item, self.rotation = tab, item, 0
        self.properties = {"kind": item.kind} if item.kind else {}

    def in_hand(self, place: Point) -> Thing:
        """The thing that a click would place."""
        return self.on_grid(Thing(self.item.type, *place, self.rotation, self.properties))

    def on_grid(self, thing: Thing) -> Thing:
        width, height = self.spec.size(thing)
        x = ((thing.x / TILE - width / 2 + 0.5) // 1 + width / 2) * TILE
        y = ((thing.y / TILE - height / 2 + 0.5) // 1 + height / 2) * TILE
        return self.spec.anchor(replace(thing, x=x, y=y))

    def in_a_wall(self, thing: Thing) -> bool:
        width, height = self.spec.size(thing)
        corner = cell_at(thing.x - (width - 1) * TILE / 2, thing.y - (height - 1) * TILE / 2)
        return any(self.level.tile_at("walls", cell) for cell in block(*corner, width, height))

    def thing_at(self, place: Point) -> Thing | None:
        """Of several, the smallest, so that a chair can be picked off a rug. A line goes by its corners."""
        x, y = place
        lines = (each for each in self.level.things if each.points)
        near = (each for each in reversed(self.level.things) if abs(each.x - x) + abs(each.y - y) < 6 * TILE)
        sized = [(thing, *self.spec.size(thing)) for thing in near if not thing.points]
        under = [
            (thing.y - y > height * TILE / 2, width * height, abs(thing.x - x) + abs(thing.y - y), thing)
            for thing, width, height in sized
            if abs(thing.x - x) <= width * TILE / 2
            and -height * TILE / 2 <= thing.y - y <= height * TILE / 2 + self.spec.headroom
        ]
        if under:
            return min(under, key=lambda each: each[:-1])[-1]
        return next((it for it in lines if any(math.dist(at, place) <= TILE / 2 for at in it.corners)), None)

    def add(self, things: Iterable[Thing]) -> list[Thing]:
        """Adds them as new things, uncommitted."""
        added = self._numbered(things)
        self.history.level = edits.with_things(self._making_way(self.level, added), added)
        return added

    def lift(self) -> Lifted:
        """What was put down last comes up again with no harm to what it covered."""
        if self._put_down and self._put_down[0] == self.level:
            return self._put_down[1]
        return Lifted(self.copy(), clips.without(self.level, self.selected, self.area))

    def put_down(self, lifted: Lifted, across: int = 0, down: int = 0) -> None:
        """Uncommitted, and moved no farther than keeps it on the map."""
        clip, level = lifted
        cells = [cell_at(thing.x, thing.y) for thing in clip.things]
        if area := clip.area:
            cells = [(area.left, area.top), (area.left + area.width - 1, area.top + area.height - 1)]
        if not cells:
            return
        xs, ys = zip(*cells, strict=True)
        clip = clip.moved(
            int(clamp(across, -min(xs), level.width - 1 - max(xs))),
            int(clamp(down, -min(ys), level.height - 1 - max(ys))),
        )
        self.history.level = clips.stamped(level, clip._replace(things=[*map(self.spec.anchor, clip.things)]))
        self.select((thing.id for thing in clip.things), clip.area)
        self._put_down = self.level, Lifted(clip, level)

    def turn(self) -> None:
        """A quarter turn of the selected tiles, or of each selected thing, or else of the one in hand."""
        if self.area:
            lifted = self.lift()
            clip = lifted.clip.turned(self.area)
            if not self.spec.turns:
                clip = clip._replace(things=[self.on_grid(replace(it, rotation=0)) for it in clip.things])
            self.put_down(lifted._replace(clip=clip))
            self.history.commit(self.level)
        elif self.selection:
            self.change(self.altered(each, rotation=(each.rotation + 90) % 360) for each in self.selection)
        else:
            self.rotation = (self.rotation + 90) % 360

    def altered(self, thing: Thing, **changes: object) -> Thing:
        """If its size changes, its top left corner stays put, and so it stays on the grid."""
        new = replace(thing, **changes)
        (width, height), (new_width, new_height) = self.spec.size(thing), self.spec.size(new)
        dx, dy = (new_width - width) * TILE / 2, (new_height - height) * TILE / 2
        return replace(new, x=new.x + dx, y=new.y + dy)

    def copy(self) -> Clip:
        return clips.clip_of(self.level, self.selected, self.area)

    def paste(self, clip: Clip, place: Point | None) -> None:
        """With its corner, or its first thing, at a place. With no place, a tile along from where it was."""
        column, row = clip.area[:2] if clip.area else cell_at(clip.things[0].x, clip.things[0].y)
        target = cell_at(*place) if place else (column + 1, row + 1)
        clip = clip._replace(things=self._numbered(self._with_own_routes(clip.things)))
        clip = clip.moved(target[0] - column, target[1] - row)
        self.put_down(Lifted(clip, self._making_way(self.level, clip.things)))
        self.history.commit(self.level)

    def delete(self) -> None:
        self.history.commit(self.lift().beneath if self.has_selection else self.level)
        self.select()

    def set_property(self, things: Sequence[Thing] | None, name: str, value: str | float) -> None:
        """Of some things, or else of the level."""
        if things:
            self.change(
                self.altered(it, properties=edits.assigned(it.properties, name, value)) for it in things
            )
        else:
            self.history.commit(
                replace(self.level, properties=edits.assigned(self.level.properties, name, value))
            )

    def draw_route(self, walker: Thing) -> None:
        """Gives a thing a route through `corners`, in place of any that it alone followed."""
        assert self.spec.wiring
        things, old = self.level.things, word(walker.properties.get("route", ""))
        shared = any(it.id != walker.id and word(it.properties.get("route", "")) == old for it in things)
        unused = {it.id for it in things if it.points and old and word(it.name) == old and not shared}
        self.history.level = edits.without_things(self.level, unused)
        name = old if unused else self.spare_name("route")
        self.add([drawn_line(self.spec.wiring.route_class, self.corners, name)])
        self.change([self.spec.wiring.on_route(walker, name) or walker])

    def spare_name(self, stem: str, besides: Iterable[str] = ()) -> str:
        """One that no thing has, as its name or in a property."""
        used = {
            *besides,
            *(word(it) for each in self.level.things for it in (each.name, *each.properties.values())),
        }
        return next(name for number in count(1) if (name := f"{stem}-{number}") not in used)

    def start_over(self, level: TileMap) -> None:
        """Puts another level in this one's place, as a step that can be undone."""
        properties = self.level.properties | level.properties
        self.history.commit(replace(level, properties=properties, things=self._numbered(level.things)))
        self.select()

    def change(self, things: Iterable[Thing]) -> None:
        self.history.commit(edits.with_things(self.level, things))

    def _making_way(self, level: TileMap, added: Sequence[Thing]) -> TileMap:
        """A twin in the same place, or a one of a kind, is replaced."""
        twins = {(it.type, it.x, it.y): it.properties for it in added if not it.points}
        unique = {thing.type for thing in added}.intersection(self.spec.only_one)
        replaced = {
            old.id
            for old in level.things
            if old.type in unique or twins.get((old.type, old.x, old.y)) == old.properties
        }
        if len(level.things) - len(replaced) + len(added) > OBJECT_LIMIT:
            raise BadInputError(f"a map holds at most {OBJECT_LIMIT:,} things")
        return edits.without_things(level, replaced)

    def _with_own_routes(self, things: Sequence[Thing]) -> Iterable[Thing]:
        """A copied route has a new name, and the copies of those who followed it follow that."""
        names: dict[str, str] = {}
        for line in (thing for thing in things if thing.points):
            names[word(line.name)] = self.spare_name("route", names.values())
        for thing in things:
            if thing.points:
                yield replace(thing, name=names[word(thing.name)])
            elif "route" in thing.properties and (new := names.get(word(thing.properties["route"]))):
                yield replace(thing, properties=thing.properties | {"route": new})
            else:
                yield thing

    def _numbered(self, things: Iterable[Thing]) -> list[Thing]:
        """An id is never used twice, so a new thing is never taken for an object of the opened file."""
        numbered = [replace(thing, id=number) for number, thing in enumerate(things, self._last_id + 1)]
        self._last_id += len(numbered)
        return numbered
