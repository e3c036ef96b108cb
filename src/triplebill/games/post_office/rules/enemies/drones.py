"""Drones circle just beyond a shotgun's reach, over the furniture, and dart in by turns."""

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import clamp
from triplebill.engine.space.grid import SHOTS, tiles
from triplebill.games.post_office.content.modes import EnemyMode
from triplebill.games.post_office.rules.enemies.mind import (
    Modes,
    approach,
    face,
    is_ready,
    take_aim,
    target_in_sight,
)
from triplebill.games.post_office.rules.movement import step_along
from triplebill.games.post_office.rules.state import Enemy, World

_ORBIT = tiles(6.1)
_BOBS, _BOBS_EVERY = 45, seconds(0.3)
"""Degrees in and out of its circle, which makes it hard to lead."""
_DARTING_BACK = 1.8
"""Times its speed, from well inside the circle."""
_A_DART_EVERY = seconds(0.55)
"""For all the drones on a floor."""


def _chase(world: World, drone: Enemy) -> None:
    if not (player := target_in_sight(world, drone)):
        return
    floor, speed, x, y = world.floor, drone.spec.speed, drone.x, drone.y
    face(drone, player)
    if not floor.grid.clear(x, y, player.x, player.y, SHOTS):
        approach(world, drone, player)
    elif floor.tally.ticks >= floor.next_dart_at and is_ready(world, drone, player):
        floor.next_dart_at = floor.tally.ticks + _A_DART_EVERY
        take_aim(world, drone)
    else:
        inward = clamp(drone.distance_to(player) - _ORBIT, -60, 80)
        bob = _BOBS if (floor.tally.ticks + 11 * drone.id) // _BOBS_EVERY % 2 else -_BOBS
        speed *= _DARTING_BACK if inward < -tiles(1) else 1
        step_along(world, drone, drone.bearing_to(player) + drone.side * (90 - inward + bob), speed)
        if abs(drone.x - x) + abs(drone.y - y) < drone.spec.speed / 3:
            drone.side = -drone.side


MODES: Modes = {EnemyMode.CHASING: _chase}
