"""What each difficulty makes of the wizards."""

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
