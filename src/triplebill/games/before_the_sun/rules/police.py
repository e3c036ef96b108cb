"""Calling the police, and their arrival."""

from triplebill.engine.sim.arithmetic import total
from triplebill.engine.sim.clock import seconds
from triplebill.games.before_the_sun.rules.controllers import Going, Rising, Sleeping
from triplebill.games.before_the_sun.rules.events import PoliceArrived, PoliceCalled
from triplebill.games.before_the_sun.rules.stocking import new_foe
from triplebill.games.before_the_sun.rules.world import World

COUNTDOWN = {"easy": seconds(35), "normal": seconds(20), "hard": seconds(14)}
_SOONER = (1.0, 1.0, 0.9, 0.75, 0.6, 0.5)
"""The police station is at the far end of the street."""
_MOST = 5
_ROOMS_SWEPT = 6


def call_police(world: World, cause: str) -> None:
    if not world.house.police_due:
        world.house.police_due = round(COUNTDOWN[world.difficulty] * _SOONER[world.level - 1])
        world.emit(PoliceCalled(cause))


def count_down(world: World) -> None:
    """After sunrise they need no calling, and keep coming."""
    house = world.house
    on_duty = total(roamer.kind == "police" and roamer.health > 0 for roamer in house.roamers)
    if world.daylight and on_duty < _MOST:
        call_police(world, "sunrise")
    if not house.police_due:
        return
    house.police_due -= 1
    if not house.police_due:
        world.emit(PoliceArrived())
        door = house.rooms[0].exits[0]
        for place in range(min(1 + world.level // 2, _MOST - on_duty)):
            constable = new_foe(world, "police", 0, door.x, door.y)
            constable.controller = Rising(seconds(1 + 1.5 * place), Going("sweep", 0, door.x, door.y))
            constable.patience, constable.facing = _ROOMS_SWEPT, 270
            house.roamers.append(constable)


def police_about(world: World) -> bool:
    """Whether they are on their way, or awake in the house."""
    return world.house.police_due > 0 or any(
        each.kind == "police" and each.health > 0 and not isinstance(each.controller, Sleeping)
        for each in world.house.roamers
    )
