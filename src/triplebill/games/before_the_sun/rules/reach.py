"""What the use button would do where Dan stands. The rules, the prompt and the bots all ask here."""

import math

from triplebill.engine.space.grid import TILE, tiles
from triplebill.games.before_the_sun.content.foes import FOES, FoeKind
from triplebill.games.before_the_sun.content.furniture import CONTAINERS, FixtureKind
from triplebill.games.before_the_sun.content.items import ITEMS
from triplebill.games.before_the_sun.content.tools import Tool
from triplebill.games.before_the_sun.rules import sack
from triplebill.games.before_the_sun.rules.controllers import Hunting, Sleeping, Striking
from triplebill.games.before_the_sun.rules.entities import (
    MAX_HEALTH,
    Clue,
    Container,
    Dan,
    Door,
    Drink,
    Exit,
    Fixture,
    Foe,
    Light,
    Loot,
    Ware,
)
from triplebill.games.before_the_sun.rules.fence import ware_at_hand
from triplebill.games.before_the_sun.rules.keyholes import door_at_hand
from triplebill.games.before_the_sun.rules.lamps import lit_lamps
from triplebill.games.before_the_sun.rules.moods import is_at_ease
from triplebill.games.before_the_sun.rules.sight import sees_dan
from triplebill.games.before_the_sun.rules.state import World

Usable = Loot | Drink | Container | Exit | Clue | Light | Door | Foe | Fixture | Ware
"""The foe is a parrot, and the fixture a telephone."""

_ARMS_LENGTH = 30
_TO_A_LAMP = tiles(1.5)
_HALF_SMALL_THING = 10


def within_reach(world: World) -> Usable | None:
    """The nearest thing that Dan could do something with. Lamps and keyholes give way to anything else."""
    dan, room = world.dan, world.room
    if not world.indoors:
        return ware_at_hand(world)
    things: list[Usable] = [*room.drinks] if dan.health < MAX_HEALTH else []
    things += [each for each in room.containers if each.item or CONTAINERS[each.kind].hides]
    things += [*room.exits, *room.clues]
    things += [each for each in world.house.roamers if each.room == dan.room and _can_be_covered(each)]
    if Tool.WIRE_CUTTERS in dan.tools and not world.house.line_cut:
        things += [each for each in room.fixtures if each.kind is FixtureKind.TELEPHONE]
    near = [thing for thing in things if _gap(dan, thing) <= _ARMS_LENGTH]
    near[:0] = [each for each in loot_at_hand(world) if sack.swap_for(dan, each.kind) is not None]
    if near:
        return min(near, key=lambda thing: (_is_a_last_resort(world, thing), _gap(dan, thing)))
    return next(
        (lamp for lamp in lit_lamps(room) if dan.distance_to(lamp) <= _TO_A_LAMP), None
    ) or door_at_hand(world)


def container_at_hand(world: World) -> Container | None:
    """The nearest that has yet to be searched."""
    near = [each for each in world.room.containers if each.item and _gap(world.dan, each) <= _ARMS_LENGTH]
    return min(near, key=lambda each: _gap(world.dan, each), default=None)


def _can_be_covered(roamer: Foe) -> bool:
    return roamer.kind is FoeKind.PARROT and not isinstance(roamer.controller, Sleeping)


def _is_a_last_resort(world: World, thing: Usable) -> bool:
    """A swap for the worse gives way to anything. So does an exit, until Dan has loot or a reason to run."""
    match thing:
        case Loot():
            return sack.worth(sack.swap_for(world.dan, thing.kind) or ()) >= ITEMS[thing.kind].pounds
        case Exit():
            return not world.dan.sack and not anyone_is_up(world)
    return False


def loot_at_hand(world: World) -> list[Loot]:
    """The most valuable first."""
    near = [each for each in world.room.loot if _gap(world.dan, each) <= _ARMS_LENGTH]
    return sorted(near, key=lambda each: -ITEMS[each.kind].pounds)


def would_hide(world: World, container: Container) -> bool:
    """With anyone up and about, a wardrobe is for hiding in, searched or not."""
    return CONTAINERS[container.kind].hides and (container.searched or anyone_is_up(world))


def anyone_is_up(world: World) -> bool:
    """Whether anyone is looking for Dan, or is awake in his room or the next."""
    near = [world.dan.room, *(door.leads_to for door in world.room.doors)]
    watchers = (each for each in world.house.roamers if each.health and FOES[each.kind].sight)
    return any(
        not isinstance(each.controller, Sleeping) and (each.room in near or not is_at_ease(each))
        for each in watchers
    )


def is_watched(world: World) -> bool:
    """Whether a hunter would see Dan climb into a wardrobe now."""
    hunters = (each for each in world.house.roamers if isinstance(each.controller, Hunting | Striking))
    return any(sees_dan(world, hunter) for hunter in hunters)


def _gap(dan: Dan, thing: Usable) -> float:
    """From Dan's middle to its edge."""
    half_width: float = _HALF_SMALL_THING
    half_depth: float = _HALF_SMALL_THING
    if isinstance(thing, Container):
        half_width, half_depth = CONTAINERS[thing.kind].width * TILE / 2, TILE / 2
    elif isinstance(thing, Fixture):
        half_width = half_depth = TILE / 2
    return math.hypot(max(0, abs(dan.x - thing.x) - half_width), max(0, abs(dan.y - thing.y) - half_depth))
