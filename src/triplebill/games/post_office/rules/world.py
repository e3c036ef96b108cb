"""The state of a game of Post Office: plain data, which can be saved at any tick."""

import math
from typing import ClassVar, Literal

from msgspec import Struct

from triplebill.engine.sim.rng import Rng
from triplebill.engine.sim.setup import Difficulty
from triplebill.engine.sim.state import GameState
from triplebill.engine.space.geometry import bearing
from triplebill.engine.space.grid import Cell, Grid, cell_at
from triplebill.games.post_office.rules.plan import Plan, Spot

FULL_HEALTH = 100
FULL_ARMOUR = 100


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


class Body(Place, kw_only=True):
    kind: ClassVar[str]
    radius: ClassVar[float] = 14
    """Against walls and other bodies."""
    hit_radius: ClassVar[float]
    """Against shots. The player's is small and the enemy's large, so that near things go the player's way."""

    id: int
    angle: float
    health: int
    push_x: float = 0
    push_y: float = 0
    """Knockback, in pixels a tick, which dies away."""


class Player(Body, kw_only=True):
    kind = "player"
    hit_radius = 10

    armour: int
    lives: int
    weapons: list[str]
    weapon: str
    ammo: dict[str, int]
    reloading: int = 0
    heat: int = 0
    """Shots fired since the trigger was last let go."""
    turning: int = 0
    """Ticks for which a turn key has been held, negative for left."""
    safe: int = 0
    down: int = 0
    """Ticks until the next life begins."""
    held: frozenset[str] = frozenset()
    """The last tick's buttons, to tell a press from a hold."""


class Walker(Body, kw_only=True):
    """Anyone with a mind of their own. `timer` counts down the ticks left in their present mode."""

    full_health: int
    timer: int = 0
    way: list[Cell] = []


SoldierMode = Literal["guarding", "startled", "chasing", "aiming", "searching", "looking", "reeling"]


class Soldier(Walker, kw_only=True):
    kind = "soldier"
    hit_radius = 18

    mode: SoldierMode = "guarding"
    watching: float
    """The way that he means to face."""
    lead: Place | None = None
    """Where he last saw or heard the player."""
    sees_player: bool = False
    reloading: int = 0
    side: int = 1
    """Which way he circles the player."""


class Innocent(Walker, kw_only=True):
    kind = "innocent"
    radius = 12
    hit_radius = 11

    mode: Literal["working", "fleeing", "cowering"] = "working"
    harmed: bool = False
    """By the player."""


BossMode = Literal[
    "waiting",
    "greeting",
    "advancing",
    "aiming",
    "firing",
    "reloading",
    "warning",
    "attacking",
    "winded",
    "hiding",
]


class Boss(Walker, kw_only=True):
    kind = "boss"
    radius = 19
    hit_radius = 27

    character: str
    post: Cell
    mode: BossMode = "waiting"
    met: bool = False
    volleys: int = 0
    """Fired since the last signature attack."""
    allowance: int = 0
    """The health that can still be lost in this opening."""
    line: float = 0
    """The direction that the signature attack was announced along."""
    beam: float = 0
    """The length of the laser, while it is on."""
    struck: bool = False
    """Whether this charge or sweep has hit the player already."""

    @property
    def open(self) -> bool:
        return self.mode in ("reloading", "winded") and self.allowance > 0


class Shot(Place, kw_only=True):
    kind: str
    source: str
    owner: int
    damage: int
    angle: float
    speed: float
    reach: float
    """How much further it can fly."""
    id: int
    pull: int = 0
    """Which pull of the player's trigger it came from."""
    bounces: int = 0


class Zone(Place, kw_only=True):
    """Where something lobbed will land, or has."""

    kind: str
    thrown_from: Place
    age: int = 0


class Explosive(Place, kw_only=True):
    kind: str
    rotation: float
    fuse: int = 0
    """Ticks until it goes off, once it is lit."""
    blame: str = ""


class Pickup(Place, kw_only=True):
    kind: str


class Tally(Struct):
    """What the card at the end of the floor is worked out from."""

    ticks: int = 0
    pulls: int = 0
    hits: int = 0
    last_hit: int = 0
    """The last pull that hit, so that five pellets count once."""
    harmed: int = 0
    lives_lost: int = 0


class Card(Struct):
    ticks: int
    accuracy: int
    """Per cent."""
    spared: int
    innocents: int
    grade: str
    time_bonus: int
    accuracy_bonus: int
    mercy_bonus: int
    age: int = 0


class Floor(Struct):
    grid: Grid
    boss: Boss | None
    soldiers: list[Soldier]
    innocents: list[Innocent]
    pickups: list[Pickup]
    explosives: list[Explosive]
    tally: Tally
    shots: list[Shot] = []
    zones: list[Zone] = []
    open_doors: list[Cell] = []
    card: Card | None = None
    """Set once the player is in the elevator."""

    @property
    def enemies(self) -> list[Walker]:
        return [*self.soldiers, self.boss] if self.boss else [*self.soldiers]

    @property
    def others(self) -> list[Walker]:
        """Everyone but the player."""
        return [*self.enemies, *self.innocents]


class World(GameState[None]):
    difficulty: Difficulty
    chance: Rng
    plans: list[Plan]
    """This floor's, and those above it."""
    player: Player
    floor: Floor
    score: int = 0
    shots_made: int = 0
    arrived: Player | None = None
    """The player as this floor began."""
    score_on_arrival: int = 0

    @property
    def plan(self) -> Plan:
        return self.plans[0]

    @property
    def level(self) -> int:
        return self.plan.number

    @property
    def bodies(self) -> list[Body]:
        """Everyone who is on their feet."""
        return [body for body in (self.player, *self.floor.others) if body.health > 0]


def place_of(thing: Place | Spot) -> Place:
    return Place(thing.x, thing.y)
