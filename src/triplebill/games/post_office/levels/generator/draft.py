"""A floor on the drawing board, measured in tiles. It has no edges until it is made into a map."""

from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from typing import NamedTuple

from msgspec.structs import replace

from triplebill.engine.levels.files import FORMAT
from triplebill.engine.levels.tiled import Thing, TileMap, drawn_line
from triplebill.engine.space.grid import TILE, Cell, block, centre
from triplebill.games.post_office.content.props import Prop
from triplebill.games.post_office.content.tiles import Ground, Wall
from triplebill.games.post_office.levels.files import NAME
from triplebill.games.post_office.levels.things import Placeable, ThingClass, shape_of, tile_kind

NORTH, EAST, SOUTH, WEST = 0, 90, 180, 270
"""As rotations: the way that a person or a device faces, and the side that furniture has its back to."""
STEPS: Mapping[int, Cell] = {NORTH: (0, -1), EAST: (1, 0), SOUTH: (0, 1), WEST: (-1, 0)}


class Area(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def cells(self) -> Iterator[Cell]:
        return block(*self)

    def grown(self, by: int) -> "Area":
        return Area(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell[0] - self.x < self.width and 0 <= cell[1] - self.y < self.height

    def overlap(self, other: "Area") -> "Area":
        """With a width or a height of 0 or less, if there is none."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        return Area(x, y, min(self.right, other.right) - x + 1, min(self.bottom, other.bottom) - y + 1)

    @property
    def right(self) -> int:
        return self.x + self.width - 1

    @property
    def bottom(self) -> int:
        return self.y + self.height - 1

    @property
    def middle(self) -> Cell:
        return self.x + self.width // 2, self.y + self.height // 2

    @property
    def corners(self) -> list[Cell]:
        """Clockwise, from the top left."""
        return [(self.x, self.y), (self.right, self.y), (self.right, self.bottom), (self.x, self.bottom)]


def steps_between(one: Cell, other: Cell) -> int:
    """With nothing in the way."""
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def facing(cell: Cell, other: Cell) -> int:
    """The nearest quarter turn that looks from one to the other."""
    across, down = other[0] - cell[0], other[1] - cell[1]
    if abs(across) >= abs(down):
        return EAST if across > 0 else WEST
    return SOUTH if down > 0 else NORTH


class Draft:
    def __init__(self) -> None:
        self.ground: dict[Cell, Ground] = {}
        self.walls: dict[Cell, Wall] = {}
        self.things: list[Thing] = []
        self.solid: set[Cell] = set()
        """Under furniture, and under devices that stop feet."""
        self.taken: set[Cell] = set()
        """To be left as they are: doorways, and wherever something already is."""

    def room(self, area: Area, ground: Ground) -> None:
        """Floors an area, and walls it in."""
        self.ground.update(dict.fromkeys(area.grown(1).cells(), ground))
        self.walls.update((cell, Wall.PLAIN) for cell in area.grown(1).cells() if not area.contains(cell))

    def is_free(self, cells: Iterable[Cell]) -> bool:
        return all(
            cell in self.ground and cell not in self.walls and cell not in self.taken for cell in cells
        )

    def put(self, what: Placeable, cell: Cell, rotation: float = 0, **properties: str | int) -> None:
        """With the top left of its footprint on that cell. Properties that are "" are left out."""
        thing = _thing(what, rotation, properties)
        shape = shape_of(thing)
        area = Area(*cell, *(shape.size(rotation) if shape else (1, 1)))
        self.taken.update(area.cells())
        if shape and shape.stops and not properties.get("open"):
            self.solid.update(area.cells())
        x, y = (2 * area.x + area.width) * TILE // 2, (2 * area.y + area.height) * TILE // 2
        self.things.append(replace(thing, x=x, y=y))

    def drop(self, prop: Prop, x: int, y: int, rotation: float) -> None:
        """Something that is in nobody's way, with its centre at that place in pixels."""
        self.things.append(replace(_thing(prop, rotation, {}), x=x, y=y))

    def route(self, corners: Iterable[Cell]) -> str:
        """Draws one, and returns its name."""
        name = f"route-{len(self.things)}"
        self.things.append(drawn_line(ThingClass.ROUTE.value, [*map(centre, corners)], name))
        return name

    def tile_map(self, number: int, name: str) -> TileMap:
        columns, rows = zip(*self.ground, strict=True)
        area = Area(min(columns), min(rows), max(columns) - min(columns) + 1, max(rows) - min(rows) + 1)
        return TileMap(
            area.width,
            area.height,
            {"game": NAME, "format": FORMAT, "floor": number, "name": name},
            {"floor": _layer(area, self.ground), "walls": _layer(area, self.walls)},
            [replace(each, x=each.x - area.x * TILE, y=each.y - area.y * TILE) for each in self.things],
        )


def _thing(what: Placeable, rotation: float, properties: Mapping[str, str | int]) -> Thing:
    tile = tile_kind(what)
    given = {"kind": tile.kind, **properties}
    plain = {name: each.value if isinstance(each, StrEnum) else each for name, each in given.items()}
    return Thing(tile.type, 0, 0, rotation % 360, {name: each for name, each in plain.items() if each != ""})


def _layer(area: Area, tiles: Mapping[Cell, StrEnum]) -> list[str]:
    return [str(tiles.get(cell, "")) for cell in area.cells()]
