"""A sniper's laser tracks a player and then locks. Cover breaks it, and his reload is long."""

from triplebill.engine.space.grid import tiles
from triplebill.games.post_office.content.modes import EnemyMode
from triplebill.games.post_office.content.projectiles import Projectile
from triplebill.games.post_office.rules.enemies.mind import (
    Modes,
    approach,
    back_away,
    face,
    hold_aim,
    is_ready,
    keep_watch,
    rest,
    take_aim,
    target_in_sight,
)
from triplebill.games.post_office.rules.events import Attacked
from triplebill.games.post_office.rules.hearing import make_noise
from triplebill.games.post_office.rules.screen import on_screen
from triplebill.games.post_office.rules.shots import launch
from triplebill.games.post_office.rules.state import Enemy, World

_BACKS_OFF_WITHIN = tiles(5)
_WELL_ON_SCREEN = -20
_NOISE = tiles(10)


def _chase(world: World, sniper: Enemy) -> None:
    if not (player := target_in_sight(world, sniper)):
        return
    face(sniper, player)
    if not on_screen(world.middle, sniper, _WELL_ON_SCREEN):
        approach(world, sniper, player)
    elif is_ready(world, sniper, player):
        take_aim(world, sniper)
    elif sniper.distance_to(player) < _BACKS_OFF_WITHIN:
        back_away(world, sniper, player)


def _aim(world: World, sniper: Enemy) -> None:
    """Once it is locked he fires, even at someone who has ducked."""
    spec = sniper.spec
    if not on_screen(world.middle, sniper) or not (sniper.sees_target or sniper.aim_is_locked):
        rest(world, sniper, spec.rests // 2)
    elif hold_aim(world, sniper):
        world.emit(Attacked(sniper.x, sniper.y, sniper.id, sniper.kind, sniper.angle))
        launch(world, sniper, Projectile.SNIPER_ROUND, sniper.angle, spec.damage, spec.sight)
        make_noise(world, sniper, _NOISE)
        rest(world, sniper, spec.rests)


MODES: Modes = {EnemyMode.CHASING: _chase, EnemyMode.AIMING: _aim, EnemyMode.SEARCHING: keep_watch}
