"""How a game begins, and how it can end."""

from pathlib import Path
from typing import Literal, get_args

from msgspec import Struct

Outcome = Literal["playing", "won", "lost"]
Difficulty = Literal["easy", "normal", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
LARGEST_SEED = (1 << 53) - 1
"""Any JSON reader holds this exactly."""


class Setup(Struct, frozen=True):
    """How a game is to begin."""

    seed: int = 0
    level: int | Path | None = None
    """A number to start at, a file to play alone, or None for the beginning."""
    difficulty: Difficulty = "normal"
    mode: str = "standard"
    players: int = 1
    seed_chosen: bool = False
    """Whether the player asked for this seed, and so would want it again."""
    kit: str = ""
    """The id of a `StartingKit`, in place of what the first level usually begins with."""
