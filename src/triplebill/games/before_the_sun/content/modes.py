"""The modes and the difficulties."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.setup import Difficulty
from triplebill.games.before_the_sun.content.street import FINISHING_PERCENT


class NightMode(StrEnum):
    STANDARD = "standard"
    ALL_OR_NOTHING = "all-or-nothing"


@dataclass(frozen=True)
class ModeSpec:
    description: str
    death_scores_zero: bool = False


MODES: Mapping[NightMode, ModeSpec] = {
    NightMode.STANDARD: ModeSpec(
        f"What you bank is yours, even if you are nicked. Rob all six for a {FINISHING_PERCENT}% bonus."
    ),
    NightMode.ALL_OR_NOTHING: ModeSpec(
        "Rob all six houses or score nothing: if you are nicked, even what you have banked is lost.",
        death_scores_zero=True,
    ),
}


@dataclass(frozen=True)
class DifficultySpec:
    danger: float
    """Scales how many ghosts and hazards there are."""
    jumpiness: float
    """Scales how much a noise stirs sleepers and ghosts."""
    police_countdown: int
    safety: int
    """The ticks after a hit for which Dan cannot be hurt."""
    haste: float
    """Scales the speed of every chase."""
    stuns: float
    """Scales how long a blow of Dan's stuns for. The shorter that is, the longer until another will."""
    more_watchers: int
    """Added to each house's after the first."""
    first_heat: int
    """What the night begins with."""
    tea_left_out_from: int
    """The first house with a cup of tea in plain sight, besides the one that is in its furniture."""


DIFFICULTIES: Mapping[Difficulty, DifficultySpec] = {
    "easy": DifficultySpec(
        danger=0.6,
        jumpiness=0.7,
        police_countdown=seconds(35),
        safety=seconds(3),
        haste=0.92,
        stuns=1.3,
        more_watchers=0,
        first_heat=0,
        tea_left_out_from=2,
    ),
    "normal": DifficultySpec(
        danger=1.0,
        jumpiness=1.0,
        police_countdown=seconds(20),
        safety=seconds(2),
        haste=1.0,
        stuns=1.0,
        more_watchers=0,
        first_heat=0,
        tea_left_out_from=3,
    ),
    "hard": DifficultySpec(
        danger=1.4,
        jumpiness=1.3,
        police_countdown=seconds(14),
        safety=seconds(1.5),
        haste=1.4,
        stuns=0.4,
        more_watchers=1,
        first_heat=2,
        tea_left_out_from=6,
    ),
}
