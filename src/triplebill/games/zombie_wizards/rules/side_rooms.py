"""What goes on in the side rooms that are not fights. Nobody dies in one."""

import math

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import Point
from triplebill.games.zombie_wizards.content.actors import ActorKind
from triplebill.games.zombie_wizards.content.arena import SIDE_ROOM_WALLS
from triplebill.games.zombie_wizards.content.pickups import Pickup
from triplebill.games.zombie_wizards.content.rooms import (
    BLADE_ROWS,
    PAW_PRINTS,
    SCENT_LASTS,
    SIDE_ROOMS,
    TRAP_RUN_LASTS,
    SideRoom,
)
from triplebill.games.zombie_wizards.content.units import per_second
from triplebill.games.zombie_wizards.content.zones import ZoneKind
from triplebill.games.zombie_wizards.rules.events import Offered, RanOutOfTime
from triplebill.games.zombie_wizards.rules.offers import lay_out_offers
from triplebill.games.zombie_wizards.rules.state import Loot, Source, World
from triplebill.games.zombie_wizards.rules.zones import open_zone

_TRAPS_SPRING_EVERY = seconds(1.3)
_BLADES = ((per_second(170), seconds(1.25)), (-per_second(230), seconds(0.95)),
           (per_second(280), seconds(0.85)), (-per_second(200), seconds(0.95)))  # fmt: skip
"""Each row's speed, and the time between one blade and the next."""
_BLADES_RUN_BETWEEN = SIDE_ROOM_WALLS[0] - 100, SIDE_ROOM_WALLS[1] + 100
_PAST_THE_BLADES = BLADE_ROWS[-1] - 36
_PRINTS_APART = 200, 330
_PRINTS_BETWEEN = (SIDE_ROOM_WALLS[0] + 30, SIDE_ROOM_WALLS[1] - 30), (230, 590)


def furnish(world: World) -> None:
    """As the players come in."""
    room = world.room
    assert room.side_room
    room.loot = [Loot(pickup, *place) for place, pickup in SIDE_ROOMS[room.side_room].loot.items()]
    if room.side_room in (SideRoom.SHOP, SideRoom.ALTAR, SideRoom.TRAP_RUN):
        lay_out_offers(world)
    if room.side_room is SideRoom.TRAP_RUN:
        room.deadline = TRAP_RUN_LASTS
        start_blades(world)


def start_blades(world: World) -> None:
    """They are already all the way across, so the first second is no safer than any other."""
    left, right = _BLADES_RUN_BETWEEN
    for y, (speed, every) in zip(BLADE_ROWS, _BLADES, strict=True):
        for gone in range(world.room.ticks % every, round((right - left) / abs(speed)), every):
            _send_blade(world, y, speed, gone)


def update_side_room(world: World, loot_before: int) -> None:
    """`loot_before` is how much lay about before the players moved."""
    room = world.room
    found = len(room.loot) < loot_before
    match room.side_room:
        case SideRoom.HOARD:
            _spring_traps(world)
        case SideRoom.TRAP_RUN if room.deadline:
            _run_blades(world)
        case SideRoom.CHEST if found:
            _reveal(world)
        case SideRoom.TRACE if found:
            _follow_trail(world)
    if room.deadline and room.ticks >= room.deadline:
        room.deadline, room.offers, room.loot, room.zones = None, [], [], []
        world.emit(RanOutOfTime())


def _reveal(world: World) -> None:
    lay_out_offers(world)
    world.emit(Offered())


def _spring_traps(world: World) -> None:
    """Like the squares of a chessboard, half the traps spring and then the other half."""
    turn, tick = divmod(world.room.ticks, _TRAPS_SPRING_EVERY)
    if tick == 1:
        for place in SIDE_ROOMS[SideRoom.HOARD].traps[turn % 2 :: 2]:
            open_zone(world, Source(ActorKind.TRAP), ZoneKind.SPIKES, place)


def _run_blades(world: World) -> None:
    """They stop, and so does the clock, when anyone is past them all."""
    room = world.room
    if any(player.y < _PAST_THE_BLADES for player in world.players):
        room.deadline, room.zones = None, []
        world.emit(Offered())
        return
    for y, (speed, every) in zip(BLADE_ROWS, _BLADES, strict=True):
        if room.ticks % every == 0:
            _send_blade(world, y, speed, 0)


def _send_blade(world: World, y: float, speed: float, gone: int) -> None:
    """It is `gone` ticks on its way."""
    left, right = _BLADES_RUN_BETWEEN
    x = (left if speed > 0 else right) + speed * gone
    blade = open_zone(world, Source(ActorKind.TRAP), ZoneKind.BLADE, (x, y))
    blade.dx, blade.life = speed, max(1, round((right - left) / abs(speed)) - gone)


def _follow_trail(world: World) -> None:
    """Each print shows the next, a little way off, and the last is where he dug."""
    room, rng = world.room, world.rng
    room.prints_found += 1
    if room.prints_found == PAW_PRINTS:
        room.deadline = None
        _reveal(world)
        return
    (left, right), (top, bottom) = _PRINTS_BETWEEN
    places = [(rng.uniform(left, right), rng.uniform(top, bottom)) for _ in range(8)]
    wanted = rng.uniform(*_PRINTS_APART)

    def misfit(place: Point) -> float:
        return abs(min(math.hypot(place[0] - it.x, place[1] - it.y) for it in world.players) - wanted)

    room.loot = [Loot(Pickup.PAW_PRINT, *min(places, key=misfit))]
    room.deadline = room.ticks + SCENT_LASTS
