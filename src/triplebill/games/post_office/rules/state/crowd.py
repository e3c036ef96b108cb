"""Finding who is near a place, without looking at everyone."""

from collections.abc import Iterable
from typing import Generic, TypeVar

from triplebill.games.post_office.rules.state.bodies import Place

_SQUARE = 80
_MOST_IN_A_SQUARE = 12
"""More than can stand there. The rest of a heap that a level has piled on one spot are hidden by these."""
_MOVES_A_TICK = 28
"""The most pixels that anything does."""
Member = TypeVar("Member", bound=Place)


class Crowd(Generic[Member]):
    """It is good for the rest of the tick in which it is made."""

    def __init__(self, members: Iterable[Member]) -> None:
        self._squares: dict[tuple[float, float], list[Member]] = {}
        for member in members:
            square = self._squares.setdefault((member.x // _SQUARE, member.y // _SQUARE), [])
            if len(square) < _MOST_IN_A_SQUARE:
                square.append(member)

    def near(self, at: Place, reach: float) -> list[Member]:
        """Those whose middles are no further than that, across or down."""
        x, y, squares, margin = at.x, at.y, self._squares, reach + _MOVES_A_TICK
        if not squares:
            return []
        columns = range(int((x - margin) // _SQUARE), int((x + margin) // _SQUARE) + 1)
        return [
            member
            for row in range(int((y - margin) // _SQUARE), int((y + margin) // _SQUARE) + 1)
            for column in columns
            for member in squares.get((column, row), ())
            if abs(member.x - x) <= reach and abs(member.y - y) <= reach
        ]
