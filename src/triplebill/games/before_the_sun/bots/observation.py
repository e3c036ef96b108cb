"""What the screen tells a player: the room that Dan is in, and the HUD, no more exactly than they show it."""

import math
from collections.abc import Sequence

from msgspec import Struct

from triplebill.engine.sim.events import Event
from triplebill.engine.space.geometry import Point, clamp
from triplebill.engine.space.grid import TILE, Cell, Grid, cell_at, tiles
from triplebill.games.before_the_sun.content.doorways import Side
from triplebill.games.before_the_sun.content.foes import FOES, ROUSED, FoeKind
from triplebill.games.before_the_sun.content.furniture import LIGHTS, ContainerKind
from triplebill.games.before_the_sun.content.household import Pastime
from triplebill.games.before_the_sun.content.items import Item
from triplebill.games.before_the_sun.content.minds import Activity, Mood
from triplebill.games.before_the_sun.content.plans import COLUMNS
from triplebill.games.before_the_sun.content.power_ups import PowerUp
from triplebill.games.before_the_sun.content.prizes import ClueKind, Guard
from triplebill.games.before_the_sun.content.street import front_door_x, minute_of_night
from triplebill.games.before_the_sun.content.tiles import Ground
from triplebill.games.before_the_sun.content.tools import Tip, Tool
from triplebill.games.before_the_sun.content.weapons import MISSILES, MissileKind
from triplebill.games.before_the_sun.rules.controllers import (
    DoorTransition,
    Hiding,
    Peeping,
    PlayerControl,
    Searching,
    Striking,
    Stunned,
)
from triplebill.games.before_the_sun.rules.cover import is_covered
from triplebill.games.before_the_sun.rules.entities import Container, Door, Foe
from triplebill.games.before_the_sun.rules.fence import wares
from triplebill.games.before_the_sun.rules.fighting import landing_of
from triplebill.games.before_the_sun.rules.keyholes import listen, peeped_room
from triplebill.games.before_the_sun.rules.moods import activity_of, mood_of, pastime_of
from triplebill.games.before_the_sun.rules.police import police_about
from triplebill.games.before_the_sun.rules.reach import within_reach, would_hide
from triplebill.games.before_the_sun.rules.sack import capacity
from triplebill.games.before_the_sun.rules.searching import quiet_reach
from triplebill.games.before_the_sun.rules.state import World
from triplebill.games.before_the_sun.rules.tools import tool_in_hand

_ALWAYS_ON_SCREEN = tiles(9)
"""Along the street. Of a door that is further off, the arrow may give only the direction."""
_SHOWN_AHEAD = tiles(19)
"""The street scrolls so that more of it shows to the right."""


class Seen(Struct, frozen=True):
    x: float
    y: float

    @property
    def position(self) -> Point:
        return self.x, self.y

    @property
    def cell(self) -> Cell:
        return cell_at(self.x, self.y)

    @property
    def front(self) -> Point:
        """Where to stand to use it."""
        return self.x, self.y

    def distance_to(self, other: "Seen") -> float:
        return math.hypot(other.x - self.x, other.y - self.y)


class SeenFoe(Seen, frozen=True):
    kind: FoeKind
    mood: Mood
    pastime: Pastime | None
    facing: int
    """Of its cone of sight, if one is shown."""
    meter: int
    """A sleeper's, as a percentage."""
    winding_up: bool
    steaming: bool
    """Whether it shows that it cannot be stunned just now."""


class SeenFurniture(Seen, frozen=True):
    @property
    def front(self) -> Point:
        return self.x, self.y + TILE


class SeenContainer(SeenFurniture, frozen=True):
    kind: ContainerKind
    alarmed: bool
    oiled: bool
    holds_prize: bool
    locked_by: Guard | None
    carries: float
    """As the dots beside it show, if it is not forced."""


class SeenLoot(Seen, frozen=True):
    kind: Item


class SeenExit(Seen, frozen=True):
    locked: bool


class SeenWare(Seen, frozen=True):
    kind: Tool | Tip
    price: int


class Street(Struct, frozen=True):
    door_ahead: float
    """How far to the right the marked door is."""
    credit: int
    wares: list[SeenWare]
    guards: list[Guard]
    companions: list[FoeKind]
    """Both are on the note at the gate."""


class Keyhole(Struct, frozen=True):
    side: Side
    foes: list[SeenFoe]


class Others(Struct, frozen=True):
    """All that is seen of anyone but Dan. It is what a bot with a reaction time gets late."""

    foes: list[SeenFoe]
    crockery: list[Point]
    """The rings that mark where it will land."""
    sausage: bool
    """Whether there is one in the room."""
    covered: bool
    """Whether a snore or the wireless is filling it."""
    resident: Activity | None
    resident_unrest: int
    """Her meter, as a percentage."""
    police: bool
    """Whether they are called, or are up and about in the house."""
    police_due: bool
    """Whether their countdown is running."""


class Observation(Struct, frozen=True):
    level: int
    minute: int
    """On the HUD's clock, from midnight."""
    heat: int
    street: Street | None

    me: Seen
    health: int
    sack: list[Item]
    capacity: int
    power_ups: list[PowerUp]
    tools: list[Tool]
    tool_in_hand: Tool | None
    clues_found: list[ClueKind]
    searching: SeenContainer | None
    hiding: bool
    found_out: bool
    """Whether the prompt says that someone knows where he is hiding."""
    keyhole: Keyhole | None
    between_rooms: bool
    prompt: Point | None
    """The place of whatever the use button is offered for."""
    heard: list[tuple[FoeKind, Mood]]
    """Through the door that he is at."""

    place: Cell
    """On the map."""
    grid: Grid
    ground: Sequence[Ground]
    pools: list[tuple[float, float, float]]
    """Of light: each one's middle and radius."""
    doors: list[Side]
    exits: list[SeenExit]
    unsearched: list[SeenContainer]
    """Without those that the prompt would offer only to hide in."""
    hiding_places: list[SeenFurniture]
    hazards: list[Seen]
    loot: list[SeenLoot]
    drinks: list[Seen]
    clues: list[Seen]
    salt: list[Point]

    others: Others

    def ground_at(self, cell: Cell) -> Ground:
        return self.ground[cell[1] * COLUMNS + cell[0]]


def observe(world: World, _: Sequence[Event], seat: int) -> Observation:
    dan, room, house, busy = world.dan, world.room, world.house, world.dan.controller
    offered = within_reach(world) if isinstance(busy, PlayerControl) else None
    to_hide_in = [each for each in room.containers if would_hide(world, each)]
    return Observation(
        level=world.level,
        minute=minute_of_night(world.clock),
        heat=house.heat,
        street=None if world.indoors else _street(world),
        me=Seen(dan.x, dan.y),
        health=dan.health,
        sack=list(dan.sack),
        capacity=capacity(dan),
        power_ups=list(dan.power_ups),
        tools=list(dan.tools),
        tool_in_hand=tool_in_hand(dan) if dan.tools else None,
        clues_found=list(house.clues_found),
        searching=_seen_container(room.containers[busy.container]) if isinstance(busy, Searching) else None,
        hiding=isinstance(busy, Hiding),
        found_out=isinstance(busy, Hiding) and busy.watched,
        keyhole=_keyhole(world, busy.side) if isinstance(busy, Peeping) else None,
        between_rooms=isinstance(busy, DoorTransition),
        prompt=(offered.x, offered.y) if offered else None,
        heard=listen(world, offered) if isinstance(offered, Door) else [],
        place=room.place,
        grid=room.grid,
        ground=room.plan.ground,
        pools=[
            (each.x, each.y + LIGHTS[each.kind].falls_below, LIGHTS[each.kind].radius)
            for each in room.burning
        ],
        doors=[door.side for door in room.doors],
        exits=[SeenExit(each.x, each.y, each.bolts > 0) for each in room.exits],
        unsearched=[
            _seen_container(each) for each in room.containers if each.item and each not in to_hide_in
        ],
        hiding_places=[SeenFurniture(each.x, each.y) for each in to_hide_in],
        hazards=[Seen(each.x, each.y) for each in room.hazards],
        loot=[SeenLoot(each.x, each.y, each.kind) for each in room.loot],
        drinks=[Seen(each.x, each.y) for each in room.drinks],
        clues=[Seen(each.x, each.y) for each in room.clues],
        salt=[(each.x, each.y) for each in house.gadgets if each.room == dan.room and each.kind is Tool.SALT],
        others=_others(world),
    )


def _street(world: World) -> Street:
    x, house = world.dan.x, world.open_house
    shown = [each for each in wares(world) if -_ALWAYS_ON_SCREEN < each.x - x < _SHOWN_AHEAD]
    return Street(
        door_ahead=clamp(front_door_x(world.level) - x, -_ALWAYS_ON_SCREEN, _ALWAYS_ON_SCREEN),
        credit=world.credit,
        wares=[SeenWare(each.x, each.y, each.kind, each.price) for each in shown],
        guards=list(house.guards),
        companions=house.companions,
    )


def _keyhole(world: World, side: Side) -> Keyhole:
    beyond_it = peeped_room(world)
    return Keyhole(
        side, [_seen_foe(each) for each in world.house.roamers if each.room == beyond_it and each.health]
    )


def _others(world: World) -> Others:
    house, here = world.house, world.dan.room
    resident = house.resident
    return Others(
        foes=[_seen_foe(foe) for foe in world.foes_here],
        crockery=[landing_of(each) for each in house.missiles if MISSILES[each.kind].hurts_within],
        sausage=any(each.kind is Tool.SAUSAGE and each.room == here for each in house.gadgets)
        or any(each.kind is MissileKind.SAUSAGE for each in house.missiles),
        covered=is_covered(world, here),
        resident=activity_of(resident) if resident else None,
        resident_unrest=_meter(resident) if resident else 0,
        police=world.indoors and police_about(world),
        police_due=house.police_due > 0,
    )


def _meter(foe: Foe) -> int:
    return min(100, round(100 * foe.unrest / ROUSED))


def _seen_foe(foe: Foe) -> SeenFoe:
    mood = mood_of(foe)
    return SeenFoe(
        foe.x,
        foe.y,
        foe.kind,
        mood,
        pastime_of(foe),
        facing=round(foe.facing) if FOES[foe.kind].sight else 0,
        meter=_meter(foe) if mood is Mood.ASLEEP else 0,
        winding_up=isinstance(foe.controller, Striking),
        steaming=foe.stun_immunity > 0 and not isinstance(foe.controller, Stunned),
    )


def _seen_container(each: Container) -> SeenContainer:
    return SeenContainer(
        each.x,
        each.y,
        each.kind,
        each.alarmed,
        each.oiled,
        each.holds_prize,
        each.locked_by,
        quiet_reach(each),
    )
