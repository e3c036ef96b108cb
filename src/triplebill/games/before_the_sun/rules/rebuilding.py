"""Changing a room of the house in the middle of a night, as its designer does."""

from triplebill.engine.sim.rng import Rng
from triplebill.engine.space.geometry import Point
from triplebill.engine.space.grid import cell_at, centre
from triplebill.engine.space.paths import distances
from triplebill.games.before_the_sun.rules.controllers import PlayerControl
from triplebill.games.before_the_sun.rules.doors import ARRIVAL_SAFETY, load_room, unload_room
from triplebill.games.before_the_sun.rules.entities import Entity
from triplebill.games.before_the_sun.rules.layout import Layout, beyond
from triplebill.games.before_the_sun.rules.plan import SIDES, RoomPlan, Spot
from triplebill.games.before_the_sun.rules.stocking import (
    hang_doors,
    new_hazard,
    new_sleeper,
    placed,
    refurnish,
)
from triplebill.games.before_the_sun.rules.temper import BODY
from triplebill.games.before_the_sun.rules.world import House, Room, World


def layout_with(house: House, index: int, plan: RoomPlan) -> Layout:
    """The house with one room changed. A door that is new opens wherever the neighbour has one too."""
    changed = house.rooms[index]
    plans = {room.place: room.plan for room in house.rooms} | {changed.place: plan}
    doors = {room.place: [door.side for door in room.doors] for room in house.rooms}
    for name, side in SIDES.items():
        other = beyond(changed.place, name)
        is_new = name in plan.doors and name not in changed.plan.doors
        if name in doors[changed.place] and name not in plan.doors:
            doors[changed.place].remove(name)
            doors[other].remove(side.opposite)
        elif is_new and other in plans and side.opposite in plans[other].doors:
            doors[changed.place].append(name)
            doors[other].append(side.opposite)
    return Layout(house.name, plans, doors)


def rebuild_room(world: World, index: int, plan: RoomPlan) -> None:
    """Every exit, hazard, ghost and roamer of the plan is there, where a night would leave some out.

    The plan must leave every room of the house within reach.
    """
    house, here = world.target, world.indoors and world.dan.room == index
    if here:
        unload_room(world)
    old, layout = house.rooms[index], layout_with(house, index, plan)
    room = house.rooms[index] = Room(plan, old.place, loot=old.loot, seen=old.seen)
    hang_doors(house, layout)
    room.exits = [placed(spot) for spot in plan.exits]
    if index == 0 and not room.exits:  # The first room is the way in.
        room.exits = [placed(Spot(*SIDES[plan.doors[0]].landing, "coal-hatch"))]
    room.hazards = [new_hazard(spot) for spot in plan.hazards]
    room.haunts = [Entity(kind=at.kind, x=at.x, y=at.y) for at in plan.enemies]
    refurnish(room, house.number, layout.depths()[room.place], len(room.haunts), Rng(world.seed))
    _rehouse_roamers(world, index, old.plan)
    for item in room.loot:
        item.x, item.y = standing_room(room, item.x, item.y)
    if here:
        dan = world.dan
        dan.x, dan.y = standing_room(room, dan.x, dan.y)
        dan.controller, dan.safe = PlayerControl(), ARRIVAL_SAFETY
        load_room(world, index)


def standing_room(room: Room, x: float, y: float) -> Point:
    """The place, if it is open floor that can be walked to from the doors, or else the nearest that is."""
    reached = distances(room.grid, [cell_at(*SIDES[room.plan.doors[0]].landing)])
    column, row = cell_at(x, y)
    if (column, row) in reached and room.grid.fits(x, y, BODY.radius):
        return x, y
    return centre(min(reached, key=lambda cell: abs(cell[0] - column) + abs(cell[1] - row)))


def _rehouse_roamers(world: World, index: int, old: RoomPlan) -> None:
    """Those who slept in the old room give way to those of the new. Visitors stay."""
    house = world.target
    room, beds = house.rooms[index], [(index, spot.x, spot.y) for spot in old.roamers]
    house.roamers = [roamer for roamer in house.roamers if roamer.home not in beds]
    for roamer in house.roamers:
        if roamer.room == index:
            (roamer.x, roamer.y), roamer.way = standing_room(room, roamer.x, roamer.y), []
    house.roamers += [new_sleeper(world, index, spot) for spot in room.plan.roamers]
