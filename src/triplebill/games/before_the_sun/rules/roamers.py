"""Mrs Battersby, her companions and the police, who go from room to room, seen or unseen."""

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import turn_toward
from triplebill.engine.space.grid import tiles
from triplebill.games.before_the_sun.content.foes import FOES
from triplebill.games.before_the_sun.content.furniture import FixtureKind
from triplebill.games.before_the_sun.content.household import Pastime, Reaction
from triplebill.games.before_the_sun.content.minds import Purpose, Summons, Waking
from triplebill.games.before_the_sun.content.plans import Spot
from triplebill.games.before_the_sun.rules import controllers as doing
from triplebill.games.before_the_sun.rules.doors import where_dan_is_going
from triplebill.games.before_the_sun.rules.entities import Foe
from triplebill.games.before_the_sun.rules.events import Reacted, Spotted
from triplebill.games.before_the_sun.rules.hearing import sound_off, wake
from triplebill.games.before_the_sun.rules.heat import witness
from triplebill.games.before_the_sun.rules.lamps import light_again
from triplebill.games.before_the_sun.rules.movement import rush_of
from triplebill.games.before_the_sun.rules.police import call_police, police_about
from triplebill.games.before_the_sun.rules.reactions import begin_meal, follow_scent
from triplebill.games.before_the_sun.rules.routines import go_back, go_to_bed, pass_time, settle
from triplebill.games.before_the_sun.rules.sight import giveaway_to, out_of_reach, sees_dan
from triplebill.games.before_the_sun.rules.state import House, World
from triplebill.games.before_the_sun.rules.strikes import is_winded, wind_up
from triplebill.games.before_the_sun.rules.travel import somewhere_near, travel

_SETTLES = 5 / seconds(1)
"""The unrest that a sleeper loses each tick."""

_NOTICING = seconds(0.5)
_FORGETS = 0.01
"""The suspicion that is lost each tick."""
_LOST_HIM = 0.6
"""The suspicion that is left after a chase."""
_LOOKING = seconds(2.2)
_GLANCES_ROUND, _LOOKS_ROUND, _TURNS_TO_STARE = 0.8, 2.2, 4  # Degrees a tick.

_CHASES_FOR = seconds(4)
"""After this long, one who means to telephone gives up and does so."""
_GIVES_UP = seconds(6)
_REPLANS_EVERY = seconds(1 / 3)
_CLOSES_TO = 0.85
"""The share of their reach at which they strike."""
_CRIES_EVERY = seconds(1.5)
_PHONING = seconds(3)
_ROOMS_AFTER_PHONING = 3

_HURRIED = Purpose.TELEPHONE, Purpose.FOOD, Purpose.DASH
"""Someone on one of these errands runs, and has no eyes for Dan."""


def sleep(world: World, roamer: Foe) -> None:
    if roamer.unrest:
        roamer.unrest = max(0, roamer.unrest - _SETTLES)
    if world.daylight and FOES[roamer.kind].sight:
        wake(world, roamer, Waking.SUNRISE, somewhere_near(world, roamer))
    elif roamer.routine:
        pass_time(world, roamer)


def keep_busy(world: World, roamer: Foe) -> None:
    if _notices(world, roamer):
        return
    stop = roamer.routine[roamer.stop]
    if stop.pastime is Pastime.WATCHING and FOES[roamer.kind].sight:
        roamer.facing = (roamer.facing + _GLANCES_ROUND) % 360
    else:
        roamer.facing = turn_toward(roamer.facing, stop.facing, _GLANCES_ROUND)
    pass_time(world, roamer)


def go(world: World, roamer: Foe, going: doing.Going) -> None:
    urgent = going.purpose in _HURRIED
    if not urgent and _notices(world, roamer):
        return
    speed = rush_of(world, roamer.kind) if urgent else FOES[roamer.kind].stroll
    if not travel(world, roamer, going, speed):
        return
    match going.purpose:
        case Purpose.TELEPHONE:
            roamer.controller = doing.Phoning(_PHONING)
        case Purpose.BED:
            go_to_bed(world, roamer)
        case Purpose.ROUTINE:
            settle(world, roamer)
        case Purpose.LAMP:
            light_again(world, roamer.room)
            roamer.controller = doing.Looking(_LOOKING)
        case Purpose.SCENT:
            follow_scent(world, roamer)
        case Purpose.FOOD:
            begin_meal(world, roamer)
        case Purpose.DASH:
            go_back(roamer)
        case Purpose.LEAVE:
            world.open_house.roamers = [other for other in world.open_house.roamers if other is not roamer]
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
    dan, spec = world.dan, FOES[roamer.kind]
    if is_winded(roamer):
        return
    chase.ticks += 1
    chase.unseen += 1
    if spec.is_animal and spec.cry and chase.ticks % _CRIES_EVERY == 0:
        sound_off(world, roamer.room, roamer, roamer.kind, spec.cry)
    if roamer.will_phone and chase.ticks > _CHASES_FOR:
        _move_on(world, roamer)
        return
    if sees_dan(world, roamer):
        if chase.ticks % _REPLANS_EVERY == 0:
            roamer.path = []
        chase.room, chase.x, chase.y = where_dan_is_going(world)
        chase.unseen = 0
        if chase.room == roamer.room and roamer.distance_to(dan) < spec.reach * _CLOSES_TO:
            roamer.facing = roamer.bearing_to(dan)
            # They wait out his moment of safety, so that the blow falls just after it.
            if not roamer.cooldown and dan.invulnerable < spec.wind_up and not out_of_reach(world):
                wind_up(world, roamer, then=chase)
            return
    arrived = travel(world, roamer, chase, rush_of(world, roamer.kind))
    if chase.unseen and (arrived or chase.unseen > _GIVES_UP):
        roamer.controller, roamer.suspicion, roamer.path = doing.Looking(_LOOKING), _LOST_HIM, []


def phone(world: World, roamer: Foe, call: doing.Phoning) -> None:
    call.ticks -= 1
    if not call.ticks:
        roamer.will_phone, roamer.patience = False, _ROOMS_AFTER_PHONING
        if world.open_house.line_cut:
            world.emit(Reacted(roamer.id, roamer.kind, Reaction.NO_LINE))
        else:
            call_police(world, Summons.TELEPHONE)
        _move_on(world, roamer)


def _notices(world: World, roamer: Foe) -> bool:
    """It takes a moment to be sure, in which they stop and stare, and Dan can still slip away."""
    dan = world.dan
    if not sees_dan(world, roamer):
        if not isinstance(dan.controller, doing.DoorTransition):  # Or he could step to and fro unnoticed.
            roamer.suspicion = max(0, roamer.suspicion - _FORGETS)
        return False
    roamer.suspicion = min(1, roamer.suspicion + 1 / _NOTICING)
    roamer.facing = turn_toward(roamer.facing, roamer.bearing_to(dan), _TURNS_TO_STARE)
    if roamer.suspicion == 1:
        roamer.giveaway = giveaway_to(world, roamer)
        roamer.controller, roamer.path = doing.Hunting(*where_dan_is_going(world)), []
        roamer.will_phone = FOES[roamer.kind].telephones and not police_about(world)
        world.emit(Spotted(roamer.id, roamer.kind, roamer.giveaway))
        witness(world, roamer)
        if cry := FOES[roamer.kind].cry:
            sound_off(world, roamer.room, roamer, roamer.kind, cry)
    return True


def _move_on(world: World, roamer: Foe) -> None:
    roamer.path = []
    if roamer.will_phone and (errand := _to_the_telephone(world.open_house)):
        roamer.controller = errand
        return
    roamer.will_phone = False
    if roamer.patience > 0 or world.daylight:
        roamer.patience -= 1
        roamer.controller = somewhere_near(world, roamer)
    elif roamer.routine:
        go_back(roamer)
    else:
        purpose = Purpose.BED if _sleeps_here(world.open_house, roamer) else Purpose.LEAVE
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
