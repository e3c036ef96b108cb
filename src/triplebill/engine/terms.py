"""Words that every game's rules use in the same way."""

from typing import Literal, get_args

Outcome = Literal["playing", "won", "lost"]
Difficulty = Literal["easy", "normal", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
