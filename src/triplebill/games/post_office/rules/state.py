"""The state of a game of Post Office: plain data, which can be written out at any tick."""

import math
from functools import cached_property

from msgspec import Struct

from triplebill.engine.sim.rng import Rng
from triplebill.engine.sim.setup import Difficulty
from triplebill.engine.sim.state import GameState
from triplebill.engine.space.geometry import bearing
from triplebill.engine.space.grid import Cell, Grid, cell_at
from triplebill.games.post_office.content.bodies import BODIES, BodyKind, BodySpec
from triplebill.games.post_office.content.bosses import BOSSES, BossKind
from triplebill.games.post_office.content.grades import Grade
from triplebill.games.post_office.content.modes import UNSHIELDED, BossMode, EnemyMode, InnocentMode
from triplebill.games.post_office.content.pickups import Pickup
from triplebill.games.post_office.content.placed import Spot
from triplebill.games.post_office.content.plan import Plan
from triplebill.games.post_office.content.projectiles import Lob, Projectile
from triplebill.games.post_office.content.props import Prop
from triplebill.games.post_office.content.signatures import Signature
from triplebill.games.post_office.content.tower import Content
from triplebill.games.post_office.content.weapons import Weapon


class Place(Struct):
    x: float
    y: float

    @property
    def cell(self) -> Cell:
        return cell_at(self.x, self.y)

    def distance_to(self, other: "Place") -> float:
        return math.hypot(other.x - self.x, other.y - self.y)

    def bearing_to(self, other: "Place") -> float:
        return bearing(other.x - self.x, other.y - self.y)


def place_of(thing: Place | Spot) -> Place:
    return Place(thing.x, thing.y)


class Attacker(Struct, frozen=True):
    """Who is to answer for a shot or a blast, which may outlast them."""

    id: int
    kind: BodyKind
    seat: int | None = None
    """A player's."""


class Body(Place, kw_only=True, dict=True):
    id: int
    """Players count down from 0, and everyone else up from 1."""
    kind: BodyKind
    angle: float
    health: int
    push_x: float = 0
    push_y: float = 0
    """Knockback, in pixels a tick, which dies away."""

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
    reloading: int = 0
    heat: int = 0
    """Shots fired since the trigger was last let go."""
    turning: int = 0
    """Ticks for which a turn key has been held, negative for left."""
    safe: int = 0
    """Ticks for which nothing can hurt."""
    down: int = 0
    """Ticks until the next life begins. With no lives left, it stays as it is."""
    held: frozenset[str] = frozenset()
    """The last tick's buttons, to tell a press from a hold."""

    @property
    def as_attacker(self) -> Attacker:
        return Attacker(self.id, self.kind, self.seat)


class Npc(Body, kw_only=True):
    """Anyone with a mind of their own."""

    max_health: int
    timer: int = 0
    """Ticks left in the present mode."""
    path: list[Cell] = []


class Enemy(Npc, kw_only=True):
    """Anyone in the tower's army but a boss."""

    mode: EnemyMode = EnemyMode.GUARDING
    watching: float
    """The way that he means to face."""
    target: int = 0
    """The seat of the player whom he saw last."""
    sees_target: bool = False
    lead: Place | None = None
    """Where he last saw or heard a player."""
    reloading: int = 0
    side: int = 1
    """Which way he circles his target."""


class Innocent(Npc, kw_only=True):
    kind: BodyKind = BodyKind.INNOCENT
    mode: InnocentMode = InnocentMode.WORKING
    harmed: bool = False
    """By a player."""


class Boss(Npc, kw_only=True):
    kind: BodyKind = BodyKind.BOSS
    character: BossKind
    post: Cell
    mode: BossMode = BossMode.WAITING
    met: bool = False
    target: int = 0
    """The seat of the player whom it is fighting."""
    volleys: int = 0
    """Fired since the last signature attack."""
    allowance: int = 0
    """The health that can still be lost in this opening."""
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
    taken: int = 0
    """How much of it has gone to someone who had no room for it all."""
    ready_at: int = 0
    """The floor's tick from which the rest can be taken."""


class Tally(Struct):
    """What the card at the end of the floor is worked out from."""

    ticks: int = 0
    pulls: int = 0
    """Of a gun's trigger."""
    hits: int = 0
    last_hits: list[int] = []
    """The last few pulls that hit, so that five pellets count once."""
    harmed: int = 0
    lives_lost: int = 0


class Card(Struct):
    ticks: int
    accuracy: int | None
    """Per cent. None if no shot was fired."""
    spared: int
    innocents: int
    grade: Grade
    time_bonus: int
    accuracy_bonus: int
    mercy_bonus: int
    age: int = 0


class Loadout(Struct):
    """What a player carries from floor to floor, apart from lives."""

    health: int
    armour: int
    weapons: list[Weapon]
    weapon: Weapon
    ammo: dict[Weapon, int]

    @classmethod
    def of(cls, player: Player) -> "Loadout":
        return cls(player.health, player.armour, list(player.weapons), player.weapon, dict(player.ammo))


class Checkpoint(Struct):
    """How things stood as a floor began, which is where a saved game goes on from."""

    score: int
    loadouts: list[Loadout]
    """By seat."""
    lives_taken: list[Cell] = []
    """Where an extra life has been picked up since. Lives are saved as they stand, so it must stay gone."""


class Floor(Struct, kw_only=True):
    number: int
    fingerprint: str
    """The plan's, so that games on different designs of a floor have different digests."""
    grid: Grid
    seen: bytearray
    """1 for each tile that has been on the screen, row by row."""
    boss: Boss | None
    enemies: list[Enemy]
    innocents: list[Innocent]
    items: list[Item]
    explosives: list[Explosive]
    tally: Tally
    checkpoint: Checkpoint
    shots: list[Shot] = []
    zones: list[Zone] = []
    open_doors: list[Cell] = []
    elevator_tried: bool = False
    """Whether a player has walked up to it while it was locked."""
    card: Card | None = None
    """Set once a player is in the elevator."""

    @property
    def hostiles(self) -> list[Enemy | Boss]:
        return [*self.enemies, self.boss] if self.boss else [*self.enemies]

    @property
    def npcs(self) -> list[Npc]:
        return [*self.hostiles, *self.innocents]

    def has_seen(self, cell: Cell) -> bool:
        return self.grid.contains(cell) and self.seen[cell[1] * self.grid.width + cell[0]] != 0


class World(GameState[Content]):
    difficulty: Difficulty
    rng: Rng
    players: list[Player]
    """By seat."""
    floor: Floor
    score: int = 0
    shots_made: int = 0

    @property
    def level(self) -> int:
        return self.floor.number

    @property
    def plan(self) -> Plan:
        return self.content.plan(self.floor.number)

    @property
    def plan_above(self) -> Plan | None:
        number = self.content.above(self.floor.number)
        return None if number is None else self.content.plan(number)

    @property
    def bodies(self) -> list[Body]:
        """Everyone who is on their feet."""
        return [body for body in (*self.players, *self.floor.npcs) if body.health]

    def nearest_player(self, place: Place) -> Player:
        """One who is down, only if all are."""
        return min(self.players, key=lambda player: (player.down > 0, place.distance_to(player)))
