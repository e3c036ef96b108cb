"""Between two chambers: the doors, the stairs and the map."""

from msgspec.structs import replace

from triplebill.engine.sim.clock import seconds
from triplebill.games.zombie_wizards.content.dungeon import doorway_at, lanes_from
from triplebill.games.zombie_wizards.content.rooms import SIDE_ROOMS, Scene, SideRoom
from triplebill.games.zombie_wizards.rules.damage import heal
from triplebill.games.zombie_wizards.rules.effects import healing_to_come
from triplebill.games.zombie_wizards.rules.events import Entered
from triplebill.games.zombie_wizards.rules.loot import collect_all_loot
from triplebill.games.zombie_wizards.rules.side_rooms import furnish
from triplebill.games.zombie_wizards.rules.spawn import begin_fight, enter_chamber, line_up_players
from triplebill.games.zombie_wizards.rules.state import Player, Room, World

_MAP_SHOWS_FOR = seconds(6)
_MAP_SKIPPABLE_AFTER = seconds(0.6)
_WAITS, _WAITS_FOR_A_PRIZE = seconds(3), seconds(10)
_LINGERS_AT_THE_END = seconds(2.5)


def take_a_door(world: World) -> None:
    """Two go through together, or by the door of whoever has waited long enough in one.

    A last chamber has none, and clearing it wins.
    """
    if world.content.below(world.level) is None:
        if world.room.ticks >= _LINGERS_AT_THE_END:
            world.outcome = "won"
        return
    if (door := _door_taken(world)) is None:
        return
    if world.room.scene is Scene.CLEARED:
        collect_all_loot(world)
    if world.room.doors:
        world.route += (world.room.doors[door],)
        world.trail += (lanes_from(world.passage, world.trail)[door],)
        enter_side_room(world, world.room.doors[door])
    else:
        _take_the_stairs(world)
    world.emit(Entered(world.room.scene))


def patience(world: World, player: Player) -> int:
    """How long a door waits for this player's partner: longer while the room still has something for them."""
    room = world.room
    has_more = room.orb or room.loot or any(seat != player.seat for it in room.offers for seat in it.seats)
    return _WAITS_FOR_A_PRIZE if has_more else _WAITS


def enter_side_room(world: World, side_room: SideRoom) -> None:
    if SIDE_ROOMS[side_room].is_fight:
        _finish_potions(world)
        begin_fight(world, side_room)
        return
    world.room = Room(Scene.SIDE_ROOM, side_room, doors=world.ways_on())
    for player in world.players:
        player.carried_in = replace(player.inventory)
    line_up_players(world)
    furnish(world)


def read_map(world: World, *, skip: bool) -> None:
    if world.room.ticks >= _MAP_SHOWS_FOR or (skip and world.room.ticks > _MAP_SKIPPABLE_AFTER):
        enter_chamber(world, world.content.below(world.level) or world.level)


def _take_the_stairs(world: World) -> None:
    _finish_potions(world)
    world.room = Room(Scene.MAP)


def _finish_potions(world: World) -> None:
    """No effect lasts into the next fight, so a potion finishes its work now."""
    for player in world.players:
        heal(world, player, healing_to_come(player))
        player.effects.clear()


def _door_taken(world: World) -> int | None:
    doors = [doorway_at(player.x, player.y, len(world.room.doors)) for player in world.players]
    for player, door in zip(world.players, doors, strict=True):
        player.waited = 0 if door is None else player.waited + 1
    first = max(world.players, key=lambda player: player.waited)
    door = doors[first.seat]
    if door is None or (doors.count(door) < len(doors) and first.waited < patience(world, first)):
        return None
    for player in world.players:
        player.waited = 0
    return door
