"""A piece of a map that has been picked up: tiles and things together."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from triplebill.editor.model import edits
from triplebill.engine.levels.tiled import Thing, TileMap
from triplebill.engine.space.grid import TILE, Cell, block


class Area(NamedTuple):
    """In tiles."""

    left: int
    top: int
    width: int
    height: int

    @classmethod
    def between(cls, corner: Cell, opposite: Cell, level: TileMap) -> "Area | None":
        """As much of it as is on the map."""
        (left, right), (top, bottom) = sorted((corner[0], opposite[0])), sorted((corner[1], opposite[1]))
        left, top = max(left, 0), max(top, 0)
        width, height = min(right + 1, level.width) - left, min(bottom + 1, level.height) - top
        return cls(left, top, width, height) if width > 0 and height > 0 else None

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell[0] - self.left < self.width and 0 <= cell[1] - self.top < self.height

    def ring(self) -> Iterator[Cell]:
        """The tiles just outside it."""
        left, top, width, height = self
        for side in (top - 1, top + height):
            yield from block(left, side, width, 1)
        for side in (left - 1, left + width):
            yield from block(side, top, 1, height)


class Clip(NamedTuple):
    things: Sequence[Thing]
    """Where they stand on the map."""
    area: Area | None = None
    layers: Mapping[str, Sequence[Sequence[str]]] = {}
    """The rows of the area."""

    def moved(self, across: int, down: int) -> "Clip":
        things = [replace(it, x=it.x + across * TILE, y=it.y + down * TILE) for it in self.things]
        area = self.area and self.area._replace(left=self.area.left + across, top=self.area.top + down)
        return Clip(things, area, self.layers)

    def turned(self, area: Area) -> "Clip":
        """A quarter turn clockwise, about the middle as nearly as the tiles allow."""
        shift = int((area.width - area.height) / 2)
        new = Area(area.left + shift, area.top - shift, area.height, area.width)
        things = [
            replace(
                it,
                x=(new.left + area.top + area.height) * TILE - it.y,
                y=(new.top - area.left) * TILE + it.x,
                rotation=(it.rotation + 90) % 360,
            )
            for it in self.things
        ]
        return Clip(
            things, new, {name: [*zip(*rows[::-1], strict=True)] for name, rows in self.layers.items()}
        )


def clip_of(level: TileMap, ids: Collection[int], area: Area | None) -> Clip:
    things = [thing for thing in level.things if thing.id in ids]
    if not area:
        return Clip(things)
    columns, rows = range(area.left, area.left + area.width), range(area.top, area.top + area.height)
    layers = {name: [[level.tile_at(name, (x, y)) for x in columns] for y in rows] for name in level.layers}
    return Clip(things, area, layers)


def without(level: TileMap, ids: Collection[int], area: Area | None) -> TileMap:
    """The area is left open, with the ground that is commonest around it."""
    if area:
        corners = (area.left, area.top), (area.left + area.width - 1, area.top + area.height - 1)
        around = Counter(level.tile_at("floor", cell) for cell in area.ring() if level.contains(cell))
        level = edits.boxed(level, "walls", *corners, "", hollow=False)
        for ground, _ in around.most_common(1):
            level = edits.boxed(level, "floor", *corners, ground, hollow=False)
    return edits.without_things(level, ids)


def stamped(level: TileMap, clip: Clip) -> TileMap:
    if area := clip.area:
        left, right = max(area.left, 0), min(area.left + area.width, level.width)
        layers = {name: tiles.copy() for name, tiles in level.layers.items()}
        for name, rows in clip.layers.items() if left < right else ():
            for y, row in enumerate(rows, area.top):
                if 0 <= y < level.height:
                    start = y * level.width
                    layers[name][start + left : start + right] = row[left - area.left : right - area.left]
        level = replace(level, layers=layers)
    return edits.with_things(level, clip.things)
