"""Thins out a room that has more of something than can be played or drawn in a frame."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec.structs import replace

from triplebill.engine.errors import warn
from triplebill.games.before_the_sun.content.furniture import FIXTURES
from triplebill.games.before_the_sun.content.plans import RoomPlan, Spot
from triplebill.games.before_the_sun.rules.stocking import MOST_SLEEPERS

Kind = TypeVar("Kind")

MOST_EXITS = 32
MOST_LIGHTS = 48
MOST_GHOSTS = 24
MOST_HAZARDS = MOST_ORNAMENTS = 200
"""Solid furniture needs no limit, since it cannot overlap."""
_FIRST_SQUARE, _GROWTH = 8, 1.2


def thinned(plan: RoomPlan) -> RoomPlan:
    """A room that is within the limits comes back as it was."""
    solid = [spot for spot in plan.fixtures if any(FIXTURES[spot.kind].size)]
    ornaments = [spot for spot in plan.fixtures if not any(FIXTURES[spot.kind].size)]
    return replace(
        plan,
        exits=_merged(plan.exits, MOST_EXITS),
        fixtures=tuple(sorted((*solid, *_merged(ornaments, MOST_ORNAMENTS)))),
        hazards=_merged(plan.hazards, MOST_HAZARDS),
        lights=_merged(plan.lights, MOST_LIGHTS),
        ghosts=_merged(plan.ghosts, MOST_GHOSTS),
        sleepers=_merged(plan.sleepers, MOST_SLEEPERS),
    )


def warn_of_sleepers(house: str, count: int) -> None:
    """Each of a house's rooms may be within the limit, and the house not."""
    if count > MOST_SLEEPERS:
        warn(
            f"{house}: its rooms hold {count:,} sleepers, and a house keeps {MOST_SLEEPERS} and Mrs Battersby"
        )


def _merged(spots: Iterable[Spot[Kind]], most: int) -> tuple[Spot[Kind], ...]:
    """Those of a kind that share a square become one, in ever larger squares, so the rest stay spread out."""
    kept, square = list(spots), float(_FIRST_SQUARE)
    while len(kept) > most:
        kept = list({(spot.kind, spot.x // square, spot.y // square): spot for spot in kept}.values())
        square *= _GROWTH
    return tuple(sorted(kept))
