"""What the street knows of Dan, and what it does about it."""

from enum import StrEnum

from triplebill.engine.sim.clock import seconds

MOST_HEAT = 5
LIGHTER_SLEEP = 0.08
"""The share by which each point of heat adds to what a noise does to a sleeper."""
BEAT_FROM_HEAT = 2
BEAT = seconds(80)
"""How often the constable on the beat looks in."""
LOCKS_FROM_HEAT = 3
BOLTS = 3
"""The shoves that it takes to force a locked way out."""


class Verdict(StrEnum):
    """Whether anyone knew of a robbery, from the best to the worst."""

    NOBODY_KNEW = "nobody-knew"
    HEARD = "heard"
    SEEN = "seen"
    POLICE = "police"
