"""Mrs Battersby and the police, who go from room to room whether or not Dan is there to see."""

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import turn_toward
from triplebill.engine.space.grid import cell_at, centre, tiles
from triplebill.engine.space.paths import distances
from triplebill.games.before_the_sun.content.doorways import SIDES
from triplebill.games.before_the_sun.content.foes import FOES, ROUSED, FoeKind
from triplebill.games.before_the_sun.content.furniture import FixtureKind
from triplebill.games.before_the_sun.content.minds import Purpose, Summons, Waking
from triplebill.games.before_the_sun.content.noises import NOISES, NoiseKind
from triplebill.games.before_the_sun.content.plans import Spot
from triplebill.games.before_the_sun.rules import controllers as doing
from triplebill.games.before_the_sun.rules.doors import dan_blocks
from triplebill.games.before_the_sun.rules.entities import Door, Foe
from triplebill.games.before_the_sun.rules.events import Noise, Spotted
from triplebill.games.before_the_sun.rules.hearing import sound_off, wake
from triplebill.games.before_the_sun.rules.movement import rush_of, walk_to
from triplebill.games.before_the_sun.rules.police import call_police, police_about
from triplebill.games.before_the_sun.rules.sight import sees_dan
from triplebill.games.before_the_sun.rules.state import House, World
from triplebill.games.before_the_sun.rules.strikes import wind_up

_SETTLES = 5 / seconds(1)
"""The unrest that a sleeper loses each tick."""
_BACK_IN_BED = ROUSED / 2
"""The unrest of someone who has only just dropped off again."""
_NIGHT_WALK_EVERY = seconds(100)
_RESTLESS_FROM_HOUSE = 4

_NOTICING = seconds(0.5)
_FORGETS = 0.01
"""The suspicion that is lost each tick."""
_LOST_HIM = 0.6
"""The suspicion that is left after a chase."""
_LOOKING = seconds(2.2)
_LOOKS_ROUND, _TURNS_TO_STARE = 2.2, 4  # Degrees a tick.

_CHASES_FOR = seconds(4)
"""After this long, a resident gives up and makes for the telephone."""
_GIVES_UP = seconds(6)
_REPLANS_EVERY = seconds(1 / 3)
_CLOSES_TO = 0.85
"""The share of their reach at which they strike."""
_PHONING = seconds(3)
_ROOMS_AFTER_PHONING = 3

_STRIDE = 60
_SWEEP_DEPTH = 18
"""The most steps into a room that a sweep goes."""
_AFTER_A_DOOR = seconds(0.6)
"""Nobody strikes in the instant that they appear."""


def sleep(world: World, roamer: Foe) -> None:
    if roamer.unrest:
        roamer.unrest = max(0, roamer.unrest - _SETTLES)
    house = world.open_house
    if world.daylight:
        wake(world, roamer, Waking.SUNRISE, _somewhere_near(world, roamer))
    elif (
        house.ticks % _NIGHT_WALK_EVERY == 0
        and house.number >= _RESTLESS_FROM_HOUSE
        and roamer.kind is FoeKind.RESIDENT
    ):
        wake(world, roamer, Waking.THIRST, _somewhere_near(world, roamer))
        roamer.patience = 0


def go(world: World, roamer: Foe, going: doing.Going) -> None:
    urgent = going.purpose is Purpose.TELEPHONE
    if not urgent and _notices(world, roamer):
        return
    speed = rush_of(roamer.kind, world.level) if urgent else FOES[roamer.kind].stroll
    if not _travel(world, roamer, going, speed):
        return
    match going.purpose:
        case Purpose.TELEPHONE:
            roamer.controller = doing.Phoning(_PHONING)
        case Purpose.BED:
            roamer.controller, roamer.unrest, roamer.suspicion = doing.Sleeping(), _BACK_IN_BED, 0
        case Purpose.LEAVE:
            world.house.roamers = [other for other in world.house.roamers if other is not roamer]
        case Purpose.INVESTIGATE | Purpose.SWEEP:
            roamer.controller = doing.Looking(_LOOKING)


def look_around(world: World, roamer: Foe, looking: doing.Looking) -> None:
    if _notices(world, roamer):
        return
    looking.ticks -= 1
    roamer.facing = (roamer.facing + _LOOKS_ROUND) % 360
    if not looking.ticks:
        _move_on(world, roamer)


def hunt(world: World, roamer: Foe, chase: doing.Hunting) -> None:
    dan = world.dan
    chase.ticks += 1
    chase.unseen += 1
    if roamer.will_phone and chase.ticks > _CHASES_FOR:
        _move_on(world, roamer)
        return
    if sees_dan(world, roamer):
        if chase.ticks % _REPLANS_EVERY == 0:
            roamer.path = []
        chase.room, chase.x, chase.y, chase.unseen = dan.room, dan.x, dan.y, 0
        if roamer.distance_to(dan) < FOES[roamer.kind].reach * _CLOSES_TO:
            roamer.facing = roamer.bearing_to(dan)
            if not roamer.cooldown:
                wind_up(world, roamer, then=chase)
            return
    arrived = _travel(world, roamer, chase, rush_of(roamer.kind, world.level))
    if chase.unseen and (arrived or chase.unseen > _GIVES_UP):
        roamer.controller, roamer.suspicion, roamer.path = doing.Looking(_LOOKING), _LOST_HIM, []


def phone(world: World, roamer: Foe, call: doing.Phoning) -> None:
    call.ticks -= 1
    if not call.ticks:
        roamer.will_phone, roamer.patience = False, _ROOMS_AFTER_PHONING
        call_police(world, Summons.TELEPHONE)
        _move_on(world, roamer)


def _notices(world: World, roamer: Foe) -> bool:
    """It takes a moment to be sure, in which they stop and stare, and Dan can still slip away."""
    dan = world.dan
    if not sees_dan(world, roamer):
        roamer.suspicion = max(0, roamer.suspicion - _FORGETS)
        return False
    roamer.suspicion = min(1, roamer.suspicion + 1 / _NOTICING)
    roamer.facing = turn_toward(roamer.facing, roamer.bearing_to(dan), _TURNS_TO_STARE)
    if roamer.suspicion == 1:
        roamer.controller, roamer.path = doing.Hunting(dan.room, dan.x, dan.y), []
        roamer.will_phone = roamer.kind is FoeKind.RESIDENT and not police_about(world)
        world.emit(Spotted(roamer.id, roamer.kind))
        if cry := FOES[roamer.kind].cry:
            sound_off(world, roamer.room, roamer, roamer.kind, cry)
    return True


def _move_on(world: World, roamer: Foe) -> None:
    roamer.path = []
    if roamer.will_phone and (errand := _to_the_telephone(world.house)):
        roamer.controller = errand
        return
    roamer.will_phone = False
    if roamer.patience > 0 or world.daylight:
        roamer.patience -= 1
        roamer.controller = _somewhere_near(world, roamer)
    else:
        purpose = Purpose.BED if _sleeps_here(world.house, roamer) else Purpose.LEAVE
        roamer.controller = doing.Going(purpose, *roamer.home)


def _sleeps_here(house: House, roamer: Foe) -> bool:
    """A constable who does not was called to the house, and his home is the way in."""
    room, x, y = roamer.home
    return Spot(x, y, roamer.kind) in house.rooms[room].plan.sleepers


def _to_the_telephone(house: House) -> doing.Going | None:
    errands = (
        doing.Going(Purpose.TELEPHONE, index, fixture.x, fixture.y + tiles(1))
        for index, room in enumerate(house.rooms)
        for fixture in room.fixtures
        if fixture.kind is FixtureKind.TELEPHONE
    )
    return next(errands, None)


def _somewhere_near(world: World, roamer: Foe) -> doing.Going:
    """A spot in a neighbouring room."""
    doors = world.house.rooms[roamer.room].doors
    if not doors:
        return doing.Going(Purpose.SWEEP, *roamer.home)
    door = world.rng.pick(doors)
    landing = cell_at(*SIDES[door.side].far_landing)
    cells = list(distances(world.house.rooms[door.leads_to].grid, [landing], _SWEEP_DEPTH))
    return doing.Going(Purpose.SWEEP, door.leads_to, *centre(world.rng.pick(cells[len(cells) // 3 :])))


def _travel(world: World, roamer: Foe, goal: doing.Going | doing.Hunting, speed: float) -> bool:
    """Takes a step toward a place anywhere in the house. True once there."""
    if roamer.stride > _STRIDE:
        roamer.stride = 0
        carries = NOISES[NoiseKind.TREAD].carries  # Only the player listens for it.
        world.emit(Noise(roamer.room, roamer.x, roamer.y, roamer.kind, NoiseKind.TREAD, carries))
    if roamer.room == goal.room:
        return walk_to(world, roamer, goal.x, goal.y, speed)
    door = _door_toward(world.house, roamer.room, goal.room)
    if walk_to(world, roamer, *SIDES[door.side].landing, speed) and not dan_blocks(world, roamer.room, door):
        roamer.room, roamer.path = door.leads_to, []
        roamer.x, roamer.y = SIDES[door.side].far_threshold
        roamer.cooldown = max(roamer.cooldown, _AFTER_A_DOOR)
    return False


def _door_toward(house: House, start: int, goal: int) -> Door:
    first = {door.leads_to: door for door in house.rooms[start].doors}
    queue = list(first)
    for index in queue:
        for door in house.rooms[index].doors:
            if door.leads_to not in first:
                first[door.leads_to] = first[index]
                queue.append(door.leads_to)
    return first[goal]
