"""What the rules report. Views, bots and `sim --events` read these; the rules never call out."""

import re

from msgspec import Struct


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
