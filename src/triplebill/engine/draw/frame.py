"""What a view fills and a host shows: a flat list of draw commands, some sounds, and the music."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Literal, NamedTuple

from triplebill.engine.draw.atlas import Atlas
from triplebill.engine.draw.commands import (
    HEIGHT,
    WIDTH,
    Box,
    Clip,
    DrawCommand,
    Glow,
    Lighting,
    Line,
    Oval,
    Polygon,
    Sound,
    Sprite,
    Text,
)
from triplebill.engine.space.geometry import Point
from triplebill.engine.space.rect import Rect

Align = Literal["left", "centre", "right"]
WHITE = 0xFFFFFF
_SHIFT = {"left": 0.0, "centre": 0.5, "right": 1.0}
_HALF_CAPITAL = 0.35
_HIDES_FROM = 0.6


class Hotspot(NamedTuple):
    """A part of the HUD that does an action when it is tapped."""

    area: Rect
    action: str
    hovers: bool = False
    """Whether moving the mouse over it, or clicking there, does the action too."""
    seat: int | None = None
    """The player that it belongs to, in a game for two. None for either."""


class Target(NamedTuple):
    """A part of a menu that does something when it is tapped. A phone makes a larger button for it."""

    area: Rect
    words: str = ""
    """In place of those that are drawn in it."""
    steps: bool = False
    """Whether a tap on its left steps back."""


class HudSpan(NamedTuple):
    """Which commands are the HUD, and the pieces that a phone may take it apart into."""

    first: int
    last: int
    scene: Rect
    """The rest of the picture."""
    pieces: Sequence[Rect]
    """The most needed first."""


class ThumbButton(NamedTuple):
    place: int
    """From 0, for the easiest to reach."""
    point: Point
    label: str
    face: str
    is_held: bool


class Thumbs(NamedTuple):
    """The controls for playing by touch, each with a point of the picture at which a finger works it."""

    sticks: tuple[Point, ...]
    buttons: Sequence[ThumbButton]
    pause: Point


class Frame:
    def __init__(self, atlas: Atlas, pack: str) -> None:
        self.atlas = atlas
        self.pack = atlas.pack(pack)
        self.commands: list[DrawCommand] = []
        self.sounds: list[Sound] = []
        self.music: str | None = None
        """The file to be playing. When it changes, the host fades from one to the other."""
        self.music_volume = 1.0
        self.full_screen = False
        self.hotspots: list[Hotspot] = []
        self.front = 0
        """The first command that is not background."""
        self.targets: list[Target] = []
        self.hud: HudSpan | None = None
        self.thumbs: Thumbs | None = None
        self.touch_faces: Mapping[str, str | None] = {}
        """For an action, the sprite that its touch button shows for a label, or None for no button."""
        self.cursor = True
        """Whether the system's pointer shows."""
        self.typing = False
        """Whether a text field is open, so that the host should fill `Devices.typed`."""
        self.shows_hints = True
        self.rest = 0.0
        """Seconds that the host can let pass before the next frame, unless there is input."""
        self._x = self._y = 0.0
        self.clip = Clip(0, 0, WIDTH, HEIGHT)

    @contextmanager
    def shifted(self, dx: float, dy: float) -> Iterator[None]:
        """Moves all that is drawn inside, by whole pixels."""
        before = self._x, self._y
        self._x += round(dx)
        self._y += round(dy)
        yield
        self._x, self._y = before

    @contextmanager
    def clipped(self, x: float, y: float, width: float, height: float) -> Iterator[None]:
        before, self.clip = self.clip, Clip(x + self._x, y + self._y, width, height)
        self.commands.append(self.clip)
        yield
        self.clip = before
        self.commands.append(before)

    @contextmanager
    def as_hud(self, scene: Rect, pieces: Sequence[Rect]) -> Iterator[None]:
        first = len(self.commands)
        yield
        self.hud = HudSpan(first, len(self.commands), scene, pieces)

    @property
    def origin(self) -> Point:
        """Where on the screen (0, 0) now is."""
        return self._x, self._y

    def sprite(
        self,
        name: str,
        x: float,
        y: float,
        *,
        phase: float = 0,
        angle: float = 0,
        scale: float = 1,
        alpha: float = 1,
        fill: int | None = None,
        stretch: float = 1,
    ) -> None:
        """`phase` is how far through its animation the sprite is. It loops at 1."""
        pictures = self.pack.sprites[name]
        picture = pictures[int(phase * len(pictures)) % len(pictures)]
        self.commands.append(Sprite(picture, x + self._x, y + self._y, angle, scale, alpha, fill, stretch))

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        colour: int,
        *,
        alpha: float = 1,
        radius: float = 0,
        edge: float = 0,
    ) -> None:
        if width >= 1 and height >= 1:
            self.commands.append(Box(x + self._x, y + self._y, width, height, colour, alpha, radius, edge))

    def overlay(self, colour: int, alpha: float = 1) -> None:
        """Covers the whole screen."""
        if alpha > 0:
            self.commands.append(Box(0, 0, WIDTH, HEIGHT, colour, min(alpha, 1)))
        if alpha >= _HIDES_FROM:
            self.cover()

    def cover(self) -> None:
        """All that is drawn so far is background, whose words a phone need not repeat."""
        self.front = len(self.commands)

    def oval(
        self,
        x: float,
        y: float,
        across: float,
        down: float,
        colour: int,
        *,
        alpha: float = 1,
        edge: float = 0,
    ) -> None:
        if across >= 1 and down >= 1:
            self.commands.append(Oval(x + self._x, y + self._y, across, down, colour, alpha, edge))

    def circle(
        self, x: float, y: float, radius: float, colour: int, *, alpha: float = 1, edge: float = 0
    ) -> None:
        self.oval(x, y, radius, radius, colour, alpha=alpha, edge=edge)

    def line(self, points: Iterable[Point], colour: int, thickness: float, *, alpha: float = 1) -> None:
        self.commands.append(Line(self._placed(points), colour, alpha, thickness))

    def polygon(self, points: Iterable[Point], colour: int, *, alpha: float = 1) -> None:
        self.commands.append(Polygon(self._placed(points), colour, alpha))

    def glow(self, x: float, y: float, radius: float, colour: int, strength: float = 1) -> None:
        self.commands.append(Glow(x + self._x, y + self._y, radius, colour, strength))

    def lighting(self, ambient: int, lights: Iterable[Glow]) -> None:
        placed = [Glow(at.x + self._x, at.y + self._y, at.radius, at.colour, at.strength) for at in lights]
        self.commands.append(Lighting(ambient, placed))

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: int,
        colour: int = WHITE,
        *,
        align: Align = "centre",
        alpha: float = 1,
        outlined: bool = True,
    ) -> None:
        """One line, with the middle of its capitals at `y`."""
        if text:
            printed, width = self.atlas.measured(text)
            left, baseline = x + self._x - width * size * _SHIFT[align], y + self._y + size * _HALF_CAPITAL
            self.commands.append(Text(printed, left, baseline, size, colour, alpha, outlined))

    def hotspot(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        action: str,
        *,
        hovers: bool = False,
        seat: int | None = None,
    ) -> None:
        self.hotspots.append(Hotspot(Rect(x + self._x, y + self._y, width, height), action, hovers, seat))

    def sound(self, name: str) -> None:
        self.sounds.append(Sound(self.pack.sounds[name]))

    def play_music(self, name: str | None) -> None:
        """A tune that the game does not have is silence, so that a new game runs before it has music."""
        self.music = self.pack.music.get(name) if name else None

    def _placed(self, points: Iterable[Point]) -> list[Point]:
        return [(x + self._x, y + self._y) for x, y in points]
