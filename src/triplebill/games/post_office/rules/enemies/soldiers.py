"""A soldier closes in, circles and shoots. Between shots he keeps behind any riot guard who is near."""

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import ahead
from triplebill.engine.space.grid import tiles
from triplebill.games.post_office.content.modes import EnemyMode
from triplebill.games.post_office.content.weapons import Weapon
from triplebill.games.post_office.rules.enemies.mind import (
    Modes,
    approach,
    face,
    hold_aim,
    is_ready,
    rest,
    take_aim,
    target_in_sight,
)
from triplebill.games.post_office.rules.enemies.senses import can_see, has_clear_line
from triplebill.games.post_office.rules.movement import step_along
from triplebill.games.post_office.rules.screen import on_screen
from triplebill.games.post_office.rules.shots import fire
from triplebill.games.post_office.rules.state import Enemy, Place, Player, World

_KEEPS_AWAY = tiles(3)
_CIRCLING = 0.6
"""The share of his speed at which he sidles round his target."""
_AIM_ERROR = 3
_DAWDLES = 0.7
"""The most seconds that he adds to a rest."""
_EAGERNESS = 0.06
"""Seconds that each floor takes off it, up to the tenth."""
_SHELTERS_WITHIN, _SHELTERS_BEHIND = tiles(2.5), tiles(1)
_STEPS_OUT_FOR = seconds(0.2)


def _chase(world: World, soldier: Enemy) -> None:
    if not (player := target_in_sight(world, soldier)):
        return
    face(soldier, player)
    gap, speed = soldier.distance_to(player), soldier.spec.speed
    if is_ready(world, soldier, player) and has_clear_line(world, soldier, gap):
        take_aim(world, soldier)
    elif shelter := _shelter(world, soldier, player):
        if soldier.reloading > _STEPS_OUT_FOR or gap > soldier.spec.range:
            step_along(world, soldier, soldier.bearing_to(shelter), min(speed, soldier.distance_to(shelter)))
        else:
            step_along(world, soldier, soldier.angle + 90 * soldier.side, speed)
    elif gap > _KEEPS_AWAY + tiles(soldier.id % 3 * 0.7):  # A squad spreads over three distances.
        approach(world, soldier, player)
    else:
        step_along(world, soldier, soldier.angle + 90 * soldier.side, speed * _CIRCLING)


def _shelter(world: World, soldier: Enemy, player: Player) -> Place | None:
    for guard in world.npcs_near(soldier, _SHELTERS_WITHIN):
        if isinstance(guard, Enemy) and guard.shield_is_up and guard.sees_target:
            behind = Place(*ahead(guard.x, guard.y, player.bearing_to(guard), _SHELTERS_BEHIND))
            if world.floor.grid.walkable(soldier.x, soldier.y, behind.x, behind.y, soldier.spec.radius):
                return behind
    return None


def _aim(world: World, soldier: Enemy) -> None:
    if not hold_aim(world, soldier):
        return
    player, rng = world.players[soldier.target], world.rng
    if on_screen(world.middle, soldier) and can_see(world, soldier, player):
        fire(world, soldier, Weapon.HANDGUN, soldier.angle + rng.within(_AIM_ERROR))
        soldier.side = rng.pick((-1, 1))
        rest(
            world,
            soldier,
            soldier.spec.rests + seconds(rng.uniform(0, _DAWDLES) - min(world.plan.danger, 10) * _EAGERNESS),
        )
    else:
        rest(world, soldier, 0)


MODES: Modes = {EnemyMode.CHASING: _chase, EnemyMode.AIMING: _aim}
