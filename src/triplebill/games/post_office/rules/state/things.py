"""Whatever on a floor changes, and is not a person."""

from enum import StrEnum

from msgspec import Struct

from triplebill.engine.space.grid import Cell
from triplebill.games.post_office.content.bodies import BodyKind
from triplebill.games.post_office.content.devices import Device
from triplebill.games.post_office.content.jobs import Job
from triplebill.games.post_office.content.pickups import Pickup
from triplebill.games.post_office.content.projectiles import Lob, Projectile
from triplebill.games.post_office.content.props import Prop
from triplebill.games.post_office.rules.state.bodies import SCENERY, Attacker, Place


class Shot(Place, kw_only=True):
    id: int
    kind: Projectile
    attacker: Attacker
    damage: int
    angle: float
    speed: float
    reach: float
    """How much further it can fly."""
    pull: int = 0
    """Which pull of a player's trigger it came from."""
    bounces: int = 0
    """That it has left."""
    bounced: bool = False
    banks: int = 0
    """How many mirrors have turned it."""
    passed: tuple[int, ...] = ()
    """The bodies that it has gone through."""
    intercepts: bool = False
    """Whether it shoots down the enemy's shots."""
    returning: bool = False
    """A thrown hammer, on its harmless way back."""


class Zone(Place, kw_only=True):
    """Where something lobbed will land, or has."""

    kind: Lob
    attacker: Attacker
    thrown_from: Place
    age: int = 0


class Fuse(Struct):
    ticks_left: int
    lit_by: Attacker


class Explosive(Place, kw_only=True):
    kind: Prop
    rotation: float
    fuse: Fuse | None = None


class Item(Place, kw_only=True):
    """A pickup that is lying on the floor."""

    kind: Pickup
    origin: Cell | None = None
    """Where the plan has it, or whoever carried it, or the job that paid it."""
    taken: int = 0
    """How much of it has gone to someone who had no room for it all."""
    ready_at: int = 0
    """The floor's tick from which the rest can be taken."""
    kept_for: int | None = None
    """The seat whose share it is, once either of two players has had some."""


class DeviceState(Place, kw_only=True):
    """A device that stays in its place, and that a player can change.

    Belts, presses, puddles and lasers have no state of their own: see `rules.mechanics.beats`.
    """

    kind: Device
    rotation: float = 0
    channel: str = ""
    health: int = 0
    timer: int = 0
    """Ticks for which it goes on ringing, rattling, teetering or recharging, or cannot be flipped again."""
    spent: bool = False
    """Smashed, burst, fallen or cut. A shutter is while it is open."""
    rung: bool = False
    """An alarm rings only once."""
    falls: float = 0
    """The way that a stack does."""
    set_off_by: Attacker = SCENERY


class Cart(Place, kw_only=True):
    home: Cell
    angle: float
    speed: float = 0
    pushed_by: Attacker = SCENERY
    struck: tuple[int, ...] = ()
    """The bodies that it has bowled over on this run."""
    idle: int = 0
    """Ticks since it last moved."""


class Searchlight(Place, kw_only=True):
    route: str
    corner: int = 0
    """The one that it is making for."""
    lure: Place | None = None
    """Gunfire that it is drifting toward."""
    lure_for: int = 0
    held: int = 0
    """Ticks for which someone has been in it."""
    strafing: int = 0
    resting: int = 0
    """Ticks left of each."""


class Arrival(Place, kw_only=True):
    """An enemy who has been called, and is not here yet."""

    kind: BodyKind
    placed: int
    ticks_left: int


class Seal(Struct, omit_defaults=True):
    channel: str
    round: int = 0
    """The one that is being fought. It is 0 until a player walks in."""
    shut: bool = False
    beaten: bool = False


class UsedUp(Struct):
    """A piece of a boss's arena, which will come back."""

    cell: Cell
    back_at: int


class JobStatus(StrEnum):
    OPEN = "open"
    DONE = "done"
    FAILED = "failed"


class JobState(Struct, omit_defaults=True):
    kind: Job
    needed: int
    done: int = 0
    """For a letter, 1 once it is picked up and 2 once it is delivered."""
    status: JobStatus = JobStatus.OPEN
    reward: Pickup | None = None
