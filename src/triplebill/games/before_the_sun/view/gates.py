"""What is posted along the street: the note at the next gate, and the card at each that has been robbed."""

from collections.abc import Mapping
from typing import NamedTuple

from triplebill.engine.draw.commands import INK, WIDTH
from triplebill.engine.draw.frame import Frame
from triplebill.engine.space.rect import Rect
from triplebill.games.before_the_sun.content.heat import Verdict
from triplebill.games.before_the_sun.content.household import COMPANIONS, HABITS
from triplebill.games.before_the_sun.content.items import ITEMS
from triplebill.games.before_the_sun.content.prizes import GUARDS
from triplebill.games.before_the_sun.content.street import DOORSTEP, front_door_x
from triplebill.games.before_the_sun.rules.state import Card, House, World
from triplebill.games.before_the_sun.view.actors import HEIGHTS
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
_NOTE = Rect(130, 56, 320, 0)
"""From the front door. It grows to fit its lines."""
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
            _draw_paper(frame, area, f"Robbed of £{card.haul:,}", _card_lines(card))
    if world.outcome != "playing" or not (lines := _note_lines(world.open_house)):
        return
    door = front_door_x(world.level)
    frame.sprite("gate-note", door + _POST[0] - left, _POST[1])
    width = max(frame.atlas.width(line.words, _SIZE) for line in lines) + _ICON_COLUMN + 2 * _MARGIN
    width = max(width, _NOTE.width)
    x = min(door + _NOTE.x - left, WIDTH - width - _MARGIN)  # It is read while shopping, so it stays in view.
    _draw_paper(frame, Rect(x, _NOTE.y, width, 0), "Tonight, says the milkman:", lines)


def _note_lines(house: House) -> list[_Line]:
    lines = []
    if lady := house.resident:
        note = HABITS[house.habit].note if house.habit else "Mrs Battersby is in"
        lines.append(_Line(note, f"{lady.sprite}-idle", HEIGHTS[lady.kind]))
    lines += [_Line(COMPANIONS[kind].note, f"{kind}-idle", HEIGHTS[kind]) for kind in house.companions]
    if house.prize:
        prize = ITEMS[house.prize]
        lines.append(_Line(f"The prize: the {prize.name}, £{prize.pounds:,}", prize.sprite, colour=_GOOD))
        lines += [_Line(GUARDS[guard].note, f"badge-{guard}") for guard in house.guards]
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


def _draw_paper(frame: Frame, top: Rect, heading: str, lines: list[_Line]) -> None:
    area = Rect(top.x, top.y, top.width, (len(lines) + 1) * _ROW + 2 * _MARGIN)
    frame.box(*area, _PAPER, radius=6)
    frame.box(*area, INK, radius=6, edge=3)
    frame.circle(area.centre[0], area.y, 7, _PIN)
    y = area.y + _MARGIN + _ROW / 2
    frame.text(heading, area.centre[0], y, _HEADING_SIZE, INK, outlined=False)
    for line in lines:
        y += _ROW
        x = area.x + _MARGIN + _ICON / 2
        if line.height:
            frame.sprite(line.icon, x, y + _ICON / 2 - 2, scale=(_ICON + 2) / line.height)
        else:
            frame.sprite(line.icon, x, y, scale=0.7)
        frame.text(
            line.words, area.x + _MARGIN + _ICON_COLUMN, y, _SIZE, line.colour, align="left", outlined=False
        )
