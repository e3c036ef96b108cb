"""What can happen in Post Office, besides the engine's events. `who` is the id of a body."""

from triplebill.engine.sim.events import Event, Located
from triplebill.games.post_office.content.bodies import BodyKind
from triplebill.games.post_office.content.pickups import Pickup
from triplebill.games.post_office.content.projectiles import Lob, Projectile
from triplebill.games.post_office.content.props import Prop
from triplebill.games.post_office.content.signatures import Signature
from triplebill.games.post_office.content.weapons import Weapon

Cause = Weapon | Projectile | Lob | Prop | Signature
"""Whatever can hurt."""


class Fired(Located, frozen=True):
    """Or swung."""

    who: int
    source: BodyKind
    weapon: Weapon
    angle: float


class Beaten(Located, frozen=True):
    who: int
    source: BodyKind
    target: BodyKind
    angle: float
    points: int


class Ricochet(Located, frozen=True):
    """A shot met something that it could not hurt."""

    source: BodyKind
    angle: float


class Blocked(Located, frozen=True):
    """A boss's shield took a blow."""

    who: int
    angle: float


class Swatted(Located, frozen=True):
    """The hammer knocked a shot out of the air."""


class FuseLit(Located, frozen=True):
    pass


class Exploded(Located, frozen=True):
    cause: Cause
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
    seat: int
    kind: Pickup
    amount: int
    new_weapon: bool


class Switched(Event, frozen=True):
    seat: int
    weapon: Weapon


class Clicked(Event, frozen=True):
    """The trigger of an empty gun was pulled."""

    seat: int
    weapon: Weapon


class LifeLost(Located, frozen=True):
    seat: int
    lives: int


class Respawned(Located, frozen=True):
    seat: int


class BossMet(Located, frozen=True):
    pass


class BossWarned(Located, frozen=True):
    pass


class SignatureUsed(Located, frozen=True):
    """One beat of a signature attack."""

    signature: Signature


class BossWinded(Located, frozen=True):
    pass


class ElevatorTried(Located, frozen=True):
    """A player has found it locked."""


class ElevatorOpened(Located, frozen=True):
    pass
