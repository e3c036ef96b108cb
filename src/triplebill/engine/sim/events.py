"""What the rules report. Views, bots and `sim --events` read these; the rules never call out."""

import re

from msgspec import Struct

PLAYER = "player"
"""What every game calls a player, as the source or the target of an event."""


def _hyphenated(name: str) -> str:
    return re.sub("(?<!^)(?=[A-Z])", "-", name).lower()


class Event(Struct, frozen=True, tag=_hyphenated):
    """In JSON, an event's `type` is its class name in lower case with hyphens."""


class Located(Event, frozen=True):
    x: float
    y: float


class LevelStarted(Event, frozen=True):
    level: int


class LevelCleared(Event, frozen=True):
    level: int


class Damage(Located, frozen=True, kw_only=True):
    who: int
    """The target's id."""
    source: str
    target: str
    amount: float
    cause: str
    absorbed: float = 0
    """How much of the amount armour or a shield took."""
    angle: float = 0
    """The direction that the blow was travelling in."""
    seat: int | None = None
    """The source's if that is a player, or else the target's, or None if neither is."""
