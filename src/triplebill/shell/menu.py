"""A column of buttons, for keys and the pointer alike."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from triplebill.engine.devices import Devices
from triplebill.engine.frame import WHITE, Frame
from triplebill.engine.marks import INK
from triplebill.engine.widgets import GOLD, PANEL

CONFIRM = ("Enter", "NumpadEnter", "Space")
BACK = ("Escape",)
UP, DOWN = ("ArrowUp", "KeyW"), ("ArrowDown", "KeyS")
LEFT, RIGHT = ("ArrowLeft", "KeyA"), ("ArrowRight", "KeyD")

_WIDTH, _HEIGHT, _PITCH = 360, 48, 58


class Chime:
    """Menu sounds, kept until the next frame even if the screen changes first."""

    def __init__(self) -> None:
        self._names: list[str] = []

    def ring(self, name: str) -> None:
        self._names.append(name)

    def take(self) -> list[str]:
        names, self._names = self._names, []
        return names


@dataclass(frozen=True)
class Choice:
    label: str
    act: Callable[[], None]


@dataclass
class Dial:
    """A button that steps through some values."""

    title: str
    values: Sequence[str]
    place: int = 0

    @property
    def label(self) -> str:
        return f"{self.title}: {self.values[self.place].replace('-', ' ').capitalize()}"

    def act(self, step: int = 1) -> None:
        self.place = (self.place + step) % len(self.values)


class Menu:
    def __init__(
        self, devices: Devices, chime: Chime, rows: Sequence[Choice | Dial], x: float, y: float
    ) -> None:
        """(x, y) is the middle of the first button."""
        self.rows = rows
        self.place = 0
        self._devices = devices
        self._chime = chime
        self._x, self._y = x, y

    def update(self, confirm: Sequence[str] = CONFIRM) -> None:
        devices, before = self._devices, self.place
        pointed = self._row_at(*devices.pointer)
        clicked = devices.was_pressed("Click") and pointed is not None
        if pointed is not None and (clicked or devices.pointer_moved):
            self.place = pointed
        self.place = (self.place + devices.was_pressed(*DOWN) - devices.was_pressed(*UP)) % len(self.rows)
        row = self.rows[self.place]
        sideways = devices.was_pressed(*RIGHT) - devices.was_pressed(*LEFT)
        if clicked or devices.was_pressed(*confirm):
            self._chime.ring("menu-choose")
            row.act()
        elif sideways and isinstance(row, Dial):
            self._chime.ring("menu-move")
            row.act(sideways)
        elif self.place != before:
            self._chime.ring("menu-move")

    def draw(self, frame: Frame) -> None:
        for place, row in enumerate(self.rows):
            chosen = place == self.place
            y, grow = self._y + place * _PITCH, 8 * chosen
            area = self._x - _WIDTH / 2 - grow, y - _HEIGHT / 2, _WIDTH + 2 * grow, _HEIGHT
            frame.box(*area, GOLD if chosen else PANEL, radius=16)
            frame.box(*area, INK, radius=16, edge=3)
            frame.text(row.label, self._x, y, 24, INK if chosen else WHITE, outlined=False)
            if chosen:
                frame.sprite("pointer", area[0] + 22, y, angle=180 * isinstance(row, Dial), fill=INK)
            if chosen and isinstance(row, Dial):
                frame.sprite("pointer", area[0] + area[2] - 22, y, fill=INK)

    def _row_at(self, x: float, y: float) -> int | None:
        place = round((y - self._y) / _PITCH)
        return place if abs(x - self._x) < _WIDTH / 2 and 0 <= place < len(self.rows) else None
