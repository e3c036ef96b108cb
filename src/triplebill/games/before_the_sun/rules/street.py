"""Henderson St: going into a house, and getting out of it with the loot."""

from triplebill.engine.sim.clock import TICKS_PER_SECOND
from triplebill.engine.sim.events import LevelCleared
from triplebill.engine.space.grid import TILE, block
from triplebill.games.before_the_sun.rules.doors import ARRIVAL_SAFETY, load_room, unload_room
from triplebill.games.before_the_sun.rules.entities import Entity
from triplebill.games.before_the_sun.rules.events import Banked, Entered, Left
from triplebill.games.before_the_sun.rules.furnishings import GROUND_NAMES
from triplebill.games.before_the_sun.rules.plan import ROWS, RoomPlan
from triplebill.games.before_the_sun.rules.sack import worth
from triplebill.games.before_the_sun.rules.stocking import build_house
from triplebill.games.before_the_sun.rules.world import HOUSES, SUNRISE, House, Room, World

END_OF_THE_STREET = 2000
POUNDS_A_SECOND_BEFORE_SUNRISE = 2
PLOT = 18 * TILE
DOORSTEP = 11.5 * TILE
_PAVEMENT = range(11, 15)
_COLUMNS = HOUSES * PLOT // TILE + 8


def front_door_x(number: int) -> float:
    return (number - 0.5) * PLOT + 4 * TILE


def new_street() -> House:
    walls = bytes(row not in _PAVEMENT for _, row in block(0, 0, _COLUMNS, ROWS))
    ground = bytes([GROUND_NAMES.index("pavement")]) * len(walls)
    room = Room(RoomPlan("street", "street", ground, walls), (0, 0), seen=True)
    room.lights = [Entity(kind="lamp", x=front_door_x(n) + PLOT / 2, y=DOORSTEP) for n in range(HOUSES + 1)]
    return House(0, "Henderson St", [room])


def at_the_door(world: World) -> bool:
    """Of the one house that is open: they come in order, and a robbed one is closed."""
    dan = world.dan
    return not world.indoors and abs(dan.x - front_door_x(world.level)) < 1.2 * TILE and dan.y < DOORSTEP + 8


def go_in(world: World) -> None:
    dan, way_in = world.dan, world.target.rooms[0].exits[0]
    world.indoors = True
    load_room(world, 0)
    dan.x, dan.y, dan.safe = way_in.x, way_in.y, ARRIVAL_SAFETY
    world.emit(Entered(world.level))


def go_out(world: World, way: Entity) -> None:
    dan = world.dan
    unload_room(world)
    world.indoors = False
    dan.room, dan.x, dan.y, dan.facing = 0, front_door_x(world.level), DOORSTEP + 1.5 * TILE, 0
    world.emit(Left(way.kind, with_loot=bool(dan.sack)))
    if not dan.sack:
        return
    world.banked += worth(dan.sack)
    world.emit(Banked(worth(dan.sack), tuple(dan.sack)))
    world.emit(LevelCleared(world.level))
    dan.sack = []
    if world.level < world.last_house:
        world.target = build_house(world, world.level + 1)
    else:
        early = max(0, SUNRISE - world.clock) // TICKS_PER_SECOND
        world.bonus = END_OF_THE_STREET + early * POUNDS_A_SECOND_BEFORE_SUNRISE
        world.outcome = "won"
