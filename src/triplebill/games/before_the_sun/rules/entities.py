"""Everything on the map is an entity. One with a controller moves, and one with a hitbox collides."""

import math
from typing import Literal

from msgspec import Struct

from triplebill.engine.space.geometry import bearing
from triplebill.engine.space.grid import Cell, cell_at
from triplebill.games.before_the_sun.rules.controllers import Controller

Gait = Literal["still", "creep", "walk", "run"]


class Block(Struct, frozen=True, tag=True):
    """A hitbox of whole tiles."""

    width: int
    height: int
    stops: int


class Round(Struct, frozen=True, tag=True):
    radius: float


class Entity(Struct, kw_only=True):
    kind: str
    x: float
    y: float
    sprite: str = ""
    """What it is drawn from in the atlas. With none, it is not drawn."""
    hitbox: Block | Round | None = None
    controller: Controller | None = None

    @property
    def cell(self) -> Cell:
        return cell_at(self.x, self.y)

    def distance_to(self, other: "Entity") -> float:
        return math.hypot(other.x - self.x, other.y - self.y)

    def bearing_to(self, other: "Entity") -> float:
        return bearing(other.x - self.x, other.y - self.y)


class Door(Entity, kw_only=True):
    side: str
    leads_to: int


class Container(Entity, kw_only=True):
    holds: list[str]
    alarmed: bool = False
    progress: int = 0
    searched: bool = False


class Hazard(Entity, kw_only=True):
    underfoot: bool = False
    """Whether Dan is on it already, so that one tread counts once."""


class Person(Entity, kw_only=True):
    id: int
    room: int
    health: int
    facing: float = 90
    gait: Gait = "still"
    stride: float = 0
    """The distance walked since the last footstep."""
    rest: int = 0
    """Ticks until the next attack."""


class Dan(Person, kw_only=True):
    safe: int = 0
    sack: list[str] = []
    chosen: str = ""
    """The item to throw or drop. With none chosen, it is the least valuable."""
    kit: list[str] = []
    held: frozenset[str] = frozenset()
    tilted: bool = False
    """The last tick's buttons and stick, to tell a press from a hold."""


class Foe(Person, kw_only=True):
    """A ghost or a roamer."""

    home: tuple[int, float, float]
    unrest: float = 0
    """A sleeper wakes, and a ghost attacks, as this reaches 100."""
    suspicion: float = 0
    """How sure a roamer is of seeing Dan, from 0 to 1."""
    alarmed: bool = False
    """Whether a resident means to telephone the police."""
    patience: int = 0
    """How many more rooms a roamer will search before giving up."""
    steady: int = 0
    """Ticks for which, having just got up, they cannot be stunned again."""
    way: list[Cell] = []
