"""How a bot goes about it."""

from dataclasses import dataclass

LOOKS_EVERY = 3  # Ticks.


@dataclass(frozen=True, kw_only=True)
class Skill:
    reaction: int = 0
    """How many ticks old its picture of everyone else is."""
    is_careful: bool = False
    """Whether it works out who will hear and see it, peeps before it goes in, hides, and buys tools."""
    sneaks: bool = True
    """If not, it runs everywhere."""
    flees: bool = True
    """If not, it fights whoever it meets, and stays until the house is bare."""
    is_greedy: bool = True
    """If not, it leaves with the first thing that it finds."""
    aim_error: float = 0
    """The most pixels by which it misjudges where a foe is when it strikes."""
