"""Where the parts of the editor are on the screen."""

from typing import NamedTuple

from triplebill.engine.geometry import Point
from triplebill.engine.marks import HEIGHT, WIDTH


class Area(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.x + self.width and self.y <= point[1] < self.y + self.height

    @property
    def middle(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2


TOOLBAR = Area(0, 0, WIDTH, 52)
STATUS = Area(0, HEIGHT - 30, WIDTH, 30)
PALETTE = Area(0, TOOLBAR.height, 236, STATUS.y - TOOLBAR.height)
INSPECTOR = Area(WIDTH - 228, PALETTE.y, 228, PALETTE.height)
CANVAS = Area(PALETTE.width, PALETTE.y, INSPECTOR.x - PALETTE.width, PALETTE.height)
