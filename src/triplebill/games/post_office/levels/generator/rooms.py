"""What the stages of the generator know about a floor's rooms, and pass on to each other."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from triplebill.engine.space.grid import Cell
from triplebill.games.post_office.content.bodies import BodyKind, Order
from triplebill.games.post_office.content.devices import Device
from triplebill.games.post_office.levels.generator.draft import Area
from triplebill.games.post_office.levels.generator.styles import RECEPTION, Style


class Role(Enum):
    START = auto()
    CORRIDOR = auto()
    SIDE_ROOM = auto()
    HALL = auto()
    """Large enough for a set piece."""
    SEALED = auto()
    """A hall that shuts a player in with a wave."""
    ARENA = auto()
    SECRET = auto()


class Opening(Enum):
    DOOR = auto()
    GATE = auto()
    """The first lock, between the floor's two parts."""
    BOSS_DOOR = auto()
    SEAL = auto()
    THIN_WALL = auto()


class Post(NamedTuple):
    """Where a set piece wants a soldier."""

    cell: Cell
    rotation: int
    order: Order


@dataclass(eq=False)
class Room:
    area: Area
    """Inside its walls."""
    role: Role
    outward: int = 0
    """-1 if its top wall is the building's, 1 if its bottom wall is, and otherwise 0."""
    beyond_gate: bool = False
    depth: int = 0
    """The doorways between it and the start."""
    doorways: list[Cell] = field(default_factory=list)
    """The first is the one that leads back to the start."""
    channel: str = ""
    """That of its switches, and of whatever they work."""
    style: Style = RECEPTION
    mechanic: Device | None = None
    squads: list[list[BodyKind]] = field(default_factory=list)
    """Its guards: one squad, or one for each round of its wave."""
    set_piece: Area | None = None
    floor: list[Cell] = field(default_factory=list)
    """What its middle's furniture leaves open, nearest the entrance first."""
    posts: list[Post] = field(default_factory=list)
    has_control: bool = False
    """Whether a switch or a breaker stands in it."""

    @property
    def entrance(self) -> Cell:
        return self.doorways[0]

    @property
    def wave(self) -> str:
        """The channel of its seal, if it has one."""
        return f"{self.channel}-wave"

    def holds(self, kind: BodyKind) -> bool:
        return any(kind in squad for squad in self.squads)


@dataclass(eq=False)
class Link:
    """A doorway, two tiles wide, in the wall that two rooms share."""

    rooms: tuple[Room, Room]
    wall: Area
    gap: Area
    opening: Opening = Opening.DOOR


@dataclass
class Layout:
    rooms: list[Room]
    links: list[Link]
    gate_room: Room
    """It holds what opens the gates."""
    gate_has_switch: bool
    """Otherwise they are blue doors."""
    card_room: Room
    """The last round of its wave brings the red keycard, for the boss's door."""

    def with_role(self, *roles: Role) -> list[Room]:
        return [room for room in self.rooms if room.role in roles]
