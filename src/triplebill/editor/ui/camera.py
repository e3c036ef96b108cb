"""Which part of the map shows, and how large."""

from triplebill.editor.ui.layout import CANVAS
from triplebill.engine.levels.tiled import TileMap
from triplebill.engine.space.geometry import Point, clamp
from triplebill.engine.space.grid import TILE

ZOOMS = (5, 10, 12, 15, 20, 25, 30, 40, 60, 80)
"""The side of a tile on the screen. Hosts scale a picture to each of these without leaving a seam."""


class Camera:
    def __init__(self) -> None:
        self.tile = TILE
        self.x = self.y = 0
        """Where on the screen the map's top left is."""

    @property
    def scale(self) -> float:
        return self.tile / TILE

    def to_map(self, point: Point) -> Point:
        return (point[0] - self.x) / self.scale, (point[1] - self.y) / self.scale

    def to_screen(self, place: Point) -> Point:
        return self.x + place[0] * self.scale, self.y + place[1] * self.scale

    def fit(self, level: TileMap) -> None:
        largest = min(CANVAS.width / level.width, CANVAS.height / level.height, TILE)
        self.tile = max([ZOOMS[0], *(zoom for zoom in ZOOMS if zoom <= largest)])
        self.hold((level.width * TILE / 2, level.height * TILE / 2), CANVAS.centre)

    def hold(self, place: Point, point: Point) -> None:
        """Puts a place on the map at a point on the screen."""
        self.x, self.y = round(point[0] - place[0] * self.scale), round(point[1] - place[1] * self.scale)

    def zoom(self, steps: int, point: Point) -> None:
        place = self.to_map(point)
        self.tile = ZOOMS[int(clamp(ZOOMS.index(self.tile) + steps, 0, len(ZOOMS) - 1))]
        self.hold(place, point)

    def keep_in_sight(self, level: TileMap) -> None:
        """The map cannot be pushed off the screen and lost."""
        margin = 2 * TILE
        left, top = CANVAS.x + margin - level.width * self.tile, CANVAS.y + margin - level.height * self.tile
        self.x = int(clamp(self.x, left, CANVAS.x + CANVAS.width - margin))
        self.y = int(clamp(self.y, top, CANVAS.y + CANVAS.height - margin))
