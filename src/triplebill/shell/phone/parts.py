"""What a phone's layout is made of."""

from typing import NamedTuple

from triplebill.engine.draw.commands import HEIGHT, WIDTH, DrawCommand, Inset
from triplebill.engine.space.geometry import Point
from triplebill.engine.space.rect import Rect

LEAST_TARGET, LEAST_TEXT = 44, 12
GAP = 6
BACKGROUND = 0x120E1D
WHOLE_PICTURE = Rect(0, 0, WIDTH, HEIGHT)


class Screen(NamedTuple):
    width: int
    height: int
    safe: Rect
    """What no notch or rounded corner covers."""

    @property
    def is_upright(self) -> bool:
        return self.height > self.width


class Key(NamedTuple):
    """A part of the screen that stands for one point of the picture."""

    area: Rect
    point: Point


class Placed(NamedTuple):
    """A part of the picture, and where on the screen it is shown."""

    source: Rect
    area: Rect

    @property
    def scale(self) -> float:
        return self.area.width / self.source.width

    def to_screen(self, x: float, y: float) -> Point:
        return self.area.x + (x - self.source.x) * self.scale, self.area.y + (y - self.source.y) * self.scale

    def to_picture(self, x: float, y: float) -> Point:
        return self.source.x + (x - self.area.x) / self.scale, self.source.y + (y - self.area.y) / self.scale


def fitted(source: Rect, room: Rect) -> Placed:
    """As large as it can be, at the top and in the middle."""
    scale = min(room.width / source.width, room.height / source.height)
    width = int(source.width * scale)
    return Placed(
        source,
        Rect(int(room.centre[0] - width / 2), int(room.y), width, source.height * width / source.width),
    )


def inset_of(commands: list[DrawCommand], picture: Placed, key: int) -> Inset:
    area = picture.area
    return Inset(commands, int(area.x), int(area.y), int(area.width), round(HEIGHT * picture.scale), key)
