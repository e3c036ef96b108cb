"""How a roamer gets from anywhere in a house to anywhere else."""

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.grid import cell_at, centre
from triplebill.engine.space.paths import distances
from triplebill.games.before_the_sun.content.doorways import SIDES
from triplebill.games.before_the_sun.content.foes import FOES
from triplebill.games.before_the_sun.content.minds import Purpose
from triplebill.games.before_the_sun.content.noises import NOISES, NoiseKind
from triplebill.games.before_the_sun.rules import controllers as doing
from triplebill.games.before_the_sun.rules.doors import dan_blocks
from triplebill.games.before_the_sun.rules.entities import Door, Foe, Stop
from triplebill.games.before_the_sun.rules.events import Noise
from triplebill.games.before_the_sun.rules.hearing import sound_off
from triplebill.games.before_the_sun.rules.movement import walk_to
from triplebill.games.before_the_sun.rules.state import House, World

_STRIDE = 60
_SWEEP_DEPTH = 18
"""The most steps into a room that a sweep goes."""
_AFTER_A_DOOR = seconds(0.6)
"""Nobody strikes in the instant that they appear."""


def travel(world: World, roamer: Foe, goal: doing.Going | doing.Hunting | Stop, speed: float) -> bool:
    """Takes a step toward a place anywhere in the house. True once there."""
    if roamer.stride > _STRIDE:
        roamer.stride = 0
        _footfall(world, roamer)
    if roamer.room == goal.room:
        return walk_to(world, roamer, goal.x, goal.y, speed)
    door = _door_toward(world.open_house, roamer.room, goal.room)
    if walk_to(world, roamer, *SIDES[door.side].landing, speed) and not dan_blocks(world, roamer.room, door):
        roamer.room, roamer.path = door.leads_to, []
        roamer.x, roamer.y = SIDES[door.side].far_threshold
        roamer.cooldown = max(roamer.cooldown, _AFTER_A_DOOR)
    return False


def somewhere_near(world: World, roamer: Foe) -> doing.Going:
    """A spot in a neighbouring room."""
    rooms = world.open_house.rooms
    if not (doors := rooms[roamer.room].doors):
        return doing.Going(Purpose.SWEEP, *roamer.home)
    door = world.rng.pick(doors)
    landing = cell_at(*SIDES[door.side].far_landing)
    cells = list(distances(rooms[door.leads_to].grid, [landing], _SWEEP_DEPTH))
    return doing.Going(Purpose.SWEEP, door.leads_to, *centre(world.rng.pick(cells[len(cells) // 3 :])))


def _footfall(world: World, roamer: Foe) -> None:
    """Only the player listens for a person's. An animal is heard only when it gallops to its food."""
    going = roamer.controller
    if not FOES[roamer.kind].is_animal:
        if world.indoors:
            carries = NOISES[NoiseKind.TREAD].carries
            world.emit(Noise(roamer.room, roamer.x, roamer.y, roamer.kind, NoiseKind.TREAD, carries))
    elif isinstance(going, doing.Going) and going.purpose is Purpose.FOOD:
        sound_off(world, roamer.room, roamer, roamer.kind, NoiseKind.PAWS)


def _door_toward(house: House, start: int, goal: int) -> Door:
    first = {door.leads_to: door for door in house.rooms[start].doors}
    queue = list(first)
    for index in queue:
        for door in house.rooms[index].doors:
            if door.leads_to not in first:
                first[door.leads_to] = first[index]
                queue.append(door.leads_to)
    return first[goal]
