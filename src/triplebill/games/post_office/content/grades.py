"""The grade that a floor's card is stamped with."""

from collections.abc import Mapping

from triplebill.engine.sim.grade import Grade

LEAST_MARKS: Mapping[Grade, int] = {Grade.S: 90, Grade.A: 75, Grade.B: 55, Grade.C: 35, Grade.D: 0}
"""Out of 100."""
