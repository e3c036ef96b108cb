"""How each of the cast moves, sees and fights, and the mood that they show."""

from dataclasses import dataclass
from typing import Literal

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.grid import tiles
from triplebill.games.before_the_sun.rules import controllers as doing
from triplebill.games.before_the_sun.rules.entities import Foe, Round
from triplebill.games.before_the_sun.rules.furnishings import GHOSTS

BODY = Round(15)
ROUSED = 100
_AT_EASE = 10
_TOUGH_FROM_HOUSE = 4
"""From here on, ghosts have twice the health."""
_HASTE = (1.0, 1.0, 1.1, 1.18, 1.22, 1.26)
"""Everyone gives chase faster down the street, though never as fast as Dan runs."""
Mood = Literal["asleep", "calm", "suspicious", "hunting", "stunned"]


@dataclass(frozen=True)
class Temper:
    health: int
    stroll: float
    rush: float
    """Pixels a tick. Dan creeps at 1.4, walks at 2.7 and runs at 4.3."""
    wind_up: int
    reach: float
    blow: str
    sight: float = 0
    """How far they see Dan when he is lit."""
    view: float = 0
    """Degrees to either side."""


# fmt: off
TEMPERS = {
    "resident": Temper(1, stroll=1.7, rush=2.6, wind_up=seconds(0.5), reach=tiles(1.5), blow="rolling-pin",
                       sight=tiles(8), view=38),
    "police": Temper(4, stroll=2.1, rush=3.3, wind_up=seconds(0.42), reach=tiles(1.6), blow="truncheon",
                     sight=tiles(11), view=28),
    "drifter": Temper(3, stroll=1.0, rush=2.4, wind_up=seconds(0.45), reach=tiles(1.5), blow="chill"),
    "poltergeist": Temper(3, stroll=0.6, rush=0.9, wind_up=seconds(0.6), reach=tiles(14), blow="crockery"),
    "wailer": Temper(3, stroll=0.8, rush=1.5, wind_up=seconds(1.4), reach=tiles(2.4), blow="wail"),
}
# fmt: on


def full_health(kind: str, house: int) -> int:
    tough = kind in GHOSTS and house >= _TOUGH_FROM_HOUSE
    return TEMPERS[kind].health * (2 if tough else 1)


def rush_of(foe: Foe, house: int) -> float:
    return TEMPERS[foe.kind].rush * _HASTE[house - 1]


def mood_of(foe: Foe) -> Mood:
    match foe.controller:
        case None | doing.Stunned():
            return "stunned"
        case doing.Sleeping():
            return "asleep"
        case doing.Hunting() | doing.Striking() | doing.Phoning() | doing.Going(purpose="telephone"):
            return "hunting"
        case doing.Haunting() if foe.unrest >= ROUSED:
            return "hunting"
        case doing.Haunting() if foe.unrest <= _AT_EASE:
            return "calm"
        case doing.Going(purpose="bed" | "leave") if not foe.suspicion:
            return "calm"
    return "suspicious"
