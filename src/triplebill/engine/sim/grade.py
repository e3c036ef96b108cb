"""How well a level was played."""

from enum import StrEnum


class Grade(StrEnum):
    """The best first."""

    S = "S"
    A = "A"
    B = "B"
    C = "C"
    D = "D"

    @property
    def rank(self) -> int:
        """0 for the best."""
        return list(Grade).index(self)
