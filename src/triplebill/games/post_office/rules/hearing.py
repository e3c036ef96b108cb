"""Who notices gunfire."""

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.grid import SIGHT
from triplebill.games.post_office.content.modes import UNAWARE, InnocentMode
from triplebill.games.post_office.rules.events import Panicked
from triplebill.games.post_office.rules.state import Innocent, Place, World, place_of

_THROUGH_WALLS = 0.55
"""The share of its distance that a noise carries when a wall is in the way."""
_LONGEST_FRIGHT = seconds(0.25)


def make_noise(world: World, at: Place, carries: float) -> None:
    """Enemies with nothing better to go on get a lead, and office workers panic."""

    def hears(listener: Place) -> bool:
        gap = at.distance_to(listener)
        return gap < carries * _THROUGH_WALLS or (
            gap < carries and world.floor.grid.clear(at.x, at.y, listener.x, listener.y, SIGHT)
        )

    for enemy in world.floor.enemies:
        if enemy.mode in UNAWARE and hears(enemy):
            enemy.lead = place_of(at)
    for innocent in world.floor.innocents:
        if innocent.mode is InnocentMode.WORKING and hears(innocent):
            frighten(world, innocent)


def frighten(world: World, innocent: Innocent) -> None:
    innocent.mode, innocent.timer = InnocentMode.COWERING, world.rng.between(1, _LONGEST_FRIGHT)
    world.emit(Panicked(innocent.x, innocent.y, innocent.id))
