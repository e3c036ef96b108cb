"""Words that every game's rules use in the same way."""

from pathlib import Path
from typing import Literal, get_args

from msgspec import Struct

Outcome = Literal["playing", "won", "lost"]
Difficulty = Literal["easy", "normal", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)


class Setup(Struct, frozen=True):
    """How a game is to begin."""

    seed: int = 0
    level: int | Path = 1
    difficulty: Difficulty = "normal"
    mode: str = "standard"
