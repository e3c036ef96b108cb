"""Which rooms a house has, and which of them are joined by doors."""

from dataclasses import dataclass

from triplebill.engine.sim.arithmetic import total
from triplebill.engine.sim.rng import Rng
from triplebill.engine.space.grid import Cell, block
from triplebill.games.before_the_sun.rules.plan import SIDES, HousePlan, RoomPlan

_SIZES = (4, 6, 7, 9, 11, 12)
_NAMES = ("Dunroamin", "The Laburnums", "Bide-a-Wee", "Mon Repos", "The Old Vicarage", "The Grange")
WIDEST, DEEPEST = 5, 3
_EXTRA_DOORS = 0.35


@dataclass
class Layout:
    name: str
    rooms: dict[Cell, RoomPlan]
    """The first is the way in."""
    doors: dict[Cell, list[str]]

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


def beyond(place: Cell, side: str) -> Cell:
    return place[0] + SIDES[side].step[0], place[1] + SIDES[side].step[1]


def has_front_door(plan: RoomPlan) -> bool:
    return any(way.kind == "front-door" for way in plan.exits)


def has_resident(plan: RoomPlan) -> bool:
    return any(roamer.kind == "resident" for roamer in plan.roamers)


def fits_anywhere(plan: RoomPlan) -> bool:
    """Houses can always be generated from rooms of which one does."""
    return len(plan.doors) == len(SIDES)


def predefined_layout(house: HousePlan, library: list[RoomPlan]) -> Layout:
    """Neighbours are joined wherever both have a door."""
    by_name = {plan.name: plan for plan in library}
    laid = [
        ((x, y), by_name[name]) for y, row in enumerate(house.rooms) for x, name in enumerate(row) if name
    ]
    # The way in comes first: the room with a front door, or else one at the front.
    rooms = dict(sorted(laid, key=lambda room: (not has_front_door(room[1]), -room[0][1])))
    doors = {
        place: [
            side
            for side in plan.doors
            if (other := rooms.get(beyond(place, side))) and SIDES[side].opposite in other.doors
        ]
        for place, plan in rooms.items()
    }
    return Layout(house.name, rooms, doors)


def generated_layout(number: int, library: list[RoomPlan], chance: Rng) -> Layout:
    layout = Layout(_NAMES[number - 1], {}, _floor_plan(_SIZES[number - 1], chance))
    depths = layout.depths()
    bedroom = chance.pick([place for place in layout.doors if depths[place] in (2, 3)])
    for place, sides in layout.doors.items():
        used = list(layout.rooms.values())

        def misfit(plan: RoomPlan, place: Cell = place, used: list[RoomPlan] = used) -> tuple[int, ...]:
            return (
                has_front_door(plan) != (depths[place] == 0),
                has_resident(plan) != (place == bedroom),
                any(other is plan for other in used),
                total(other.kind == plan.kind for other in used),
            )

        fitting = [plan for plan in library if all(side in plan.doors for side in sides)]
        layout.rooms[place] = min(chance.shuffled(fitting), key=misfit)
    return layout


def _floor_plan(size: int, chance: Rng) -> dict[Cell, list[str]]:
    """Grows from a ring of four rooms at the front, so that there is always a way round."""
    left = chance.between(0, WIDEST - 2)
    ring = list(block(left, DEEPEST - 2, 2, 2))
    way_in = chance.pick(ring[2:])
    doors = {place: [side for side in SIDES if beyond(place, side) in ring] for place in [way_in, *ring]}
    while len(doors) < size:
        place, side = chance.pick(list(doors)), chance.pick(list(SIDES))
        new = beyond(place, side)
        if new not in doors and 0 <= new[0] < WIDEST and 0 <= new[1] < DEEPEST:
            doors[new] = []
            for way in SIDES:
                other = beyond(new, way)
                if other == place or (other in doors and chance.happens(_EXTRA_DOORS)):
                    doors[new].append(way)
                    doors[other].append(SIDES[way].opposite)
    return doors
