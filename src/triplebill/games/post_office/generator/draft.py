"""A floor on the drawing board, measured in tiles."""

from collections.abc import Iterator
from typing import NamedTuple

from triplebill.engine.levels.files import FORMAT
from triplebill.engine.levels.tiled import Thing, TileMap
from triplebill.engine.space.grid import TILE, Cell, block
from triplebill.games.post_office.floors.files import NAME
from triplebill.games.post_office.rules.scenery import ELEVATOR, FURNITURE, Furniture

_ONE_TILE = Furniture(0)
_SHAPES = {"elevator": ELEVATOR}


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
        self.ground: dict[Cell, str] = {}
        self.walls: dict[Cell, str] = {}
        self.things: list[Thing] = []
        self.solid: set[Cell] = set()
        """Under furniture."""
        self.reserved: set[Cell] = set()
        """To be left unfurnished: doorways, and wherever something already is."""

    def room(self, area: Area, ground: str) -> Area:
        """Floors an area and walls it in, except where it adjoins floor that is already laid."""
        for cell in area.grown(1).cells():
            if area.contains(cell):
                self.ground[cell] = ground
                self.walls.pop(cell, None)
            elif cell not in self.ground:
                self.ground[cell], self.walls[cell] = ground, "wall"
        return area

    def build(self, area: Area, wall: str) -> None:
        """Puts up wall, window, glass or door. With "", knocks through."""
        for cell in area.cells():
            self.walls.pop(cell, None)
            if wall:
                self.walls[cell] = wall
        if wall in ("", "door"):
            self.reserved.update(area.grown(1).cells())

    def is_free(self, area: Area) -> bool:
        return all(
            cell in self.ground
            and cell not in self.walls
            and cell not in self.solid
            and cell not in self.reserved
            for cell in area.cells()
        )

    def put(self, name: str, x: float, y: float, kind: str = "", rotation: float = 0, text: str = "") -> None:
        """Places a thing with the top left of its footprint on tile (x, y)."""
        furniture = FURNITURE[kind] if name == "prop" else _SHAPES.get(name, _ONE_TILE)
        area = Area(round(x), round(y), *furniture.size(rotation))
        (self.solid if furniture.stops else self.reserved).update(area.cells())
        properties = {key: value for key, value in (("kind", kind), ("text", text)) if value}
        centre = (x + area.width / 2) * TILE, (y + area.height / 2) * TILE
        self.things.append(Thing(name, *centre, rotation % 360, {**properties}))

    def tile_map(self) -> TileMap:
        layers = {"floor": self.ground, "walls": self.walls}
        return TileMap(
            self.area.width,
            self.area.height,
            {"game": NAME, "format": FORMAT, "floor": self.number, "name": self.name},
            {name: [tiles.get(cell, "") for cell in self.area.cells()] for name, tiles in layers.items()},
            self.things,
        )
