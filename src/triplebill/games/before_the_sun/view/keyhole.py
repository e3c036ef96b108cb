"""The next room, as it is heard at a door and seen through its keyhole."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from triplebill.engine.draw.commands import INK
from triplebill.engine.draw.frame import Frame
from triplebill.engine.space.geometry import Point
from triplebill.games.before_the_sun.content.foes import FoeKind
from triplebill.games.before_the_sun.content.minds import Mood
from triplebill.games.before_the_sun.view.interior import ROOM_AREA
from triplebill.games.before_the_sun.view.wording import listed


@dataclass(frozen=True)
class Overheard:
    awake: str
    asleep: str = ""


OVERHEARD: Mapping[FoeKind, Overheard] = {
    FoeKind.RESIDENT: Overheard("slippers", "a lady's snores"),
    FoeKind.POLICE: Overheard("boots", "a constable's snores"),
    FoeKind.BUTLER: Overheard("a butler's cough"),
    FoeKind.LODGER: Overheard("a walking stick", "the Major's snores"),
    FoeKind.DOG: Overheard("panting", "a dog dreaming"),
    FoeKind.GOOSE: Overheard("webbed feet"),
    FoeKind.CAT: Overheard("purring"),
    FoeKind.PARROT: Overheard("a parrot muttering"),
    FoeKind.DRIFTER: Overheard("a moan"),
    FoeKind.POLTERGEIST: Overheard("china rattling"),
    FoeKind.WAILER: Overheard("sobbing"),
}
_MOST_OVERHEARD = 4

_BRASS = 0xD98F4A
_CORNER, _CORNER_STEPS = 200, 10


def overheard(beyond: Iterable[tuple[FoeKind, Mood]]) -> str:
    sounds = [
        OVERHEARD[kind].asleep if mood is Mood.ASLEEP else OVERHEARD[kind].awake for kind, mood in beyond
    ]
    heard = list(dict.fromkeys(filter(None, sounds)))[:_MOST_OVERHEARD]
    return f"You hear {listed(heard)}." if heard else "All quiet."


def draw_keyhole(frame: Frame) -> None:
    """Its rim, which takes only the corners, so that all of the floor can be seen."""
    rim: list[Point] = []
    for turn, (across, down) in enumerate(((1, 1), (0, 1), (0, 0), (1, 0))):
        corner = across * ROOM_AREA.width, down * ROOM_AREA.height
        x, y = abs(corner[0] - _CORNER), abs(corner[1] - _CORNER)
        angles = ((turn + step / _CORNER_STEPS) * math.pi / 2 for step in range(_CORNER_STEPS + 1))
        arc = [(x + _CORNER * math.cos(angle), y + _CORNER * math.sin(angle)) for angle in angles]
        frame.polygon([corner, *arc], INK)
        rim += arc
    frame.line([*rim, rim[0]], _BRASS, 10)
    for x in (_CORNER / 6, ROOM_AREA.width - _CORNER / 6):
        frame.sprite("badge-keyhole", x, _CORNER / 6, scale=1.4)
