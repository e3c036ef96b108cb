"""What is posted along the street: a note and a pointer at the next gate, and a card at each robbed one."""

from collections.abc import Mapping
from typing import NamedTuple

from triplebill.engine.draw.commands import INK, WIDTH
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import GOLD
from triplebill.engine.space.geometry import clamp
from triplebill.engine.space.rect import Rect
from triplebill.games.before_the_sun.content.heat import Verdict
from triplebill.games.before_the_sun.content.household import COMPANIONS, HABITS
from triplebill.games.before_the_sun.content.items import ITEMS
from triplebill.games.before_the_sun.content.prizes import GUARDS
from triplebill.games.before_the_sun.content.street import DOORSTEP, front_door_x
from triplebill.games.before_the_sun.rules.state import Card, House, World
from triplebill.games.before_the_sun.view.actors import HEIGHTS
from triplebill.games.before_the_sun.view.hud import draw_police_warning
from triplebill.games.before_the_sun.view.wording import capitalised, heat_means

_PAPER, _PIN = 0xF6EEDC, 0xE0485A
_GOOD, _MIDDLING, _BAD = 0x23704C, 0x8A5A10, 0xB02838

VERDICTS: Mapping[Verdict, tuple[str, int]] = {
    Verdict.NOBODY_KNEW: ("Nobody knew", _GOOD),
    Verdict.HEARD: ("You were heard", _MIDDLING),
    Verdict.SEEN: ("You were seen", _BAD),
    Verdict.POLICE: ("The police were called", _BAD),
}

_POST = 78, DOORSTEP - 12
"""Where the note is pinned, from the front door."""
_NOTE = Rect(130, 56, 320, 240)
"""From the front door. It widens to fit its lines, and a long one goes higher, to clear the pointer."""
_HIGHEST_NOTE = 10
_POINTER_Y, _NAME_Y, _NAME_SIZE, _POINTER_MARGIN = DOORSTEP - 144, DOORSTEP - 190, 26, 150
_HELMET = -66, _POINTER_Y - 8
_CARD = Rect(-125, 110, 250, 0)
_MARGIN, _ROW, _ICON_COLUMN, _ICON = 12, 28, 44, 30
_HEADING_SIZE, _SIZE = 20, 16


class _Line(NamedTuple):
    words: str
    icon: str = ""
    height: float = 0
    """Of the icon, if it is a whole figure that must be shrunk to fit."""
    colour: int = INK


def draw_gates(frame: Frame, world: World, left: float) -> None:
    """`left` is how far along the street the left of the screen is."""
    for card in world.cards:
        area = _CARD.moved(front_door_x(card.number) - left, 0)
        if area.right > 0 and area.x < WIDTH:
            lines = _card_lines(card)
            _draw_paper(frame, area._replace(height=_height_for(lines)), f"Robbed of £{card.haul:,}", lines)
    if world.outcome == "playing" and (lines := _note_lines(world.open_house)):
        frame.sprite("gate-note", front_door_x(world.level) + _POST[0] - left, _POST[1])
        _draw_paper(frame, _note_area(frame, world, left, lines), _heading(world.open_house), lines)


def draw_pointer(frame: Frame, world: World, left: float, time: float) -> None:
    """To the open house, with its name unless the note is there, and with any police who are due."""
    if world.outcome != "playing":
        return
    house, door = world.open_house, front_door_x(world.level) - left
    x = clamp(door, _POINTER_MARGIN, WIDTH - _POINTER_MARGIN)
    angle = 90 if x == door else 0 if x > WIDTH / 2 else 180
    frame.sprite("pointer", x, _POINTER_Y - abs(time * 2 % 2 - 1) * 10, angle=angle, scale=2, fill=GOLD)
    note = _note_area(frame, world, left, _note_lines(house))
    if note.bottom < _NAME_Y - _NAME_SIZE / 2 or x + frame.atlas.width(house.name, _NAME_SIZE) / 2 < note.x:
        frame.text(house.name, x, _NAME_Y, _NAME_SIZE)
    draw_police_warning(frame, world, x + _HELMET[0], _HELMET[1], time)


def _heading(house: House) -> str:
    return f"The milkman on {house.name}:"


def _height_for(lines: list[_Line]) -> float:
    return (len(lines) + 1) * _ROW + 2 * _MARGIN


def _note_area(frame: Frame, world: World, left: float, lines: list[_Line]) -> Rect:
    """It is read while shopping, so it stays in view."""
    widths = [frame.atlas.width(line.words, _SIZE) + _ICON_COLUMN for line in lines]
    heading = frame.atlas.width(_heading(world.open_house), _HEADING_SIZE)
    width = max(_NOTE.width, max([heading, *widths]) + 2 * _MARGIN)
    height = min(_height_for(lines), _NOTE.bottom - _HIGHEST_NOTE)
    x = min(front_door_x(world.level) + _NOTE.x - left, WIDTH - width - _MARGIN)
    return Rect(x, min(_NOTE.y, _NOTE.bottom - height), width, height)


def _note_lines(house: House) -> list[_Line]:
    """The prize comes first, since a phone repeats only the first few."""
    lines = []
    if house.prize:
        prize = ITEMS[house.prize]
        lines.append(_Line(f"The prize: the {prize.name}, £{prize.pounds:,}", prize.sprite, colour=_GOOD))
        lines += [_Line(GUARDS[guard].note, f"badge-{guard}") for guard in house.guards]
    if lady := house.resident:
        note = HABITS[house.habit].note if house.habit else "Mrs Battersby is in"
        lines.append(_Line(note, f"{lady.sprite}-idle", HEIGHTS[lady.kind]))
    lines += [_Line(COMPANIONS[kind].note, f"{kind}-idle", HEIGHTS[kind]) for kind in house.companions]
    if house.heat:
        lines.append(_Line(capitalised(heat_means(house.heat)), "badge-heat", colour=_BAD))
    return lines


def _card_lines(card: Card) -> list[_Line]:
    words, colour = VERDICTS[card.verdict]
    lines = [
        _Line(words, "badge-tick" if card.verdict is Verdict.NOBODY_KNEW else "badge-heat", colour=colour)
    ]
    if card.prize:
        words, colour = ("Prize taken", _GOOD) if card.got_prize else ("Prize left behind", _BAD)
        lines.insert(0, _Line(words, ITEMS[card.prize].sprite, colour=colour))
    return lines


def _draw_paper(frame: Frame, area: Rect, heading: str, lines: list[_Line]) -> None:
    row = (area.height - 2 * _MARGIN) / (len(lines) + 1)
    frame.box(*area, _PAPER, radius=6)
    frame.box(*area, INK, radius=6, edge=3)
    frame.circle(area.centre[0], area.y, 7, _PIN)
    y = area.y + _MARGIN + row / 2
    frame.text(heading, area.centre[0], y, _HEADING_SIZE, INK, outlined=False)
    for line in lines:
        y += row
        x = area.x + _MARGIN + _ICON / 2
        if line.height:
            frame.sprite(line.icon, x, y + row / 2, scale=(row + 3) / line.height)
        else:
            frame.sprite(line.icon, x, y, scale=0.7)
        frame.text(
            line.words, area.x + _MARGIN + _ICON_COLUMN, y, _SIZE, line.colour, align="left", outlined=False
        )
