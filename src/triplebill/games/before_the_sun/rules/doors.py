"""Going from room to room, and loading the room that Dan is in."""

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import bearing, mix
from triplebill.games.before_the_sun.rules import events
from triplebill.games.before_the_sun.rules.controllers import DoorTransition, Haunting, Hunting
from triplebill.games.before_the_sun.rules.entities import Dan, Door
from triplebill.games.before_the_sun.rules.fighting import land
from triplebill.games.before_the_sun.rules.plan import SIDES
from triplebill.games.before_the_sun.rules.stocking import new_foe
from triplebill.games.before_the_sun.rules.world import World

PHASES = {"enter": seconds(0.2), "scroll": seconds(0.45), "leave": seconds(0.25)}
ARRIVAL_SAFETY = seconds(1)
_TOUCH = 38
"""From the middle of the door's tiles to Dan's, when he is up against it."""
_HALF_WIDTH = 40
_SAW_HIM_GO = seconds(0.5)


def touched_door(world: World, dx: float, dy: float) -> Door | None:
    """The door that Dan is walking into, if any."""
    dan = world.dan
    for door in world.room.doors:
        across, down = SIDES[door.side].step
        along = (door.x - dan.x) * across + (door.y - dan.y) * down
        aside = abs((door.x - dan.x) * down - (door.y - dan.y) * across)
        if along <= _TOUCH and aside <= _HALF_WIDTH and dx * across + dy * down > 0.3:
            return door
    return None


def go_through(world: World, door: Door) -> None:
    dan = world.dan
    assert dan.controller
    dan.controller = DoorTransition(door.side, dan.room, then=dan.controller)
    dan.facing = bearing(*SIDES[door.side].step)
    world.emit(events.Door("enter", door.side))
    for roamer in world.house.roamers:
        chase = roamer.controller
        if isinstance(chase, Hunting) and roamer.room == dan.room and chase.unseen < _SAW_HIM_GO:
            chase.room = door.leads_to
            chase.x, chase.y = SIDES[door.side].far_landing


def pass_through(world: World, dan: Dan, passage: DoorTransition) -> None:
    """Walks Dan in with no input, waits while the view scrolls, walks him out, and hands him back."""
    side = SIDES[passage.side]
    far_side = SIDES[side.opposite]
    left = PHASES[passage.phase] - passage.ticks
    passage.ticks += 1
    if passage.phase != "scroll":
        x, y = side.door if passage.phase == "enter" else far_side.landing
        dan.x, dan.y, dan.gait = mix(dan.x, x, 1 / left), mix(dan.y, y, 1 / left), "walk"
    if left > 1:
        return
    if passage.phase == "leave":
        dan.controller, dan.safe = passage.then, max(dan.safe, ARRIVAL_SAFETY)
        return
    if passage.phase == "enter":
        load_room(world, next(door.leads_to for door in world.room.doors if door.side == passage.side))
        dan.x, dan.y = far_side.door
    passage.phase, passage.ticks = "scroll" if passage.phase == "enter" else "leave", 0
    world.emit(events.Door(passage.phase, passage.side))


def unload_room(world: World) -> None:
    for missile in list(world.house.missiles):
        land(world, missile, quietly=True)
    world.house.ghosts = []


def load_room(world: World, index: int) -> None:
    """Its ghosts begin again where they were first placed. Everything else stays as it was left."""
    unload_room(world)
    world.dan.room = index
    world.room.seen = True
    for haunt in world.room.haunts:
        ghost = new_foe(world, haunt.kind, index, haunt.x, haunt.y)
        ghost.controller = Haunting(haunt.x, haunt.y)
        world.house.ghosts.append(ghost)
