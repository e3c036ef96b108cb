"""A floor as it was designed, before anyone has set foot on it."""

import hashlib
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Generic, TypeVar

import msgspec
from msgspec import Struct

from triplebill.engine.space.grid import TILE, Cell, Grid, block, cell_at
from triplebill.engine.space.paths import distances
from triplebill.games.post_office.content.bodies import BodyKind
from triplebill.games.post_office.content.bosses import BossKind
from triplebill.games.post_office.content.pickups import Pickup
from triplebill.games.post_office.content.props import ELEVATOR, PROPS, Prop, PropSpec
from triplebill.games.post_office.content.tiles import WALLS, Ground, Wall

TOP_FLOOR = 99
"""The highest number that a floor can have."""
Kind = TypeVar("Kind")


class Spot(Struct, frozen=True, order=True):
    x: float
    y: float
    rotation: float
    """Degrees clockwise from how its picture is drawn: people face up, and furniture faces down."""

    @property
    def cell(self) -> Cell:
        return cell_at(self.x, self.y)

    @property
    def facing(self) -> float:
        """The way that a person here looks."""
        return (self.rotation - 90) % 360


class Placed(Spot, Generic[Kind], frozen=True):
    kind: Kind
    text: str = ""


def footprint(spot: Spot, shape: PropSpec) -> tuple[int, int, int, int]:
    """The column, row, width and height of the tiles that something covers."""
    width, height = shape.size(spot.rotation)
    return int(spot.x / TILE - width / 2 + 0.5), int(spot.y / TILE - height / 2 + 0.5), width, height


class Plan(Struct, frozen=True, dict=True, kw_only=True):
    number: int
    name: str
    width: int
    height: int
    ground: tuple[Ground | None, ...]
    walls: tuple[Wall | None, ...]
    """Like the ground, row by row."""
    start: Spot
    elevator: Spot
    boss: Placed[BossKind]
    enemies: tuple[Placed[BodyKind], ...]
    innocents: tuple[Spot, ...]
    props: tuple[Placed[Prop], ...]
    pickups: tuple[Placed[Pickup], ...]

    def wall_at(self, column: int, row: int) -> Wall | None:
        inside = 0 <= column < self.width and 0 <= row < self.height
        return self.walls[row * self.width + column] if inside else None

    def cells_of(self, kind: Wall) -> list[Cell]:
        width = self.width
        return [(index % width, index // width) for index, wall in enumerate(self.walls) if wall is kind]

    def new_grid(self) -> Grid:
        """What is in the way when the floor begins."""
        grid = solid_grid(self.width, self.height, self.walls, self.props)
        for cell in self.elevator_cells:
            grid.put(cell, ELEVATOR.stops)
        return grid

    @cached_property
    def doors(self) -> frozenset[Cell]:
        return frozenset(self.cells_of(Wall.DOOR))

    @cached_property
    def elevator_cells(self) -> tuple[Cell, ...]:
        """Without any that are in a wall."""
        return tuple(cell for cell in block(*footprint(self.elevator, ELEVATOR)) if not self.wall_at(*cell))

    @cached_property
    def steps_to_elevator(self) -> Mapping[Cell, int]:
        return distances(self.new_grid(), self.elevator_cells)

    @cached_property
    def steps_to_boss(self) -> Mapping[Cell, int]:
        return distances(self.new_grid(), [self.boss.cell])

    @cached_property
    def fingerprint(self) -> str:
        """A hash of the whole design."""
        return hashlib.sha256(msgspec.json.encode(self)).hexdigest()[:16]


def solid_grid(width: int, height: int, walls: Iterable[Wall | None], props: Iterable[Placed[Prop]]) -> Grid:
    grid = Grid(width, height, bytearray(WALLS[wall].stops if wall else 0 for wall in walls))
    for prop in props:
        spec = PROPS[prop.kind]
        for column, row in block(*footprint(prop, spec)):
            if grid.contains((column, row)):
                grid.cells[row * width + column] |= spec.stops
    return grid
