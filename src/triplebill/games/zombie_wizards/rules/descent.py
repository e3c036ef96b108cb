"""Between two chambers: the choice of doors, a side room, and the map."""

from triplebill.engine.sim.clock import seconds
from triplebill.games.zombie_wizards.content.actors import ActorKind
from triplebill.games.zombie_wizards.content.arena import BACK, DOORS, MIDDLE
from triplebill.games.zombie_wizards.content.rooms import SIDE_ROOMS, Scene, SideRoom
from triplebill.games.zombie_wizards.content.zones import ZoneKind
from triplebill.games.zombie_wizards.rules.damage import heal
from triplebill.games.zombie_wizards.rules.effects import healing_to_come
from triplebill.games.zombie_wizards.rules.events import Entered
from triplebill.games.zombie_wizards.rules.loot import collect_all_loot
from triplebill.games.zombie_wizards.rules.spawn import enter_chamber, line_up_players
from triplebill.games.zombie_wizards.rules.state import Loot, Room, Source, World
from triplebill.games.zombie_wizards.rules.zones import open_zone

_MAP_SHOWS_FOR = seconds(4)
_MAP_SKIPPABLE_AFTER = seconds(0.6)
_DOORWAY_HALF_WIDTH, _DOORWAY_DEPTH = 50, 6
_TRAPS_SPRING_EVERY = seconds(1.3)


def offer_doors(world: World) -> None:
    """The first choice always includes a weapon, and a badly hurt player is always offered the shrine."""
    rooms = world.rng.shuffled(list(SideRoom))
    if world.level == 1:
        rooms.sort(key=lambda room: room is not SideRoom.CHEST)
    if any(2 * player.health <= player.max_health for player in world.players):
        rooms.sort(key=lambda room: room is not SideRoom.SHRINE)
    world.room.doors = tuple(world.rng.shuffled(rooms[: len(DOORS)]))


def take_a_door(world: World) -> None:
    """Whoever gets to one first chooses for everyone."""
    for x, side_room in zip(DOORS, world.room.doors, strict=True):
        if _anyone_in_doorway(world, x):
            collect_all_loot(world)
            loot = [Loot(pickup, *place) for place, pickup in SIDE_ROOMS[side_room].loot.items()]
            world.room = Room(Scene.SIDE_ROOM, side_room, loot=loot)
            world.route += (side_room,)
            line_up_players(world)
            world.emit(Entered(Scene.SIDE_ROOM))
            return


def explore(world: World) -> None:
    _spring_traps(world)
    if _anyone_in_doorway(world, MIDDLE):
        for player in world.players:  # No effect lasts down the stairs, so a potion finishes its work now.
            heal(world, player, healing_to_come(player))
            player.effects.clear()
        world.room = Room(Scene.MAP)
        world.emit(Entered(Scene.MAP))


def read_map(world: World, *, skip: bool) -> None:
    if world.room.ticks >= _MAP_SHOWS_FOR or (skip and world.room.ticks > _MAP_SKIPPABLE_AFTER):
        enter_chamber(world, world.level + 1)


def _anyone_in_doorway(world: World, x: float) -> bool:
    return any(it.y <= BACK + _DOORWAY_DEPTH and abs(it.x - x) < _DOORWAY_HALF_WIDTH for it in world.players)


def _spring_traps(world: World) -> None:
    """Like the squares of a chessboard, half the traps spring and then the other half."""
    room = world.room
    turn, tick = divmod(room.ticks, _TRAPS_SPRING_EVERY)
    if tick == 1 and room.side_room:
        for place in SIDE_ROOMS[room.side_room].traps[turn % 2 :: 2]:
            open_zone(world, Source(ActorKind.TRAP), ZoneKind.SPIKES, place)
