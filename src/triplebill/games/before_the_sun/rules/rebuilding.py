"""Changing a room of the house in the middle of a night, as its designer does."""

from msgspec.structs import replace

from triplebill.engine.sim.rng import Rng
from triplebill.games.before_the_sun.content.doorways import SIDES, beyond
from triplebill.games.before_the_sun.content.furniture import CONTAINERS
from triplebill.games.before_the_sun.content.plans import RoomPlan
from triplebill.games.before_the_sun.rules.controllers import PlayerControl, Sleeping
from triplebill.games.before_the_sun.rules.doors import ARRIVAL_SAFETY, load_room, unload_room
from triplebill.games.before_the_sun.rules.entities import Loot, Stop
from triplebill.games.before_the_sun.rules.layout import Layout
from triplebill.games.before_the_sun.rules.movement import standing_room
from triplebill.games.before_the_sun.rules.state import House, Room, World
from triplebill.games.before_the_sun.rules.stocking import (
    ensure_loot,
    furnish,
    hang_doors,
    makeshift_way_in,
    new_exit,
    new_foe,
    new_hazard,
)


def layout_with(house: House, index: int, plan: RoomPlan) -> Layout:
    """The house with one room changed. A door that is new opens wherever the neighbour has one too."""
    changed = house.rooms[index]
    plans = {room.place: room.plan for room in house.rooms} | {changed.place: plan}
    doors = {room.place: [door.side for door in room.doors] for room in house.rooms}
    for side, spec in SIDES.items():
        other = beyond(changed.place, side)
        is_new = side in plan.doors and side not in changed.plan.doors
        if side in doors[changed.place] and side not in plan.doors:
            doors[changed.place].remove(side)
            doors[other].remove(spec.opposite)
        elif is_new and other in plans and spec.opposite in plans[other].doors:
            doors[changed.place].append(side)
            doors[other].append(spec.opposite)
    return Layout(house.name, plans, doors)


def rebuild_room(world: World, index: int, plan: RoomPlan) -> None:
    """Every exit, hazard, ghost and sleeper of the plan is there, where a night would leave some out.

    The plan must be in the world's content, and must leave every room of the house within reach.
    """
    house, here = world.open_house, world.indoors and world.dan.room == index
    if here:
        unload_room(world)
    old, layout = house.rooms[index], layout_with(house, index, plan)
    room = house.rooms[index] = Room.bare(plan, old.place)
    room.loot, room.drinks, room.seen = old.loot, old.drinks, old.seen
    room.clues = old.clues
    hang_doors(house, layout)
    room.exits = [new_exit(spot) for spot in plan.exits]
    if index == 0 and not room.exits:
        room.exits = [makeshift_way_in(plan)]
    room.hazards = [new_hazard(spot) for spot in plan.hazards]
    room.ghost_spawns = list(plan.ghosts)
    furnish(room, house.number, layout.depths()[room.place], len(plan.ghosts), Rng(world.seed))
    _move_the_prize(old, room)
    _rehouse_roamers(world, index, old.plan)
    house.gadgets = [each for each in house.gadgets if each.room != index]
    for thing in (*room.loot, *room.drinks, *room.clues):
        thing.x, thing.y = standing_room(room, thing.x, thing.y)
    if here:
        dan = world.dan
        dan.x, dan.y = standing_room(room, dan.x, dan.y)
        dan.controller, dan.invulnerable = PlayerControl(), ARRIVAL_SAFETY
        load_room(world, index)
    ensure_loot(world, house)


def _move_the_prize(old: Room, room: Room) -> None:
    """Into the new furniture, or on to the floor if none of that will do."""
    for was in old.containers:
        if not (was.item and was.holds_prize):
            continue
        if now := next((each for each in room.containers if not CONTAINERS[each.kind].hides), None):
            now.item, now.locked_by, now.alarmed = was.item, was.locked_by, was.alarmed
        else:
            room.loot.append(Loot(kind=was.item, x=was.x, y=was.y))


def _rehouse_roamers(world: World, index: int, old: RoomPlan) -> None:
    """Those who slept in the old room give way to those of the new. Visitors stay."""
    house = world.open_house
    room, beds = house.rooms[index], [(index, spot.x, spot.y) for spot in old.sleepers]
    house.roamers = [roamer for roamer in house.roamers if roamer.home not in beds]
    for roamer in house.roamers:
        roamer.routine = [_in_the_open(room, stop) if stop.room == index else stop for stop in roamer.routine]
        if roamer.room == index:
            (roamer.x, roamer.y), roamer.path = standing_room(room, roamer.x, roamer.y), []
    house.roamers += [new_foe(world, index, spot, Sleeping()) for spot in room.plan.sleepers]


def _in_the_open(room: Room, stop: Stop) -> Stop:
    x, y = standing_room(room, stop.x, stop.y)
    return replace(stop, x=x, y=y)
