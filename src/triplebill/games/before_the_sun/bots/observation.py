"""What the screen tells a player: the room that Dan is in, and the HUD."""

from collections.abc import Sequence

from msgspec import Struct

from triplebill.engine.sim.events import Event
from triplebill.engine.space.geometry import Point
from triplebill.engine.space.grid import Cell, Grid
from triplebill.games.before_the_sun.rules.burglar import within_reach
from triplebill.games.before_the_sun.rules.controllers import (
    DoorTransition,
    Flying,
    Hiding,
    Searching,
    Striking,
)
from triplebill.games.before_the_sun.rules.entities import Entity
from triplebill.games.before_the_sun.rules.fighting import landing_of
from triplebill.games.before_the_sun.rules.police import police_about
from triplebill.games.before_the_sun.rules.sack import capacity
from triplebill.games.before_the_sun.rules.street import front_door_x
from triplebill.games.before_the_sun.rules.temper import Mood, mood_of
from triplebill.games.before_the_sun.rules.world import SUNRISE, World


class Sighting(Entity, kw_only=True):
    mood: Mood
    unrest: float
    """As the meter over its head shows."""
    striking: bool
    steady: bool
    """Whether it shows that it cannot be stunned just now."""


class Furniture(Entity, kw_only=True):
    alarmed: bool


class Observation(Struct):
    level: int
    door_x: float | None
    """On the street, where the marked house is."""
    me: Entity
    health: int
    sack: list[str]
    capacity: int
    kit: list[str]
    searching: bool
    hiding: bool
    between_rooms: bool
    prompt: Point | None
    """The place of whatever the use button is offered for."""
    place: Cell
    """On the map."""
    grid: Grid
    ground: bytes
    doors: list[str]
    exits: list[Entity]
    unsearched: list[Furniture]
    hazards: list[Entity]
    loot: list[Entity]
    foes: list[Sighting]
    marks: list[Point]
    """Where thrown crockery will land."""
    resident: Mood
    resident_unrest: float
    police: bool
    """Whether they are called, or are in the house."""
    time_left: int


def observe(world: World, _: Sequence[Event], seat: int = 0) -> Observation:
    dan, room, house = world.dan, world.room, world.house
    resident = next((each for each in house.roamers if each.kind == "resident"), None)
    offered = within_reach(world)
    return Observation(
        level=world.level,
        door_x=None if world.indoors else front_door_x(world.level),
        me=_plain(dan),
        health=dan.health,
        sack=list(dan.sack),
        capacity=capacity(dan),
        kit=list(dan.kit),
        searching=isinstance(dan.controller, Searching),
        hiding=isinstance(dan.controller, Hiding),
        between_rooms=isinstance(dan.controller, DoorTransition),
        prompt=(offered.x, offered.y) if offered else None,
        place=room.place,
        grid=room.grid,
        ground=room.plan.ground,
        doors=[door.side for door in room.doors],
        exits=[_plain(each) for each in room.exits],
        unsearched=[
            Furniture(kind=c.kind, x=c.x, y=c.y, alarmed=c.alarmed) for c in room.containers if not c.searched
        ],
        hazards=[_plain(each) for each in room.hazards],
        loot=[_plain(each) for each in room.loot],
        foes=[
            Sighting(
                kind=foe.kind,
                x=foe.x,
                y=foe.y,
                mood=mood_of(foe),
                unrest=foe.unrest,
                striking=isinstance(foe.controller, Striking),
                steady=foe.steady > 0,
            )
            for foe in world.foes_here
        ],
        marks=[
            landing_of(each, flight)
            for each in house.missiles
            if each.kind == "crockery" and isinstance(flight := each.controller, Flying)
        ],
        resident=mood_of(resident) if resident else "asleep",
        resident_unrest=resident.unrest if resident else 0,
        police=police_about(world),
        time_left=SUNRISE - world.clock,
    )


def _plain(entity: Entity) -> Entity:
    return Entity(kind=entity.kind, x=entity.x, y=entity.y)
