"""A map as the games see it, with every trace of how it was saved removed."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple, Protocol

from msgspec import Struct

from triplebill.engine.space.geometry import Point, direction

TILE_LAYERS = ("floor", "walls")
THING_LAYER = "things"

Properties = dict[str, str | int | float | bool]


class Thing(Struct, frozen=True):
    """An object of the map. `x` and `y` are its centre, in pixels from the map's top left."""

    type: str
    x: float
    y: float
    rotation: float = 0  # Degrees clockwise.
    properties: Properties = {}
    id: int = 0
    name: str = ""
    points: tuple[tuple[float, float], ...] = ()
    """For a drawn line, its corners from the centre, before rotation. A polygon ends where it began."""

    @property
    def corners(self) -> list[Point]:
        """Where on the map a drawn line's are."""
        cos, sin = direction(self.rotation)
        return [(self.x + x * cos - y * sin, self.y + x * sin + y * cos) for x, y in self.points]


class TileMap(Struct, tag=True):
    """Each layer lists the class of its tiles row by row, with "" where there is none."""

    width: int
    height: int
    properties: Properties = {}
    layers: dict[str, list[str]] = {}
    things: list[Thing] = []
    warnings: list[str] = []
    """About parts of the file that were left out, or not read as Tiled shows them."""

    def contains(self, cell: tuple[int, int]) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def tile_at(self, layer: str, cell: tuple[int, int]) -> str:
        return self.layers[layer][cell[1] * self.width + cell[0]] if self.contains(cell) else ""


class TileKind(Struct, frozen=True):
    """What one tile stands for: its class, and the `kind` property of a thing made from it."""

    type: str
    kind: str = ""


class Tileset(Struct):
    """The files `<name>.tsj` and `<name>.png`. A tile's place in `tiles` is its id."""

    name: str
    size: int  # Pixels along a cell's side.
    columns: int
    tiles: list[TileKind]

    def of_class(self, *classes: str) -> list[TileKind]:
        return [tile for tile in self.tiles if tile.type in classes]

    def nearest(self, thing_class: str, kind: str) -> TileKind:
        """The tile of that class and kind, or else the first of the class."""
        return min(self.of_class(thing_class), key=lambda tile: tile.kind != kind)


class MapRules(Protocol):
    """What a reader must know of a game, to tell its part of a map from the designer's own layers."""

    @property
    def tile_classes(self) -> Mapping[str, Collection[str]]:
        """For each of `TILE_LAYERS`."""

    @property
    def thing_classes(self) -> Collection[str]: ...

    @property
    def faults(self) -> Callable[[TileMap], Sequence[object]]: ...


class Known(NamedTuple):
    """What a reader knows before it opens a file."""

    tilesets: Mapping[str, Tileset] = {}
    """By file name. They stand in for ones that are missing."""
    games: Mapping[str, MapRules] = {}
    """A map for any other game is read from its three named layers alone."""
    files: Mapping[str, bytes] | None = None
    """For a map that is not on disk: all that its links may lead to, by path. Nothing else is read."""
    spend: Callable[[int], None] = lambda _: None
    """Is told the bytes of each linked file, and of tiles once they are unpacked. It may refuse them."""


def drawn_line(thing_class: str, corners: Sequence[tuple[float, float]], name: str = "") -> Thing:
    """A thing that is a line through some places on the map."""
    xs, ys = zip(*corners, strict=True)
    x, y = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    return Thing(
        thing_class, x, y, name=name, points=tuple((across - x, down - y) for across, down in corners)
    )


def whole_number(value: object) -> int | None:
    """The whole number in a property, which a designer may have entered as a float or a string."""
    if isinstance(value, str):
        try:
            value = float(value)
        except ValueError:
            return None
    if isinstance(value, float):
        return int(value) if value.is_integer() else None
    return value if isinstance(value, int) and not isinstance(value, bool) else None
