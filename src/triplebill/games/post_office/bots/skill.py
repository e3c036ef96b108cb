"""What sets one bot apart from another."""

from dataclasses import dataclass

LOOKS_EVERY = 3
"""Ticks."""


@dataclass(frozen=True, kw_only=True)
class Skill:
    reaction: int
    """How many ticks old its picture of everyone else is."""
    aim_error: float
    """Degrees that its aim strays by."""
    leads_targets: bool
    shots_watched: int
    sharp_eyed: bool
    """Whether it spots an ambusher, and walks round to set up a trick."""
