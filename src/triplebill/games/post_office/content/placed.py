"""The things that a designer puts on a floor, as the rules read them."""

from collections.abc import Iterator
from typing import Generic, TypeVar

from msgspec import Struct

from triplebill.engine.space.geometry import Point
from triplebill.engine.space.grid import TILE, Cell, block, cell_at
from triplebill.games.post_office.content.bodies import BodyKind, Order
from triplebill.games.post_office.content.devices import DEVICES, Device
from triplebill.games.post_office.content.jobs import Job
from triplebill.games.post_office.content.pickups import Pickup
from triplebill.games.post_office.content.props import Shape

BOSS_WAVE = "boss"
"""The `wave` of the guards who come with a boss's second phase."""
Kind = TypeVar("Kind")


class Spot(Struct, frozen=True):
    x: float
    y: float
    rotation: float
    """Degrees clockwise from how its picture is drawn: people and devices face up, and furniture down."""

    @property
    def cell(self) -> Cell:
        return cell_at(self.x, self.y)

    @property
    def facing(self) -> float:
        """The way that a person here looks, a belt runs or a laser shines."""
        return (self.rotation - 90) % 360


class Placed(Spot, Generic[Kind], frozen=True):
    kind: Kind
    text: str = ""


class PlacedEnemy(Spot, frozen=True, kw_only=True):
    kind: BodyKind
    order: Order = Order.STAND
    route: str = ""
    carries: Pickup | None = None
    wave: str = ""
    """The channel that calls it. With none, it is there from the start."""
    round: int = 1
    channel: str = ""
    """A turret's."""
    count: int = 1
    """The drones in a swarm."""


class PlacedInnocent(Spot, frozen=True, kw_only=True):
    name: str = ""
    channel: str = ""
    """That of the job which they are part of."""


class PlacedDevice(Spot, frozen=True, kw_only=True):
    kind: Device
    channel: str = ""
    phase: int = 0
    route: str = ""
    """A searchlight's."""
    open: bool = False
    """Whether a shutter begins open, and so belongs to a seal."""

    @property
    def cells(self) -> list[Cell]:
        return list(cells_under(self, DEVICES[self.kind]))


class PlacedJob(Spot, frozen=True, kw_only=True):
    """Its place is that of the letter, or of the fire exit."""

    kind: Job
    text: str
    reward: Pickup | None = None
    channel: str = ""


class PlacedWave(Spot, frozen=True, kw_only=True):
    channel: str


Route = tuple[Point, ...]
"""The corners of one lap. After the last comes the first."""


def footprint(spot: Spot, shape: Shape) -> tuple[int, int, int, int]:
    """The column, row, width and height of the tiles that something covers."""
    width, height = shape.size(spot.rotation)
    return int(spot.x / TILE - width / 2 + 0.5), int(spot.y / TILE - height / 2 + 0.5), width, height


def cells_under(spot: Spot, shape: Shape) -> Iterator[Cell]:
    return block(*footprint(spot, shape))
