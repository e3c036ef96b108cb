"""What can happen in Post Office. `who` is the id of a body; the player's is 0."""

from triplebill.engine.sim.events import Event, Located


class Fired(Located, frozen=True):
    who: int
    source: str
    weapon: str
    angle: float


class Beaten(Located, frozen=True):
    who: int
    source: str
    target: str
    angle: float
    points: int


class Ricochet(Located, frozen=True):
    """A shot met something that it could not hurt."""

    source: str
    angle: float


class Blocked(Located, frozen=True):
    """A boss's shield took a blow."""

    angle: float


class Swatted(Located, frozen=True):
    """The hammer knocked a shot out of the air."""


class FuseLit(Located, frozen=True):
    pass


class Exploded(Located, frozen=True):
    cause: str
    radius: float


class Splashed(Located, frozen=True):
    pass


class Shattered(Located, frozen=True):
    angle: float


class DoorOpened(Located, frozen=True):
    pass


class Alerted(Located, frozen=True):
    who: int


class TookAim(Located, frozen=True):
    who: int


class Panicked(Located, frozen=True):
    who: int


class InnocentHarmed(Located, frozen=True):
    points: int


class Collected(Located, frozen=True):
    kind: str
    amount: int
    new_weapon: bool


class Switched(Event, frozen=True):
    weapon: str


class Clicked(Event, frozen=True):
    weapon: str


class LifeLost(Located, frozen=True):
    lives: int


class Respawned(Located, frozen=True):
    pass


class BossMet(Located, frozen=True):
    pass


class BossWarned(Located, frozen=True):
    pass


class SignatureUsed(Located, frozen=True):
    """One beat of a signature attack: a throw, a ring, the start of a charge."""

    signature: str


class BossWinded(Located, frozen=True):
    pass


class ElevatorOpened(Located, frozen=True):
    pass
