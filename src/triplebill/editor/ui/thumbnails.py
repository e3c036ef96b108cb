"""Small pictures of levels. Each is a chunk that the host keeps, filled over some frames."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from triplebill.editor.ui.drawings import Piece, drawing, placed, scaled
from triplebill.editor.ui.tiles import BEYOND, TILES_A_FRAME, TileLooks, chunk_keys
from triplebill.engine.draw.atlas import Atlas
from triplebill.engine.draw.commands import CHUNK, CHUNKS_KEPT, Box, Chunk, DrawCommand
from triplebill.engine.draw.frame import Frame
from triplebill.engine.levels.campaign import Level
from triplebill.engine.levels.spec import AnyLevelSpec
from triplebill.engine.levels.tiled import Thing, TileMap
from triplebill.engine.space.grid import TILE, Cell, block
from triplebill.engine.space.rect import Rect

_SEAMY = 3
"""Tiles of so many pixels are drawn one larger, or lines would show between them."""


@dataclass
class _Thumbnail:
    level: Level
    """Kept, so that its `id` is not given to another."""
    key: int
    commands: list[DrawCommand]
    waiting: Iterator[list[DrawCommand]]


class Thumbnails:
    def __init__(self, atlas: Atlas) -> None:
        self._atlas = atlas
        self._kept: dict[tuple[int, float, float], _Thumbnail] = {}
        self._budget = 0

    @property
    def are_filling(self) -> bool:
        return self._budget < TILES_A_FRAME

    def begin_frame(self) -> None:
        self._budget = TILES_A_FRAME

    def draw(self, frame: Frame, spec: AnyLevelSpec, level: Level, area: Rect) -> None:
        name = id(level), area.width, area.height
        if name not in self._kept:
            blank: list[DrawCommand] = [Box(0, 0, CHUNK, CHUNK, BEYOND)]
            self._kept[name] = _Thumbnail(level, next(chunk_keys), blank, self._pieces(spec, level, area))
        thumbnail = self._kept[name] = self._kept.pop(name)  # The least lately drawn is first to go.
        if len(self._kept) > CHUNKS_KEPT:
            del self._kept[next(iter(self._kept))]
        for commands in islice(thumbnail.waiting, self._budget):
            thumbnail.commands += commands
            self._budget -= 1
        with frame.clipped(*area):
            frame.commands.append(Chunk(thumbnail.key, round(area.x), round(area.y), thumbnail.commands))

    def _pieces(self, spec: AnyLevelSpec, level: Level, area: Rect) -> Iterator[list[DrawCommand]]:
        """A tile or a thing at a time, at the most whole pixels to a tile that fit."""
        if not (maps := _laid_out(spec, level)):
            return
        xs, ys = zip(*maps, strict=True)
        width, height = max(it.width for it in maps.values()), max(it.height for it in maps.values())
        across, down = (max(xs) - min(xs) + 1) * width, (max(ys) - min(ys) + 1) * height
        tile = max(1, int(min(area.width / across, area.height / down)))
        for (column, row), each in maps.items():
            left = (area.width - across * tile) // 2 + (column - min(xs)) * width * tile
            top = (area.height - down * tile) // 2 + (row - min(ys)) * height * tile
            looks, scale = TileLooks(self._atlas, spec, tile + (tile == _SEAMY)), tile / TILE
            for x, y in block(0, 0, each.width, each.height):
                if area.moved(-area.x, -area.y).contains(
                    at := (left + (x + 0.5) * tile, top + (y + 0.5) * tile)
                ):
                    yield placed(looks.of(each, (x, y)), *at)
            for thing in sorted(each.things, key=spec.depth):
                if not thing.points and spec.can_draw(thing):
                    pieces = self._drawing_of(spec, thing)
                    turned = scaled(pieces, scale, thing.rotation if spec.turns else 0)
                    yield placed(turned, left + thing.x * scale, top + thing.y * scale)

    def _drawing_of(self, spec: AnyLevelSpec, thing: Thing) -> list[Piece]:
        return drawing(self._atlas, spec.format.game, lambda frame: spec.draw_thing(frame, thing))


def _laid_out(spec: AnyLevelSpec, level: Level) -> dict[Cell, TileMap]:
    if isinstance(level, TileMap):
        return {(0, 0): level}
    rooms = {**(spec.grids.library() if spec.grids else {}), **level.rooms}
    return {place: rooms[name] for place, name in level.places if name in rooms}
