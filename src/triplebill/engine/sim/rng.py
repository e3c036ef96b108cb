"""A random stream whose whole state is one number, so that it saves with the rest of a game."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec import Struct

T = TypeVar("T")
_MASK = 0xFFFFFFFF


class Rng(Struct):
    """A Weyl sequence passed through an integer hash. Any whole number will do as the seed."""

    state: int

    def random(self) -> float:
        """From 0 up to, but not including, 1."""
        self.state = bits = (self.state + 0x9E3779B9) & _MASK
        bits = (bits ^ bits >> 16) * 0x21F0AAAD & _MASK
        bits = (bits ^ bits >> 15) * 0x735A2D97 & _MASK
        return (bits ^ bits >> 15) / (_MASK + 1)

    def uniform(self, low: float, high: float) -> float:
        return low + (high - low) * self.random()

    def within(self, most: float) -> float:
        """From `-most` to `most`."""
        return self.uniform(-most, most)

    def between(self, low: int, high: int) -> int:
        """A whole number, both ends included."""
        return low + int(self.random() * (high - low + 1))

    def happens(self, likelihood: float) -> bool:
        return self.random() < likelihood

    def pick(self, options: Sequence[T]) -> T:
        return options[self.between(0, len(options) - 1)]

    def shuffled(self, options: Sequence[T]) -> list[T]:
        return sorted(options, key=lambda _: self.random())
