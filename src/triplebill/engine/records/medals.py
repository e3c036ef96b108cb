"""Medals, and what they unlock. Each game has a table of them."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from triplebill.engine.records.stats import RunStats
from triplebill.engine.sim.events import Event
from triplebill.engine.sim.setup import Setup

World = TypeVar("World")


@dataclass(frozen=True)
class Costume:
    """It changes only how a player looks."""

    id: str
    title: str
    sprite: str
    """For menus. A view is told the id."""


@dataclass(frozen=True)
class StartingKit:
    """Another way to begin. `Setup.kit` names it by its id."""

    id: str
    title: str
    sprite: str
    description: str


@dataclass(frozen=True)
class Moment(Generic[World]):
    """The end of a tick on which something happened: all that a medal is judged by."""

    world: World
    events: Sequence[Event]
    setup: Setup
    stats: RunStats
    this_tick: Counter[str]
    cleared: int
    """The level that has just been cleared, or 0."""
    won: bool

    def now(self, stat: str) -> int:
        return self.this_tick[stat]

    def in_level(self, stat: str) -> int:
        return self.stats.level.get(stat, 0)

    def in_game(self, stat: str) -> int:
        return self.stats.game.get(stat, 0)

    def cleared_without(self, *stats: str) -> bool:
        return bool(self.cleared) and self.stats.has_whole_level and not any(map(self.in_level, stats))

    def cleared_within(self, ticks: int) -> bool:
        return bool(self.cleared) and self.stats.has_whole_level and self.stats.level_ticks < ticks

    def won_without(self, *stats: str) -> bool:
        return self.won and self.stats.has_whole_game and not any(map(self.in_game, stats))


@dataclass(frozen=True)
class Medal(Generic[World]):
    id: str
    """It is stored, so it never changes."""
    title: str
    how: str
    sprite: str
    earned: Callable[[Moment[World]], object]
    unlocks: Costume | StartingKit | None = None
