"""Finding places in a furnished house for what a night adds by rule."""

import math

from triplebill.engine.sim.arithmetic import total
from triplebill.engine.sim.rng import Rng
from triplebill.engine.space.geometry import Point
from triplebill.engine.space.grid import TILE, Cell, block, cell_at, centre, tiles
from triplebill.engine.space.paths import distances
from triplebill.games.before_the_sun.content.doorways import SIDES
from triplebill.games.before_the_sun.content.foes import FoeKind
from triplebill.games.before_the_sun.content.plans import Spot
from triplebill.games.before_the_sun.rules.entities import Container, Entity
from triplebill.games.before_the_sun.rules.state import House, Room

ARRIVAL_CLEARANCE = tiles(3.5)
"""Nothing that can hurt begins nearer than this to where Dan comes into a room."""
_ELBOW_ROOM = tiles(2.5)
_TRIES = 20
_ABOUT = list(block(-1, -1, 3, 3))


def clearance(room: Room, place: Point) -> float:
    """How far a place is from the nearest way into the room."""
    arrivals = [SIDES[door.side].landing for door in room.doors] + [(each.x, each.y) for each in room.exits]
    return min((math.dist(place, arrival) for arrival in arrivals), default=math.inf)


def in_front_of(container: Container) -> Point:
    return container.x, container.y + TILE


def open_place(house: House, index: int, rng: Rng, near: Point | None = None) -> Point:
    """Floor that can be walked to: away from the ways in and from other things, and as open as can be found.

    With `near`, it is one of the closest places to that.
    """
    room = house.rooms[index]
    cells = list(distances(room.grid, [cell_at(*SIDES[room.plan.doors[0]].landing)]))
    if near:
        tried = sorted(cells, key=lambda cell: math.dist(centre(cell), near))[:_TRIES]
    else:
        tried = [rng.pick(cells) for _ in range(_TRIES)]
    things: list[Entity | Spot[FoeKind]] = [*room.containers, *room.hazards, *room.clues, *room.ghost_spawns]
    things += [each for each in house.roamers if each.room == index]

    def merit(cell: Cell) -> tuple[float, float, float]:
        place = centre(cell)
        gap = min((math.dist(place, (each.x, each.y)) for each in things), default=math.inf)
        openness = total(not room.grid.stops(cell[0] + dx, cell[1] + dy) for dx, dy in _ABOUT)
        wanted = _ELBOW_ROOM / 2 if near else _ELBOW_ROOM
        return min(clearance(room, place), ARRIVAL_CLEARANCE), min(gap, wanted), 0 if near else openness

    return centre(max(tried, key=merit))
