"""The furniture that goes with a routine. It shows where someone comes back to, and is in nobody's way."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from triplebill.engine.space.geometry import Point
from triplebill.games.before_the_sun.content.foes import FoeKind
from triplebill.games.before_the_sun.content.household import Pastime
from triplebill.games.before_the_sun.rules.state import House


@dataclass(frozen=True)
class PropSpec:
    sprite: str
    offset: Point = (0, 0)
    in_front: bool = False
    """Of whoever is using it."""


PROPS: Mapping[tuple[FoeKind, Pastime], PropSpec] = {
    (FoeKind.LODGER, Pastime.SNORING): PropSpec("prop-wing-chair"),
    (FoeKind.DOG, Pastime.SLEEPING): PropSpec("prop-dog-bed"),
    (FoeKind.RESIDENT, Pastime.TRANCE): PropSpec("prop-seance-table", (0, 8), in_front=True),
    (FoeKind.RESIDENT, Pastime.WIRELESS): PropSpec("prop-wireless", (22, -28), in_front=True),
}
_CLEAR_OF_THE_USER = 6


class Prop(NamedTuple):
    sprite: str
    x: float
    y: float
    depth: float


def props_in(house: House, room: int) -> Iterator[Prop]:
    for roamer in house.roamers:
        for stop in roamer.routine:
            if stop.room == room and (spec := PROPS.get((roamer.kind, stop.pastime))):
                depth = stop.y + (_CLEAR_OF_THE_USER if spec.in_front else -_CLEAR_OF_THE_USER)
                yield Prop(spec.sprite, stop.x + spec.offset[0], stop.y + spec.offset[1], depth)
