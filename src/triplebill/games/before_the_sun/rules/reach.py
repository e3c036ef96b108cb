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
    loot = loot_at_hand(world)
    things: list[Usable] = [each for each in loot if sack.is_a_gain(dan, each.kind)]
    if dan.health < MAX_HEALTH:
        things += room.drinks
    things += [each for each in room.containers if each.item or CONTAINERS[each.kind].hides]
    things += room.exits
    near = [thing for thing in things if _gap(dan, thing) <= _ARMS_LENGTH]
    # A swap for the worse is on offer only when nothing else is, so it never stands between Dan and a door.
    near = near or [*loot]
    return min(near, key=lambda thing: _gap(dan, thing)) if near else None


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
