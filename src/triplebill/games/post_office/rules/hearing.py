"""Who notices a noise, and who comes when the floor is roused."""

from collections.abc import Iterable
from heapq import nsmallest
from itertools import islice

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.grid import SIGHT
from triplebill.games.post_office.content.modes import UNAWARE, EnemyMode, InnocentMode
from triplebill.games.post_office.rules.events import Panicked
from triplebill.games.post_office.rules.state import Enemy, Innocent, Place, World, place_of

_THROUGH_WALLS = 0.55
"""The share of its distance that a noise carries when a wall is in the way."""
_LONGEST_FRIGHT = seconds(0.25)
_MOST_LISTENERS = 40
"""Of a larger crowd, the rest hear the next noise."""
_MOST_SUMMONED = 24
_SUMMONED_FROM = 160
"""Steps."""
_STEPS_KNOWN = 20
"""How much of the way they are told. They are called again before they have walked it."""
_COMES_FOR = seconds(7)
_IDLE = *UNAWARE, EnemyMode.SEARCHING


def make_noise(world: World, at: Place, carries: float) -> None:
    """Enemies with nothing better to go on get a lead, and office workers panic."""

    def in_range(listener: Place) -> bool:
        return abs(listener.x - at.x) < carries and at.distance_to(listener) < carries

    def hears(listener: Place) -> bool:
        close = at.distance_to(listener) < carries * _THROUGH_WALLS
        return close or world.floor.grid.clear(at.x, at.y, listener.x, listener.y, SIGHT)

    calm = (each for each in world.floor.enemies if each.mode in UNAWARE and not each.lead and in_range(each))
    for enemy in filter(hears, islice(calm, _MOST_LISTENERS)):
        enemy.lead = place_of(at)
    working = (each for each in world.floor.innocents if each.mode is InnocentMode.WORKING and in_range(each))
    for innocent in filter(hears, islice(working, _MOST_LISTENERS)):
        frighten(world, innocent)


def frighten(world: World, innocent: Innocent) -> None:
    innocent.mode, innocent.timer = InnocentMode.COWERING, world.rng.between(1, _LONGEST_FRIGHT)
    world.emit(Panicked(innocent.x, innocent.y, innocent.id))


def summon(world: World, to: Place, enemies: Iterable[Enemy]) -> None:
    """The nearest of these who are not fighting already set out for a place, however far round it is."""
    idle = (each for each in enemies if each.mode in _IDLE and each.spec.speed)
    flood = world.survey.flood(world.floor.grid, [to.cell])
    for enemy in nsmallest(_MOST_SUMMONED, idle, key=to.distance_to):
        if flood.steps(enemy.cell, _SUMMONED_FROM):
            enemy.become(EnemyMode.SEARCHING, _COMES_FOR)
            enemy.lead, enemy.path = None, list(islice(flood.path_from(enemy.cell), _STEPS_KNOWN))
