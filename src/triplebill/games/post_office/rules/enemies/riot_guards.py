"""A riot guard walks at a player behind his shield, turns slowly, and bashes."""

from triplebill.engine.space.grid import tiles
from triplebill.games.post_office.content.modes import EnemyMode
from triplebill.games.post_office.rules.enemies.mind import (
    Modes,
    approach,
    face,
    is_ready,
    take_aim,
    target_in_sight,
)
from triplebill.games.post_office.rules.state import Enemy, World

_STOPS_AT = tiles(1.2)


def _chase(world: World, guard: Enemy) -> None:
    if not (player := target_in_sight(world, guard)):
        return
    face(guard, player)
    if guard.shield_is_up and is_ready(world, guard, player):
        take_aim(world, guard)
    elif guard.distance_to(player) > _STOPS_AT:
        approach(world, guard, player)


MODES: Modes = {EnemyMode.CHASING: _chase}
