"""Who notices gunfire."""

from triplebill.engine.space.grid import SIGHT
from triplebill.games.post_office.rules.events import Panicked
from triplebill.games.post_office.rules.world import Innocent, Place, Walker, World, place_of

_THROUGH_WALLS = 0.55
"""The share of its distance that a noise carries when a wall is in the way."""


def make_noise(world: World, at: Place, carries: float) -> None:
    """Soldiers with nothing better to go on get a lead, and office workers panic."""

    def hears(listener: Walker) -> bool:
        gap = at.distance_to(listener)
        return gap < carries * _THROUGH_WALLS or (
            gap < carries and world.floor.grid.clear(at.x, at.y, listener.x, listener.y, SIGHT)
        )

    for soldier in world.floor.soldiers:
        if soldier.mode in ("guarding", "looking") and hears(soldier):
            soldier.lead = place_of(at)
    for innocent in world.floor.innocents:
        if innocent.mode == "working" and hears(innocent):
            frighten(world, innocent)


def frighten(world: World, innocent: Innocent) -> None:
    innocent.mode, innocent.timer = "cowering", world.chance.between(1, 15)
    world.emit(Panicked(innocent.x, innocent.y, innocent.id))
