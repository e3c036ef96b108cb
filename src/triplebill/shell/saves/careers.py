"""What a player has done in all their games of one game: medals, totals and how far they have been."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from enum import StrEnum
from typing import TypeVar

from msgspec import Struct

from triplebill.engine.game import AnyGame
from triplebill.engine.records.medals import Costume, StartingKit
from triplebill.engine.records.stats import Count, LevelNumber
from triplebill.shell.saves.store import SaveStore, first_format

Reward = TypeVar("Reward", Costume, StartingKit)


class Total(StrEnum):
    """Those that every game has. The values are stored."""

    GAMES = "games-begun"
    WINS = "games-won"
    TICKS = "ticks-played"


class Career(Struct):
    """Ids that this version does not know are kept as they are."""

    medals: dict[str, str] = {}
    """The date on which each was won."""
    totals: dict[str, dict[str, Count]] = {}
    """By the `Profile.origin` that they were counted at."""
    reached: dict[str, LevelNumber] = {}
    """The furthest level, by mode."""
    costume: str = ""
    kit: str = ""

    def total(self, stat: str) -> int:
        return sum(counts.get(stat, 0) for counts in self.totals.values())

    def unlocked(self, rewards: Mapping[str, Reward]) -> list[Reward]:
        return [reward for medal, reward in rewards.items() if medal in self.medals]

    def chosen(self, rewards: Mapping[str, Reward], reward_id: str) -> Reward | None:
        return next((reward for reward in self.unlocked(rewards) if reward.id == reward_id), None)

    def merged(self, other: "Career") -> "Career":
        """Each origin's totals only ever grow, so the larger is the later, and merging twice adds nothing."""
        medals = other.medals | {
            medal: min(date, other.medals.get(medal, date)) for medal, date in self.medals.items()
        }
        totals = {
            origin: _larger(self.totals.get(origin, {}), other.totals.get(origin, {}))
            for origin in self.totals | other.totals
        }
        reached = _larger(self.reached, other.reached)
        return Career(medals, totals, reached, self.costume or other.costume, self.kit or other.kit)


CAREER_CODEC = first_format(Career)


class Careers:
    def __init__(self, store: SaveStore) -> None:
        self._store = store

    def of(self, game: AnyGame) -> Career:
        return self._store.load(f"career-{game.storage_key}", CAREER_CODEC) or Career()

    @contextmanager
    def changing(self, game: AnyGame) -> Iterator[Career]:
        """A change is made to what is stored now, so that it undoes none from another copy."""
        career = self.of(game)
        yield career
        self._store.save(f"career-{game.storage_key}", CAREER_CODEC, career)

    def costume(self, game: AnyGame) -> Costume | None:
        """It is worn in the game's campaigns too."""
        career = self._store.load(f"career-{game.name}", CAREER_CODEC) or Career()
        return career.chosen(game.records.costumes, career.costume)

    def kit(self, game: AnyGame) -> StartingKit | None:
        career = self.of(game)
        return career.chosen(game.records.kits, career.kit)


def _larger(one: Mapping[str, int], other: Mapping[str, int]) -> dict[str, int]:
    return {**other, **{name: max(count, other.get(name, 0)) for name, count in one.items()}}
