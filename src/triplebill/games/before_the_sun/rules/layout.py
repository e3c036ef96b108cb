"""Which rooms a house has, and which of them are joined by doors."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from triplebill.engine.sim.arithmetic import total
from triplebill.engine.sim.rng import Rng
from triplebill.engine.space.grid import Cell, block
from triplebill.games.before_the_sun.content.doorways import SIDES, Side, beyond
from triplebill.games.before_the_sun.content.foes import FoeKind
from triplebill.games.before_the_sun.content.furniture import ExitKind
from triplebill.games.before_the_sun.content.plans import DEEPEST, WIDEST, Content, HousePlan, RoomPlan
from triplebill.games.before_the_sun.content.street import HOUSES

_EXTRA_DOORS = 0.35
"""How likely a new room is to have a door to each of its other neighbours."""
_BEDROOM_DEPTHS = 2, 3
_SEED_SPACING = 104729
"""Keeps the layouts' random stream apart from the night's own."""


@dataclass
class Layout:
    name: str
    rooms: dict[Cell, RoomPlan]
    """The first is the way in."""
    doors: dict[Cell, list[Side]]

    def depths(self) -> dict[Cell, int]:
        """How many doors from the way in each room is that can be reached."""
        queue = [next(iter(self.doors))]
        depths = {queue[0]: 0}
        for place in queue:
            for other in (beyond(place, side) for side in self.doors[place]):
                if other not in depths:
                    depths[other] = depths[place] + 1
                    queue.append(other)
        return depths


def fits_anywhere(plan: RoomPlan) -> bool:
    """Houses can always be generated from rooms of which one does."""
    return len(plan.doors) == len(SIDES)


def predefined_layout(house: HousePlan) -> Layout:
    """Neighbours are joined wherever both have a door."""
    # The way in comes first: the room with a front door, or else one at the front.
    rooms = dict(sorted(house.rooms, key=lambda room: (not _has_front_door(room[1]), -room[0][1])))
    doors = {
        place: [
            side
            for side in plan.doors
            if (other := rooms.get(beyond(place, side))) and SIDES[side].opposite in other.doors
        ]
        for place, plan in rooms.items()
    }
    return Layout(house.name, rooms, doors)


def layout_of(content: Content, seed: int, number: int) -> Layout:
    """The street is laid out from its first house, so that each can avoid the rooms of its neighbours."""
    predefined = {house.number: predefined_layout(house) for house in content.houses}
    if number in predefined:
        return predefined[number]
    layouts, rng = dict(predefined), Rng(seed * _SEED_SPACING)
    for each in range(1, number + 1):
        if each not in predefined:
            names = {at: [plan.name for plan in layout.rooms.values()] for at, layout in layouts.items()}
            next_door = {*names.get(each - 1, ()), *names.get(each + 1, ())}
            in_the_street = {name for house in names.values() for name in house}
            layouts[each] = _generated_layout(each, content.library, next_door, in_the_street, rng)
    return layouts[number]


def _generated_layout(
    number: int,
    library: Sequence[RoomPlan],
    next_door: Collection[str],
    in_the_street: Collection[str],
    rng: Rng,
) -> Layout:
    """A room is repeated only if the library has no other that will do."""
    layout = Layout(HOUSES[number].name, {}, _floor_plan(HOUSES[number].rooms, rng))
    depths = layout.depths()
    bedroom = rng.pick([place for place in layout.doors if depths[place] in _BEDROOM_DEPTHS])
    for place, sides in layout.doors.items():
        used = list(layout.rooms.values())

        def misfit(plan: RoomPlan, place: Cell = place, used: list[RoomPlan] = used) -> tuple[int, ...]:
            return (
                _has_front_door(plan) != (depths[place] == 0),
                _has_resident(plan) != (place == bedroom),
                any(other is plan for other in used),
                plan.name in next_door,
                total(other.kind is plan.kind for other in used) + (plan.name in in_the_street),
            )

        fitting = [plan for plan in library if all(side in plan.doors for side in sides)]
        layout.rooms[place] = min(rng.shuffled(fitting), key=misfit)
    return layout


def _has_front_door(plan: RoomPlan) -> bool:
    return any(spot.kind is ExitKind.FRONT_DOOR for spot in plan.exits)


def _has_resident(plan: RoomPlan) -> bool:
    return any(spot.kind is FoeKind.RESIDENT for spot in plan.sleepers)


def _floor_plan(size: int, rng: Rng) -> dict[Cell, list[Side]]:
    """Grows from a ring of four rooms at the front, so that there is always a way round."""
    left = rng.between(0, WIDEST - 2)
    ring = list(block(left, DEEPEST - 2, 2, 2))
    way_in = rng.pick(ring[2:])
    doors = {place: [side for side in SIDES if beyond(place, side) in ring] for place in [way_in, *ring]}
    while len(doors) < size:
        place = rng.pick(list(doors))
        new = beyond(place, rng.pick(list(SIDES)))
        if new not in doors and 0 <= new[0] < WIDEST and 0 <= new[1] < DEEPEST:
            doors[new] = []
            for side in SIDES:
                other = beyond(new, side)
                if other == place or (other in doors and rng.happens(_EXTRA_DOORS)):
                    doors[new].append(side)
                    doors[other].append(SIDES[side].opposite)
    return doors
