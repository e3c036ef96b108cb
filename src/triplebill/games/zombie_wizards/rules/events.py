"""What can happen in Zombie Wizards. `who` is the id of a body."""

from triplebill.engine.sim.events import Event, Located
from triplebill.games.zombie_wizards.content.actors import ActorKind
from triplebill.games.zombie_wizards.content.blocks import BlockKind
from triplebill.games.zombie_wizards.content.effects import Effect
from triplebill.games.zombie_wizards.content.missiles import Missile
from triplebill.games.zombie_wizards.content.pickups import Pickup
from triplebill.games.zombie_wizards.content.reasons import Cause, Defeat, Refusal
from triplebill.games.zombie_wizards.content.rooms import Scene
from triplebill.games.zombie_wizards.content.schools import School
from triplebill.games.zombie_wizards.content.spells import Spell
from triplebill.games.zombie_wizards.content.weapons import Weapon
from triplebill.games.zombie_wizards.content.zones import ZoneKind


class Fired(Located, frozen=True):
    who: int
    missile: Missile
    weapon: Weapon | None = None
    """A player's."""


class WoundUp(Located, frozen=True):
    spell: Spell | None


class Cast(Located, frozen=True):
    """This one is public."""

    who: int
    source: ActorKind
    spell: Spell


class Interrupted(Located, frozen=True):
    spell: Spell | None


class Backlash(Located, frozen=True):
    """Voodoo ran to a player from the wizard who stands here."""

    seat: int


class Afflicted(Located, frozen=True):
    who: int
    target: ActorKind
    effect: Effect


class Drank(Located, frozen=True):
    who: int
    source: ActorKind


class SpentCharge(Event, frozen=True):
    seat: int


class Healed(Located, frozen=True):
    target: ActorKind
    amount: float


class Slain(Located, frozen=True):
    who: int
    target: ActorKind
    cause: Cause
    points: int


class Dispelled(Located, frozen=True):
    """A wizard's decoy was struck, or faded."""


class Raised(Located, frozen=True):
    pass


class Struck(Located, frozen=True):
    """A shot met something."""

    missile: Missile
    burst: float = 0


class Deflected(Located, frozen=True):
    """A blow did nothing to ice or a ward."""

    by_ice: bool = False


class Reflected(Located, frozen=True):
    pass


class Crumbled(Located, frozen=True):
    block: BlockKind


class Erupted(Located, frozen=True):
    """A zone's warning ran out."""

    zone: ZoneKind


class Teleported(Located, frozen=True):
    to_x: float
    to_y: float


class Dashed(Located, frozen=True):
    seat: int


class Marched(Event, frozen=True):
    """The formation stepped down."""


class SwitchedSchool(Event, frozen=True):
    seat: int


class SwitchedWeapon(Event, frozen=True):
    seat: int


class Refused(Event, frozen=True):
    seat: int
    reason: Refusal


class Collected(Located, frozen=True):
    seat: int
    pickup: Pickup
    weapon: Weapon | None = None
    """The one that a chest held."""


class OrbDropped(Located, frozen=True):
    pass


class OrbCracked(Located, frozen=True):
    pass


class OrbBroken(Located, frozen=True):
    schools: tuple[School, ...]
    """Those that were new."""
    mana: int


class Entered(Event, frozen=True):
    scene: Scene


class PhaseBegan(Event, frozen=True):
    phase: int
    """Counted from 1."""


class WardFell(Located, frozen=True):
    pass


class Lost(Event, frozen=True):
    reason: Defeat
