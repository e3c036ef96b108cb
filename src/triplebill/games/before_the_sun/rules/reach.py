"""What the use button would do where Dan stands. The rules, the prompt and the bots all ask here."""

import math

from triplebill.engine.space.grid import TILE
from triplebill.games.before_the_sun.content.furniture import CONTAINERS
from triplebill.games.before_the_sun.content.items import ITEMS
from triplebill.games.before_the_sun.rules import sack
from triplebill.games.before_the_sun.rules.controllers import Hunting, Sleeping, Striking
from triplebill.games.before_the_sun.rules.entities import MAX_HEALTH, Container, Dan, Drink, Exit, Loot
from triplebill.games.before_the_sun.rules.sight import sees_dan
from triplebill.games.before_the_sun.rules.state import World

Usable = Loot | Drink | Container | Exit

_ARMS_LENGTH = 30
_HALF_SMALL_THING = 10


def within_reach(world: World) -> Usable | None:
    """The nearest loot, drink, unsearched container, wardrobe or exit."""
    dan, room = world.dan, world.room
    things: list[Usable] = [*room.drinks] if dan.health < MAX_HEALTH else []
    things += [each for each in room.containers if each.item or CONTAINERS[each.kind].hides]
    things += room.exits
    near = [thing for thing in things if _gap(dan, thing) <= _ARMS_LENGTH]
    near[:0] = [each for each in loot_at_hand(world) if sack.swap_for(dan, each.kind) is not None]
    if len(near) < 2:
        return near[0] if near else None
    return min(near, key=lambda thing: (_is_a_last_resort(world, thing), _gap(dan, thing)))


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
    return any(each.health and not isinstance(each.controller, Sleeping) for each in world.house.roamers)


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
    return math.hypot(max(0, abs(dan.x - thing.x) - half_width), max(0, abs(dan.y - thing.y) - half_depth))
