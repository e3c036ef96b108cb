"""What an enemy can see."""

from triplebill.engine.space.geometry import ahead, sweep, turn_between
from triplebill.engine.space.grid import SIGHT, tiles
from triplebill.games.post_office.content.devices import DARK_SIGHT
from triplebill.games.post_office.content.modes import UNAWARE, EnemyMode
from triplebill.games.post_office.rules.state import Enemy, Place, Player, World, place_of

_GLANCES_EVERY = 6
_SENSES_BEHIND = tiles(3)
_FIELD_OF_VIEW = 110
"""Degrees to either side."""
_SIGHT_IN_MODE = {
    EnemyMode.LURKING: tiles(3.6),
    EnemyMode.ANSWERING: tiles(0.9),
    EnemyMode.SWITCHED_OFF: 0,
}
_FAVOURED = 0.6
_COMMITTED = EnemyMode.AIMING, EnemyMode.ATTACKING


def is_glancing(world: World, enemy: Enemy) -> bool:
    """Looking about is slow, so enemies take it in turns."""
    return (world.floor.tally.ticks + enemy.id) % _GLANCES_EVERY == 0


def look_for_players(world: World, enemy: Enemy) -> None:
    """He keeps to one at whom he has taken aim, or whom he is facing with a riot shield."""
    committed = enemy.mode in _COMMITTED or (enemy.shield_is_up and enemy.sees_target)
    choice = [world.players[enemy.target]] if committed else world.players
    in_sight = [player for player in choice if can_see(world, enemy, player)]
    enemy.sees_target = bool(in_sight)
    if in_sight:
        chosen = min(in_sight, key=lambda player: _reluctance(enemy, player))
        enemy.target, enemy.lead = chosen.seat, place_of(chosen)
        enemy.roused, enemy.corner = True, None


def _reluctance(enemy: Enemy, player: Player) -> float:
    """Half of the army favours each of two players, so that neither can hide behind the other."""
    return enemy.distance_to(player) * (_FAVOURED if enemy.id % 2 == player.seat else 1)


def can_see(world: World, enemy: Enemy, player: Player) -> bool:
    gap = enemy.distance_to(player)
    if player.down or gap > _SIGHT_IN_MODE.get(enemy.mode, enemy.spec.sight):
        return False
    if world.floor.blackout and gap > DARK_SIGHT and not player.flash:
        return False
    if gap > _SENSES_BEHIND and enemy.mode in UNAWARE and off_by(enemy, player) > _FIELD_OF_VIEW:
        return False
    return world.floor.grid.clear(enemy.x, enemy.y, player.x, player.y, SIGHT)


def off_by(enemy: Enemy, place: Place) -> float:
    """The degrees between the way that he faces and a place."""
    return abs(turn_between(enemy.angle, enemy.bearing_to(place)))


def has_clear_line(world: World, enemy: Enemy, length: float) -> bool:
    """Whether none of the army is in his line of fire."""
    dx, dy = ahead(0, 0, enemy.angle, length)
    return all(
        sweep(enemy.x - other.x, enemy.y - other.y, dx, dy, other.spec.hit_radius + 4) is None
        for other in world.npcs_near(Place(enemy.x + dx / 2, enemy.y + dy / 2), length / 2 + tiles(1))
        if other.spec.hostile and other is not enemy
    )
