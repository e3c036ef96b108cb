"""What Dan carries: finding, taking, choosing, dropping and throwing."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations

from triplebill.engine.sim.arithmetic import total
from triplebill.games.before_the_sun.content.items import ITEMS, Item
from triplebill.games.before_the_sun.content.power_ups import REFRESHMENTS, PowerUp, Refreshment
from triplebill.games.before_the_sun.content.weapons import MissileKind
from triplebill.games.before_the_sun.rules.entities import (
    MAX_HEALTH,
    Container,
    Dan,
    Drink,
    Entity,
    Loot,
)
from triplebill.games.before_the_sun.rules.events import Dropped, Found
from triplebill.games.before_the_sun.rules.state import World
from triplebill.games.before_the_sun.rules.throwing import thrown_by

_SACK, _BIG_SACK = 8, 14
"""The spaces in each."""


def capacity(dan: Dan) -> int:
    return _BIG_SACK if PowerUp.BIG_SACK in dan.power_ups else _SACK


def bulk(items: Iterable[Item]) -> int:
    return total(ITEMS[item].bulk for item in items)


def worth(items: Iterable[Item]) -> int:
    return total(ITEMS[item].pounds for item in items)


def has_a_prize(dan: Dan) -> bool:
    return any(ITEMS[item].is_prize for item in dan.sack)


def in_hand(dan: Dan) -> Item | None:
    """The item that would be thrown or dropped: the chosen one, or else the least worth its room."""
    return dan.chosen if dan.chosen in dan.sack else min(dan.sack, key=_pounds_a_space, default=None)


def choose_next(dan: Dan) -> None:
    items = list(dict.fromkeys(dan.sack))
    if current := in_hand(dan):
        dan.chosen = items[(items.index(current) + 1) % len(items)]


def swap_for(dan: Dan, item: Item) -> tuple[Item, ...] | None:
    """What Dan would give up to take an item: nothing if it fits. None if there is no swap to offer.

    The chosen item goes if that makes room, whatever it is worth. Otherwise only a gain is offered.
    """
    lacking = bulk([*dan.sack, item]) - capacity(dan)
    if dan.chosen in dan.sack and dan.chosen is not item and 0 < lacking <= ITEMS[dan.chosen].bulk:
        return (dan.chosen,)
    return gainful_swap(tuple(dan.sack), capacity(dan), item)


@lru_cache(maxsize=256)
def gainful_swap(sack: tuple[Item, ...], spaces: int, item: Item) -> tuple[Item, ...] | None:
    """The cheapest way to make room for an item, if that costs less than the item is worth."""
    lacking = bulk([*sack, item]) - spaces
    if lacking <= 0:
        return ()
    ways = (
        way for count in range(1, lacking + 1) for way in combinations(sack, count) if bulk(way) >= lacking
    )
    cheapest = min(ways, key=worth)
    return cheapest if worth(cheapest) < ITEMS[item].pounds else None


def empty_out(world: World, container: Container) -> None:
    """Dan takes what he can. The rest lands at his feet."""
    dan = world.dan
    if item := container.item:
        fits = bulk([*dan.sack, item]) <= capacity(dan)
        if fits:
            dan.sack.append(item)
        else:
            put_down(world, item, dan)
        _report(world, item, container, taken=fits)
    if power_up := container.power_up:
        if power_up not in dan.power_ups:
            dan.power_ups.append(power_up)
        _report(world, power_up, container, taken=True)
    if refreshment := container.refreshment:
        needed = dan.health < MAX_HEALTH
        if needed:
            _heal(dan, refreshment)
        else:
            world.room.drinks.append(Drink(kind=refreshment, x=dan.x, y=dan.y))
        _report(world, refreshment, container, taken=needed)
    container.item = container.power_up = container.refreshment = None


def pick_up(world: World, loot: Loot) -> None:
    """Makes the swap that is on offer, if the sack is full."""
    dan = world.dan
    for item in swap_for(dan, loot.kind) or ():
        _take_out(dan, item)
        put_down(world, item, dan)
    dan.sack.append(loot.kind)
    world.room.loot.remove(loot)
    _report(world, loot.kind, loot, taken=True)


def drink(world: World, cup: Drink) -> None:
    _heal(world.dan, cup.kind)
    world.room.drinks.remove(cup)
    _report(world, cup.kind, cup, taken=True)


def let_go(world: World, *, thrown: bool) -> None:
    dan = world.dan
    if not world.indoors or not (item := in_hand(dan)):
        return
    _take_out(dan, item)
    world.emit(Dropped(ITEMS[item].name, thrown))
    if thrown:
        world.house.missiles.append(thrown_by(dan, MissileKind.LOOT, item))
    else:
        put_down(world, item, dan)


def put_down(world: World, item: Item, at: Entity) -> None:
    world.room.loot.append(Loot(kind=item, x=at.x, y=at.y))


def _take_out(dan: Dan, item: Item) -> None:
    """A choice is for one item, so that it cannot give up another of its kind unasked."""
    dan.sack.remove(item)
    if item is dan.chosen:
        dan.chosen = None


def _heal(dan: Dan, refreshment: Refreshment) -> None:
    dan.health = min(MAX_HEALTH, dan.health + REFRESHMENTS[refreshment].heals)


def _report(world: World, kind: Item | PowerUp | Refreshment, at: Entity, *, taken: bool) -> None:
    world.emit(Found(ITEMS[kind].name if isinstance(kind, Item) else kind, at.x, at.y, taken, kind))


def _pounds_a_space(item: Item) -> float:
    return ITEMS[item].pounds / ITEMS[item].bulk
