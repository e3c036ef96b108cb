"""The whole state of a game, as plain data."""

from typing import Literal

from msgspec import Struct, field

from triplebill.engine.sim.rng import Rng
from triplebill.engine.sim.setup import Difficulty
from triplebill.engine.sim.state import GameState
from triplebill.engine.space.geometry import Point
from triplebill.games.zombie_wizards.rules.arena import LEFT, NOOK, RIGHT
from triplebill.games.zombie_wizards.rules.kit import THIRDS, Kit

Scene = Literal["fight", "cleared", "chest", "shrine", "hoard", "map", "bite", "reunion"]
SIDE_ROOMS: tuple[Scene, ...] = ("chest", "shrine", "hoard")


class Body(Struct, kw_only=True, eq=False):
    id: int
    kind: str
    x: float
    y: float
    health: int
    """In thirds, as are `most` and `shield`."""
    most: int
    radius: float = 22
    friendly: bool = False
    shield: int = 0
    icy_shield: bool = False
    effects: dict[str, int] = {}
    """The ticks that each has left."""


class Player(Body, kw_only=True, eq=False):
    mana: float
    dx: float = 0
    dy: float = 0
    reload: int = 0
    winded: int = 0
    """Ticks until the next dash."""
    recovering: dict[str, int] = {}
    """Ticks until each spell can be cast again."""
    still: int = 0
    held: tuple[str, ...] = ()


class Casting(Struct):
    spell: str
    left: int
    length: int


class Caster(Body, kw_only=True, eq=False):
    school: str
    row: int = 0
    flask: bool = False
    carrier: bool = False
    """Whether he came with a flask, and so drops a potion."""
    casting: Casting | None = None
    bound_for: Point | None = None
    """Where he will next teleport to. It shimmers."""


class Wizard(Caster, kw_only=True, eq=False):
    slot: Point
    """His place in the formation, before its march is added."""
    rest: int = 0
    jump: int = 0
    false: bool = False
    risen: bool = False


class Grandmaster(Caster, kw_only=True, eq=False):
    donny: Body
    phase: int = 0
    ward: int = 0
    """Above 0, nothing gets through to him. It runs down once his minions are gone."""
    wants_minions: bool = True
    retreats_at: int = 0
    """The health at which he next calls for minions."""
    rest: int = 0
    turn: int = 0
    """How far he is through his phase's round of spells."""
    heading: int = 1
    leash: float = 0
    """How far to one side he is moving Donny."""
    regenerated: bool = False


class Corpse(Struct):
    id: int
    x: float
    y: float
    school: str
    row: int
    slot: Point
    spent: bool
    claimed_by: int | None = None


class Missile(Struct, frozen=True):
    """A kind of shot. Its name is also its sprite's, and the cause of the damage that it does."""

    name: str
    speed: float
    damage: int = 0
    radius: float = 7
    effects: tuple[tuple[str, int], ...] = ()
    pierces: int = 0
    homing: float = 0
    """Degrees a tick."""
    burst: float = 0
    """Its effects also reach the nearest four others within this distance."""
    basic: bool = False
    """Whether it is a side's ordinary shot, which a firewall kindles."""
    twist: Literal["", "drains", "shatters", "quenches", "flops", "cursed", "ploughs"] = ""


class Shot(Struct, eq=False):
    id: int
    missile: Missile
    friendly: bool
    source: str
    x: float
    y: float
    angle: float
    speed: float
    reach: float
    """How much further it flies."""
    passed: list[int]
    """The bodies that it cannot strike: its caster, and those that it has been through."""
    quarry: int | None = None
    kindled: bool = False
    returned: bool = False
    spent: bool = False


class Zone(Struct, eq=False):
    """A rectangle in which something happens: `warning` ticks from now, for `life` ticks."""

    id: int
    kind: str
    friendly: bool
    source: str
    x: float
    y: float
    across: float
    down: float
    """Half its width and half its height."""
    warning: int
    life: int
    dy: float = 0
    owner: int | None = None
    """The body that it moves with, and ends with."""
    age: int = 0
    touched: list[int] = []

    def covers(self, x: float, y: float, margin: float = 0) -> bool:
        return abs(x - self.x) < self.across + margin and abs(y - self.y) < self.down + margin


class Block(Struct, eq=False):
    kind: Literal["cover", "mirror", "wall"]
    x: float
    y: float
    across: float
    down: float
    health: int = 10
    friendly: bool | None = None
    """A wall lets its own side's shots through."""
    owner: int | None = None


class Loot(Struct, eq=False):
    kind: str
    x: float
    y: float
    rests_at: float


class Orb(Struct):
    x: float
    y: float
    cracks: int = 0
    ringing: int = 0
    """Ticks for which it cannot crack again, so that a scattergun's volley counts once."""


class Formation(Struct):
    dx: float = 0
    dy: float = 0
    heading: int = 1
    strength: int = 1
    """How many it began with."""


class Room(Struct):
    """All that is left behind at a door."""

    scene: Scene
    ticks: int = 0
    """Since the scene began."""
    formation: Formation = field(default_factory=Formation)
    wizards: list[Wizard] = []
    boss: Grandmaster | None = None
    allies: list[Body] = []
    corpses: list[Corpse] = []
    shots: list[Shot] = []
    zones: list[Zone] = []
    blocks: list[Block] = []
    loot: list[Loot] = []
    orb: Orb | None = None
    orb_due: int | None = None
    """The tick on which the orb drops, once half the wizards are dead."""
    fallen: int = 0
    lull: int = 0
    """Ticks until the next wizard starts an attack."""
    rare_until: dict[str, int] = {}
    """The tick from which wizards may cast each spell again."""
    doors: tuple[str, ...] = ()

    def foes(self) -> list[Caster]:
        return [*self.wizards, self.boss] if self.boss else [*self.wizards]

    def exposed_donny(self) -> Body | None:
        """Donny, while no ward stands between him and the player's shots."""
        return self.boss.donny if self.boss and not self.boss.ward else None

    def walls(self) -> tuple[int, int]:
        """How far left and right the player can go."""
        return NOOK if self.scene in SIDE_ROOMS else (LEFT, RIGHT)

    def back_rows(self) -> list[int]:
        return sorted({foe.row for foe in self.foes()})[:2]


class World(GameState[None]):
    chance: Rng
    difficulty: Difficulty
    kit: Kit
    carried_in: Kit
    player: Player
    room: Room
    last_id: int = 0

    @property
    def level(self) -> int:
        return self.kit.level

    @property
    def score(self) -> int:
        return self.kit.score

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def call_up(self, kind: str, x: float, y: float, lasts: int) -> None:
        """Gives the player an ally for a while."""
        health = 20 * THIRDS
        ally = Body(id=self.new_id(), kind=kind, x=x, y=y, health=health, most=health, friendly=True)
        ally.effects["fading"] = lasts
        self.room.allies.append(ally)

    def opponents(self, friendly: bool) -> list[Body]:
        """Everyone whom that side is fighting."""
        return [*self.room.foes()] if friendly else [self.player, *self.room.allies]

    def body(self, who: int | None) -> Body | None:
        return next((body for body in (self.player, *self.room.foes()) if body.id == who), None)

    def lure(self) -> Body:
        """Whom the wizards aim at."""
        return next((ally for ally in self.room.allies if ally.kind == "decoy"), self.player)
