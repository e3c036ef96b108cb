"""What a game says about its medals, totals, grades and last card. The shell stores and shows them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from triplebill.engine.records.ghost import GhostPose
from triplebill.engine.records.medals import Costume, Medal, Moment, StartingKit
from triplebill.engine.sim.events import Event
from triplebill.engine.sim.grade import Grade

World = TypeVar("World")


class Carried(NamedTuple):
    sprite: str
    name: str


class Recap(NamedTuple):
    """The story of a finished game, in a few lines."""

    route: str = ""
    builds: Sequence[Sequence[Carried]] = ()
    """What each seat had."""
    ending: str = ""


@dataclass(frozen=True, kw_only=True)
class RecordSpec(Generic[World]):
    """A game with none of this still has high scores, replays, clips and challenges."""

    rules_id: str = ""
    """It changes whenever the same inputs would give another game."""
    count: Callable[[World, Sequence[Event]], Iterable[str]] = lambda world, events: ()
    """A stat's id for each thing that a tick's events show to have happened."""
    totals: Mapping[str, str] = field(default_factory=dict)
    """The stats that are added up over all games, with their labels."""
    medals: Sequence[Medal[World]] = ()
    clock_runs: Callable[[World], bool] = lambda _: True
    """Whether this tick counts toward the level's time."""
    grade: Callable[[Moment[World]], Grade] = lambda _: Grade.C
    """Of the level that has just been cleared."""
    is_skimped: Callable[[Moment[World]], bool] = lambda _: False
    """Whether it was cleared with its main task left undone. However quick, that makes a lesser ghost."""
    resumes_at_level_start: bool = False
    """Whether Continue begins the level again, and so its counts."""
    pose: Callable[[World], GhostPose] | None = None
    """Of the first player, for a game whose view can draw a ghost."""
    recap: Callable[[Moment[World]], Recap] = lambda _: Recap()
    """Of the tick on which the game ended."""

    @property
    def costumes(self) -> dict[str, Costume]:
        """By the id of the medal that unlocks each."""
        return {each.id: each.unlocks for each in self.medals if isinstance(each.unlocks, Costume)}

    @property
    def kits(self) -> dict[str, StartingKit]:
        """By the id of the medal that unlocks each."""
        return {each.id: each.unlocks for each in self.medals if isinstance(each.unlocks, StartingKit)}

    def kit(self, kit_id: str) -> StartingKit | None:
        return next((kit for kit in self.kits.values() if kit.id == kit_id), None)


def counted(number: int, one: str, many: str = "") -> str:
    """Such as "1 job" or "3 jobs"."""
    return f"{number:,} {one if number == 1 else many or one + 's'}"
