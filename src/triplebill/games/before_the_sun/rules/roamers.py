"""Mrs Battersby and the police, who go from room to room whether or not Dan is there to see."""

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import turn_toward
from triplebill.engine.space.grid import cell_at, centre, tiles
from triplebill.engine.space.paths import distances
from triplebill.games.before_the_sun.rules import controllers as doing
from triplebill.games.before_the_sun.rules.entities import Door, Foe
from triplebill.games.before_the_sun.rules.events import Noise, Spotted, WoundUp
from triplebill.games.before_the_sun.rules.hearing import make_noise, wake
from triplebill.games.before_the_sun.rules.plan import SIDES
from triplebill.games.before_the_sun.rules.police import call_police, police_about
from triplebill.games.before_the_sun.rules.sight import sees_dan
from triplebill.games.before_the_sun.rules.temper import TEMPERS, rush_of
from triplebill.games.before_the_sun.rules.walking import walk_to
from triplebill.games.before_the_sun.rules.world import House, World

SETTLES = 5 / seconds(1)
"""The unrest that a sleeper loses each tick."""
TREAD_CARRIES = tiles(12)
PHONING = seconds(3)
_NOTICING = seconds(0.5)
_LOOKING = seconds(2.2)
_CHASES_FOR = seconds(4)
"""After this long, a resident gives up and makes for the telephone."""
_GIVES_UP = seconds(6)
_REPLANS_EVERY = seconds(1 / 3)
_STRIDE = 60
_NIGHT_WALK_EVERY = seconds(100)
_RESTLESS_FROM_HOUSE = 4
_CRIES = {"resident": ("shriek", tiles(20)), "police": ("whistle", tiles(120))}


def sleep(world: World, roamer: Foe, _: doing.Sleeping) -> None:
    roamer.unrest = max(0, roamer.unrest - SETTLES)
    restless = roamer.kind == "resident" and world.level >= _RESTLESS_FROM_HOUSE
    if world.daylight:
        wake(world, roamer, "sunrise", _somewhere_near(world, roamer))
    elif restless and world.house.ticks % _NIGHT_WALK_EVERY == 0:
        wake(world, roamer, "thirst", _somewhere_near(world, roamer))
        roamer.patience = 0


def go(world: World, roamer: Foe, going: doing.Going) -> None:
    temper, urgent = TEMPERS[roamer.kind], going.purpose == "telephone"
    if not urgent and _notices(world, roamer):
        return
    if not _travel(
        world, roamer, going.room, going.x, going.y, rush_of(roamer, world.level) if urgent else temper.stroll
    ):
        return
    match going.purpose:
        case "telephone":
            roamer.controller = doing.Phoning(PHONING)
        case "bed":
            roamer.controller, roamer.unrest, roamer.suspicion = doing.Sleeping(), 50, 0
        case "leave":
            world.house.roamers = [other for other in world.house.roamers if other is not roamer]
        case _:
            roamer.controller = doing.Looking(_LOOKING)


def look_around(world: World, roamer: Foe, looking: doing.Looking) -> None:
    if _notices(world, roamer):
        return
    looking.ticks -= 1
    roamer.facing = (roamer.facing + 2.2) % 360
    if not looking.ticks:
        _move_on(world, roamer)


def hunt(world: World, roamer: Foe, chase: doing.Hunting) -> None:
    dan, temper = world.dan, TEMPERS[roamer.kind]
    chase.ticks += 1
    chase.unseen += 1
    if roamer.alarmed and chase.ticks > _CHASES_FOR:
        _move_on(world, roamer)
        return
    if sees_dan(world, roamer):
        if chase.ticks % _REPLANS_EVERY == 0:
            roamer.way = []
        chase.room, chase.x, chase.y, chase.unseen = dan.room, dan.x, dan.y, 0
        if roamer.distance_to(dan) < temper.reach * 0.85:
            roamer.facing = roamer.bearing_to(dan)
            if not roamer.rest:
                roamer.controller = doing.Striking(temper.wind_up, then=chase)
                world.emit(WoundUp(roamer.id, roamer.kind))
            return
    arrived = _travel(world, roamer, chase.room, chase.x, chase.y, rush_of(roamer, world.level))
    if chase.unseen and (arrived or chase.unseen > _GIVES_UP):
        roamer.controller, roamer.suspicion, roamer.way = doing.Looking(_LOOKING), 0.6, []


def phone(world: World, roamer: Foe, call: doing.Phoning) -> None:
    call.ticks -= 1
    if not call.ticks:
        roamer.alarmed, roamer.patience = False, 3
        call_police(world, "telephone")
        _move_on(world, roamer)


def _notices(world: World, roamer: Foe) -> bool:
    """It takes a moment to be sure, in which they stop and stare, and Dan can still slip away."""
    dan = world.dan
    if not sees_dan(world, roamer):
        roamer.suspicion = max(0, roamer.suspicion - 0.01)
        return False
    roamer.suspicion = min(1, roamer.suspicion + 1 / _NOTICING)
    roamer.facing = turn_toward(roamer.facing, roamer.bearing_to(dan), 4)
    if roamer.suspicion == 1:
        roamer.controller, roamer.way = doing.Hunting(dan.room, dan.x, dan.y), []
        roamer.alarmed = roamer.kind == "resident" and not police_about(world)
        world.emit(Spotted(roamer.id, roamer.kind))
        make_noise(world, roamer.room, roamer, roamer.kind, *_CRIES[roamer.kind])
    return True


def _move_on(world: World, roamer: Foe) -> None:
    roamer.way = []
    telephones = [
        doing.Going("telephone", index, each.x, each.y + tiles(1))
        for index, room in enumerate(world.house.rooms)
        for each in room.fixtures
        if each.kind == "telephone"
    ]
    if roamer.alarmed and telephones:
        roamer.controller = telephones[0]
    elif roamer.patience > 0 or world.daylight:
        roamer.patience -= 1
        roamer.controller = _somewhere_near(world, roamer)
    else:
        roamer.controller = doing.Going("bed" if roamer.kind == "resident" else "leave", *roamer.home)
    if not telephones:
        roamer.alarmed = False


def _somewhere_near(world: World, roamer: Foe) -> doing.Going:
    """A spot in a neighbouring room."""
    doors = world.house.rooms[roamer.room].doors
    if not doors:
        return doing.Going("sweep", *roamer.home)
    door = world.chance.pick(doors)
    x, y = SIDES[door.side].far_landing
    spots = list(distances(world.house.rooms[door.leads_to].grid, [cell_at(x, y)], 18))
    return doing.Going("sweep", door.leads_to, *centre(world.chance.pick(spots[len(spots) // 3 :])))


def _travel(world: World, roamer: Foe, room: int, x: float, y: float, speed: float) -> bool:
    """Takes a step toward a place anywhere in the house. True once there."""
    grid = world.house.rooms[roamer.room].grid
    if roamer.stride > _STRIDE:
        roamer.stride = 0
        world.emit(Noise(roamer.room, roamer.x, roamer.y, roamer.kind, "tread", TREAD_CARRIES))
    if roamer.room == room:
        return walk_to(grid, roamer, x, y, speed)
    door = door_toward(world.house, roamer.room, room)
    if walk_to(grid, roamer, *SIDES[door.side].landing, speed):
        roamer.room, roamer.way = door.leads_to, []
        roamer.x, roamer.y = SIDES[door.side].far_landing
        roamer.rest = max(roamer.rest, seconds(0.6))  # Nobody strikes in the instant that they appear.
    return False


def door_toward(house: House, start: int, goal: int) -> Door:
    first = {door.leads_to: door for door in house.rooms[start].doors}
    queue = list(first)
    for index in queue:
        for door in house.rooms[index].doors:
            if door.leads_to not in first:
                first[door.leads_to] = first[index]
                queue.append(door.leads_to)
    return first[goal]
