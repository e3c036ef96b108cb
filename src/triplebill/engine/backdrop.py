"""Scenery that is drawn once, in chunks that a host keeps. Marks can be added later, as stains are."""

import math
from collections.abc import Callable
from itertools import count

from triplebill.engine.atlas import DENSITY
from triplebill.engine.frame import Frame
from triplebill.engine.grid import Cell
from triplebill.engine.marks import CHUNK, Box, Chunk, Mark, Sprite
from triplebill.engine.stage import Stage

_keys = count()


class Backdrop:
    def __init__(self, stage: Stage, colour: int, paint: Callable[[Frame, int, int], None]) -> None:
        """`paint(frame, x, y)` draws whatever shows in the chunk whose top left is (x, y).

        It is called when that chunk is first needed, so a large map costs nothing to enter.
        """
        self._stage = stage
        self._colour = colour
        self._paint = paint
        self._chunks: dict[Cell, tuple[int, list[Mark]]] = {}

    def stamp(
        self, name: str, x: float, y: float, angle: float = 0, alpha: float = 1, phase: float = 0
    ) -> None:
        """Adds a sprite for good."""
        pictures = self._stage.pack.sprites[name]
        number = pictures[int(phase * len(pictures)) % len(pictures)]
        picture = self._stage.atlas.pictures[number]
        reach = (math.hypot(picture.width, picture.height) + math.hypot(picture.left, picture.top)) / DENSITY
        for column, row in _covering(x - reach, y - reach, 2 * reach, 2 * reach):
            _, marks = self._chunk(column, row)
            marks.append(Sprite(number, x - column * CHUNK, y - row * CHUNK, angle, 1, alpha))

    def fill(self, x: float, y: float, width: float, height: float, colour: int) -> None:
        """Adds a plain rectangle for good."""
        for column, row in _covering(x, y, width, height):
            _, marks = self._chunk(column, row)
            marks.append(Box(x - column * CHUNK, y - row * CHUNK, width, height, colour))

    def draw(self, frame: Frame) -> None:
        """Covers the screen, or as much of it as the frame is clipped to."""
        (x, y), clip = frame.origin, frame.clip
        for column, row in _covering(clip.x - x, clip.y - y, clip.width - 1, clip.height - 1):
            key, marks = self._chunk(column, row)
            frame.marks.append(Chunk(key, int(x) + column * CHUNK, int(y) + row * CHUNK, marks))

    def _chunk(self, column: int, row: int) -> tuple[int, list[Mark]]:
        if (column, row) not in self._chunks:
            frame = self._stage.blank()
            frame.marks.append(Box(0, 0, CHUNK, CHUNK, self._colour))
            with frame.shifted(-column * CHUNK, -row * CHUNK):
                self._paint(frame, column * CHUNK, row * CHUNK)
            self._chunks[column, row] = next(_keys), frame.marks
        return self._chunks[column, row]


def _covering(x: float, y: float, width: float, height: float) -> list[Cell]:
    return [
        (column, row)
        for row in range(int(y // CHUNK), int((y + height) // CHUNK) + 1)
        for column in range(int(x // CHUNK), int((x + width) // CHUNK) + 1)
    ]
