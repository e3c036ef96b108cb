"""What Dan carries: taking, choosing, dropping and throwing."""

from triplebill.engine.sim.arithmetic import total
from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import ahead
from triplebill.games.before_the_sun.rules.controllers import Flying
from triplebill.games.before_the_sun.rules.entities import Dan, Entity, Round
from triplebill.games.before_the_sun.rules.events import Dropped, Found
from triplebill.games.before_the_sun.rules.loot import BIG_SACK, ITEMS, POWER_UPS, SACK, TEA
from triplebill.games.before_the_sun.rules.world import FULL_HEALTH, World

_THROW_SPEED = 9
_THROW = seconds(0.65)


def capacity(dan: Dan) -> int:
    return BIG_SACK if "big-sack" in dan.kit else SACK


def bulk(items: list[str]) -> int:
    return total(ITEMS[name].bulk for name in items)


def worth(items: list[str]) -> int:
    return total(ITEMS[name].value for name in items)


def in_hand(dan: Dan) -> str | None:
    """The item that would be thrown or dropped."""
    return dan.chosen if dan.chosen in dan.sack else min(dan.sack, key=_pounds_a_space, default=None)


def choose_next(dan: Dan) -> None:
    names = list(dict.fromkeys(dan.sack))
    if current := in_hand(dan):
        dan.chosen = names[(names.index(current) + 1) % len(names)]


def to_make_room(sack: list[str], room: int, item: str) -> list[str]:
    """The least valuable things that would have to go for an item to fit."""
    kept = sorted(sack, key=_pounds_a_space)
    out: list[str] = []
    while bulk(kept) + ITEMS[item].bulk > room:
        out.append(kept.pop(0))
    return out


def is_a_gain(dan: Dan, thing: str) -> bool:
    """Whether taking it, and leaving whatever must go to make room, would leave Dan better off."""
    if thing == TEA:
        return dan.health < FULL_HEALTH
    return worth(to_make_room(dan.sack, capacity(dan), thing)) < ITEMS[thing].value


def find(world: World, thing: str, at: Entity) -> None:
    """Dan takes it if he can. If not, it lands at his feet."""
    taken = _take(world.dan, thing)
    world.emit(Found(thing, at.x, at.y, taken))
    if not taken:
        put_down(world, thing, world.dan)


def pick_up(world: World, loot: Entity) -> None:
    """Swaps, if the sack is full."""
    dan = world.dan
    if loot.kind in ITEMS:
        for item in to_make_room(dan.sack, capacity(dan), loot.kind):
            dan.sack.remove(item)
            put_down(world, item, dan)
    if _take(dan, loot.kind):
        world.room.loot.remove(loot)
        world.emit(Found(loot.kind, loot.x, loot.y, taken=True))


def let_go(world: World, *, thrown: bool) -> None:
    dan = world.dan
    if not world.indoors or not (item := in_hand(dan)):
        return
    dan.sack.remove(item)
    world.emit(Dropped(item, thrown))
    if thrown:
        flight = Flying(*ahead(0, 0, dan.facing, _THROW_SPEED), ticks=0, lasts=_THROW)
        missile = Entity(
            kind=item, sprite=sprite_of(item), x=dan.x, y=dan.y, hitbox=Round(15), controller=flight
        )
        world.house.missiles.append(missile)
    else:
        put_down(world, item, dan)


def put_down(world: World, thing: str, at: Entity) -> None:
    world.room.loot.append(Entity(kind=thing, sprite=sprite_of(thing), x=at.x, y=at.y))


def sprite_of(thing: str) -> str:
    return f"loot-{ITEMS[thing].look}" if thing in ITEMS else f"kit-{thing}"


def _take(dan: Dan, thing: str) -> bool:
    if thing in POWER_UPS:
        dan.kit.append(thing)
    elif thing == TEA and dan.health < FULL_HEALTH:
        dan.health += 1
    elif thing in ITEMS and bulk([*dan.sack, thing]) <= capacity(dan):
        dan.sack.append(thing)
    else:
        return False
    return True


def _pounds_a_space(name: str) -> float:
    return ITEMS[name].value / ITEMS[name].bulk
