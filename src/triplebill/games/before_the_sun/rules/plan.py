"""Rooms and houses as they were designed, before a night furnishes them."""

from dataclasses import dataclass

from msgspec import Struct

from triplebill.engine.space.geometry import Point
from triplebill.engine.space.grid import TILE, Cell, block, cell_at
from triplebill.games.before_the_sun.rules.furnishings import size_of

COLUMNS, ROWS = 32, 16


@dataclass(frozen=True)
class Side:
    """Where every room has its door on one side, if it has one."""

    step: Cell
    opposite: str
    door: Point
    """The middle of the two wall tiles that the door is set in."""
    landing: Point
    """Where someone stands who has just come through."""

    @property
    def size(self) -> tuple[int, int]:
        """Of the door, in tiles."""
        return (1, 2) if self.step[0] else (2, 1)

    @property
    def far_landing(self) -> Point:
        """Where someone stands in the next room, having gone through."""
        return SIDES[self.opposite].landing


SIDES = {
    "north": Side((0, -1), "south", door=(640, 100), landing=(640, 156)),
    "south": Side((0, 1), "north", door=(640, 620), landing=(640, 564)),
    "west": Side((-1, 0), "east", door=(20, 360), landing=(76, 360)),
    "east": Side((1, 0), "west", door=(1260, 360), landing=(1204, 360)),
}


class Spot(Struct, frozen=True, order=True):
    x: float
    y: float
    kind: str = ""

    @property
    def cell(self) -> Cell:
        return cell_at(self.x, self.y)


def footprint(x: float, y: float, size: tuple[int, int]) -> list[Cell]:
    return list(block(int(x / TILE - size[0] / 2 + 0.5), int(y / TILE - size[1] / 2 + 0.5), *size))


def squared_up(spot: Spot) -> Spot:
    """Solid furniture stands square on its tiles."""
    width, height = size = size_of(spot.kind)
    if not width:
        return spot
    column, row = footprint(spot.x, spot.y, size)[0]
    return Spot((column + width / 2) * TILE, (row + height / 2) * TILE, spot.kind)


class RoomPlan(Struct):
    name: str
    kind: str
    ground: bytes
    walls: bytes
    """For each tile, row by row, its place in `GROUNDS` or `WALLS`."""
    doors: list[str] = []
    exits: list[Spot] = []
    furniture: list[Spot] = []
    hazards: list[Spot] = []
    lights: list[Spot] = []
    enemies: list[Spot] = []
    roamers: list[Spot] = []

    @property
    def columns(self) -> int:
        return len(self.walls) // ROWS


class HousePlan(Struct):
    """A predefined house."""

    number: int
    name: str
    rooms: list[list[str | None]]
    """The names of its rooms, row by row from the back of the house."""
