"""Playing by touch: a stick under the left thumb, and under the right a few buttons or a stick that aims."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from triplebill.engine.draw.commands import INK, WIDTH
from triplebill.engine.draw.frame import WHITE, Frame, Hotspot, ThumbButton, Thumbs
from triplebill.engine.input.devices import Devices, past_dead_zone
from triplebill.engine.space.geometry import Point, capped
from triplebill.engine.space.rect import Rect

STICK_RADIUS = 80
_BUTTON_RADIUS = 58
_FACE_SCALE = 1.75
_BUTTON_CENTRES: tuple[Point, ...] = ((1170, 540), (1035, 570), (1195, 405), (1065, 440), (905, 570))
_PAUSE, _PAUSE_RADIUS = (1228, 52), 36
_STICKS_REST_AT = (170, 500), (1110, 500)
_CLEAR_OF_ALL_ELSE = (100, 200), (1100, 200)


@dataclass
class _Finger:
    """What one finger has hold of: an action, or a stick that is centred where the finger landed."""

    action: str = ""
    stick: int | None = None
    origin: Point = (0, 0)


class TouchControls:
    def __init__(self, buttons: Mapping[str, str], devices: Devices) -> None:
        """`buttons` gives each action's label. With none, the right thumb aims and fires."""
        self._labels = buttons
        self._buttons = dict(zip(buttons, _BUTTON_CENTRES, strict=False))
        self._devices = devices
        self._fingers: dict[int, _Finger] = {}
        self.hotspots: list[Hotspot] = []
        """The parts of the HUD that could be tapped in the last frame."""
        self._faces: Mapping[str, str | None] = {}

    def poll(self) -> list[str]:
        """Takes in fingers that have landed or lifted, and returns the actions that were tapped."""
        landed = {finger: self._finger_at(*place) for finger, place in self._devices.landed.items()}
        self._fingers = {
            finger: use for finger, use in (self._fingers | landed).items() if finger in self._devices.fingers
        }
        return [use.action for use in landed.values() if use.action]

    def release_all(self) -> None:
        self._fingers.clear()

    @property
    def held(self) -> set[str]:
        return {use.action for use in self._fingers.values() if use.action}

    def tilt(self, stick: int) -> Point:
        for finger, use in self._fingers.items():
            if use.stick == stick and (place := self._devices.fingers.get(finger)):
                dx, dy = place[0] - use.origin[0], place[1] - use.origin[1]
                return past_dead_zone(dx / STICK_RADIUS, dy / STICK_RADIUS)
        return 0, 0

    def _finger_at(self, x: float, y: float) -> _Finger:
        buttons = {**self._shown(), "pause": _PAUSE}
        nearest = min(buttons, key=lambda action: math.dist(buttons[action], (x, y)))
        if math.dist(buttons[nearest], (x, y)) < _BUTTON_RADIUS * 1.15:
            return _Finger(nearest)
        if spot := next((spot for spot in self.hotspots if spot.area.contains((x, y))), None):
            return _Finger(spot.action)
        return _Finger(stick=0 if x < WIDTH / 2 or self._buttons else 1, origin=(x, y))

    def _shown(self) -> dict[str, Point]:
        return {
            action: place
            for action, place in self._buttons.items()
            if self._faces.get(action, "") is not None
        }

    def draw(self, frame: Frame) -> None:
        """On a phone they are only described, and are drawn beside the picture."""
        held, self._faces = self.held, frame.touch_faces
        buttons = [
            ThumbButton(
                _BUTTON_CENTRES.index(at),
                at,
                self._labels[action],
                self._faces.get(action) or "",
                action in held,
            )
            for action, at in self._shown().items()
        ]
        frame.thumbs = Thumbs(_CLEAR_OF_ALL_ELSE[: 1 if self._buttons else 2], buttons, _PAUSE)
        if self._devices.is_a_phone:
            return
        for button in buttons:
            draw_pad(frame, *button.point, _BUTTON_RADIUS, lit=button.is_held)
            if button.face:
                frame.sprite(button.face, *button.point, scale=_FACE_SCALE, alpha=0.85)
            else:
                frame.text(button.label, *button.point, 22)
        draw_pause_button(frame, *_PAUSE, _PAUSE_RADIUS, lit=False)
        for stick, rest in enumerate(_STICKS_REST_AT[: 1 if self._buttons else 2]):
            x, y = next((use.origin for use in self._fingers.values() if use.stick == stick), rest)
            dx, dy = capped(*self.tilt(stick))
            draw_pad(frame, x, y, STICK_RADIUS, lit=False)
            frame.circle(x + dx * STICK_RADIUS, y + dy * STICK_RADIUS, 34, WHITE, alpha=0.4)


def draw_pause_button(frame: Frame, x: float, y: float, radius: float, *, lit: bool) -> None:
    frame.circle(x, y, radius, INK, alpha=0.5)
    draw_pad(frame, x, y, radius, lit=lit)
    for side in (-1, 1):
        frame.box(
            *Rect.around(x + side * radius / 4, y, radius / 4, radius * 0.72), WHITE, radius=radius / 12
        )


def draw_pad(frame: Frame, x: float, y: float, radius: float, *, lit: bool) -> None:
    frame.circle(x, y, radius, WHITE if lit else INK, alpha=0.25)
    frame.circle(x, y, radius, WHITE, alpha=0.5, edge=3)
