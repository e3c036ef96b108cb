"""Draws a level's tiles into chunks that the host keeps.

A chunk's commands only ever grow, so a tile that changes is painted over, and a chunk that is new is filled
in over several frames. That bounds a frame's work whatever the size of the map, the zoom or the edit.
"""

from collections.abc import Hashable
from dataclasses import dataclass, field
from itertools import compress, count, product
from operator import ne

from triplebill.editor.ui.camera import Camera
from triplebill.editor.ui.drawings import Piece, drawing, placed, scaled
from triplebill.editor.ui.layout import CANVAS
from triplebill.engine.draw.atlas import Atlas
from triplebill.engine.draw.commands import CHUNK, Box, Chunk, DrawCommand
from triplebill.engine.draw.frame import Frame
from triplebill.engine.levels.spec import AnyLevelSpec
from triplebill.engine.levels.tiled import TileMap
from triplebill.engine.space.grid import TILE, Cell, block

BEYOND = 0x171226
TILES_A_FRAME = 400
_MAX_COMMANDS = 30_000
chunk_keys = count(-1, -1)  # The games' backdrops count upward.


@dataclass
class _ChunkContents:
    """One chunk, and the level as that chunk will show it once its waiting tiles are painted."""

    columns: range
    rows: range
    level: TileMap
    waiting: dict[Cell, None]
    key: int = field(default_factory=lambda: next(chunk_keys))
    commands: list[DrawCommand] = field(default_factory=lambda: [Box(0, 0, CHUNK, CHUNK, BEYOND)])

    def update(self, level: TileMap, reach: int) -> None:
        """Sets waiting the tiles that have changed, and those within reach of them."""
        columns = _within(self.columns, reach, range(level.width))
        for name, tiles in level.layers.items():
            old = self.level.layers[name]
            for row in _within(self.rows, reach, range(level.height)) if tiles is not old else ():
                span = slice(row * level.width + columns.start, row * level.width + columns.stop)
                if (was := old[span]) != (now := tiles[span]):
                    changed = list(compress(columns, map(ne, was, now)))
                    across = _within(range(changed[0], changed[-1] + 1), reach, self.columns)
                    self.waiting |= dict.fromkeys(
                        product(across, _within(range(row, row + 1), reach, self.rows))
                    )
        self.level = level


def _within(span: range, reach: int, limits: range) -> range:
    start = max(span.start - reach, limits.start)
    return range(start, max(start, min(span.stop + reach, limits.stop)))


class TileLooks:
    """The drawings of one map's tiles, at so many pixels to a tile."""

    def __init__(self, atlas: Atlas, spec: AnyLevelSpec, tile: int) -> None:
        self._atlas = atlas
        self._spec = spec
        self._scale = tile / TILE
        self._looks: dict[Hashable, list[Piece]] = {}

    def of(self, level: TileMap, cell: Cell) -> list[Piece]:
        spec = self._spec
        look = spec.tile_look(level, cell) if spec.tile_look else None
        if look is None or look not in self._looks:
            pieces = drawing(self._atlas, spec.format.game, lambda frame: spec.draw_tile(frame, level, cell))
            self._looks[look] = list(scaled(pieces, self._scale))
        return self._looks[look]


class Tiles:
    def __init__(self, atlas: Atlas, spec: AnyLevelSpec) -> None:
        self._atlas = atlas
        self._spec = spec
        self._setting: object = None
        self._chunks: dict[Cell, _ChunkContents] = {}
        self._looks = TileLooks(atlas, spec, TILE)

    def draw(self, frame: Frame, level: TileMap, camera: Camera) -> None:
        if (setting := (camera.tile, level.width, level.height, level.properties)) != self._setting:
            self._setting, self._chunks = setting, {}
            self._looks = TileLooks(self._atlas, self._spec, camera.tile)
        shown = CANVAS.moved(-camera.x, -camera.y)
        left, top = int(shown.x // CHUNK), int(shown.y // CHUNK)
        across, down = int(shown.right // CHUNK) - left + 1, int(shown.bottom // CHUNK) - top + 1
        self._chunks = {at: self._chunk(at, level, camera.tile) for at in block(left, top, across, down)}
        budget = TILES_A_FRAME
        # The least work first, so that a brush stroke never waits behind a chunk that is filling.
        for (column, row), chunk in sorted(self._chunks.items(), key=lambda each: len(each[1].waiting)):
            while chunk.waiting and budget:
                budget -= 1
                (x, y), _ = chunk.waiting.popitem()
                middle = (x + 0.5) * camera.tile - column * CHUNK, (y + 0.5) * camera.tile - row * CHUNK
                chunk.commands += placed(self._looks.of(level, (x, y)), *middle)
            frame.commands.append(
                Chunk(chunk.key, camera.x + column * CHUNK, camera.y + row * CHUNK, chunk.commands)
            )

    def _chunk(self, at: Cell, level: TileMap, tile: int) -> _ChunkContents:
        chunk = self._chunks.get(at)
        if chunk and len(chunk.commands) < _MAX_COMMANDS:
            chunk.update(level, self._spec.tile_reach)
            return chunk
        columns, rows = (
            range(max(0, place * CHUNK // tile), min(most, -(-(place + 1) * CHUNK // tile)))
            for place, most in zip(at, (level.width, level.height), strict=True)
        )
        return _ChunkContents(columns, rows, level, dict.fromkeys(product(columns, rows)))
