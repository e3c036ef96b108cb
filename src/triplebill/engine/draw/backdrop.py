"""Scenery that is drawn once, in chunks that a host keeps. Commands can be added later, as stains are."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import Generic, TypeVar

from triplebill.engine.draw.atlas import DENSITY
from triplebill.engine.draw.commands import CHUNK, HEIGHT, INK, WIDTH, Box, Chunk, DrawCommand, Sprite
from triplebill.engine.draw.context import ViewContext
from triplebill.engine.draw.frame import Frame
from triplebill.engine.space.grid import Cell

Place = TypeVar("Place")
_keys = count()
_COMMANDS_A_FRAME = 80
_PLACES_KEPT = 6


@dataclass(slots=True)
class _BackdropChunk:
    key: int
    commands: list[DrawCommand]
    sent: int = 0
    """How many of its commands a host has been given."""


class Backdrop:
    def __init__(self, context: ViewContext, colour: int, paint: Callable[[Frame, int, int], None]) -> None:
        """`paint(frame, x, y)` draws whatever shows in the chunk whose top left is (x, y).

        It is called when that chunk is first needed, so a large map costs nothing to enter.
        """
        self._context = context
        self._sprites = context.new_frame().pack.sprites
        self._colour = colour
        self._paint = paint
        self._chunks: dict[Cell, _BackdropChunk] = {}

    def stamp(
        self, name: str, x: float, y: float, angle: float = 0, alpha: float = 1, phase: float = 0
    ) -> None:
        """Adds a sprite for good."""
        pictures = self._sprites[name]
        number = pictures[int(phase * len(pictures)) % len(pictures)]
        picture = self._context.atlas.pictures[number]
        reach = (math.hypot(picture.width, picture.height) + math.hypot(picture.left, picture.top)) / DENSITY
        for column, row in _covering(x - reach, y - reach, 2 * reach, 2 * reach):
            commands = self._chunk(column, row).commands
            commands.append(Sprite(number, x - column * CHUNK, y - row * CHUNK, angle, 1, alpha))

    def fill(self, x: float, y: float, width: float, height: float, colour: int) -> None:
        """Adds a plain rectangle for good."""
        for column, row in _covering(x, y, width, height):
            commands = self._chunk(column, row).commands
            commands.append(Box(x - column * CHUNK, y - row * CHUNK, width, height, colour))

    def draw(self, frame: Frame) -> None:
        """Covers the screen, or as much of it as the frame is clipped to."""
        (x, y), clip = frame.origin, frame.clip
        for column, row in _covering(clip.x - x, clip.y - y, clip.width - 1, clip.height - 1):
            chunk = self._chunk(column, row)
            chunk.sent = len(chunk.commands)
            frame.commands.append(
                Chunk(chunk.key, int(x) + column * CHUNK, int(y) + row * CHUNK, chunk.commands)
            )

    def prepare(self, frame: Frame, x: float = 0, y: float = 0, margin: float = 0) -> bool:
        """Gives the host a little of the screenful at (x, y), out of sight. False once it has it all.

        Called each frame before that place is shown, it spares the frame that shows it from a stall.
        """
        for cell in _covering(x - margin, y - margin, WIDTH + 2 * margin - 1, HEIGHT + 2 * margin - 1):
            chunk = self._chunks.get(cell)
            if not chunk:
                self._chunk(*cell)
                return True
            if chunk.sent < len(chunk.commands):
                chunk.sent = min(len(chunk.commands), chunk.sent + _COMMANDS_A_FRAME)
                frame.commands.append(Chunk(chunk.key, -CHUNK, -CHUNK, chunk.commands[: chunk.sent]))
                return True
        return False

    def _chunk(self, column: int, row: int) -> _BackdropChunk:
        if (column, row) not in self._chunks:
            frame = self._context.new_frame()
            frame.commands.append(Box(0, 0, CHUNK, CHUNK, self._colour))
            with frame.shifted(-column * CHUNK, -row * CHUNK):
                self._paint(frame, column * CHUNK, row * CHUNK)
            self._chunks[column, row] = _BackdropChunk(next(_keys), frame.commands)
        return self._chunks[column, row]


class Backdrops(Generic[Place]):
    """One for each of the places that were last asked for. An edited place is another place."""

    def __init__(self, context: ViewContext, paint: Callable[[Place, Frame, int, int], None]) -> None:
        self._context = context
        self._paint = paint
        self._kept: dict[int, tuple[Place, Backdrop]] = {}

    def of(self, place: Place) -> Backdrop:
        kept = self._kept.pop(id(place), None)
        backdrop = kept[1] if kept else Backdrop(self._context, INK, partial(self._paint, place))
        self._kept[id(place)] = place, backdrop  # Holding the place keeps its id from being used again.
        if len(self._kept) > _PLACES_KEPT:
            del self._kept[next(iter(self._kept))]
        return backdrop


def _covering(x: float, y: float, width: float, height: float) -> list[Cell]:
    return [
        (column, row)
        for row in range(int(y // CHUNK), int((y + height) // CHUNK) + 1)
        for column in range(int(x // CHUNK), int((x + width) // CHUNK) + 1)
    ]
