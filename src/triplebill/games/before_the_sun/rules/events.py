"""What can happen in a night. `who` is the id of a person; Dan's is 0."""

from triplebill.engine.sim.events import Event


class Noise(Event, frozen=True):
    room: int
    x: float
    y: float
    source: str
    cause: str
    carries: float
    """In pixels, along open paths."""


class Heard(Event, frozen=True):
    who: int
    listener: str
    cause: str


class Woke(Event, frozen=True):
    who: int
    sleeper: str
    cause: str


class Spotted(Event, frozen=True):
    who: int
    source: str


class WoundUp(Event, frozen=True):
    who: int
    source: str


class Attacked(Event, frozen=True):
    who: int
    source: str
    cause: str


class Dazed(Event, frozen=True):
    who: int
    target: str
    x: float
    y: float
    for_good: bool


class Door(Event, frozen=True):
    phase: str
    side: str


class Found(Event, frozen=True):
    thing: str
    x: float
    y: float
    taken: bool


class Dropped(Event, frozen=True):
    thing: str
    thrown: bool


class Hid(Event, frozen=True):
    inside: bool


class PoliceCalled(Event, frozen=True):
    cause: str


class PoliceArrived(Event, frozen=True):
    pass


class Entered(Event, frozen=True):
    level: int


class Left(Event, frozen=True):
    by: str
    with_loot: bool


class Banked(Event, frozen=True):
    value: int
    items: tuple[str, ...]


class Sunrise(Event, frozen=True):
    pass
