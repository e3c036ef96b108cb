"""Floating words and numbers, which make room for each other."""

import math
from dataclasses import dataclass

from triplebill.engine.draw.atlas import Atlas
from triplebill.engine.draw.frame import Frame
from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import clamp

_RISE = 0.55
"""Pixels a tick. It is the same for all, so words that start apart stay apart."""
_MARGIN = 4
_ROWS_TRIED = (0, -1, 1, -2, 2)


@dataclass(frozen=True)
class Bounds:
    """What words keep within."""

    left: float = -math.inf
    top: float = -math.inf
    right: float = math.inf


ANYWHERE = Bounds()


@dataclass(slots=True)
class _Label:
    words: str
    x: float
    y: float
    half_width: float
    size: int
    colour: int
    life: int
    age: int = 0

    def overlaps(self, other: "_Label") -> bool:
        return (
            abs(self.x - other.x) < self.half_width + other.half_width
            and abs(self.y - other.y) < (self.size + other.size) / 2
        )


class FloatingText:
    def __init__(self, atlas: Atlas, bounds: Bounds) -> None:
        self._bounds = bounds
        self._atlas = atlas
        self._shown: list[_Label] = []

    def say(self, words: str, x: float, y: float, colour: int, size: int = 20, life: float = 0.9) -> None:
        """In a crowd it takes the place of whatever is no larger, or else goes unsaid."""
        half, ticks = self._atlas.width(words, size) / 2 + _MARGIN, seconds(life)
        x, top = (
            clamp(x, self._bounds.left + half, self._bounds.right - half),
            self._bounds.top + ticks * _RISE,
        )
        places = [
            _Label(words, x, max(top, y + row * (size + _MARGIN)), half, size, colour, ticks)
            for row in _ROWS_TRIED
        ]
        new = next((place for place in places if not any(map(place.overlaps, self._shown))), places[0])
        if all(old.size <= size for old in self._shown if new.overlaps(old)):
            self._shown = [*(old for old in self._shown if not new.overlaps(old)), new]

    def update(self) -> None:
        for each in self._shown:
            each.age += 1
            each.y -= _RISE
        self._shown = [each for each in self._shown if each.age < each.life]

    def draw(self, frame: Frame) -> None:
        for each in self._shown:
            alpha = min(1, 4 * (1 - each.age / each.life))
            frame.text(each.words, each.x, each.y, each.size, each.colour, alpha=alpha)
