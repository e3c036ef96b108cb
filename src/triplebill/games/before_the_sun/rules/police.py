"""Calling the police, and their arrival."""

from triplebill.engine.sim.arithmetic import total
from triplebill.engine.sim.clock import seconds
from triplebill.games.before_the_sun.content.foes import FoeKind
from triplebill.games.before_the_sun.content.minds import Purpose, Summons
from triplebill.games.before_the_sun.content.modes import DIFFICULTIES
from triplebill.games.before_the_sun.content.plans import Spot
from triplebill.games.before_the_sun.content.street import HOUSES
from triplebill.games.before_the_sun.rules.controllers import Going, Rising, Sleeping
from triplebill.games.before_the_sun.rules.events import PoliceArrived, PoliceCalled
from triplebill.games.before_the_sun.rules.state import House, World
from triplebill.games.before_the_sun.rules.stocking import new_foe

_MOST_AT_ONCE = 5
_ROOMS_SWEPT = 6
_INTO_THE_HOUSE = 270
_POLICE = FoeKind.POLICE


def call_police(world: World, cause: Summons) -> None:
    if not world.house.police_due:
        countdown = DIFFICULTIES[world.difficulty].police_countdown
        world.house.police_due = round(countdown * HOUSES[world.level].police_delay)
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


def police_about(world: World) -> bool:
    """Whether they are on their way, or awake in the house."""
    house = world.house
    return house.police_due > 0 or any(
        each.kind is _POLICE and each.health > 0 and not isinstance(each.controller, Sleeping)
        for each in house.roamers
    )


def _on_duty(house: House) -> int:
    return total(roamer.kind is _POLICE and roamer.health > 0 for roamer in house.roamers)


def _arrive(world: World, house: House) -> None:
    """They come in where Dan did, and set off one after another."""
    world.emit(PoliceArrived())
    way_in = house.rooms[0].exits[0]
    for turn in range(min(1 + world.level // 2, _MOST_AT_ONCE - _on_duty(house))):
        waiting = Rising(seconds(1 + 1.5 * turn), Going(Purpose.SWEEP, 0, way_in.x, way_in.y))
        constable = new_foe(world, 0, Spot(way_in.x, way_in.y, _POLICE), waiting)
        constable.patience, constable.facing = _ROOMS_SWEPT, _INTO_THE_HOUSE
        house.roamers.append(constable)
