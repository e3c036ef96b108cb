"""What a formation does besides march."""

from collections.abc import Mapping
from enum import StrEnum

from triplebill.engine.sim.clock import seconds
from triplebill.games.zombie_wizards.content.units import per_second

MANOEUVRE_EVERY = seconds(4.5)
"""From the end of one to the start of the next."""
DIVE_WARNING = seconds(0.9)
DIVE_SPEED = per_second(450)
BATS_A_CHAMBER = 2
BAT_FLIES_AT = 104
BAT_RADIUS = 26


class Manoeuvre(StrEnum):
    DIVE = "dive"
    """One wizard peels off, and swoops on a player."""
    BAT = "bat"
    WHEEL = "wheel"
    SPLIT = "split"
    CHARGE = "charge"
    """A whole column dives straight down the room."""
    SWELL = "swell"
    PINCER = "pincer"
    """Both flanks dive at once, to either side of a player, and the middle comes after."""
    ORBIT = "orbit"
    """Minions circle their master."""


HELD_FOR: Mapping[Manoeuvre, int] = {
    Manoeuvre.WHEEL: seconds(8),
    Manoeuvre.SPLIT: seconds(6),
    Manoeuvre.SWELL: seconds(7),
    Manoeuvre.ORBIT: seconds(6),
}
"""For those that are a shape which the whole formation takes up."""
