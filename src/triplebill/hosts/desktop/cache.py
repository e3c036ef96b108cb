"""Keeps images that were slow to make, within a budget."""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

from pygame import Surface
from pygame._sdl2.video import Texture

Key = TypeVar("Key", bound=Hashable)
Image = TypeVar("Image", Surface, Texture)
Stamp = tuple[Image, float, float]
"""An image with premultiplied alpha, and where its top left lies from the point that it is drawn at."""


class StampCache(dict[Key, Stamp[Image]], Generic[Key, Image]):
    """When the budget is spent, the stamps become an older generation, and only those used again survive.

    A hit is a plain dictionary look-up, with none of the bookkeeping of a least-recently-used cache.
    """

    def __init__(self, make: Callable[[Key], Stamp[Image]], megapixels: float) -> None:
        self._make: Callable[[Key], Stamp[Image]] = make
        self._budget = megapixels * 1e6
        self._spent = 0
        self._older: dict[Key, Stamp[Image]] = {}

    def __missing__(self, key: Key) -> Stamp[Image]:
        stamp = self._older.pop(key, None) or self._make(key)
        self._spent += stamp[0].width * stamp[0].height + 100
        if self._spent > self._budget:
            self._older, self._spent = dict(self), 0
            self.clear()
        self[key] = stamp
        return stamp
