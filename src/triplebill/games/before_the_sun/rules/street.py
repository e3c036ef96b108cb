"""Henderson St: coming to a house's door, and getting out again with the loot."""

from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.events import LevelCleared
from triplebill.engine.space.grid import TILE
from triplebill.games.before_the_sun.content.items import ITEMS
from triplebill.games.before_the_sun.content.street import (
    DOORSTEP,
    FINISHING_PERCENT,
    PERCENT_A_MINUTE_BEFORE_SUNRISE,
    SUNRISE,
    front_door_x,
)
from triplebill.games.before_the_sun.rules.building import next_house
from triplebill.games.before_the_sun.rules.doors import unload_room
from triplebill.games.before_the_sun.rules.entities import Exit
from triplebill.games.before_the_sun.rules.events import Banked, Left
from triplebill.games.before_the_sun.rules.sack import worth
from triplebill.games.before_the_sun.rules.state import Card, World

PAVEMENT_Y = DOORSTEP + 1.5 * TILE
_HALF_PORCH = 1.2 * TILE
_PORCH_DEPTH = 8


def at_the_door(world: World) -> bool:
    """Of the one house that is open: they come in order, and a robbed one is closed."""
    dan = world.dan
    return (
        not world.indoors
        and abs(dan.x - front_door_x(world.level)) < _HALF_PORCH
        and dan.y < DOORSTEP + _PORCH_DEPTH
    )


def bonus_on_finishing(world: World) -> int:
    """If the last house were robbed now, of what is in the sack."""
    return (world.banked + worth(world.dan.sack)) * bonus_percent(world) // 100


def bonus_percent(world: World) -> int:
    minutes_early = max(0, SUNRISE - world.clock) // seconds(60)
    return FINISHING_PERCENT + minutes_early * PERCENT_A_MINUTE_BEFORE_SUNRISE


def go_out(world: World, way_out: Exit) -> None:
    dan = world.dan
    unload_room(world)
    world.indoors = False
    dan.room, dan.x, dan.y, dan.facing = 0, front_door_x(world.level), PAVEMENT_Y, 0
    world.emit(Left(way_out.kind, with_loot=bool(dan.sack)))
    if not dan.sack:
        return
    house, haul = world.open_house, worth(dan.sack)
    world.banked += haul
    world.credit += haul
    world.cards.append(Card(house.number, haul, house.prize, house.prize in dan.sack, house.verdict))
    world.emit(Banked(haul, tuple(ITEMS[item].name for item in dan.sack)))
    world.emit(LevelCleared(world.level))
    dan.sack, dan.chosen = [], None
    if world.level < world.last_house:
        world.open_house = next_house(world, world.content.house_after(world.level))
    else:
        world.bonus, world.outcome = bonus_on_finishing(world), "won"
