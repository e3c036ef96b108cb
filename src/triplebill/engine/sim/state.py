"""What every game's state has: an outcome, a queue of events, and a link to its content."""

from functools import cached_property
from typing import Generic, Self, TypeVar

from msgspec import Struct

from triplebill.engine.sim.events import Event
from triplebill.engine.sim.setup import Outcome

Content = TypeVar("Content")


class GameState(Struct, Generic[Content], dict=True, kw_only=True):
    """A tree of plain data. Only its fields are in a snapshot: the content and the events are not."""

    outcome: Outcome = "playing"

    @property
    def level(self) -> int:
        raise NotImplementedError

    @property
    def score(self) -> int:
        raise NotImplementedError

    @cached_property
    def content(self) -> Content:
        """The levels that this game is played on. They never change, and the state names them by id."""
        raise RuntimeError("a new state needs `with_content`")

    def with_content(self, content: Content) -> Self:
        self.content = content
        return self

    @cached_property
    def _events(self) -> list[Event]:
        return []

    def emit(self, event: Event) -> None:
        self._events.append(event)

    def take_events(self) -> list[Event]:
        """Empties the queue."""
        events, self._events = self._events, []
        return events
