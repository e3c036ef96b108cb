"""A guard dog weaves in, jumps aside from any single bullet, crouches and pounces."""

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import ahead, direction
from triplebill.engine.space.grid import TILE, tiles
from triplebill.games.post_office.content.bodies import BodyKind
from triplebill.games.post_office.content.modes import EnemyMode
from triplebill.games.post_office.rules.enemies.mind import (
    Modes,
    approach,
    face,
    is_ready,
    take_aim,
    target_in_sight,
)
from triplebill.games.post_office.rules.events import Dodged
from triplebill.games.post_office.rules.movement import knock_back, step_along
from triplebill.games.post_office.rules.state import Enemy, Player, World

_WEAVE = 40
"""Degrees to either side."""
_WEAVES_EVERY = seconds(0.35)
_CIRCLES_AT = tiles(2.6)
_DODGE, _DODGES_EVERY = 7, seconds(0.25)
_WATCHES_WITHIN, _WATCHES_ASIDE = tiles(12), 34
_NIMBLE = EnemyMode.CHASING, EnemyMode.SEARCHING, EnemyMode.STARTLED


def dodge_bullet(world: World, shooter: Player, angle: float) -> None:
    """Each dog that is on its toes, and in the line of a shot that has just been fired, jumps aside."""
    across, down = direction(angle)
    for dog in [
        each for each in world.floor.enemies if each.kind is BodyKind.GUARD_DOG and each.mode in _NIMBLE
    ]:
        dx, dy = dog.x - shooter.x, dog.y - shooter.y
        along, aside = dx * across + dy * down, dy * across - dx * down
        if 0 < along < _WATCHES_WITHIN and abs(aside) < _WATCHES_ASIDE and not (dog.off_guard or dog.stuck):
            dog.side = 1 if aside > 0 else -1
            if not world.floor.grid.fits(
                *ahead(dog.x, dog.y, angle + 90 * dog.side, TILE * 0.7), dog.spec.radius
            ):
                dog.side = -dog.side
            knock_back(dog, angle + 90 * dog.side, _DODGE)
            dog.off_guard, dog.side = _DODGES_EVERY, -dog.side
            world.emit(Dodged(dog.x, dog.y, dog.id))


def _chase(world: World, dog: Enemy) -> None:
    if not (player := target_in_sight(world, dog)):
        return
    face(dog, player)
    toward, spec = dog.bearing_to(player), dog.spec
    if not world.floor.grid.walkable(dog.x, dog.y, player.x, player.y, spec.radius):
        approach(world, dog, player)
    elif is_ready(world, dog, player):
        take_aim(world, dog)
    elif dog.distance_to(player) < _CIRCLES_AT:
        step_along(world, dog, toward + 115 * dog.side, spec.speed)
    else:
        if (world.floor.tally.ticks + 7 * dog.id) % _WEAVES_EVERY == 0 and not dog.off_guard:
            dog.side = -dog.side
        step_along(world, dog, toward + _WEAVE * dog.side, spec.speed)


MODES: Modes = {EnemyMode.CHASING: _chase}
