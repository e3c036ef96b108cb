"""Stands between a phone and the app: it lays frames out, and turns fingers into touches on the picture."""

import math
from dataclasses import dataclass

from triplebill.engine.draw.atlas import SHARED_PACK
from triplebill.engine.draw.commands import Clip
from triplebill.engine.draw.frame import Frame, Target
from triplebill.engine.input import touch
from triplebill.engine.space.geometry import Point
from triplebill.shell.app import App
from triplebill.shell.phone.deck import STICK_RADIUS, Deck
from triplebill.shell.phone.page import Page
from triplebill.shell.phone.parts import BACKGROUND, WHOLE_PICTURE, Key, Screen
from triplebill.shell.phone.reading import entries_of

_DRAGS_FROM = 8


@dataclass
class _Pressing:
    """On a key in play, which stays down however the finger slides."""


@dataclass
class _Steering:
    stick: int
    origin: Point
    at: Point


@dataclass
class _OnTheList:
    at: Point
    key: Key | None
    """It is tapped as the finger lifts, unless that has dragged."""
    is_dragging: bool = False


@dataclass
class _OnThePicture:
    pass


class Phone:
    def __init__(self, app: App, screen: Screen) -> None:
        self._app = app
        self._screen = screen
        self._fingers: dict[int, _Pressing | _Steering | _OnTheList | _OnThePicture] = {}
        self._deck = Deck(screen)
        self._page = Page(screen)
        self._paged = app.screen
        self._stick_points: tuple[Point, ...] = ()
        self.layout: Page | Deck = self._page

    def touch(self, finger: int, x: float, y: float) -> None:
        devices = self._app.devices
        match self._fingers.get(finger) or self._land(finger, x, y):
            case _Steering(stick, origin) as use if stick < len(self._stick_points):
                (from_x, from_y), gain, use.at = (
                    self._stick_points[stick],
                    touch.STICK_RADIUS / STICK_RADIUS,
                    (x, y),
                )
                devices.touch(finger, from_x + (x - origin[0]) * gain, from_y + (y - origin[1]) * gain)
            case _OnTheList() as use if use.is_dragging or math.dist(use.at, (x, y)) > _DRAGS_FROM:
                self._page.scroll(use.at[1] - y)
                use.at, use.is_dragging = (x, y), True
            case _OnThePicture():
                devices.touch(finger, *self.layout.picture.to_picture(x, y))

    def lift(self, finger: int) -> None:
        use = self._fingers.pop(finger, None)
        if isinstance(use, _OnTheList) and use.key and not use.is_dragging:
            self._app.devices.touch(finger, *use.key.point)
        self._app.devices.lift(finger)

    def _land(self, finger: int, x: float, y: float) -> _Pressing | _Steering | _OnTheList | _OnThePicture:
        layout, use = self.layout, self._fingers
        key = next((key for key in layout.keys if key.area.contains((x, y))), None)
        if isinstance(layout, Page):
            use[finger] = _OnThePicture() if layout.picture.area.contains((x, y)) else _OnTheList((x, y), key)
        elif key:
            use[finger] = _Pressing()
            self._app.devices.touch(finger, *key.point)
        else:
            stick = min(int(x > self._screen.width / 2), len(self._stick_points) - 1)
            use[finger] = _Steering(stick, (x, y), (x, y))
        return use[finger]

    def laid_out(self, frame: Frame) -> Frame:
        """With the same sound and the rest, and new commands."""
        out, (width, height, _) = Frame(frame.atlas, SHARED_PACK), self._screen
        out.pack, out.clip = frame.pack, Clip(0, 0, width, height)
        out.box(0, 0, width, height, BACKGROUND)
        choices = _choices_in(frame)
        if frame.thumbs and (frame.hud or not choices):
            self.layout, self._stick_points = self._deck, frame.thumbs.sticks
            held = {
                it.stick: (it.origin, it.at) for it in self._fingers.values() if isinstance(it, _Steering)
            }
            self._deck.draw(out, frame, frame.thumbs, [held.get(stick) for stick in (0, 1)])
        else:
            if self._paged is not self._app.screen or self.layout is not self._page:
                self._paged, self._page = self._app.screen, Page(self._screen)
            self.layout = self._page
            self._page.draw(out, frame, entries_of(frame, choices if frame.thumbs else frame.targets))
        frame.commands, frame.rest = out.commands, 0 if self._fingers else frame.rest
        return frame


def _choices_in(frame: Frame) -> list[Target]:
    """A tap that can be anywhere gets a button too, if there is no other."""
    areas = [spot.area for spot in frame.hotspots]
    if own := [Target(area) for area in areas if area != WHOLE_PICTURE]:
        return own
    return [Target(area, "Go on") for area in areas[:1]]
