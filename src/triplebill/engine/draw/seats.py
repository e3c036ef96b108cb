"""How two players are told apart: by colour, by shape, by number, and by light against dark."""

import math
from collections.abc import Sequence

from triplebill.engine.draw.commands import HEIGHT
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import bar, prompt
from triplebill.engine.input.controls import Controls
from triplebill.engine.input.wording import Words
from triplebill.engine.space.geometry import Point

SEAT_COLOURS = (0x8FD8FF, 0xFF8A3D)
_MARKERS = ("seat-1", "seat-2")
_MARKER_SIZE = 36
_RINGS = ("seat-ring-1", "seat-ring-2")
_RING_RADIUS = 31
_TAG_WIDTH, _TAG_HEIGHT = 74, 36
_LOW, _LOW_COLOUR = 0.3, 0xFF7A8A
_METERS = (0xC9EDFF, 0xFFD2A8)
"""Pale, so that they stand out for someone who sees no colour."""


def seat_marker(frame: Frame, seat: int, x: float, y: float, size: float = 26, *, alpha: float = 1) -> None:
    """A pale disc with a dark 1, or a dark diamond with a white 2."""
    frame.sprite(_MARKERS[seat], x, y, scale=size / _MARKER_SIZE, alpha=alpha)


def seat_ring(frame: Frame, seat: int, x: float, y: float, radius: float) -> None:
    """On the ground under a player, in the shape of their marker."""
    frame.sprite(_RINGS[seat], x, y, scale=radius / _RING_RADIUS)


def seat_tag(frame: Frame, seat: int, x: float, y: float, share: float, colour: int | None = None) -> None:
    """Over a player's head: their marker, and a meter of their health."""
    bar(frame, x - 12, y - 4, 44, 8, share, colour or (_LOW_COLOUR if share <= _LOW else _METERS[seat]))
    seat_marker(frame, seat, x - 21, y, 28)


def tags_apart(places: Sequence[Point]) -> Sequence[Point]:
    """Moves two tags sideways, if one would hide the other."""
    (x, y), (other_x, other_y) = places[0], places[-1]
    overlap = min(_TAG_WIDTH - abs(other_x - x), 3 * (_TAG_HEIGHT - abs(other_y - y)))
    if len(places) < 2 or overlap <= 0:
        return places
    step = math.copysign(overlap / 2, other_x - x)
    return [(x - step, y), (other_x + step, other_y)]


def prompt_each(
    frame: Frame,
    people: Sequence[Controls],
    words: Words,
    x: float,
    y: float,
    size: int = 20,
    *,
    alpha: float = 1,
) -> None:
    """A prompt in each person's own keys: one line if they read the same, or else a marked line each.

    A second line goes toward the middle of the screen.
    """
    lines = [controls.phrase(words) for controls in people]
    if len(set(lines)) == 1:
        prompt(frame, lines[0], x, y, size, alpha=alpha)
        return
    pitch = size * 2.3
    top = y - pitch if y > HEIGHT / 2 else y
    for row, (controls, line) in enumerate(zip(people, lines, strict=True)):
        left = prompt(frame, line, x, top + row * pitch, size, alpha=alpha)
        seat_marker(frame, controls.seat, left - size * 0.3, top + row * pitch, size * 1.7, alpha=alpha)
