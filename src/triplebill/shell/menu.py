"""Buttons in a column or a grid, for keys, pads, the pointer and fingers alike."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from triplebill.engine.devices import Devices
from triplebill.engine.frame import WHITE, Frame
from triplebill.engine.marks import INK
from triplebill.engine.widgets import GOLD, PANEL

# These cannot be rebound, so there is always a way to choose and to go back.
CONFIRM = ("Enter", "NumpadEnter", "Space", "PadA", "PadStart")
BACK = ("Escape", "PadB")
UP, DOWN = ("ArrowUp", "KeyW", "PadUp", "StickUp"), ("ArrowDown", "KeyS", "PadDown", "StickDown")
LEFT, RIGHT = ("ArrowLeft", "KeyA", "PadLeft", "StickLeft"), ("ArrowRight", "KeyD", "PadRight", "StickRight")

_GAP = 8
_ARROW = 60


class Chime:
    """Menu sounds, kept until the next frame even if the screen changes first."""

    def __init__(self) -> None:
        self._names: list[str] = []

    def ring(self, name: str) -> None:
        self._names.append(name)

    def take(self) -> list[str]:
        names, self._names = self._names, []
        return names


@dataclass
class Choice:
    label: str
    act: Callable[[], None]


@dataclass
class Dial:
    """A button that steps through some values."""

    title: str
    values: Sequence[str]
    place: int = 0
    changed: Callable[[int], None] = lambda _: None

    @property
    def label(self) -> str:
        return f"{self.title}: {self.values[self.place].replace('-', ' ').capitalize()}"

    def act(self, step: int = 1) -> None:
        self.place = (self.place + step) % len(self.values)
        self.changed(self.place)


@dataclass(frozen=True)
class Arrangement:
    x: float
    """The middle of the whole menu."""
    y: float
    """The middle of its first row."""
    width: float = 380
    pitch: float = 58
    columns: int = 1


class Menu:
    def __init__(
        self, devices: Devices, chime: Chime, rows: Sequence[Choice | Dial], at: Arrangement
    ) -> None:
        self.rows = rows
        self.place = 0
        self._devices = devices
        self._chime = chime
        self._at = at

    def middle_of(self, place: int) -> tuple[float, float]:
        at = self._at
        row, column = divmod(place, at.columns)
        return at.x + (column - (at.columns - 1) / 2) * (at.width + 2 * _GAP), at.y + row * at.pitch

    def update(self) -> None:
        devices, before = self._devices, self.place
        pointed = self._row_at(*devices.pointer)
        clicked = devices.was_pressed("Click") and pointed is not None
        if pointed is not None and (clicked or devices.pointer_moved):
            self.place = pointed
        sideways = devices.was_pressed(*RIGHT) - devices.was_pressed(*LEFT)
        down = devices.was_pressed(*DOWN) - devices.was_pressed(*UP)
        columns = self._at.columns
        step = down * columns + sideways if columns > 1 else down
        self.place = (self.place + step) % len(self.rows)
        row = self.rows[self.place]
        if clicked and devices.pointer[0] < self.middle_of(self.place)[0] - self._at.width / 2 + _ARROW:
            sideways = -1
        if sideways and isinstance(row, Dial):
            self._chime.ring("menu-move")
            row.act(sideways)
        elif clicked or devices.was_pressed(*CONFIRM):
            self._chime.ring("menu-choose")
            row.act()
        elif self.place != before:
            self._chime.ring("menu-move")

    def draw(self, frame: Frame) -> None:
        width, height = self._at.width, self._at.pitch - _GAP
        for place, row in enumerate(self.rows):
            chosen, (x, y) = place == self.place, self.middle_of(place)
            area = x - width / 2, y - height / 2, width, height
            frame.box(*area, GOLD if chosen else PANEL, radius=14)
            frame.box(*area, INK, radius=14, edge=3)
            size = int(min(24, height / 2 + 2, (width - 70) / frame.atlas.width(row.label, 1)))
            frame.text(row.label, x, y, max(14, size), INK if chosen else WHITE, outlined=False)
            if chosen and isinstance(row, Dial):
                frame.sprite("pointer", area[0] + 20, y, angle=180, fill=INK)
                frame.sprite("pointer", area[0] + width - 20, y, fill=INK)
            elif chosen:
                frame.sprite("pointer", area[0] + 20, y, fill=INK)

    def _row_at(self, x: float, y: float) -> int | None:
        for place in range(len(self.rows)):
            middle_x, middle_y = self.middle_of(place)
            if abs(x - middle_x) <= self._at.width / 2 and abs(y - middle_y) <= self._at.pitch / 2:
                return place
        return None
