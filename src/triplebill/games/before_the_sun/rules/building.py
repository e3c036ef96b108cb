"""Getting the next house on the street ready: its rooms, then its prize, its household and its locks."""

from triplebill.engine.sim.rng import Rng
from triplebill.games.before_the_sun.content.heat import BOLTS, LOCKS_FROM_HEAT
from triplebill.games.before_the_sun.content.modes import DIFFICULTIES
from triplebill.games.before_the_sun.content.power_ups import Refreshment
from triplebill.games.before_the_sun.content.tiles import RoomKind
from triplebill.games.before_the_sun.rules.entities import Drink
from triplebill.games.before_the_sun.rules.household import companions_of, habit_of, move_in
from triplebill.games.before_the_sun.rules.placing import open_place
from triplebill.games.before_the_sun.rules.prizes import guards_of, place_prize
from triplebill.games.before_the_sun.rules.state import House, World
from triplebill.games.before_the_sun.rules.stocking import build_house

_STREAM = 611_953
"""Keeps what is placed here apart from the random stream that furnished the rooms."""


def next_house(world: World, number: int) -> House:
    house, rng = build_house(world, number), Rng(world.seed * _STREAM + number)
    place_prize(house, guards_of(world.seed, number), rng)
    move_in(
        world,
        house,
        habit_of(world.seed, number),
        companions_of(world.seed, number, house.guards, world.difficulty),
        rng,
    )
    if number >= DIFFICULTIES[world.difficulty].tea_left_out_from:
        _leave_tea_out(house, rng)
    house.heat = world.heat
    if house.heat >= LOCKS_FROM_HEAT:
        for room in house.rooms[1:]:
            for way_out in room.exits:
                way_out.bolts = BOLTS
    return house


def _leave_tea_out(house: House, rng: Rng) -> None:
    """In a kitchen if there is one, so that a hurt burglar knows where to look."""
    rooms = house.rooms
    index = min(
        rng.shuffled(range(len(rooms))), key=lambda each: rooms[each].plan.kind is not RoomKind.KITCHEN
    )
    x, y = open_place(house, index, rng)
    rooms[index].drinks.append(Drink(kind=Refreshment.TEA, x=x, y=y))
