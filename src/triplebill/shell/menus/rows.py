"""The two kinds of row that a menu can have."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass


@dataclass
class Button:
    label: str
    act: Callable[[], object]
    detail: str = ""
    """A second, smaller line."""


@dataclass
class Selector:
    """Steps through some values."""

    title: str
    values: Sequence[str]
    index: int = 0
    on_change: Callable[[int], None] = lambda _: None
    wraps: bool = True
    """A scale, such as a volume, stops at its ends instead."""

    @property
    def label(self) -> str:
        return f"{self.title}: {spoken(self.values[self.index])}"

    def can_step(self, step: int) -> bool:
        return self.wraps or 0 <= self.index + step < len(self.values)

    def act(self, step: int = 1) -> None:
        if self.can_step(step):
            self.index = (self.index + step) % len(self.values)
            self.on_change(self.index)


Row = Button | Selector


def count_details(rows: Sequence[Row]) -> int:
    return sum(isinstance(row, Button) and bool(row.detail) for row in rows)


def spoken(name: str) -> str:
    """An id, such as `all-or-nothing`, as a menu shows it."""
    return name.replace("-", " ").capitalize()
