"""What a game says about its saves. The shell does the storing."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from triplebill.engine.sim.events import Event
from triplebill.engine.sim.setup import Setup

SAVE_FORMAT = 2


class DamagedSaveError(Exception):
    """A save holds a value that no game could have written."""


def require(condition: object, what: str) -> None:
    """For `resume` to check a value with."""
    if not condition:
        raise DamagedSaveError(what)


class _HasLevel(Protocol):
    @property
    def level(self) -> int: ...


World = TypeVar("World")
Saved = TypeVar("Saved", bound=_HasLevel)


@dataclass(frozen=True, kw_only=True)
class SaveSpec(Generic[World, Saved]):
    schema: type[Saved]
    """A msgspec type of its own, which shares no struct with the live state."""
    capture: Callable[[World], Saved | None]
    """What Continue would bring back if the player quit now. None once there is nothing to go back to."""
    resume: Callable[[Saved, Setup], World]
    """Raises `DamagedSaveError` if the save is at fault, and `BadInputError` if the level files are."""
    migrations: Mapping[int, Callable[[Any], Any]]
    """For each older format, a function from its decoded JSON to that of the next format."""
    saved_after: tuple[type[Event], ...] = ()
    """Events that are worth saving at once, besides the start and the end of a level."""
