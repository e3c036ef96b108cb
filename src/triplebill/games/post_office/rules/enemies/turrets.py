"""A turret spins up, and sweeps a long burst across an arc. Switched off, it has no armour."""

from triplebill.engine.space.grid import tiles
from triplebill.games.post_office.content.bodies import TURRET_ARC
from triplebill.games.post_office.content.modes import EnemyMode
from triplebill.games.post_office.content.projectiles import Projectile
from triplebill.games.post_office.rules.enemies.mind import (
    Modes,
    face,
    is_ready,
    keep_watch,
    rest,
    take_aim,
    target_in_sight,
)
from triplebill.games.post_office.rules.enemies.senses import off_by
from triplebill.games.post_office.rules.events import Attacked
from triplebill.games.post_office.rules.screen import on_screen
from triplebill.games.post_office.rules.shots import launch
from triplebill.games.post_office.rules.state import Enemy, World

_FIRES_EVERY = 4
_LINED_UP = 4
"""Degrees."""
_OVERSHOOTS = tiles(3)


def heed_switch(world: World, turret: Enemy) -> None:
    is_off = world.floor.is_flipped(world.plan.enemies[turret.placed].channel)
    if is_off != (turret.mode is EnemyMode.SWITCHED_OFF):
        turret.lead, turret.sees_target, turret.watching = None, False, round(turret.angle) % 360
        turret.become(EnemyMode.SWITCHED_OFF if is_off else EnemyMode.GUARDING)


def _track(world: World, turret: Enemy) -> None:
    if player := target_in_sight(world, turret):
        face(turret, player)
        if off_by(turret, player) < _LINED_UP and is_ready(world, turret, player):
            turret.watching = turret.angle
            take_aim(world, turret)


def _spin_up(_: World, turret: Enemy) -> None:
    """It swings to one edge of its arc."""
    turret.angle = (turret.watching - turret.side * TURRET_ARC * turret.wound_up) % 360
    if not turret.timer:
        turret.become(EnemyMode.ATTACKING, turret.spec.attacks_for)


def _sweep(world: World, turret: Enemy) -> None:
    spec = turret.spec
    turret.angle = (
        turret.watching + turret.side * TURRET_ARC * (1 - 2 * turret.timer / spec.attacks_for)
    ) % 360
    if turret.timer % _FIRES_EVERY == 0 and on_screen(world.middle, turret):
        world.emit(Attacked(turret.x, turret.y, turret.id, turret.kind, turret.angle))
        launch(world, turret, Projectile.TRACER, turret.angle, spec.damage, spec.range + _OVERSHOOTS)
    if not turret.timer:
        turret.side = -turret.side
        rest(world, turret, spec.rests)


def _sleep(_: World, turret: Enemy) -> None:
    turret.lead = None


MODES: Modes = {
    EnemyMode.CHASING: _track,
    EnemyMode.AIMING: _spin_up,
    EnemyMode.ATTACKING: _sweep,
    EnemyMode.SEARCHING: keep_watch,
    EnemyMode.SWITCHED_OFF: _sleep,
}
