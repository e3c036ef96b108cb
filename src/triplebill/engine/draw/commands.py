"""Everything that a host can be asked to draw or play. A new host implements just these.

Places are pixels of the 1280 x 720 picture, angles are degrees clockwise, colours are 0xRRGGBB, and
alpha runs from 0 to 1. In JSON a command is a list: its class name, then its fields in order.
"""

from msgspec import Struct

from triplebill.engine.space.geometry import Point

WIDTH, HEIGHT = 1280, 720
CENTRE_X = WIDTH / 2
CHUNK = 320
CHUNKS_KEPT = 88
LIGHT_SCALE = 8
"""A light map has one pixel for this many."""
OUTLINE = 0.11
"""How far text's outline reaches, as a share of the text's size."""
INK = 0x1F1930


class DrawCommand(Struct, array_like=True, tag=True, gc=False):
    pass


class Sprite(DrawCommand):
    """A picture from the atlas with its pivot at (x, y): stretched, scaled, then turned."""

    picture: int
    x: float
    y: float
    angle: float = 0
    scale: float = 1
    alpha: float = 1
    fill: int | None = None
    """One colour for the whole silhouette."""
    stretch: float = 1
    """A further scale along the picture's own x. A negative one mirrors it."""


class Box(DrawCommand):
    x: float
    y: float
    width: float
    height: float
    colour: int
    alpha: float = 1
    radius: float = 0
    edge: float = 0
    """If not 0, only a border this thick is drawn, inside the box."""


class Oval(DrawCommand):
    x: float
    y: float
    across: float
    down: float
    """The two radii."""
    colour: int
    alpha: float = 1
    edge: float = 0


class Line(DrawCommand):
    """Straight strokes through some points, with round ends and joints."""

    points: list[Point]
    colour: int
    alpha: float
    thickness: float


class Polygon(DrawCommand):
    points: list[Point]
    colour: int
    alpha: float


class Text(DrawCommand):
    text: str
    x: float
    baseline: float
    size: int
    colour: int
    alpha: float
    outlined: bool


class Glow(DrawCommand):
    """Adds light that fades with the square of the way to its rim."""

    x: float
    y: float
    radius: float
    colour: int
    strength: float = 1


class Lighting(DrawCommand):
    """Multiplies all that is drawn so far by an ambient colour plus some lights."""

    ambient: int
    lights: list[Glow]


class Clip(DrawCommand):
    """Confines later commands to a rectangle, in place of any earlier one."""

    x: float
    y: float
    width: float
    height: float


class Chunk(DrawCommand):
    """An opaque square of backdrop, which a host keeps by its key. Its commands only ever grow in number."""

    key: int
    x: int
    y: int
    commands: list[DrawCommand]


class Inset(DrawCommand):
    """A whole other picture, shrunk into a rectangle."""

    commands: list[DrawCommand]
    x: int
    y: int
    width: int
    height: int
    key: int = 0
    """Tells it from others in the frame. While its commands are the very same list, a host can reuse it."""


class Sound(Struct, array_like=True):
    file: str
    volume: float = 1
    pan: float = 0
    """From -1, all left, to 1."""
    pitch: float = 1


SOUND_VOLUME = 0.6
MUSIC_VOLUME = 0.4
MUSIC_FADE = 0.4
"""Seconds for one tune to fade out, and again for the next to fade in."""
VOICES = 24
"""How many sounds play at once. A further one cuts off the oldest."""
