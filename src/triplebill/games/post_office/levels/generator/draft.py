"""A floor on the drawing board, measured in tiles."""

from collections.abc import Iterator, Mapping
from enum import StrEnum
from typing import NamedTuple

from triplebill.engine.levels.files import FORMAT
from triplebill.engine.levels.tiled import Thing, TileMap
from triplebill.engine.space.grid import TILE, Cell, block
from triplebill.games.post_office.content.props import ELEVATOR, PROPS, Prop, PropSpec
from triplebill.games.post_office.content.tiles import Ground, Wall
from triplebill.games.post_office.levels.files import NAME
from triplebill.games.post_office.levels.things import Placeable, ThingClass, tile_kind

_ONE_TILE = PropSpec(stops=0)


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

    @property
    def middle(self) -> Cell:
        return self.x + self.width // 2, self.y + self.height // 2


class Draft:
    def __init__(self, width: int, height: int, number: int, name: str) -> None:
        self.area = Area(0, 0, width, height)
        self.number = number
        self.name = name
        self.ground: dict[Cell, Ground] = {}
        self.walls: dict[Cell, Wall] = {}
        self.things: list[Thing] = []
        self.solid: set[Cell] = set()
        """Under furniture."""
        self.reserved: set[Cell] = set()
        """To be left unfurnished: doorways, and wherever something already is."""

    def room(self, area: Area, ground: Ground) -> Area:
        """Floors an area and walls it in, except where it adjoins floor that is already laid."""
        for cell in area.grown(1).cells():
            if area.contains(cell):
                self.ground[cell] = ground
                self.walls.pop(cell, None)
            elif cell not in self.ground:
                self.ground[cell], self.walls[cell] = ground, Wall.PLAIN
        return area

    def build(self, area: Area, wall: Wall) -> None:
        self.walls.update(dict.fromkeys(area.cells(), wall))
        if wall is Wall.DOOR:
            self.reserved.update(area.grown(1).cells())

    def is_free(self, area: Area) -> bool:
        return all(
            cell in self.ground
            and cell not in self.walls
            and cell not in self.solid
            and cell not in self.reserved
            for cell in area.cells()
        )

    def put(self, what: Placeable, x: float, y: float, rotation: float = 0) -> None:
        """Places a thing with the top left of its footprint on tile (x, y)."""
        shape = (
            PROPS[what] if isinstance(what, Prop) else ELEVATOR if what is ThingClass.ELEVATOR else _ONE_TILE
        )
        area = Area(round(x), round(y), *shape.size(rotation))
        (self.solid if shape.stops else self.reserved).update(area.cells())
        centre = (x + area.width / 2) * TILE, (y + area.height / 2) * TILE
        tile = tile_kind(what)
        self.things.append(
            Thing(tile.type, *centre, rotation % 360, {"kind": tile.kind} if tile.kind else {})
        )

    def tile_map(self) -> TileMap:
        return TileMap(
            self.area.width,
            self.area.height,
            {"game": NAME, "format": FORMAT, "floor": self.number, "name": self.name},
            {"floor": self._layer(self.ground), "walls": self._layer(self.walls)},
            self.things,
        )

    def _layer(self, tiles: Mapping[Cell, StrEnum]) -> list[str]:
        return [str(tiles.get(cell, "")) for cell in self.area.cells()]
