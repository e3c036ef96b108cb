"""Everything on the map is an entity. One with a controller moves, and one with a hitbox collides.

An entity's hitbox and sprite follow from its kind, so they are properties, and no part of the state.
"""

import math
from typing import NamedTuple

from msgspec import Struct

from triplebill.engine.space.geometry import bearing
from triplebill.engine.space.grid import EVERYTHING, FEET, SIGHT, Cell, cell_at
from triplebill.games.before_the_sun.content.doorways import SIDES, Side
from triplebill.games.before_the_sun.content.foes import FoeKind
from triplebill.games.before_the_sun.content.furniture import (
    CONTAINERS,
    FIXTURES,
    ContainerKind,
    ExitKind,
    FixtureKind,
    HazardKind,
    LightKind,
    Size,
)
from triplebill.games.before_the_sun.content.gaits import Gait
from triplebill.games.before_the_sun.content.household import Pastime
from triplebill.games.before_the_sun.content.items import ITEMS, Item
from triplebill.games.before_the_sun.content.minds import Giveaway
from triplebill.games.before_the_sun.content.power_ups import PowerUp, Refreshment
from triplebill.games.before_the_sun.content.prizes import ClueKind, Guard
from triplebill.games.before_the_sun.content.tools import Tip, Tool
from triplebill.games.before_the_sun.content.weapons import MISSILES, MissileKind
from triplebill.games.before_the_sun.rules.controllers import (
    Controller,
    DanController,
    Flying,
    FoeController,
    Scurrying,
)

MAX_HEALTH = 3
"""Dan's."""


class Block(NamedTuple):
    """A hitbox of whole tiles."""

    size: Size
    stops: int


class Round(NamedTuple):
    radius: float


BODY = Round(15)
_WALL = Block((1, 1), EVERYTHING)
_HAZARD = Round(9)


class Entity(Struct, kw_only=True):
    x: float
    y: float
    controller: Controller | None = None

    @property
    def hitbox(self) -> Block | Round | None:
        return None

    @property
    def sprite(self) -> str:
        """What it is drawn from in the atlas. With none, it is not drawn."""
        return ""

    @property
    def cell(self) -> Cell:
        return cell_at(self.x, self.y)

    def distance_to(self, other: "Entity") -> float:
        return math.hypot(other.x - self.x, other.y - self.y)

    def bearing_to(self, other: "Entity") -> float:
        return bearing(other.x - self.x, other.y - self.y)


class Wall(Entity, kw_only=True):
    """It has no sprite: the tile is what is drawn."""

    @property
    def hitbox(self) -> Block:
        return _WALL


class Door(Entity, kw_only=True):
    side: Side
    leads_to: int

    @property
    def hitbox(self) -> Block:
        return Block(SIDES[self.side].size, FEET)

    @property
    def sprite(self) -> str:
        return f"door-{self.side}"


class Exit(Entity, kw_only=True):
    kind: ExitKind
    bolts: int = 0
    """The shoves that it will still take, if it is locked."""

    @property
    def sprite(self) -> str:
        return f"exit-{self.kind}"


class Light(Entity, kw_only=True):
    kind: LightKind

    @property
    def sprite(self) -> str:
        return f"light-{self.kind}"


class Fixture(Entity, kw_only=True):
    kind: FixtureKind

    @property
    def hitbox(self) -> Block | None:
        spec = FIXTURES[self.kind]
        return Block(spec.size, FEET | SIGHT if spec.blocks_sight else FEET) if any(spec.size) else None

    @property
    def sprite(self) -> str:
        return self.kind


class Container(Entity, kw_only=True):
    kind: ContainerKind
    item: Item | None
    """Every container holds one until it is searched."""
    power_up: PowerUp | None = None
    refreshment: Refreshment | None = None
    alarmed: bool = False
    locked_by: Guard | None = None
    oiled: bool = False
    progress: int = 0

    @property
    def holds_prize(self) -> bool:
        return self.item is not None and ITEMS[self.item].is_prize

    @property
    def searched(self) -> bool:
        return self.item is None

    @property
    def hitbox(self) -> Block:
        spec = CONTAINERS[self.kind]
        return Block(spec.size, FEET | SIGHT if spec.blocks_sight else FEET)

    @property
    def sprite(self) -> str:
        return self.kind


class Hazard(Entity, kw_only=True):
    kind: HazardKind
    underfoot: bool = False
    """Whether Dan is on it already, so that one tread counts once."""

    @property
    def hitbox(self) -> Round:
        return _HAZARD

    @property
    def sprite(self) -> str:
        return self.kind


class Loot(Entity, kw_only=True):
    """An item on the floor."""

    kind: Item

    @property
    def sprite(self) -> str:
        return ITEMS[self.kind].sprite


class Drink(Entity, kw_only=True):
    """A refreshment that waits on the floor until Dan needs it."""

    kind: Refreshment

    @property
    def sprite(self) -> str:
        return f"kit-{self.kind}"


class Clue(Entity, kw_only=True):
    kind: ClueKind

    @property
    def sprite(self) -> str:
        return f"clue-{self.kind}"


class Ware(Entity, kw_only=True):
    """Something that the fence has laid out on the pavement."""

    kind: Tool | Tip
    price: int

    @property
    def sprite(self) -> str:
        return f"{'tool' if isinstance(self.kind, Tool) else 'tip'}-{self.kind}"


class Gadget(Entity, kw_only=True):
    """A tool that is at work on the floor."""

    kind: Tool
    room: int
    controller: Scurrying | None = None
    age: int = 0

    @property
    def sprite(self) -> str:
        return f"tool-{self.kind}"


class Missile(Entity, kw_only=True):
    kind: MissileKind
    controller: Flying
    item: Item | None = None
    """If it is thrown loot."""

    @property
    def hitbox(self) -> Round | None:
        radius = MISSILES[self.kind].radius
        return Round(radius) if radius else None

    @property
    def sprite(self) -> str:
        return ITEMS[self.item].sprite if self.item else self.kind


class Person(Entity, kw_only=True):
    id: int
    room: int
    health: int
    facing: float = 90
    gait: Gait = Gait.STILL
    stride: float = 0
    """The distance walked since the last footstep."""
    cooldown: int = 0
    """Ticks until the next attack."""

    @property
    def hitbox(self) -> Round:
        return BODY


class Dan(Person, kw_only=True):
    controller: DanController
    invulnerable: int = 0
    """For so many more ticks."""
    sack: list[Item] = []
    chosen: Item | None = None
    """The item that the player has picked out to throw, drop or swap."""
    power_ups: list[PowerUp] = []
    tools: dict[Tool, int] = {}
    """The uses left in each."""
    chosen_tool: Tool | None = None
    held: frozenset[str] = frozenset()
    tilted: bool = False
    """The last tick's buttons and stick, to tell a press from a hold."""

    @property
    def sprite(self) -> str:
        return "dan"


class Stop(Struct, frozen=True):
    """One part of a routine."""

    room: int
    x: float
    y: float
    facing: float
    pastime: Pastime
    ticks: int


class Foe(Person, kw_only=True):
    """A ghost or a roamer. One who has been knocked out has no controller."""

    kind: FoeKind
    controller: FoeController | None = None
    home: tuple[int, float, float]
    """The room and the place where it began."""
    unrest: float = 0
    """A sleeper wakes, and a ghost attacks, as this reaches `ROUSED`."""
    suspicion: float = 0
    """How sure a roamer is of seeing Dan, from 0 to 1."""
    will_phone: bool = False
    """Whether it means to telephone the police."""
    patience: int = 0
    """How many more rooms a roamer will search before giving up."""
    stun_immunity: int = 0
    """Ticks until it can be stunned again."""
    path: list[Cell] = []
    giveaway: Giveaway | None = None
    """How it last came to know where Dan was."""
    routine: list[Stop] = []
    stop: int = 0
    """Which of those it is at, or is making for."""
    stayed: int = 0
    """The ticks that it has been there."""
    lull: int = 0
    """Ticks until an animal will cry out again."""

    @property
    def sprite(self) -> str:
        return self.kind
