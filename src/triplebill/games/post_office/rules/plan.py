"""A floor as it was designed, before anyone has set foot on it."""

from functools import cached_property

from msgspec import Struct

from triplebill.engine.space.grid import FEET, TILE, Cell, Grid, block, cell_at
from triplebill.engine.space.paths import distances
from triplebill.games.post_office.rules.scenery import ELEVATOR, FURNITURE, WALLS, Furniture


class Spot(Struct, frozen=True, order=True):
    x: float
    y: float
    rotation: float = 0
    """Degrees clockwise from how its picture is drawn: people face up, and furniture faces down."""
    kind: str = ""
    text: str = ""

    @property
    def cell(self) -> Cell:
        return cell_at(self.x, self.y)

    @property
    def facing(self) -> float:
        """The way that a person here looks."""
        return (self.rotation - 90) % 360


def footprint(spot: Spot, furniture: Furniture) -> tuple[int, int, int, int]:
    """The column, row, width and height of the tiles that something covers."""
    width, height = furniture.size(spot.rotation)
    return int(spot.x / TILE - width / 2 + 0.5), int(spot.y / TILE - height / 2 + 0.5), width, height


def squared_up(spot: Spot, furniture: Furniture) -> Spot:
    """Solid things stand square on their tiles, so that what is seen is what is bumped into."""
    if not furniture.stops:
        return spot
    column, row, width, height = footprint(spot, furniture)
    x, y = (column + width / 2) * TILE, (row + height / 2) * TILE
    return Spot(x, y, round(spot.rotation / 90) % 4 * 90, spot.kind, spot.text)


class Plan(Struct, dict=True):
    number: int
    name: str
    width: int
    height: int
    ground: list[str]
    walls: list[str]
    """The class of each tile, row by row."""
    start: Spot
    elevator: Spot
    boss: Spot
    soldiers: list[Spot]
    innocents: list[Spot]
    props: list[Spot]
    pickups: list[Spot]

    def wall_at(self, column: int, row: int) -> str:
        inside = 0 <= column < self.width and 0 <= row < self.height
        return self.walls[row * self.width + column] if inside else ""

    @property
    def elevator_cells(self) -> list[Cell]:
        return list(block(*footprint(self.elevator, ELEVATOR)))

    def grid(self) -> Grid:
        """What is in the way when the floor begins."""
        grid = solid_grid(self.width, self.height, self.walls, self.props)
        for cell in self.elevator_cells:
            if not self.wall_at(*cell):
                grid.put(cell, FEET)
        return grid

    @cached_property
    def steps_to_elevator(self) -> dict[Cell, int]:
        return distances(self.grid(), [cell for cell in self.elevator_cells if not self.wall_at(*cell)])


def solid_grid(width: int, height: int, walls: list[str], props: list[Spot]) -> Grid:
    grid = Grid(width, height, bytearray(WALLS[wall] for wall in walls))
    for prop in props:
        furniture = FURNITURE[prop.kind]
        for column, row in block(*footprint(prop, furniture)):
            if grid.contains((column, row)):
                grid.cells[row * width + column] |= furniture.stops
    return grid
