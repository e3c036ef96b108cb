"""Going from room to room, and loading the room that Dan is in."""

import math

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import bearing, mix
from triplebill.games.before_the_sun.content.doorways import PHASE_TICKS, SIDES, DoorPhase
from triplebill.games.before_the_sun.content.gaits import Gait
from triplebill.games.before_the_sun.rules.controllers import (
    DoorTransition,
    Haunting,
    Hunting,
    PlayerControl,
    Striking,
)
from triplebill.games.before_the_sun.rules.entities import BODY, Dan, Door
from triplebill.games.before_the_sun.rules.events import DoorPhaseBegan
from triplebill.games.before_the_sun.rules.fighting import land
from triplebill.games.before_the_sun.rules.state import World
from triplebill.games.before_the_sun.rules.stocking import new_foe

ARRIVAL_SAFETY = seconds(1)
_TOUCH = 38
"""From the middle of the door's tiles to Dan's, when he is up against it."""
_HALF_WIDTH = 40
_LEAST_PUSH = 0.3
"""How much of his heading must be toward a door, so that he can walk along its wall."""
_BLOCKS_WITHIN = 3 * BODY.radius
_IN_THE_DOORWAY = 48
_SAW_HIM_GO = seconds(0.5)


def touched_door(world: World, dx: float, dy: float) -> Door | None:
    """The door that Dan is walking into, if any."""
    dan = world.dan
    for door in world.room.doors:
        across, down = SIDES[door.side].step
        along = (door.x - dan.x) * across + (door.y - dan.y) * down
        if along <= _TOUCH and dx * across + dy * down > _LEAST_PUSH:
            aside = abs((door.x - dan.x) * down - (door.y - dan.y) * across)
            if aside <= _HALF_WIDTH and not _is_held(world, door):
                return door
    return None


def _is_held(world: World, door: Door) -> bool:
    """Nobody passes in a doorway, so Dan cannot turn back through one with a pursuer in it."""
    for roamer in world.house.roamers:
        if not isinstance(roamer.controller, Hunting | Striking):
            continue
        if roamer.room == world.dan.room and roamer.distance_to(door) < _IN_THE_DOORWAY:
            return True
        behind_it = math.dist((roamer.x, roamer.y), SIDES[door.side].far_landing) < _IN_THE_DOORWAY
        if roamer.room == door.leads_to and behind_it:
            return True
    return False


def go_through(world: World, door: Door) -> None:
    dan = world.dan
    assert isinstance(dan.controller, PlayerControl)
    dan.controller = DoorTransition(door.side, dan.room, then=dan.controller)
    dan.facing = bearing(*SIDES[door.side].step)
    world.emit(DoorPhaseBegan(DoorPhase.ENTER, door.side))
    for roamer in world.house.roamers:
        chase = roamer.controller
        if isinstance(chase, Hunting) and roamer.room == dan.room and chase.unseen < _SAW_HIM_GO:
            chase.room, chase.x, chase.y = where_dan_is_going(world)


def where_dan_is_going(world: World) -> tuple[int, float, float]:
    """Where he is, unless he is going through a door."""
    dan = world.dan
    if not isinstance(transition := dan.controller, DoorTransition):
        return dan.room, dan.x, dan.y
    doors = world.house.rooms[transition.came_from].doors
    room = next(door.leads_to for door in doors if door.side is transition.side)
    return room, *SIDES[transition.side].far_landing


def pass_through(world: World, dan: Dan, transition: DoorTransition) -> None:
    """Walks Dan in with no input, waits while the view scrolls, walks him out, and hands him back."""
    side, phase = SIDES[transition.side], transition.phase
    left = PHASE_TICKS[phase] - transition.ticks
    transition.ticks += 1
    if phase is not DoorPhase.SCROLL:
        x, y = side.door if phase is DoorPhase.ENTER else side.far_landing
        dan.x, dan.y, dan.gait = mix(dan.x, x, 1 / left), mix(dan.y, y, 1 / left), Gait.WALK
    if left > 1:
        return
    match phase:
        case DoorPhase.ENTER:
            load_room(world, next(door.leads_to for door in world.room.doors if door.side is transition.side))
            dan.x, dan.y = SIDES[side.opposite].door
            _begin_phase(world, transition, DoorPhase.SCROLL)
        case DoorPhase.SCROLL:
            _begin_phase(world, transition, DoorPhase.LEAVE)
        case DoorPhase.LEAVE:
            dan.controller, dan.invulnerable = transition.then, max(dan.invulnerable, ARRIVAL_SAFETY)


def _begin_phase(world: World, transition: DoorTransition, phase: DoorPhase) -> None:
    transition.phase, transition.ticks = phase, 0
    world.emit(DoorPhaseBegan(phase, transition.side))


def dan_blocks(world: World, room: int, door: Door) -> bool:
    """Whether he is going through a room's door, either way, or has only just done so and is still in it."""
    dan, side = world.dan, SIDES[door.side]
    if isinstance(transition := dan.controller, DoorTransition):
        return (transition.came_from, transition.side) in ((room, door.side), (door.leads_to, side.opposite))
    in_the_way = dan.room == door.leads_to and math.dist((dan.x, dan.y), side.far_threshold) < _BLOCKS_WITHIN
    return world.indoors and in_the_way and dan.invulnerable > 0


def unload_room(world: World) -> None:
    for missile in tuple(world.house.missiles):
        land(world, missile, quietly=True)
    world.house.ghosts, world.house.banished = [], []


def load_room(world: World, index: int) -> None:
    """Its ghosts begin again where they were first placed. Everything else stays as it was left."""
    unload_room(world)
    world.dan.room = index
    world.room.seen = True
    for spot in world.room.ghost_spawns:
        world.house.ghosts.append(new_foe(world, index, spot, Haunting(spot.x, spot.y)))
