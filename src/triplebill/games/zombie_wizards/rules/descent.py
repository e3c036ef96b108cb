"""Between two chambers: the choice of doors, a side room, and the map."""

from msgspec.structs import replace

from triplebill.engine.sim.clock import seconds
from triplebill.games.zombie_wizards.rules.arena import BACK, DOORS, MIDDLE, START
from triplebill.games.zombie_wizards.rules.arrival import enter_chamber
from triplebill.games.zombie_wizards.rules.events import Entered
from triplebill.games.zombie_wizards.rules.world import SIDE_ROOMS, Loot, Room, Scene, World, Zone

CENTREPIECE = MIDDLE, 340
MAP_SHOWN = seconds(4)
TRAPS = [(MIDDLE + 110 * across, 340 + 100 * down) for across in range(-2, 3) for down in (-1, 0, 1)]
_DOORWAY = 50
_TRAP_ROUND = seconds(2.6)
_HOARD = {(MIDDLE, 340): "potion", (MIDDLE - 110, 240): "charge", (MIDDLE + 110, 240): "potion"}


def offer_doors(world: World) -> None:
    """The first choice always includes a weapon, and a badly hurt player is always offered the shrine."""
    rooms = world.chance.shuffled(SIDE_ROOMS)
    if world.level == 1:
        rooms.sort(key=lambda room: room != "chest")
    if 2 * world.player.health <= world.player.most:
        rooms.sort(key=lambda room: room != "shrine")
    world.room.doors = tuple(world.chance.shuffled(rooms[:2]))


def take_a_door(world: World) -> None:
    for x, behind in zip(DOORS, world.room.doors, strict=True):
        if _in_doorway(world, x):
            _enter_side_room(world, next(room for room in SIDE_ROOMS if room == behind))
            return


def explore(world: World) -> None:
    room = world.room
    if room.scene == "hoard":
        _spring_traps(world)
    if _in_doorway(world, MIDDLE):
        world.room = Room("map")
        world.emit(Entered("map"))


def read_map(world: World, *, skip: bool) -> None:
    if world.room.ticks >= MAP_SHOWN or (skip and world.room.ticks > seconds(0.6)):
        enter_chamber(world, replace(world.kit, level=world.level + 1, health=world.player.health))


def _in_doorway(world: World, x: float) -> bool:
    return abs(world.player.x - x) < _DOORWAY and world.player.y <= BACK + 6


def _enter_side_room(world: World, scene: Scene) -> None:
    if scene == "hoard":
        loot = [Loot(_HOARD.get(trap, "coin"), *trap, 0) for trap in TRAPS]
    else:
        loot = [Loot(scene, *CENTREPIECE, 0)]
    world.room = Room(scene, loot=loot)
    world.player.x, world.player.y = START
    world.kit.route += (scene,)
    world.emit(Entered(scene))


def _spring_traps(world: World) -> None:
    """Like the squares of a chessboard, half the traps spring and then the other half."""
    half, tick = divmod(world.room.ticks, _TRAP_ROUND // 2)
    if tick == 1:
        for x, y in TRAPS[half % 2 :: 2]:
            spikes = Zone(world.new_id(), "spikes", False, "trap", x, y, 40, 34, seconds(0.75), seconds(0.45))
            world.room.zones.append(spikes)
