"""What the screen tells a player: the room that Dan is in, and the HUD, no more exactly than they show it."""

import math
from collections.abc import Sequence

from msgspec import Struct

from triplebill.engine.sim.events import Event
from triplebill.engine.space.geometry import Point, clamp
from triplebill.engine.space.grid import Cell, Grid, cell_at, tiles
from triplebill.games.before_the_sun.content.doorways import Side
from triplebill.games.before_the_sun.content.foes import ROUSED, FoeKind
from triplebill.games.before_the_sun.content.furniture import ContainerKind
from triplebill.games.before_the_sun.content.items import Item
from triplebill.games.before_the_sun.content.minds import Activity, Mood
from triplebill.games.before_the_sun.content.plans import COLUMNS
from triplebill.games.before_the_sun.content.power_ups import PowerUp
from triplebill.games.before_the_sun.content.street import front_door_x, minute_of_night
from triplebill.games.before_the_sun.content.tiles import Ground
from triplebill.games.before_the_sun.content.weapons import MISSILES
from triplebill.games.before_the_sun.rules.controllers import (
    DoorTransition,
    Hiding,
    PlayerControl,
    Searching,
    Striking,
    Stunned,
)
from triplebill.games.before_the_sun.rules.entities import Foe
from triplebill.games.before_the_sun.rules.fighting import landing_of
from triplebill.games.before_the_sun.rules.moods import activity_of, mood_of
from triplebill.games.before_the_sun.rules.police import police_about
from triplebill.games.before_the_sun.rules.reach import within_reach, would_hide
from triplebill.games.before_the_sun.rules.sack import capacity
from triplebill.games.before_the_sun.rules.state import World

_ALWAYS_ON_SCREEN = tiles(9)
"""Along the street. Of a door that is further off, the arrow may give only the direction."""


class Seen(Struct, frozen=True):
    x: float
    y: float

    @property
    def position(self) -> Point:
        return self.x, self.y

    @property
    def cell(self) -> Cell:
        return cell_at(self.x, self.y)

    def distance_to(self, other: "Seen") -> float:
        return math.hypot(other.x - self.x, other.y - self.y)


class SeenFoe(Seen, frozen=True):
    kind: FoeKind
    mood: Mood
    winding_up: bool
    steaming: bool
    """Whether it shows that it cannot be stunned just now."""


class SeenContainer(Seen, frozen=True):
    kind: ContainerKind
    alarmed: bool


class SeenLoot(Seen, frozen=True):
    kind: Item
    """A message named it when it was found."""


class Others(Struct, frozen=True):
    """All that is seen of anyone but Dan. It is what a bot with a reaction time gets late."""

    foes: list[SeenFoe]
    crockery: list[Point]
    """The rings that mark where it will land."""
    resident: Activity | None
    resident_unrest: int
    """Her meter, as a percentage."""
    police: bool
    """Whether they are called, or are up and about in the house."""


class Observation(Struct, frozen=True):
    level: int
    minute: int
    """On the HUD's clock, from midnight."""
    door_ahead: float | None
    """On the street, how far to the right the marked door is."""

    me: Seen
    health: int
    sack: list[Item]
    capacity: int
    power_ups: list[PowerUp]
    searching: bool
    hiding: bool
    between_rooms: bool
    prompt: Point | None
    """The place of whatever the use button is offered for."""

    place: Cell
    """On the map."""
    grid: Grid
    ground: Sequence[Ground]
    doors: list[Side]
    exits: list[Seen]
    unsearched: list[SeenContainer]
    hazards: list[Seen]
    loot: list[SeenLoot]
    drinks: list[Seen]

    others: Others

    def ground_at(self, cell: Cell) -> Ground:
        return self.ground[cell[1] * COLUMNS + cell[0]]


def observe(world: World, _: Sequence[Event], seat: int) -> Observation:
    dan, room = world.dan, world.room
    offered = within_reach(world) if isinstance(dan.controller, PlayerControl) else None
    to_the_door = front_door_x(world.level) - dan.x
    return Observation(
        level=world.level,
        minute=minute_of_night(world.clock),
        door_ahead=None if world.indoors else clamp(to_the_door, -_ALWAYS_ON_SCREEN, _ALWAYS_ON_SCREEN),
        me=Seen(dan.x, dan.y),
        health=dan.health,
        sack=list(dan.sack),
        capacity=capacity(dan),
        power_ups=list(dan.power_ups),
        searching=isinstance(dan.controller, Searching),
        hiding=isinstance(dan.controller, Hiding),
        between_rooms=isinstance(dan.controller, DoorTransition),
        prompt=(offered.x, offered.y) if offered else None,
        place=room.place,
        grid=room.grid,
        ground=room.plan.ground,
        doors=[door.side for door in room.doors],
        exits=[Seen(each.x, each.y) for each in room.exits],
        unsearched=[
            SeenContainer(each.x, each.y, each.kind, each.alarmed)
            for each in room.containers
            if each.item and not would_hide(world, each)
        ],
        hazards=[Seen(each.x, each.y) for each in room.hazards],
        loot=[SeenLoot(each.x, each.y, each.kind) for each in room.loot],
        drinks=[Seen(each.x, each.y) for each in room.drinks],
        others=_others(world),
    )


def _others(world: World) -> Others:
    house = world.house
    resident = house.resident
    return Others(
        foes=[_seen_foe(foe) for foe in world.foes_here],
        crockery=[landing_of(each) for each in house.missiles if MISSILES[each.kind].hurts_within],
        resident=activity_of(resident) if resident else None,
        resident_unrest=min(100, round(100 * resident.unrest / ROUSED)) if resident else 0,
        police=police_about(world),
    )


def _seen_foe(foe: Foe) -> SeenFoe:
    steaming = foe.stun_immunity > 0 and not isinstance(foe.controller, Stunned)
    return SeenFoe(foe.x, foe.y, foe.kind, mood_of(foe), isinstance(foe.controller, Striking), steaming)
