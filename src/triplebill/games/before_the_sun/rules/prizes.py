"""Putting a house's prize deep inside it, with whatever guards it and whatever answers that."""

from collections.abc import Sequence

from triplebill.engine.sim.rng import Rng
from triplebill.games.before_the_sun.content.foes import FoeKind
from triplebill.games.before_the_sun.content.furniture import CONTAINERS
from triplebill.games.before_the_sun.content.items import ITEMS, Item
from triplebill.games.before_the_sun.content.plans import Spot
from triplebill.games.before_the_sun.content.prizes import GUARDS, LOCKS, ClueKind, Guard
from triplebill.games.before_the_sun.content.street import HOUSES
from triplebill.games.before_the_sun.rules.entities import Clue, Container
from triplebill.games.before_the_sun.rules.placing import (
    ARRIVAL_CLEARANCE,
    clearance,
    in_front_of,
    open_place,
)
from triplebill.games.before_the_sun.rules.state import House

_DEALT_GUARDS = Guard.COMBINATION, Guard.WIRE, Guard.DOG, Guard.GHOST
_DEEP = 2  # Doors from the way in.
_DEALT_FROM_HOUSE = 2
_STREAM = 104_729
"""Keeps the deal of guards apart from the night's other random streams."""


def guards_of(seed: int, number: int) -> list[Guard]:
    """The houses in the middle of the street have one each, no two the same, and the first cannot bite."""
    rng = Rng(seed * _STREAM)
    first = rng.pick([guard for guard in _DEALT_GUARDS if GUARDS[guard].clue])
    dealt = [first, *(guard for guard in rng.shuffled(_DEALT_GUARDS) if guard is not first)]
    return list(HOUSES[number].guards or [dealt[number - _DEALT_FROM_HOUSE]])


def place_prize(house: House, guards: Sequence[Guard], rng: Rng) -> None:
    """A designer's house may have no furniture that will do, and then it has no prize."""
    if place_designers_prize(house, guards, rng):
        return
    depths, bedroom = house.depths(), house.resident.room if house.resident else None
    furniture = [
        (index, container)
        for index, room in enumerate(house.rooms)
        for container in room.containers
        if not CONTAINERS[container.kind].hides
    ]
    choices = [
        (at, each)
        for at, each in furniture
        if clearance(house.rooms[at], in_front_of(each)) >= ARRIVAL_CLEARANCE
    ]
    is_harmless = all(GUARDS[guard].clue for guard in guards)
    if is_harmless and all(depths[house.rooms[at].place] < _DEEP for at, _ in choices):
        choices = furniture  # It is better by a door than near the way in.
    if not choices:
        return

    def merit(choice: tuple[int, Container]) -> tuple[bool, int, bool, float]:
        room = house.rooms[choice[0]]
        return choice[0] != bedroom, depths[room.place], not room.exits, CONTAINERS[choice[1].kind].richness

    index, container = max(rng.shuffled(choices), key=merit)
    _guard_prize(house, index, container, HOUSES[house.number].prize, guards, rng)


def place_designers_prize(house: House, usual_guards: Sequence[Guard], rng: Rng) -> bool:
    """Of several, the first that is found counts. False if there is none."""
    for index, room in enumerate(house.rooms):
        for container in room.containers:
            given = room.plan.contents_at(container.x, container.y)
            if given.item and ITEMS[given.item].is_prize:
                _guard_prize(
                    house, index, container, given.item, [given.guard] if given.guard else usual_guards, rng
                )
                return True
    return False


def _guard_prize(
    house: House, index: int, container: Container, prize: Item, guards: Sequence[Guard], rng: Rng
) -> None:
    house.prize = container.item = prize
    house.guards, container.alarmed = list(guards), Guard.WIRE in guards
    for guard in guards:
        if guard in LOCKS:
            container.locked_by = guard
        if clue := GUARDS[guard].clue:
            _leave_clue(house, clue, index, rng)
        if guard is Guard.GHOST:
            house.rooms[index].ghost_spawns = [Spot(*in_front_of(container), FoeKind.DRIFTER)]


def find_prize(house: House) -> tuple[int, Container] | None:
    """Its room and its furniture, until it is taken."""
    found = (
        (index, each)
        for index, room in enumerate(house.rooms)
        for each in room.containers
        if each.holds_prize
    )
    return next(found, None)


def _leave_clue(house: House, kind: ClueKind, prize_room: int, rng: Rng) -> None:
    """The key is by her bed. Anything else is kept out of the first room and the prize's."""
    if kind is ClueKind.KEY and (lady := house.resident):
        index = lady.room
        x, y = open_place(house, index, rng, near=(lady.x, lady.y))
    else:
        index = rng.pick([each for each in range(1, len(house.rooms)) if each != prize_room] or [0])
        x, y = open_place(house, index, rng)
    house.rooms[index].clues.append(Clue(kind=kind, x=x, y=y))
