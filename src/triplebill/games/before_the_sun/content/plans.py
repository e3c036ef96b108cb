"""Rooms and houses as they were designed, before a night furnishes them."""

import zlib
from collections.abc import Iterable
from functools import cached_property
from typing import Generic, TypeVar

import msgspec
from msgspec import Struct

from triplebill.engine.space.geometry import Point
from triplebill.engine.space.grid import TILE, Cell, block
from triplebill.games.before_the_sun.content.doorways import Side
from triplebill.games.before_the_sun.content.foes import FoeKind
from triplebill.games.before_the_sun.content.furniture import (
    ContainerKind,
    ExitKind,
    FixtureKind,
    HazardKind,
    LightKind,
    Size,
)
from triplebill.games.before_the_sun.content.items import Item
from triplebill.games.before_the_sun.content.power_ups import PowerUp, Refreshment
from triplebill.games.before_the_sun.content.prizes import Guard
from triplebill.games.before_the_sun.content.tiles import Ground, RoomKind, Wallpaper

COLUMNS, ROWS = 32, 16
"""A room's size, in tiles."""
WIDEST, DEEPEST = 5, 3
"""The most rooms that a house has across and back."""

Kind = TypeVar("Kind")


class Spot(Struct, Generic[Kind], frozen=True, order=True):
    x: float
    y: float
    kind: Kind


def footprint(x: float, y: float, size: Size) -> list[Cell]:
    return list(block(int(x / TILE - size[0] / 2 + 0.5), int(y / TILE - size[1] / 2 + 0.5), *size))


def squared_up(x: float, y: float, size: Size) -> Point:
    """Solid furniture stands square on its tiles."""
    width, height = size
    if not width:
        return x, y
    column, row = footprint(x, y, size)[0]
    return (column + width / 2) * TILE, (row + height / 2) * TILE


class Contents(Struct, frozen=True):
    """What a designer has put in the container at a place."""

    x: float
    y: float
    item: Item | None = None
    power_up: PowerUp | None = None
    refreshment: Refreshment | None = None
    guard: Guard | None = None
    """Of an item that is a prize. With none, it has the house's usual guards."""


class RoomPlan(Struct, frozen=True, dict=True):
    name: str
    kind: RoomKind
    ground: tuple[Ground, ...]
    walls: tuple[Wallpaper | None, ...]
    """Both are row by row."""
    doors: tuple[Side, ...] = ()
    exits: tuple[Spot[ExitKind], ...] = ()
    containers: tuple[Spot[ContainerKind], ...] = ()
    blanks: tuple[Point, ...] = ()
    """Where a night may put more containers."""
    fixtures: tuple[Spot[FixtureKind], ...] = ()
    hazards: tuple[Spot[HazardKind], ...] = ()
    lights: tuple[Spot[LightKind], ...] = ()
    ghosts: tuple[Spot[FoeKind], ...] = ()
    sleepers: tuple[Spot[FoeKind], ...] = ()
    always: tuple[Point, ...] = ()
    """The places of the exits, hazards and ghosts that no night leaves out."""
    contents: tuple[Contents, ...] = ()

    def contents_at(self, x: float, y: float) -> Contents:
        return next((each for each in self.contents if (each.x, each.y) == (x, y)), Contents(x, y))

    @cached_property
    def id(self) -> str:
        """It has a checksum, so that a saved or edited room and today's of that name can both be in play."""
        return f"{self.name}:{zlib.crc32(msgspec.json.encode(self)):08x}"

    @property
    def columns(self) -> int:
        return len(self.walls) // ROWS

    def ground_at(self, cell: Cell) -> Ground:
        return self.ground[cell[1] * self.columns + cell[0]]


class HousePlan(Struct, frozen=True):
    """A predefined house."""

    number: int
    name: str
    rooms: tuple[tuple[Cell, RoomPlan], ...]
    """Each with its place, row by row from the back of the house."""


class Content(Struct, frozen=True, dict=True):
    """All the plans that a night is played on."""

    library: tuple[RoomPlan, ...] = ()
    """What houses are generated from."""
    houses: tuple[HousePlan, ...] = ()
    others: tuple[RoomPlan, ...] = ()
    """Those of the house in hand, where they came from a save, the editor or a file that is played alone."""
    only_houses: bool = False
    """Whether a night passes by those that are not in `houses`, as a campaign's does."""

    def house_after(self, number: int) -> int:
        later = (house.number for house in self.houses if house.number > number)
        return min(later, default=number + 1) if self.only_houses else number + 1

    @cached_property
    def plans(self) -> dict[str, RoomPlan]:
        """By id."""
        predefined = (plan for house in self.houses for _, plan in house.rooms)
        return {plan.id: plan for plan in (*self.others, *predefined, *self.library)}

    def including(self, plans: Iterable[RoomPlan]) -> "Content":
        lacking = {plan.id: plan for plan in plans if plan.id not in self.plans}
        return Content(self.library, self.houses, (*self.others, *lacking.values()), self.only_houses)
