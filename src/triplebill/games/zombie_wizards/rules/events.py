"""What can happen in Zombie Wizards. `who` is the id of a body."""

from triplebill.engine.sim.events import Event, Located
from triplebill.engine.space.geometry import Point
from triplebill.games.zombie_wizards.content.actors import ActorKind
from triplebill.games.zombie_wizards.content.blocks import BlockKind
from triplebill.games.zombie_wizards.content.effects import Effect
from triplebill.games.zombie_wizards.content.manoeuvres import Manoeuvre
from triplebill.games.zombie_wizards.content.missiles import Missile
from triplebill.games.zombie_wizards.content.pickups import Pickup
from triplebill.games.zombie_wizards.content.reactions import Reaction
from triplebill.games.zombie_wizards.content.reasons import Cause, Defeat, Refusal
from triplebill.games.zombie_wizards.content.rooms import Scene
from triplebill.games.zombie_wizards.content.schools import School
from triplebill.games.zombie_wizards.content.spells import Spell
from triplebill.games.zombie_wizards.content.wares import Ware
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


class Fell(Located, frozen=True):
    """A player whose partner fights on."""

    seat: int


class HelpedUp(Located, frozen=True):
    seat: int
    points: int
    """The health that their partner gave."""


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


class Took(Located, frozen=True):
    """From a pedestal."""

    seat: int
    ware: Ware


class Offered(Event, frozen=True):
    """Pedestals rose."""


class RanOutOfTime(Event, frozen=True):
    """In a trap run, or on Donny's trail."""


class Shrugged(Located, frozen=True):
    """A wizard was struck by a shot of his own school."""


class Feared(Located, frozen=True):
    """A wizard was struck by a shot of the school that he fears."""


class Reacted(Located, frozen=True):
    reaction: Reaction
    reached: tuple[Point, ...]
    is_new: bool
    is_duet: bool = False
    """One player left the mark, and the other set it off."""


class Rained(Located, frozen=True):
    pass


class Manoeuvred(Event, frozen=True):
    manoeuvre: Manoeuvre


class Swooped(Located, frozen=True):
    """A diver's warning ran out."""


class WaveArrived(Event, frozen=True):
    wave: int
    """Counted from 1."""


class BatShot(Located, frozen=True):
    pass


class ChangedStance(Located, frozen=True):
    school: School


class SideFightBegan(Event, frozen=True):
    pass


class SideFightWon(Event, frozen=True):
    pass


class OpenedMenu(Event, frozen=True):
    """The wheel or the book."""

    seat: int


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
