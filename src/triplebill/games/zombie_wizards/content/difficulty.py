"""What each difficulty makes of the wizards, and what a second player does."""

from collections.abc import Mapping
from dataclasses import dataclass

from triplebill.engine.sim.setup import Difficulty


@dataclass(frozen=True, slots=True)
class DifficultySpec:
    """Each number is a multiple of what holds on normal."""

    lull: float
    """The time between attacks."""
    speed: float
    """Of the wizards' shots and of their march."""
    damage: float
    potions_are_scarce: bool = False
    """Only one wizard in a chamber then carries a flask."""


DIFFICULTY: Mapping[Difficulty, DifficultySpec] = {
    "easy": DifficultySpec(lull=1.4, speed=0.8, damage=2 / 3),
    "normal": DifficultySpec(lull=1, speed=1, damage=1),
    "hard": DifficultySpec(lull=0.35, speed=1.6, damage=5 / 3, potions_are_scarce=True),
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Pressure:
    """How hard the wizards press. Each but the last is a multiple of its usual value."""

    lull: float = 1
    """The time between a formation's attacks."""
    at_once: int = 1
    """How many of it may be winding up."""
    boss_rests: float = 1
    """Of a lieutenant or the grandmaster."""
    lieutenant_health: float = 1
    reinforcing: float = 1
    """For how long the grandmaster replaces his minions."""
    encores: int = 0
    """How many more times the waves that file in come round."""


PRESSURE: Mapping[int, Pressure] = {
    1: Pressure(),
    2: Pressure(lull=0.32, at_once=2, boss_rests=0.25, lieutenant_health=2, reinforcing=1.7, encores=1),
}
"""By the number of players."""
