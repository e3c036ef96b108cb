"""Play: the scene as large as it can be, with the HUD's pieces, captions and the thumbs in what is left."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from triplebill.engine.draw.commands import Chunk, DrawCommand
from triplebill.engine.draw.frame import WHITE, Frame, Hotspot, Thumbs
from triplebill.engine.draw.widgets import PANEL, SMALLEST_TEXT
from triplebill.engine.input.touch import draw_pad, draw_pause_button
from triplebill.engine.space.geometry import Point, capped
from triplebill.engine.space.rect import Rect
from triplebill.shell.phone.captions import Captions
from triplebill.shell.phone.moving import moved, sorted_into
from triplebill.shell.phone.parts import (
    GAP,
    LEAST_TARGET,
    LEAST_TEXT,
    WHOLE_PICTURE,
    Key,
    Placed,
    Screen,
    fitted,
    inset_of,
)

STICK_RADIUS = 46
_BUTTON, _KNOB = 56, 20
_GUTTER = 2 * _BUTTON + 2 * GAP
"""The least that is left at each side of a phone on its side."""
_CAPTIONS, _THUMBS = 62, 2 * _BUTTON + LEAST_TARGET + 3 * GAP
"""The least height of each, upright."""
_INSET_KEY = -2


class _Piece(NamedTuple):
    source: Rect
    commands: list[DrawCommand]
    scale: float


class _Rooms(NamedTuple):
    scene: Rect
    hud: Rect
    captions: Rect
    left: Rect
    right: Rect
    """For each thumb."""
    pause: Point


class Deck:
    def __init__(self, screen: Screen) -> None:
        self.keys: list[Key] = []
        self.picture = fitted(WHOLE_PICTURE, screen.safe)
        self._screen = screen
        self._captions = Captions()

    def draw(
        self, out: Frame, frame: Frame, thumbs: Thumbs, sticks: Sequence[tuple[Point, Point] | None]
    ) -> None:
        """Each stick that is held comes with where its finger landed, and where it is now."""
        hud, atlas, self.keys = frame.hud, frame.atlas, []
        first, last = (hud.first, hud.last) if hud else (0, 0)
        sources = hud.pieces if hud else []
        shares, rest = sorted_into(sources, frame.commands[first:last], atlas)
        scene, shown = (
            [*frame.commands[:first], *rest, *frame.commands[last:]],
            hud.scene if hud else WHOLE_PICTURE,
        )
        pieces = [
            _piece(source, own, frame.hotspots) for source, own in zip(sources, shares, strict=True) if own
        ]
        tabs = [] if self._screen.is_upright else [it for it in pieces if shown.contains(it.source.centre)]
        pieces = [it for it in pieces if it not in tabs]
        rooms = self._rooms(shown, pieces)
        self.picture = fitted(shown, rooms.scene)
        with out.clipped(*self.picture.area):
            out.commands.append(inset_of(scene, self.picture, _INSET_KEY))
        out.box(0, rooms.hud.y, self._screen.width, rooms.hud.height, PANEL)
        for tab in tabs:
            self._place(out, tab.commands, _in_its_corner(tab, self.picture), frame.hotspots)
        pieces, _ = self._flow(out, pieces, rooms.hud, frame.hotspots)
        choices = [spot for spot in frame.hotspots if not any(_is_on(piece, spot) for piece in sources)]
        if choices:
            self._draw_choices(out, frame.commands[frame.front :], choices, rooms.captions)
        else:
            room = rooms.captions
            if not self._screen.is_upright:
                pieces, used = self._flow(out, pieces, room._replace(height=room.height / 2), frame.hotspots)
                room = room._replace(y=room.y + used, height=room.height - used)
            self._captions.draw(out, [*scene, *(it for piece in pieces for it in piece.commands)], room)
        self._draw_thumbs(out, thumbs, rooms, sticks)

    def _rooms(self, shown: Rect, pieces: Sequence[_Piece]) -> _Rooms:
        safe = self._screen.safe
        if self._screen.is_upright:
            scene = fitted(shown, safe).area
            room = Rect(safe.x, scene.bottom, safe.width, safe.bottom - scene.bottom - _CAPTIONS - _THUMBS)
            hud = room._replace(
                height=max((it.bottom - room.y + 2 for _, it in _flowed(pieces, room)), default=0)
            )
            words = _CAPTIONS + (room.height - hud.height) * 0.6
            captions = Rect(safe.x + GAP, hud.bottom + GAP, safe.width - 2 * GAP, words - GAP)
            left = Rect(safe.x, captions.bottom, safe.width * 0.45, safe.bottom - captions.bottom - GAP)
            right = Rect(left.right, left.y, safe.right - left.right - GAP, left.height)
            return _Rooms(scene, hud, captions, left, right, (right.right - 26, right.y + 26))
        strip = max((it.source.height * it.scale + 2 for it in pieces), default=0)
        scene = fitted(
            shown, Rect(safe.x + _GUTTER, safe.y, safe.width - 2 * _GUTTER, safe.height - strip)
        ).area
        hud, side = Rect(safe.x, safe.bottom - strip, safe.width, strip), scene.x - safe.x
        left = Rect(safe.x, hud.y - 2 * STICK_RADIUS - 2 * GAP, side, 2 * STICK_RADIUS + GAP)
        captions = Rect(safe.x + 2, safe.y + GAP, side - 4, left.y - safe.y - GAP)
        right = Rect(scene.right + GAP, safe.y, side - 2 * GAP, hud.y - safe.y - GAP)
        return _Rooms(scene, hud, captions, left, right, (right.right - 24, right.y + 26))

    def _flow(
        self, out: Frame, pieces: Sequence[_Piece], room: Rect, spots: Sequence[Hotspot]
    ) -> tuple[list[_Piece], float]:
        """Draws as many as fit. Returns the others, and the height that was taken."""
        left, bottom = list(pieces), room.y
        for piece, area in _flowed(pieces, room):
            self._place(out, piece.commands, Placed(piece.source, area), spots)
            left.remove(piece)
            bottom = max(bottom, area.bottom)
        return left, bottom - room.y

    def _place(
        self, out: Frame, commands: Sequence[DrawCommand], to: Placed, spots: Sequence[Hotspot]
    ) -> None:
        out.commands += moved(commands, to, out.clip, out.atlas)
        for spot in spots:
            if _is_on(to.source, spot):
                part = spot.area.within(to.source)
                area = Rect(*to.to_screen(part.x, part.y), part.width * to.scale, part.height * to.scale)
                self.keys.append(Key(area, spot.area.centre))

    def _draw_choices(
        self, out: Frame, commands: Sequence[DrawCommand], choices: Sequence[Hotspot], room: Rect
    ) -> None:
        """Such as a wheel's, which would be too small to hit in the scene."""
        across = min(len(choices), int(room.width // LEAST_TARGET))
        side = max(LEAST_TARGET, min(room.width / across, room.height / math.ceil(len(choices) / across)))
        shares = sorted_into([spot.area for spot in choices], commands, out.atlas)[0]
        for number, (spot, own) in enumerate(zip(choices, shares, strict=True)):
            row, column = divmod(number, across)
            area = Rect(room.centre[0] + (column - across / 2) * side, room.y + row * side, side, side)
            self._place(out, own, Placed(spot.area, area), [spot])

    def _draw_thumbs(
        self, out: Frame, thumbs: Thumbs, rooms: _Rooms, sticks: Sequence[tuple[Point, Point] | None]
    ) -> None:
        draw_pause_button(out, *rooms.pause, LEAST_TARGET / 2, lit=False)
        self.keys.append(Key(Rect.around(*rooms.pause, LEAST_TARGET, LEAST_TARGET), thumbs.pause))
        pitch, right = _BUTTON + 2, rooms.right
        across = min(3, int(right.width + 2 * GAP) // pitch)
        for button in thumbs.buttons:
            row, column = divmod(button.place, across)
            x, y = right.right - (column + 0.5) * pitch, right.bottom - (row + 0.5) * pitch
            draw_pad(out, x, y, _BUTTON / 2, lit=button.is_held)
            if button.face:
                out.sprite(button.face, x, y)
            else:
                out.text(button.label, x, y, 15)
            self.keys.append(Key(Rect.around(x, y, pitch, pitch), button.point))
        for room, held in zip((rooms.left, right)[: len(thumbs.sticks)], sticks, strict=False):
            rest = room.centre[0], max(room.centre[1], room.bottom - STICK_RADIUS - 3 * GAP)
            (x, y), finger = held or (rest, rest)
            dx, dy = capped(finger[0] - x, finger[1] - y, STICK_RADIUS)
            draw_pad(out, x, y, STICK_RADIUS, lit=False)
            out.circle(x + dx, y + dy, _KNOB, WHITE, alpha=0.4)


def _in_its_corner(tab: _Piece, picture: Placed) -> Placed:
    """For a piece that lies over the scene."""
    (x, y), scene = tab.source.centre, picture.area
    width, height = tab.source.width * tab.scale, tab.source.height * tab.scale
    left = scene.x if x < picture.source.centre[0] else scene.right - width
    top = scene.y if y < picture.source.centre[1] else scene.bottom - height
    return Placed(tab.source, Rect(left, top, width, height))


def _is_on(piece: Rect, spot: Hotspot) -> bool:
    part = spot.area.within(piece)
    return min(part.width, part.height) > LEAST_TARGET / 2


def _piece(source: Rect, commands: list[DrawCommand], hotspots: Sequence[Hotspot]) -> _Piece:
    if any(type(command) is Chunk for command in commands):
        return _Piece(source, commands, 1)
    parts = [spot.area.within(source) for spot in hotspots if _is_on(source, spot)]
    for_a_finger = max((LEAST_TARGET / min(part.width, part.height) for part in parts), default=0)
    return _Piece(source, commands, max(LEAST_TEXT / SMALLEST_TEXT, for_a_finger))


def _flowed(pieces: Sequence[_Piece], room: Rect) -> Iterator[tuple[_Piece, Rect]]:
    """Each goes in the first row that has room for it. Those that are left over are not shown."""
    rows: list[list[_Piece]] = []
    for piece in pieces:
        if row := next((row for row in rows if _width([*row, piece]) <= room.width), None):
            row.append(piece)
        elif sum(map(_height, [*rows, [piece]])) <= room.height and _width([piece]) <= room.width:
            rows.append([piece])
    y = room.y + 1
    for row in rows:
        gap = (room.width - _width(row)) / (len(row) + 1)
        x = room.x + gap
        for piece in row:
            width, height = piece.source.width * piece.scale, piece.source.height * piece.scale
            yield piece, Rect(x, y + (_height(row) - height) / 2, width, height)
            x += width + gap
        y += _height(row)


def _width(row: Sequence[_Piece]) -> float:
    return sum(piece.source.width * piece.scale for piece in row)


def _height(row: Sequence[_Piece]) -> float:
    return max(piece.source.height * piece.scale for piece in row)
