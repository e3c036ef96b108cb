"""What Dan throws, and where it would land."""

from typing import NamedTuple

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import Point, ahead
from triplebill.engine.space.grid import Grid
from triplebill.games.before_the_sun.content.items import Item
from triplebill.games.before_the_sun.content.noises import NOISES
from triplebill.games.before_the_sun.content.weapons import MISSILES, MissileKind
from triplebill.games.before_the_sun.rules.controllers import Flying
from triplebill.games.before_the_sun.rules.cover import after_cover
from triplebill.games.before_the_sun.rules.entities import Dan, Missile
from triplebill.games.before_the_sun.rules.state import World

_SPEED = 9
_LASTS = seconds(0.65)


def thrown_by(dan: Dan, kind: MissileKind, item: Item | None = None) -> Missile:
    flight = Flying(*ahead(0, 0, dan.facing, _SPEED), ticks=0, lasts=_LASTS)
    return Missile(kind=kind, item=item, x=dan.x, y=dan.y, controller=flight)


class Throw(NamedTuple):
    x: float
    y: float
    carries: float
    """How far it will be heard from there."""


def throw_preview(world: World) -> Throw | None:
    """What would come of throwing loot now, if Dan has any to throw."""
    dan = world.dan
    if not (world.indoors and dan.sack):
        return None
    spec = MISSILES[MissileKind.LOOT]
    carries = after_cover(world, dan.room, NOISES[spec.lands_with].carries * spec.volume)
    return Throw(*lands_at(world.room.grid, dan.x, dan.y, dan.facing), carries)


def lands_at(grid: Grid, x: float, y: float, angle: float) -> Point:
    """Where loot that is thrown from a place comes down."""
    dx, dy = ahead(0, 0, angle, _SPEED)
    for _ in range(_LASTS):
        if not grid.fits(x + dx, y + dy, MISSILES[MissileKind.LOOT].radius):
            break
        x, y = x + dx, y + dy
    return x, y
