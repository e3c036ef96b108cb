"""The card that tells the story of a finished game: the route, the build, and what ended it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from triplebill.engine.draw.commands import INK
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.seats import seat_marker
from triplebill.engine.draw.widgets import GOLD, MUTED, RED, SMALLEST_TEXT, WELL, icon, panel, wrapped
from triplebill.engine.records.medals import Medal
from triplebill.engine.records.spec import Carried, Recap
from triplebill.engine.records.stats import Split
from triplebill.engine.sim.clock import minutes_and_seconds
from triplebill.engine.space.rect import Rect
from triplebill.shell.medal_drawing import draw_medal

CARD = Rect(40, 206, 690, 490)
_MARGIN, _HEADING, _LINE = 24, 38, 25
_INSIDE = CARD.width - 2 * _MARGIN
_STOP_PITCH, _STOP_RADIUS, _MOST_STOPS, _ROUTE_HEIGHT = 58, 18, 11, 86
_CHIP, _CHIP_GAP = 36, 12


class _Section(NamedTuple):
    heading: str
    height: float
    draw: Callable[[], None]


def draw_story_card(
    frame: Frame, recap: Recap, splits: Sequence[Split], lost_on: int | None, medals: Sequence[Medal[Any]]
) -> None:
    sections = [_route(frame, recap.route, splits, lost_on)]
    if any(recap.builds):
        sections.append(_builds(frame, recap.builds))
    if recap.ending:
        sections.append(_words(frame, "HOW IT ENDED", recap.ending))
    if medals:
        sections.append(_medals(frame, medals))
    if any(recap.builds) and _height_of(sections) > CARD.height:  # Then the pictures must do.
        sections[1] = _builds(frame, [[Carried(it.sprite, "") for it in build] for build in recap.builds])
    height = _height_of(sections)
    y = CARD.y
    panel(frame, CARD.x, y, CARD.width, height)
    for section in sections:
        frame.text(
            section.heading, CARD.x + _MARGIN, y + 23, SMALLEST_TEXT, GOLD, align="left", outlined=False
        )
        with frame.shifted(CARD.x + _MARGIN, y + _HEADING):
            section.draw()
        y += _HEADING + section.height


def _height_of(sections: Sequence[_Section]) -> float:
    return sum(_HEADING + section.height for section in sections) + _MARGIN / 2


def draw_route(frame: Frame, splits: Sequence[Split], lost_on: int | None) -> None:
    """A stop for each of the last levels, with its number, grade and time, and a cross where it was lost."""
    stops = [(each.level, each.grade.value, minutes_and_seconds(each.ticks)) for each in splits]
    stops = [*stops, *([(lost_on, "", "Lost")] if lost_on else [])][-_MOST_STOPS:]
    left, y = _STOP_RADIUS + 8, 36
    frame.box(left, y - 3, _STOP_PITCH * (len(stops) - 1), 6, WELL)
    for place, (level, grade, under) in enumerate(stops):
        x = left + _STOP_PITCH * place
        frame.text(str(level), x, y - 28, SMALLEST_TEXT, MUTED, outlined=False)
        frame.circle(x, y, _STOP_RADIUS, {"S": GOLD, "": RED}.get(grade, WELL))
        frame.text(grade or "X", x, y, 22, INK if grade in ("S", "") else WHITE, outlined=False)
        frame.text(under, x, y + 30, SMALLEST_TEXT, outlined=False)


def route_width(stops: int) -> float:
    return _STOP_PITCH * (min(stops, _MOST_STOPS) - 1) + 2 * (_STOP_RADIUS + 8)


def _words(frame: Frame, heading: str, words: str) -> _Section:
    lines = wrapped(frame, words, 19, _INSIDE)[:3]

    def draw() -> None:
        for place, line in enumerate(lines):
            frame.text(line, 0, 10 + _LINE * place, 19, align="left", outlined=False)

    return _Section(heading, _LINE * len(lines), draw)


def _route(frame: Frame, words: str, splits: Sequence[Split], lost_on: int | None) -> _Section:
    caption = _words(frame, "", words)

    def draw() -> None:
        draw_route(frame, splits, lost_on)
        with frame.shifted(0, _ROUTE_HEIGHT):
            caption.draw()

    return _Section("THE ROUTE", _ROUTE_HEIGHT + caption.height, draw)


def _builds(frame: Frame, builds: Sequence[Sequence[Carried]]) -> _Section:
    indent = _CHIP if len(builds) > 1 else 0
    rows: list[tuple[int, list[Carried]]] = []
    for seat, build in enumerate(builds):
        rows += [(seat, line) for line in _flowed(frame, build, _INSIDE - indent)]

    def draw() -> None:
        for place, (seat, line) in enumerate(rows):
            y = _CHIP * (place + 0.5)
            if indent:
                seat_marker(frame, seat, 10, y, 22)
            _draw_chips(frame, line, indent, y, partial(icon, frame, size=_CHIP - 4))

    return _Section("THE BUILD", _CHIP * len(rows), draw)


def _medals(frame: Frame, medals: Sequence[Medal[Any]]) -> _Section:
    line, *more = _flowed(frame, [Carried(medal.sprite, medal.title) for medal in medals], _INSIDE)
    if more:
        line = _flowed(frame, [Carried(medal.sprite, "") for medal in medals], _INSIDE)[0]
    draw_one = partial(draw_medal, frame, size=_CHIP + 2)
    return _Section("MEDALS WON", _CHIP + 4, partial(_draw_chips, frame, line, 0, _CHIP / 2, draw_one))


def _flowed(frame: Frame, things: Sequence[Carried], width: float) -> list[list[Carried]]:
    lines: list[list[Carried]] = []
    room = 0.0
    for thing in things:
        if _chip_width(frame, thing) > room:
            lines.append([])
            room = width
        lines[-1].append(thing)
        room -= _chip_width(frame, thing)
    return lines


def _chip_width(frame: Frame, thing: Carried) -> float:
    return _CHIP + 4 + (frame.atlas.width(thing.name, SMALLEST_TEXT) + _CHIP_GAP if thing.name else 0)


def _draw_chips(
    frame: Frame,
    line: Sequence[Carried],
    x: float,
    y: float,
    draw_picture: Callable[[str, float, float], None],
) -> None:
    for thing in line:
        draw_picture(thing.sprite, x + _CHIP / 2, y)
        frame.text(thing.name, x + _CHIP + 4, y, SMALLEST_TEXT, align="left", outlined=False)
        x += _chip_width(frame, thing)
