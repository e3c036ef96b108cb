"""The plan of a random floor: offices on both sides of a ring of corridor, and the boss at one end."""

from dataclasses import dataclass

from triplebill.engine.sim.arithmetic import total
from triplebill.engine.sim.rng import Rng
from triplebill.games.post_office.content.tiles import Ground, Wall
from triplebill.games.post_office.levels.generator.draft import Area, Draft

_CORRIDOR = 3
_HALL = 12
_GLASS_FRONTED, _JOINED_TO_THE_LAST = 0.4, 0.5  # Shares of the offices.
_NAMES = ("Accounts", "Payroll", "Marketing", "Compliance", "Procurement", "Human Resources", "Synergy")


@dataclass
class Layout:
    draft: Draft
    corridors: list[Area]
    rooms: list[Area]
    entrance: Area
    hall: Area
    eastward: bool
    """Whether the hall is to the east of the entrance."""


def lay_out(number: int, rng: Rng) -> Layout:
    side, top, bottom = rng.between(6, 8), rng.between(6, 7), rng.between(6, 7)
    core = Area(
        side + _CORRIDOR + 3,
        top + _CORRIDOR + 3,
        rng.between(20, 26) + min(number, 10),
        rng.between(8, 11),
    )
    ring = core.grown(_CORRIDOR + 1)
    right, below = ring.x + ring.width, ring.y + ring.height
    draft = Draft(right + _HALL + 2, below + bottom + 2, number, rng.pick(_NAMES))
    eastward = rng.happens(0.5)

    def placed(x: int, y: int, width: int, height: int) -> Area:
        """All is laid out as if eastward, and mirrored here if it is not."""
        return Area(x if eastward else draft.area.width - x - width, y, width, height)

    corridors = [
        placed(ring.x, ring.y, ring.width, _CORRIDOR),
        placed(ring.x, below - _CORRIDOR, ring.width, _CORRIDOR),
        placed(ring.x, ring.y, _CORRIDOR, ring.height),
        placed(right - _CORRIDOR, ring.y, _CORRIDOR, ring.height),
    ]
    ground = rng.pick((Ground.LINO, Ground.GREY_CARPET, Ground.MARBLE))
    for corridor in corridors:
        draft.room(corridor, ground)
    entrance = draft.room(placed(1, ring.y, side, ring.height), Ground.MARBLE)
    hall = draft.room(
        placed(right + 1, ring.y, _HALL, ring.height), rng.pick((Ground.BLACK_MARBLE, Ground.PARQUET))
    )
    for x in (ring.x - 1, right):
        for y in (ring.y, below - 2):
            draft.build(placed(x, y, 1, 2), Wall.DOOR)
    rooms = []
    for band, door_rows in (
        (Area(ring.x, 1, ring.width, top), [top + 1]),
        (core, [core.y - 1, core.y + core.height]),
        (Area(ring.x, below + 1, ring.width, bottom), [below]),
    ):
        for x, width in _split(band.x, band.width, rng):
            rooms.append(draft.room(placed(x, band.y, width, band.height), ground))
            for y in door_rows:
                if rng.happens(_GLASS_FRONTED):
                    draft.build(placed(x, y, width, 1), Wall.GLASS)
                draft.build(placed(x + rng.between(1, width - 3), y, 2, 1), Wall.DOOR)
            if x > band.x and rng.happens(_JOINED_TO_THE_LAST):
                draft.build(placed(x - 1, band.y + rng.between(1, band.height - 3), 1, 2), Wall.DOOR)
    _add_windows(draft)
    return Layout(draft, corridors, rooms, entrance, hall, eastward)


def _split(start: int, length: int, rng: Rng) -> list[tuple[int, int]]:
    """The starts and lengths of rooms along a band, with a wall between each two."""
    if length < 15:
        return [(start, length)]
    first = rng.between(6, min(11, length - 7))
    return [(start, first), *_split(start + first + 1, length - first - 1, rng)]


def _add_windows(draft: Draft) -> None:
    for x, y in list(draft.walls):
        outside = total(cell not in draft.ground for cell in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)))
        if outside == 1 and (x + y) % 4 in (1, 2):
            draft.walls[x, y] = Wall.WINDOW
