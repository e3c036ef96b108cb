"""The modes that every enemy shares: orders, searching, and the steps of an attack.

guarding or lurking -> startled -> chasing -> aiming -> attacking -> chasing -> ...
and with the player out of sight: searching -> looking -> guarding
"""

from collections.abc import Callable, Mapping

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import ahead, turn_toward
from triplebill.engine.space.grid import SHOTS, TILE, cell_at, tiles
from triplebill.games.post_office.content.modes import EnemyMode
from triplebill.games.post_office.rules.blows import Blow, Force
from triplebill.games.post_office.rules.damage import hurt
from triplebill.games.post_office.rules.enemies.senses import is_glancing, off_by
from triplebill.games.post_office.rules.events import Alerted, Attacked, Sprang, TookAim
from triplebill.games.post_office.rules.movement import follow_path, head_for, obstacles_for, step_along
from triplebill.games.post_office.rules.screen import on_screen
from triplebill.games.post_office.rules.state import Enemy, Place, Player, World, middle_of

Modes = Mapping[EnemyMode, Callable[[World, Enemy], None]]

_STARTLED_FOR, _SPRINGS_IN = seconds(0.4), seconds(0.3)
_SEARCHES_FOR = seconds(9)
_LOOKS_FOR = seconds(2)
_REPLANS_EVERY = seconds(0.6)
_IDLE_TURN = 3
"""Degrees a tick."""
_PATROL_SPEED = 1.1
_AT_THE_TELEPHONE = tiles(1.4)
_FACING_WITHIN = 20
"""Degrees."""
_TOUCHING = 5
"""Pixels between bodies."""


def target_in_sight(world: World, enemy: Enemy) -> Player | None:
    """With none, he goes to look."""
    if enemy.sees_target:
        return world.players[enemy.target]
    enemy.become(EnemyMode.SEARCHING, _SEARCHES_FOR)
    return None


def face(enemy: Enemy, place: Place) -> None:
    enemy.angle = turn_toward(enemy.angle, enemy.bearing_to(place), enemy.spec.turn)


def approach(world: World, enemy: Enemy, place: Place, *, facing_it: bool = False) -> None:
    if not (enemy.timer and enemy.path) and head_for(world, enemy, place.cell):
        enemy.timer = _REPLANS_EVERY
    if not follow_path(world, enemy, enemy.spec.speed, facing_it=facing_it):
        step_along(world, enemy, enemy.bearing_to(place), enemy.spec.speed)


def back_away(world: World, enemy: Enemy, place: Place) -> None:
    """Straight back if there is room, and otherwise to one side."""
    away, grid = place.bearing_to(enemy), obstacles_for(world, enemy)
    for turn in (0, 50 * enemy.side, -50 * enemy.side, 95 * enemy.side):
        if grid.walkable(
            enemy.x, enemy.y, *ahead(enemy.x, enemy.y, away + turn, TILE), enemy.spec.radius - 2
        ):
            step_along(world, enemy, away + turn, enemy.spec.speed)
            return


def is_ready(world: World, enemy: Enemy, player: Player) -> bool:
    """To attack, which nobody does from off the screen."""
    return (
        not enemy.reloading
        and is_glancing(world, enemy)
        and enemy.distance_to(player) <= enemy.spec.range
        and off_by(enemy, player) <= _FACING_WITHIN
        and on_screen(world.middle, enemy)
    )


def take_aim(world: World, enemy: Enemy) -> None:
    enemy.become(EnemyMode.AIMING, enemy.spec.winds_up)
    world.emit(TookAim(enemy.x, enemy.y, enemy.id, enemy.kind))


def hold_aim(world: World, enemy: Enemy) -> bool:
    """True once the tell is over."""
    if not enemy.aim_is_locked:
        face(enemy, world.players[enemy.target])
    return not enemy.timer


def rest(world: World, enemy: Enemy, ticks: int) -> None:
    enemy.reloading = round(ticks * world.pressure.rests)
    enemy.become(EnemyMode.CHASING)


def keep_watch(_: World, enemy: Enemy) -> None:
    """In place of searching, for one who stays put and watches where the player was."""
    if enemy.sees_target:
        enemy.become(EnemyMode.CHASING)
    elif not enemy.timer:
        enemy.lead, enemy.watching = None, round(enemy.angle) % 360
        enemy.become(EnemyMode.GUARDING)
    elif enemy.lead:
        face(enemy, enemy.lead)


def _guard(world: World, enemy: Enemy) -> None:
    if enemy.lead:
        enemy.become(EnemyMode.STARTLED, _STARTLED_FOR)
        world.emit(Alerted(enemy.x, enemy.y, enemy.id))
    elif enemy.corner is not None:
        _patrol(world, enemy, enemy.corner)
    elif enemy.angle != enemy.watching:
        enemy.angle = turn_toward(enemy.angle, enemy.watching, min(_IDLE_TURN, enemy.spec.turn))
    elif not enemy.timer:
        enemy.watching = round(enemy.angle + enemy.side * world.rng.uniform(50, 110)) % 360
        enemy.timer = seconds(world.rng.uniform(1.5, 2.5))


def _patrol(world: World, enemy: Enemy, corner: int) -> None:
    """He pauses for a moment at each corner, which also spaces out tries at one that he cannot reach."""
    route = world.plan.routes[world.plan.enemies[enemy.placed].route]
    if enemy.path:
        if not follow_path(world, enemy, _PATROL_SPEED, careful=True):
            enemy.corner, enemy.timer = (corner + 1) % len(route), _REPLANS_EVERY
    elif not enemy.timer and head_for(world, enemy, cell_at(*route[corner])) and not enemy.path:
        enemy.corner, enemy.timer = (corner + 1) % len(route), _REPLANS_EVERY


def _lurk(world: World, enemy: Enemy) -> None:
    if enemy.lead:
        enemy.become(EnemyMode.STARTLED, _SPRINGS_IN)
        world.emit(Sprang(enemy.x, enemy.y, enemy.id))


def _turn_to_lead(world: World, enemy: Enemy) -> None:
    if enemy.lead:
        face(enemy, enemy.lead)
    _recover(world, enemy)


def _recover(_: World, enemy: Enemy) -> None:
    if not enemy.timer:
        enemy.become(EnemyMode.CHASING)


def _wind_up_lunge(world: World, enemy: Enemy) -> None:
    if hold_aim(world, enemy):
        enemy.become(EnemyMode.ATTACKING, enemy.spec.attacks_for)
        world.emit(Attacked(enemy.x, enemy.y, enemy.id, enemy.kind, enemy.angle))


def _lunge(world: World, enemy: Enemy) -> None:
    """Straight ahead, until it lands or runs out."""
    spec, grid = enemy.spec, world.floor.grid
    if lunge := spec.lunge:
        step_along(world, enemy, enemy.angle, lunge.speed)
        for player in world.players:
            touching = enemy.distance_to(player) < spec.radius + player.spec.radius + _TOUCHING
            if touching and player.health and grid.clear(enemy.x, enemy.y, player.x, player.y, SHOTS):
                hurt(
                    world,
                    player,
                    Blow(
                        enemy.as_attacker, lunge.cause, spec.damage, enemy.angle, lunge.knockback, Force.OTHER
                    ),
                )
                enemy.timer = 0
    if not enemy.timer:
        rest(world, enemy, spec.rests)


def _search(world: World, enemy: Enemy) -> None:
    if enemy.sees_target:
        enemy.become(EnemyMode.CHASING)
    elif enemy.lead:
        if head_for(world, enemy, enemy.lead.cell):
            enemy.lead = None
    elif not (follow_path(world, enemy, enemy.spec.speed) and enemy.timer):
        enemy.become(EnemyMode.LOOKING, _LOOKS_FOR)


def _look_around(_: World, enemy: Enemy) -> None:
    enemy.angle = (enemy.angle + min(_IDLE_TURN, enemy.spec.turn) * enemy.side) % 360
    if enemy.lead:
        enemy.become(EnemyMode.CHASING)
    elif not enemy.timer:
        enemy.watching = round(enemy.angle) % 360
        enemy.become(EnemyMode.GUARDING)


def _answer(world: World, enemy: Enemy) -> None:
    """He walks to the telephone and stands facing it, deaf to all else."""
    if enemy.lead or not (enemy.timer and enemy.errand):
        enemy.errand = None
        enemy.become(EnemyMode.LOOKING, _LOOKS_FOR)
    elif enemy.distance_to(telephone := middle_of(enemy.errand)) < _AT_THE_TELEPHONE:
        face(enemy, telephone)
    elif not follow_path(world, enemy, enemy.spec.speed) and is_glancing(world, enemy):
        head_for(world, enemy, enemy.errand)


SHARED_MODES: Modes = {
    EnemyMode.GUARDING: _guard,
    EnemyMode.LURKING: _lurk,
    EnemyMode.STARTLED: _turn_to_lead,
    EnemyMode.AIMING: _wind_up_lunge,
    EnemyMode.ATTACKING: _lunge,
    EnemyMode.SEARCHING: _search,
    EnemyMode.LOOKING: _look_around,
    EnemyMode.REELING: _recover,
    EnemyMode.ANSWERING: _answer,
}
