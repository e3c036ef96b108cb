"""Hints that are each shown once, when they are first due."""

from collections.abc import Mapping

_FADE = 15


class Lessons:
    def __init__(self, shown_for: int) -> None:
        self.current = ""
        """The name of the one on the screen, if any is."""
        self._shown_for = shown_for
        self._taught: set[str] = set()
        self._left = 0

    @property
    def alpha(self) -> float:
        return min(1, self._left / _FADE)

    def tick(self, due: Mapping[str, bool]) -> None:
        """The first that is due takes over, once the last has had half of its time."""
        self._left = max(0, self._left - 1)
        fresh = next((name for name, is_due in due.items() if is_due and name not in self._taught), None)
        if fresh and self._left <= self._shown_for // 2:
            self._taught.add(fresh)
            self.current, self._left = fresh, self._shown_for
        elif not self._left:
            self.current = ""

    def hold(self, ticks: int) -> None:
        """Keeps the current one for at least this much longer."""
        self._left = max(self._left, ticks)
