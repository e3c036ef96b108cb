"""What has been counted in one game so far. It is stored with the save, so it lasts through Continue."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from triplebill.engine.sim.grade import Grade

_LARGEST = 1 << 53
Count = Annotated[int, Meta(ge=0, lt=_LARGEST)]
Points = Annotated[int, Meta(gt=-_LARGEST, lt=_LARGEST)]
LevelNumber = Annotated[int, Meta(ge=1, lt=_LARGEST)]
Initials = Annotated[str, Meta(pattern=r"^[A-Z.]{0,3}\Z")]


class Split(Struct, frozen=True, array_like=True):
    """A level that was cleared."""

    level: LevelNumber
    ticks: Count
    """On that level's own clock."""
    score: Points
    """Of the whole game, by then."""
    grade: Grade


class Rival(Struct, frozen=True):
    """Whoever set a challenge, and the mark to beat."""

    initials: Initials
    score: Points
    splits: tuple[Split, ...] = ()

    @property
    def name(self) -> str:
        return self.initials or "Your friend"


class RunStats(Struct):
    """Counts are by the ids of a game's own `Stat`."""

    game: dict[str, Count] = {}
    level: dict[str, Count] = {}
    level_number: Count = 0
    """Of the level that is being counted, or 0 until one has started."""
    level_ticks: Count = 0
    has_whole_game: bool = False
    has_whole_level: bool = False
    """Whether counting began with the game, and with the level. If not, a count of 0 proves nothing."""
    is_edited: bool = False
    """Whether any of it was played on levels that had been changed."""
    splits: list[Split] = []
    rival: Rival | None = None

    def copy(self) -> "RunStats":
        return replace(self, game=dict(self.game), level=dict(self.level), splits=list(self.splits))
