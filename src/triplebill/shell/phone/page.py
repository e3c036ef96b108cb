"""Any screen but play: its picture, beside a list of what it says and offers, in sizes for a finger."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from triplebill.engine.draw.atlas import DENSITY
from triplebill.engine.draw.commands import INK, Sprite
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.widgets import GOLD, MUTED, PANEL, wrapped_tightly
from triplebill.engine.space.geometry import clamp
from triplebill.engine.space.rect import Rect
from triplebill.shell.phone.parts import (
    GAP,
    LEAST_TARGET,
    WHOLE_PICTURE,
    Key,
    Placed,
    Screen,
    fitted,
    inset_of,
)
from triplebill.shell.phone.reading import Entry, Words

_TEXT, _DETAIL, _LABEL, _HEADING = 15, 13, 17, 22
_PITCH = 1.3
_PADDING, _ICON = 10, 44
_PICTURES_SHARE = 0.52
"""Of a phone on its side."""
_SCROLL_BAR = 4
_STEP_AT = 0.1
"""How far along a selector a tap steps back."""
_INSET_KEY = -1


class _Block(NamedTuple):
    entry: Entry
    area: Rect
    """From the top of the list."""
    lines: list[tuple[Words, int]]
    """Each with its size."""


class Page:
    def __init__(self, screen: Screen) -> None:
        self.keys: list[Key] = []
        self._scroll = 0.0
        safe = screen.safe
        if screen.is_upright:
            self.picture = fitted(WHOLE_PICTURE, safe)
            top = self.picture.area.bottom + GAP
            self.list = Rect(safe.x + 2 * GAP, top, safe.width - 4 * GAP, safe.bottom - top)
        else:
            area = fitted(WHOLE_PICTURE, safe._replace(width=safe.width * _PICTURES_SHARE)).area
            self.picture = Placed(WHOLE_PICTURE, area.moved(0, int((safe.height - area.height) / 2)))
            left = area.right + 2 * GAP
            self.list = Rect(left, safe.y, safe.right - left - 2 * GAP, safe.height)

    def scroll(self, down: float) -> None:
        self._scroll += down

    def draw(self, out: Frame, frame: Frame, entries: Sequence[Entry]) -> None:
        out.commands.append(inset_of(frame.commands, self.picture, _INSET_KEY))
        blocks, room = list(self._blocks(out, entries)), self.list
        height = blocks[-1].area.bottom + GAP if blocks else 0
        self._scroll = clamp(self._scroll, 0, max(0, height - room.height))
        top, self.keys = room.y - round(self._scroll) + max(0, room.height - height) // 3, []
        with out.clipped(*room):
            for block in blocks:
                area = block.area.moved(room.x, top)
                if area.bottom > room.y and area.y < room.bottom:
                    _draw_block(out, block, area)
                    self.keys += _keys_of(block.entry, area)
        self.keys += [Key(room, it.area.centre) for it in entries if it.target and it.area == WHOLE_PICTURE]
        if height > room.height:
            share = room.height / height
            y = room.y + self._scroll * share
            out.box(room.right + _SCROLL_BAR, y, _SCROLL_BAR, room.height * share, MUTED, radius=2)

    def _blocks(self, out: Frame, entries: Sequence[Entry]) -> Iterator[_Block]:
        """Buttons that were side by side stay so, as far as they fit."""
        y, width = float(GAP), self.list.width
        for _, group in groupby(entries, key=lambda it: it.area.y if it.target else id(it)):
            beside = list(group)
            widest = max(_wanted_width(out, entry) for entry in beside)
            across = int(clamp((width + GAP) // (widest + GAP), 1, len(beside)))
            each = (width + GAP) / across - GAP
            for first in range(0, len(beside), across):
                row = [(entry, _wrapped(out, entry, each)) for entry in beside[first : first + across]]
                height = max(_height_of(entry, lines) for entry, lines in row)
                for place, (entry, lines) in enumerate(row):
                    yield _Block(entry, Rect(place * (each + GAP), y, each, height), lines)
                y += height + GAP


def _sized(entry: Entry) -> Iterator[tuple[Words, int]]:
    for number, words in enumerate(entry.lines):
        if entry.target:
            yield words, _DETAIL if number else _LABEL
        else:
            yield words, _HEADING if words.is_heading else _TEXT


def _margins(entry: Entry) -> tuple[float, float]:
    if entry.target and entry.target.steps:
        return LEAST_TARGET - GAP, LEAST_TARGET - GAP
    return _PADDING + (_ICON + GAP if entry.icon and entry.lines else 0), _PADDING


def _wanted_width(out: Frame, entry: Entry) -> float:
    widths = (out.atlas.width(words.text, size) for words, size in _sized(entry))
    return max(LEAST_TARGET, max(widths, default=_ICON) + sum(_margins(entry)))


def _wrapped(out: Frame, entry: Entry, width: float) -> list[tuple[Words, int]]:
    room = width - sum(_margins(entry))
    return [
        (words._replace(text=line), size)
        for words, size in _sized(entry)
        for line in wrapped_tightly(out, words.text, size, room)
    ]


def _height_of(entry: Entry, lines: Sequence[tuple[Words, int]]) -> float:
    words = sum(size * _PITCH for _, size in lines)
    if not entry.area.height:
        return words
    return max(LEAST_TARGET, words + _PADDING, _ICON + GAP if entry.icon else 0)


def _draw_block(out: Frame, block: _Block, area: Rect) -> None:
    entry, (left, right) = block.entry, _margins(block.entry)
    if entry.target:
        out.box(*area, GOLD if entry.is_lit else PANEL, radius=12)
        out.box(*area, GOLD if entry.is_lit else MUTED, radius=12, edge=1, alpha=0.5)
    elif entry.area.height:
        out.box(*area, INK, radius=8)
    if entry.icon:
        x = area.x + _PADDING + _ICON / 2 if block.lines else area.centre[0]
        _draw_icon(out, entry.icon, x, area.centre[1])
    if entry.target and entry.target.steps:
        for step, x in ((-1, area.x + left / 2), (1, area.right - right / 2)):
            out.sprite("pointer", x, area.centre[1], stretch=step, fill=INK if entry.is_lit else WHITE)
    y = area.centre[1] - sum(size * _PITCH for _, size in block.lines) / 2
    for words, size in block.lines:
        colour, x = INK if entry.is_lit else words.colour, area.centre[0] + (left - right) / 2
        out.text(words.text, x, y + size * _PITCH / 2, size, colour, outlined=False)
        y += size * _PITCH


def _draw_icon(out: Frame, icon: Sprite, x: float, y: float) -> None:
    picture = out.atlas.pictures[icon.picture]
    zoom = min(_ICON / max(picture.width, picture.height), 1)
    x, y = x - (picture.left + picture.width / 2) * zoom, y - (picture.top + picture.height / 2) * zoom
    out.commands.append(Sprite(icon.picture, x, y, scale=zoom * DENSITY, alpha=icon.alpha))


def _keys_of(entry: Entry, area: Rect) -> list[Key]:
    if not entry.target:
        return []
    source = entry.area
    if not entry.target.steps:
        return [Key(area, source.centre)]
    back = area._replace(width=max(LEAST_TARGET, area.width * 0.3))
    return [Key(back, (source.x + source.width * _STEP_AT, source.centre[1])), Key(area, source.centre)]
