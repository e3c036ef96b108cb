"""Calling the police, their arrival, and the constable on the beat."""

from triplebill.engine.sim.arithmetic import total
from triplebill.engine.sim.clock import seconds
from triplebill.games.before_the_sun.content.foes import FoeKind
from triplebill.games.before_the_sun.content.heat import BEAT, BEAT_FROM_HEAT, Verdict
from triplebill.games.before_the_sun.content.minds import Purpose, Summons
from triplebill.games.before_the_sun.content.modes import DIFFICULTIES
from triplebill.games.before_the_sun.content.plans import Spot
from triplebill.games.before_the_sun.content.street import HOUSES, PLOT, front_door_x
from triplebill.games.before_the_sun.rules.controllers import Going, Rising, Sleeping
from triplebill.games.before_the_sun.rules.events import ConstableLookedIn, PoliceArrived, PoliceCalled
from triplebill.games.before_the_sun.rules.heat import worsen_verdict
from triplebill.games.before_the_sun.rules.state import House, World
from triplebill.games.before_the_sun.rules.stocking import new_foe

_MOST_AT_ONCE = 5
_ROOMS_SWEPT, _ROOMS_ON_THE_BEAT = 6, 1
_LENGTH_OF_THE_BEAT = 2 * PLOT
_INTO_THE_HOUSE = 270
_POLICE = FoeKind.POLICE


def call_police(world: World, cause: Summons) -> None:
    house = world.open_house
    if not house.police_due:
        countdown = DIFFICULTIES[world.difficulty].police_countdown
        house.police_due = round(countdown * HOUSES[world.level].police_delay)
        worsen_verdict(house, Verdict.POLICE)
        world.emit(PoliceCalled(cause))


def count_down(world: World) -> None:
    """After sunrise they need no calling, and keep coming."""
    house = world.open_house
    if world.daylight and _on_duty(house) < _MOST_AT_ONCE:
        call_police(world, Summons.SUNRISE)
    if house.police_due:
        house.police_due -= 1
        if not house.police_due:
            _arrive(world, house)
    if beat_due(world) == BEAT and not _on_duty(house, awake=True):
        world.emit(ConstableLookedIn())
        _send_in(world, house, seconds(2), _ROOMS_ON_THE_BEAT)


def beat_due(world: World) -> int | None:
    """The ticks until the constable on the beat next looks in, if the heat has brought him out."""
    return BEAT - world.clock % BEAT if world.open_house.heat >= BEAT_FROM_HEAT else None


def beat_x(world: World) -> float | None:
    """Where he is on the street, unless he is indoors. Dan's sack is empty out there, so he is let be."""
    due = beat_due(world)
    if due is None or _on_duty(world.open_house, awake=True):
        return None
    away = _LENGTH_OF_THE_BEAT * min(due, BEAT - due) / (BEAT / 2)
    door = front_door_x(world.level)
    return door - away if door > _LENGTH_OF_THE_BEAT else door + away


def police_about(world: World) -> bool:
    """Whether they are on their way to the open house, or awake in it."""
    return world.open_house.police_due > 0 or _on_duty(world.open_house, awake=True) > 0


def _on_duty(house: House, *, awake: bool = False) -> int:
    return total(
        each.kind is _POLICE and each.health > 0 and not (awake and isinstance(each.controller, Sleeping))
        for each in house.roamers
    )


def _arrive(world: World, house: House) -> None:
    """They come in where Dan did, and set off one after another."""
    world.emit(PoliceArrived())
    for turn in range(min(HOUSES[world.level].police, _MOST_AT_ONCE - _on_duty(house))):
        _send_in(world, house, seconds(1 + 1.5 * turn), _ROOMS_SWEPT)


def _send_in(world: World, house: House, delay: int, rooms: int) -> None:
    way_in = house.rooms[0].exits[0]
    waiting = Rising(delay, Going(Purpose.SWEEP, 0, way_in.x, way_in.y))
    constable = new_foe(world, 0, Spot(way_in.x, way_in.y, _POLICE), waiting)
    constable.patience, constable.facing = rooms, _INTO_THE_HOUSE
    house.roamers.append(constable)
