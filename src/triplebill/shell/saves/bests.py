"""The best grade and time on each level, and the ghost of the best run through it."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from triplebill.engine.game import AnyGame
from triplebill.engine.records.ghost import unpack_path
from triplebill.engine.records.stats import Count
from triplebill.engine.sim.grade import Grade
from triplebill.engine.sim.setup import LARGEST_SEED, Setup
from triplebill.shell.saves.store import Codec, SaveStore


class Ghost(Struct, frozen=True):
    seed: Annotated[int, Meta(ge=-LARGEST_SEED, le=LARGEST_SEED)]
    """It lays the level out as the ghost found it."""
    ticks: Count
    path: bytes
    """As `pack_path` gives it."""
    is_skimped: bool = False


class Best(Struct, frozen=True):
    grade: Grade
    ticks: Count
    ghost: Ghost | None = None
    """It may be slower: a level that took two sittings leaves none, and a skimped one gives way."""

    def merged(self, other: "Best") -> "Best":
        grade = min(self.grade, other.grade, key=lambda grade: grade.rank)
        ghosts = filter(None, (self.ghost, other.ghost))
        ghost = min(ghosts, key=lambda ghost: (ghost.is_skimped, ghost.ticks), default=None)
        return Best(grade, min(self.ticks, other.ticks), ghost)


def _decode(_format: int, data: msgspec.Raw) -> Best:
    best = msgspec.json.decode(data, type=Best, strict=False)
    if best.ghost:
        unpack_path(best.ghost.path)
    return best


BEST_CODEC = Codec(1, _decode)


class Bests:
    """Each mode, difficulty and number of players has its own."""

    def __init__(self, store: SaveStore) -> None:
        self._store = store

    def of(self, game: AnyGame, setup: Setup, level: int) -> Best | None:
        return self._store.load(_name(game, setup, level), BEST_CODEC)

    def add(self, game: AnyGame, setup: Setup, level: int, new: Best) -> None:
        old = self.of(game, setup, level)
        if (best := old.merged(new) if old else new) != old:
            self._store.save(_name(game, setup, level), BEST_CODEC, best)


def _name(game: AnyGame, setup: Setup, level: int) -> str:
    return f"best-{game.storage_key}-{setup.mode}-{setup.difficulty}-{setup.players}p-{level}"
