"""A map as the games see it, with every trace of how it was saved removed."""

from msgspec import Struct

TILE_LAYERS = ("floor", "walls")
THING_LAYER = "things"

Properties = dict[str, str | int | float | bool]


class Thing(Struct, frozen=True):
    """An object of the `things` layer. `x` and `y` are its centre, in pixels from the map's top left."""

    type: str
    x: float
    y: float
    rotation: float = 0  # Degrees clockwise.
    properties: Properties = {}
    id: int = 0
    name: str = ""


class TileMap(Struct):
    """Each layer lists the class of its tiles row by row, with "" where there is none."""

    width: int
    height: int
    properties: Properties = {}
    layers: dict[str, list[str]] = {}
    things: list[Thing] = []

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
