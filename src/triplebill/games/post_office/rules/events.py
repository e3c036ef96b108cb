"""What can happen in Post Office, besides the engine's events. `who` is the id of a body."""

from triplebill.engine.sim.events import Event, Located
from triplebill.games.post_office.content.bodies import BodyKind, Melee
from triplebill.games.post_office.content.devices import Device
from triplebill.games.post_office.content.modes import Stuck
from triplebill.games.post_office.content.perks import Perk
from triplebill.games.post_office.content.pickups import Pickup
from triplebill.games.post_office.content.projectiles import Lob, Projectile
from triplebill.games.post_office.content.props import Prop
from triplebill.games.post_office.content.signatures import Signature
from triplebill.games.post_office.content.weapons import Weapon

Cause = Weapon | Projectile | Lob | Prop | Signature | Melee | Device | Perk
"""Whatever can hurt."""


class Fired(Located, frozen=True):
    """Or swung."""

    who: int
    source: BodyKind
    weapon: Weapon
    angle: float


class Beaten(Located, frozen=True):
    who: int
    source: BodyKind | None
    """None for the scenery."""
    target: BodyKind
    angle: float
    points: int
    """With the multiplier."""


class Ricochet(Located, frozen=True):
    """A shot met something that it could not hurt."""

    source: BodyKind | None
    angle: float


class Blocked(Located, frozen=True):
    """A boss's or a riot guard's shield took a blow."""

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
    """Any enemy's tell has begun."""

    who: int
    source: BodyKind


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


class HelpedUp(Located, frozen=True):
    seat: int
    alone: bool
    """Whether nobody came, and they got up by themselves."""


class LifeShared(Event, frozen=True):
    seat: int
    """Who was given it."""


class Forwarded(Located, frozen=True):
    """A player has been brought to their partner."""

    seat: int
    from_x: float
    from_y: float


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


# Specialists and orders.


class Attacked(Located, frozen=True):
    """A specialist's bash, pounce, dart or shot, or one round of a turret's burst."""

    who: int
    source: BodyKind
    angle: float


class Sprang(Located, frozen=True):
    """From an ambush."""

    who: int


class Dodged(Located, frozen=True):
    """A dog has jumped out of a bullet's way."""

    who: int


class ShieldKnocked(Located, frozen=True):
    """A riot guard's, by the hammer."""

    who: int


class Shouted(Located, frozen=True):
    """A supervisor has set off for an alarm, or has none and is calling for help."""

    who: int


class AlarmRaised(Located, frozen=True):
    pass


class Arriving(Located, frozen=True):
    """An enemy will be here in a moment."""


class Arrived(Located, frozen=True):
    who: int


class GotStuck(Located, frozen=True):
    who: int
    how: Stuck


# Locks and secrets.


class FoundLocked(Located, frozen=True):
    """A player has walked into a door without its keycard."""

    seat: int
    keycard: Pickup


class Unlocked(Located, frozen=True):
    keycard: Pickup


class Flipped(Located, frozen=True):
    """A switch has been."""

    channel: str
    on: bool


class ShutterMoved(Located, frozen=True):
    open: bool


class Sealed(Located, frozen=True):
    pass


class Unsealed(Located, frozen=True):
    pass


class Cracked(Located, frozen=True):
    """A thin wall has taken a shot, and still stands."""

    angle: float


class Crumbled(Located, frozen=True):
    angle: float


class SecretFound(Located, frozen=True):
    points: int


# Devices.


class DeviceStruck(Located, frozen=True):
    """It has been dented or, if a cart, a telephone, an urn or a mirror, set going."""

    kind: Device
    angle: float


class DeviceSpent(Located, frozen=True):
    """An alarm or a target is smashed, an urn has burst, a stack has landed or tape is cut."""

    kind: Device
    angle: float


class Teetered(Located, frozen=True):
    """A stack has begun to fall that way."""

    angle: float


class Restocked(Located, frozen=True):
    """A piece of a boss's arena is back."""


class CartCrashed(Located, frozen=True):
    speed: float


class Stamped(Located, frozen=True):
    """By a press."""


class Rang(Located, frozen=True):
    """One ring of a telephone."""


class BlackedOut(Located, frozen=True):
    pass


class LightsCameOn(Event, frozen=True):
    pass


class BeamLit(Located, frozen=True):
    """By the laser that is here."""


class Reflected(Located, frozen=True):
    """A mirror has turned a shot."""

    angle: float


class Spotted(Located, frozen=True):
    """A searchlight has found someone."""


class Strafed(Located, frozen=True):
    """One burst, into a searchlight."""


# Bosses.


class ShieldBroken(Located, frozen=True):
    cause: Cause


class BossRallied(Located, frozen=True):
    """Its second phase has begun."""


class ShoveWarned(Located, frozen=True):
    pass


class Shoved(Located, frozen=True):
    pass


# Jobs, each by its index in the plan.


class JobAdvanced(Located, frozen=True):
    job: int


class JobDone(Located, frozen=True):
    job: int


class JobFailed(Event, frozen=True):
    job: int


class Joined(Located, frozen=True):
    """An office worker has begun to follow a player."""

    who: int


class Escaped(Located, frozen=True):
    """By the fire exit."""

    who: int


# Perks and the multiplier.


class PerkMarked(Event, frozen=True):
    seat: int


class PerkTaken(Event, frozen=True):
    seat: int
    perk: Perk


class Refreshed(Event, frozen=True):
    """A player who has every perk gets full health and armour instead."""

    seat: int


class PerkUsed(Located, frozen=True):
    """For those that have no shot or other event to show for it."""

    perk: Perk


class Arced(Located, frozen=True):
    """A chain letter, from here to there."""

    to_x: float
    to_y: float


class MultiplierChanged(Event, frozen=True):
    seat: int
    multiplier: int
    before: int
