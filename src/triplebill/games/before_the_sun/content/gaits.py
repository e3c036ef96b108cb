"""How fast Dan goes, and how much noise that makes. A foe's gait only chooses its animation."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from triplebill.engine.space.grid import tiles


class Gait(StrEnum):
    STILL = "still"
    CREEP = "creep"
    WALK = "walk"
    RUN = "run"


@dataclass(frozen=True)
class GaitSpec:
    speed: float
    """In pixels a tick."""
    carries: float
    """How far a footstep on bare boards is heard."""


GAITS: Mapping[Gait, GaitSpec] = {
    Gait.STILL: GaitSpec(speed=0, carries=0),
    Gait.CREEP: GaitSpec(speed=1.4, carries=tiles(0.9)),
    Gait.WALK: GaitSpec(speed=2.7, carries=tiles(3.6)),
    Gait.RUN: GaitSpec(speed=4.3, carries=tiles(8)),
}
RUNS_WITH_A_PRIZE = 3.2
"""In pixels a tick. Most pursuers are faster, so it does not pay to smash, grab and run."""
