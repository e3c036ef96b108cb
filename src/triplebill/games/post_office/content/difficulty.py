"""What each difficulty changes, and what a second player does."""

from collections.abc import Mapping
from dataclasses import dataclass

from triplebill.engine.sim.setup import Difficulty


@dataclass(frozen=True, kw_only=True)
class DifficultySpec:
    damage: float
    """The share of a blow's damage that a player takes."""
    shot_speed: float = 1
    """Of the army's shots, against their usual speed."""
    healing: float = 1
    """The share of a first-aid kit or of armour that a player gets."""


DIFFICULTIES: Mapping[Difficulty, DifficultySpec] = {
    "easy": DifficultySpec(damage=0.2),
    "normal": DifficultySpec(damage=0.4),
    "hard": DifficultySpec(damage=0.8, shot_speed=1.3, healing=0.55),
}


@dataclass(frozen=True, kw_only=True)
class Pressure:
    """How hard the army presses. Each is against its usual value."""

    rests: float = 1
    """Between one enemy's attacks."""
    boss_pace: float = 1
    damage: float = 1


PRESSURE: Mapping[int, Pressure] = {1: Pressure(), 2: Pressure(rests=0.6, boss_pace=1.25, damage=1.7)}
"""By the number of players."""
