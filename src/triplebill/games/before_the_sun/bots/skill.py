"""How a bot goes about it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Skill:
    reaction: int
    """How many ticks old its picture of everyone else is."""
    weighs_noise: bool
    """Whether it thinks about who will hear before it makes a noise."""
    sneaks: bool
    """If not, it runs everywhere."""
    flees: bool
    """If not, it fights whoever it meets, and stays until the house is bare."""
    aim_error: float = 0
    """The most pixels by which it misjudges where a foe is when it strikes."""
