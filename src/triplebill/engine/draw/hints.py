"""Shows one hint at a time, when it is due, in the words of the player's own device."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.seats import prompt_each
from triplebill.engine.input.controls import Controls
from triplebill.engine.input.wording import Words
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.events import Event

World = TypeVar("World")
_SHOWN_FOR = seconds(5.5)
_FADE = seconds(0.25)
_LETTERS_A_SECOND = 17


@dataclass(frozen=True, eq=False)
class Hint(Generic[World]):
    """A row of a game's table of hints. Earlier rows come first."""

    words: Words
    """`{fire}` stands for that action's key: see `Controls.phrase`."""
    due: Callable[[World, Sequence[Event]], bool]
    until: Callable[[World, Sequence[Event]], bool] | None = None
    """Says that the player has learnt it. With this, it shows whenever it is due; without, just once."""
    true_while: Callable[[World], bool] = lambda _: True
    """It is neither begun nor left showing while what it says would be wrong."""


class HintQueue(Generic[World]):
    def __init__(self, people: Sequence[Controls], hints: Sequence[Hint[World]]) -> None:
        self._people = people
        self._waiting = list(hints)
        self._timed: Hint[World] | None = None
        self._standing: Hint[World] | None = None
        self._ticks_left = 0

    @property
    def words(self) -> str:
        """What is on the screen, if anything, as the first person reads it."""
        hint = self._timed or self._standing
        return self._people[0].phrase(hint.words) if hint else ""

    def say(self, words: Words) -> None:
        """Shows a hint that is not in the table, at once."""
        self._timed, self._ticks_left = Hint(words, lambda _world, _events: True), _SHOWN_FOR

    def update(self, world: World, events: Sequence[Event]) -> None:
        """A new one-off hint takes over once there has been time to read the last."""
        self._ticks_left = (
            max(0, self._ticks_left - 1) if self._timed and self._timed.true_while(world) else 0
        )
        self._waiting = [hint for hint in self._waiting if not (hint.until and hint.until(world, events))]
        due = [hint for hint in self._waiting if hint.due(world, events) and hint.true_while(world)]
        self._standing = next((hint for hint in due if hint.until), None)
        fresh = next((hint for hint in due if not hint.until), None)
        if fresh and self._is_read():
            self._waiting.remove(fresh)
            self._timed, self._ticks_left = fresh, _SHOWN_FOR
        elif not self._ticks_left:
            self._timed = None

    def draw(self, frame: Frame, x: float, y: float, size: int = 18) -> None:
        if frame.shows_hints and self.words and (hint := self._timed or self._standing):
            alpha = min(1, self._ticks_left / _FADE) if self._timed else 1
            prompt_each(frame, self._people, hint.words, x, y, size, alpha=alpha)

    def _is_read(self) -> bool:
        if not self._ticks_left:
            return True
        reading = seconds(len(self.words) / _LETTERS_A_SECOND)
        return _SHOWN_FOR - self._ticks_left >= max(reading, _SHOWN_FOR // 2)
