"""How the household passes the night when nothing is amiss: each goes round and round a list of stops."""

from collections.abc import Mapping

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.grid import tiles
from triplebill.games.before_the_sun.content.foes import ROUSED
from triplebill.games.before_the_sun.content.furniture import CONTAINERS
from triplebill.games.before_the_sun.content.heat import Verdict
from triplebill.games.before_the_sun.content.household import PASTIMES, Pastime, Reaction
from triplebill.games.before_the_sun.content.minds import Purpose, Waking
from triplebill.games.before_the_sun.content.noises import NoiseKind
from triplebill.games.before_the_sun.rules import controllers as doing
from triplebill.games.before_the_sun.rules.entities import Container, Foe, Loot
from triplebill.games.before_the_sun.rules.events import Reacted, Woke
from triplebill.games.before_the_sun.rules.hearing import sound_off
from triplebill.games.before_the_sun.rules.heat import worsen_verdict
from triplebill.games.before_the_sun.rules.police import police_about
from triplebill.games.before_the_sun.rules.state import World
from triplebill.games.before_the_sun.rules.travel import travel

_BACK_IN_BED = ROUSED / 2
"""The unrest of someone who has only just dropped off again."""
_SLEEPWALKS = 0.9  # Pixels a tick.
_GETS_UP = seconds(1.5)
_GETS_UP_FOR: Mapping[Pastime, Waking] = {Pastime.EATING: Waking.HUNGER, Pastime.GLOATING: Waking.PRIDE}
_AT_ITS_FOOT = tiles(1.6)


def go_back(roamer: Foe) -> None:
    """After a disturbance, a sleeper begins again from bed, and anyone else from where they left off."""
    if PASTIMES[roamer.routine[0].pastime].eyes_shut:
        roamer.stop = 0
        _set_off(roamer, Purpose.BED)
    else:
        _set_off(roamer, Purpose.ROUTINE)


def go_to_bed(world: World, roamer: Foe) -> None:
    roamer.controller, roamer.unrest, roamer.suspicion = doing.Sleeping(), _BACK_IN_BED, 0
    if roamer.routine:
        settle(world, roamer)


def settle(world: World, roamer: Foe) -> None:
    """Takes up the pastime of the stop that it has come to."""
    stop = roamer.routine[roamer.stop]
    roamer.controller = doing.Sleeping() if PASTIMES[stop.pastime].eyes_shut else doing.Busy()
    roamer.stayed, roamer.facing, roamer.path = 0, stop.facing, []
    if stop.pastime is Pastime.GLOATING:
        _look_at_the_prize(world, roamer)


def pass_time(world: World, roamer: Foe) -> None:
    stop = roamer.routine[roamer.stop]
    if stop.pastime is Pastime.SLEEPWALKING and not travel(world, roamer, stop, _SLEEPWALKS):
        return
    spec = PASTIMES[stop.pastime]
    if spec.noise and roamer.stayed % spec.every == 0:
        sound_off(world, roamer.room, roamer, roamer.kind, spec.noise)
    roamer.stayed += 1
    if roamer.stayed < stop.ticks:
        return
    if stop.pastime is Pastime.PAWING:
        _knock_over(world, roamer)
    elif stop.pastime is Pastime.GLOATING:
        world.open_house.prize_open = False  # If she is called away first, it is left open.
    move_along(world, roamer)


def move_along(world: World, roamer: Foe) -> None:
    """On to the next stop."""
    last = roamer.routine[roamer.stop]
    roamer.stop = (roamer.stop + 1) % len(roamer.routine)
    stop = roamer.routine[roamer.stop]
    if stop.pastime is Pastime.WIRELESS and not world.open_house.has_power:
        move_along(world, roamer)
    elif stop.pastime is Pastime.SLEEPWALKING or (stop.room, stop.x, stop.y) == (last.room, last.x, last.y):
        settle(world, roamer)
    else:
        roamer.unrest = 0
        _set_off(roamer, Purpose.ROUTINE)
        if why := _GETS_UP_FOR.get(stop.pastime):
            roamer.controller = doing.Rising(_GETS_UP, _errand(roamer, Purpose.ROUTINE))
            world.emit(Woke(roamer.id, roamer.kind, why))


def _set_off(roamer: Foe, purpose: Purpose) -> None:
    roamer.controller, roamer.path = _errand(roamer, purpose), []


def _errand(roamer: Foe, purpose: Purpose) -> doing.Going:
    stop = roamer.routine[roamer.stop]
    return doing.Going(purpose, stop.room, stop.x, stop.y)


def _look_at_the_prize(world: World, lady: Foe) -> None:
    house = world.open_house
    if any(each.holds_prize for each in house.rooms[lady.room].containers):
        house.prize_open = True
        return
    lady.controller, lady.will_phone = doing.Looking(_GETS_UP), not police_about(world)
    lady.routine, lady.stop = lady.routine[:1], 0  # There is nothing left to admire.
    worsen_verdict(house, Verdict.HEARD)
    world.emit(Reacted(lady.id, lady.kind, Reaction.THEFT))
    sound_off(world, lady.room, lady, lady.kind, NoiseKind.SHRIEK)


def can_be_knocked_over(container: Container) -> bool:
    has_more = container.power_up or container.refreshment or container.alarmed or container.holds_prize
    return not (has_more or container.progress or CONTAINERS[container.kind].hides)


def _knock_over(world: World, cat: Foe) -> None:
    """What was in the furniture is left on the floor, where it can be had for no noise at all."""
    room = world.open_house.rooms[cat.room]
    for container in room.containers:
        if container.item and container.distance_to(cat) < _AT_ITS_FOOT and can_be_knocked_over(container):
            room.loot.append(Loot(kind=container.item, x=cat.x, y=cat.y))
            container.item = None
    sound_off(world, cat.room, cat, cat.kind, NoiseKind.CRASH)
