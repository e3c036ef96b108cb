"""Everyone on a floor."""

import math
from functools import cached_property

from msgspec import Struct

from triplebill.engine.space.geometry import Point, bearing
from triplebill.engine.space.grid import Cell, cell_at, centre
from triplebill.games.post_office.content.bodies import BODIES, ENEMIES, BodyKind, BodySpec, EnemySpec
from triplebill.games.post_office.content.bosses import BOSSES, BossKind
from triplebill.games.post_office.content.modes import (
    HELPLESS,
    UNSHIELDED,
    BossMode,
    EnemyMode,
    InnocentMode,
    Stuck,
)
from triplebill.games.post_office.content.perks import Perk
from triplebill.games.post_office.content.pickups import Pickup
from triplebill.games.post_office.content.placed import Spot
from triplebill.games.post_office.content.signatures import Signature
from triplebill.games.post_office.content.weapons import Weapon

CHARGE_A_STEP, TOP_MULTIPLIER = 100, 5


class Place(Struct, omit_defaults=True):
    x: float
    y: float

    @property
    def cell(self) -> Cell:
        return cell_at(self.x, self.y)

    def distance_to(self, other: "Place | Spot") -> float:
        return math.hypot(other.x - self.x, other.y - self.y)

    def bearing_to(self, other: "Place | Spot") -> float:
        return bearing(other.x - self.x, other.y - self.y)


def place_of(thing: Place | Spot) -> Place:
    return Place(thing.x, thing.y)


def middle_of(cell: Cell) -> Place:
    return Place(*centre(cell))


class Attacker(Struct, frozen=True, omit_defaults=True):
    """Who is to answer for a shot or a blast, which may outlast them."""

    id: int | None
    kind: BodyKind | None
    """None for the scenery."""
    seat: int | None = None
    """A player's."""
    weapon: Weapon | None = None
    """The one that a player set it off with."""

    @property
    def hostile(self) -> bool:
        return self.kind is not None and BODIES[self.kind].hostile


SCENERY = Attacker(None, None)


class Body(Place, kw_only=True, dict=True):
    id: int
    """Players count down from 0, and everyone else up from 1."""
    kind: BodyKind
    angle: float
    health: int
    push_x: float = 0
    push_y: float = 0
    """Knockback, or a slide, in pixels a tick. It dies away."""
    stuck: Stuck | None = None
    stuck_for: int = 0
    grace: int = 0
    """Ticks for which puddles, tape and beams leave them alone."""

    @cached_property
    def spec(self) -> BodySpec:
        return BODIES[self.kind]

    @property
    def as_attacker(self) -> Attacker:
        return Attacker(self.id, self.kind)


class Player(Body, kw_only=True):
    kind: BodyKind = BodyKind.PLAYER
    seat: int
    armour: int
    lives: int
    weapons: list[Weapon]
    weapon: Weapon
    ammo: dict[Weapon, int]
    """For every gun, held or not."""
    perks: list[Perk] = []
    reloading: int = 0
    ready_at: dict[Weapon, int] = {}
    """With quick-draw, the floor's tick at which each weapon that was put away can be used again."""
    heat: int = 0
    """Shots fired since the trigger was last let go."""
    flash: int = 0
    """Ticks for which their last shot shows them up in the dark."""
    charge: int = 0
    """Toward the multiplier, which rises with each `CHARGE_A_STEP`."""
    charge_holds: int = 0
    """Ticks until that begins to drain."""
    last_defeat_by: str = ""
    turning: int = 0
    """Ticks for which a turn key has been held, negative for left."""
    stride: Point = (0.0, 0.0)
    """The step that they last meant to take."""
    bumping: Cell | None = None
    """What they are walking into."""
    popped: bool = False
    """Whether their armour has broken this tick."""
    safe: int = 0
    """Ticks for which nothing can hurt."""
    down: int = 0
    """Ticks until the next life begins. With no lives left, it stays as it is."""
    helped: int = 0
    """Ticks for which a partner has been helping them up."""
    held: frozenset[str] = frozenset()
    """The last tick's buttons, to tell a press from a hold."""

    @property
    def as_attacker(self) -> Attacker:
        return Attacker(self.id, self.kind, self.seat, self.weapon)

    def place_in(self, ticks: float) -> Place:
        """If they keep going."""
        return Place(self.x + self.stride[0] * ticks, self.y + self.stride[1] * ticks)

    @property
    def unarmed(self) -> Attacker:
        """As the cause of something that no weapon set off."""
        return Attacker(self.id, self.kind, self.seat)

    @property
    def multiplier(self) -> int:
        return min(TOP_MULTIPLIER, 1 + self.charge // CHARGE_A_STEP)


class Npc(Body, kw_only=True):
    """Anyone with a mind of their own."""

    max_health: int
    timer: int = 0
    """Ticks left in the present mode."""
    path: list[Cell] = []


class Enemy(Npc, kw_only=True):
    """Anyone in the tower's army but a boss."""

    placed: int
    """Its index in the plan's enemies."""
    mode: EnemyMode = EnemyMode.GUARDING
    watching: float
    """The way that he means to face. In a turret's burst, the middle of its arc."""
    corner: int | None = None
    """Of his route, for as long as he is on patrol."""
    carries: Pickup | None = None
    roused: bool = False
    """Whether he has ever seen a player."""
    target: int = 0
    """The seat of the player whom he saw last."""
    sees_target: bool = False
    lead: Place | None = None
    """Where he last saw or heard a player."""
    errand: Cell | None = None
    """The alarm or the telephone that he is making for."""
    reloading: int = 0
    side: int = 1
    """Which way he circles his target."""
    off_guard: int = 0
    """Ticks for which a riot guard's shield is knocked aside, or a dog cannot dodge again."""
    struck_by: Attacker | None = None
    """The last time."""
    flung: bool = False
    """Whether a player's blow has sent him flying."""

    @cached_property
    def spec(self) -> EnemySpec:
        return ENEMIES[self.kind]

    @property
    def wound_up(self) -> float:
        """How far through its tell it is, from 0 to 1."""
        return 1 - self.timer / self.spec.winds_up if self.mode is EnemyMode.AIMING else 0

    @property
    def aim_is_locked(self) -> bool:
        return self.mode is EnemyMode.AIMING and self.timer <= self.spec.holds_aim

    @property
    def shield_is_up(self) -> bool:
        return self.kind is BodyKind.RIOT_GUARD and not self.off_guard and self.stuck not in HELPLESS

    @property
    def armoured(self) -> bool:
        return self.kind is BodyKind.TURRET and self.mode is not EnemyMode.SWITCHED_OFF

    def become(self, mode: EnemyMode, ticks: int = 0) -> None:
        self.mode, self.timer, self.path = mode, ticks, []


class Innocent(Npc, kw_only=True):
    kind: BodyKind = BodyKind.INNOCENT
    mode: InnocentMode = InnocentMode.WORKING
    name: str = ""
    channel: str = ""
    """That of the job which they are part of, until their part is done."""
    leader: int | None = None
    """The seat of the player whom they follow."""
    harmed: bool = False
    """By a player."""


class Boss(Npc, kw_only=True):
    kind: BodyKind = BodyKind.BOSS
    character: BossKind
    post: Cell
    mode: BossMode = BossMode.WAITING
    met: bool = False
    enraged: bool = False
    """Whether it is in its second phase."""
    braced: bool = False
    """Against tricks, from one that works until its next signature attack."""
    target: int = 0
    """The seat of the player whom it is fighting."""
    volleys: int = 0
    """Fired since the last signature attack."""
    attacked: int = 0
    """The seat that it went for last."""
    encore: bool = False
    """Whether this signature attack is the second of a pair."""
    allowance: int = 0
    """The health that can still be lost in this opening."""
    hugged: int = 0
    """Ticks for which a player has been too close."""
    errand: Cell | None = None
    """The telephone that it is answering."""
    line: float = 0
    """The direction that the signature attack was announced along."""
    beam: float = 0
    """The length of the laser, while it is on."""
    struck: list[int] = []
    """The seats that this charge or sweep has hit already."""

    @property
    def signature(self) -> Signature:
        return BOSSES[self.character].signature

    @property
    def shielded(self) -> bool:
        return self.mode not in UNSHIELDED or self.allowance <= 0

    @property
    def fighting(self) -> bool:
        return self.mode is not BossMode.WAITING

    @property
    def breakable(self) -> bool:
        """Whether a trick would break its shield now."""
        return self.fighting and not self.braced and self.mode is not BossMode.GREETING

    def become(self, mode: BossMode, ticks: float = 0) -> None:
        self.mode, self.timer, self.path, self.beam = mode, round(ticks), [], 0
