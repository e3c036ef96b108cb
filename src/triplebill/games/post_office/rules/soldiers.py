"""A soldier's mind: one function for each mode. It suits any enemy with a gun, by that enemy's row."""

from collections.abc import Callable, Mapping

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import ahead, sweep, turn_between, turn_toward
from triplebill.engine.space.grid import SIGHT, tiles
from triplebill.games.post_office.content.bodies import ENEMIES
from triplebill.games.post_office.content.modes import UNAWARE, EnemyMode
from triplebill.games.post_office.content.weapons import Weapon
from triplebill.games.post_office.rules.events import Alerted, TookAim
from triplebill.games.post_office.rules.movement import follow_path, head_for, step_along
from triplebill.games.post_office.rules.screen import on_screen
from triplebill.games.post_office.rules.shots import fire
from triplebill.games.post_office.rules.state import Enemy, Player, World, place_of

AIMS_FOR = seconds(0.45)
_HOLDS_AIM_FOR = seconds(0.15)
"""For the last of his aiming he holds still, so that a sidestep beats him."""
_STARTLED_FOR = seconds(0.4)
_SEARCHES_FOR = seconds(9)
_LOOKS_FOR = seconds(2)
_REPLANS_EVERY = seconds(0.6)
_GLANCES_EVERY = 6
_SENSES_BEHIND = tiles(3)
_KEEPS_AWAY = tiles(3)
_CIRCLING = 0.6
"""The share of his speed at which he sidles round his target."""
# In degrees, and degrees a tick.
_FIELD_OF_VIEW = 110
_AIM_ERROR = 3
_IDLE_TURN, _TRACKING_TURN, _STARTLED_TURN = 3, 8, 10


def think(world: World, soldier: Enemy) -> None:
    if soldier.timer:
        soldier.timer -= 1
    if soldier.reloading:
        soldier.reloading -= 1
    if _glancing(world, soldier):
        _choose_target(world, soldier)
    MODES[soldier.mode](world, soldier)


def _glancing(world: World, soldier: Enemy) -> bool:
    """Looking about is slow, so soldiers take it in turns."""
    return (world.floor.tally.ticks + soldier.id) % _GLANCES_EVERY == 0


def _choose_target(world: World, soldier: Enemy) -> None:
    """The nearest player in sight. Once he has taken aim at one, he keeps to that one."""
    choice = [world.players[soldier.target]] if soldier.mode is EnemyMode.AIMING else world.players
    in_sight = [player for player in choice if _can_see(world, soldier, player)]
    soldier.sees_target = bool(in_sight)
    if in_sight:
        nearest = min(in_sight, key=soldier.distance_to)
        soldier.target, soldier.lead = nearest.seat, place_of(nearest)


def _can_see(world: World, soldier: Enemy, player: Player) -> bool:
    gap = soldier.distance_to(player)
    if player.down or gap > ENEMIES[soldier.kind].sight:
        return False
    if gap > _SENSES_BEHIND and soldier.mode in UNAWARE and _is_behind(soldier, player):
        return False
    return world.floor.grid.clear(soldier.x, soldier.y, player.x, player.y, SIGHT)


def _is_behind(soldier: Enemy, player: Player) -> bool:
    return abs(turn_between(soldier.angle, soldier.bearing_to(player))) > _FIELD_OF_VIEW


def _become(soldier: Enemy, mode: EnemyMode, ticks: int = 0) -> None:
    soldier.mode, soldier.timer, soldier.path = mode, ticks, []


def _guard(world: World, soldier: Enemy) -> None:
    if soldier.lead:
        _become(soldier, EnemyMode.STARTLED, _STARTLED_FOR)
        world.emit(Alerted(soldier.x, soldier.y, soldier.id))
    elif soldier.angle != soldier.watching:
        soldier.angle = turn_toward(soldier.angle, soldier.watching, _IDLE_TURN)
    elif not soldier.timer:
        soldier.watching = round(soldier.angle + soldier.side * world.rng.uniform(50, 110)) % 360
        soldier.timer = seconds(world.rng.uniform(1.5, 2.5))


def _turn_to_lead(world: World, soldier: Enemy) -> None:
    if soldier.lead:
        soldier.angle = turn_toward(soldier.angle, soldier.bearing_to(soldier.lead), _STARTLED_TURN)
    _recover(world, soldier)


def _recover(_: World, soldier: Enemy) -> None:
    if not soldier.timer:
        _become(soldier, EnemyMode.CHASING)


def _chase(world: World, soldier: Enemy) -> None:
    if not soldier.sees_target:
        _become(soldier, EnemyMode.SEARCHING, _SEARCHES_FOR)
        return
    player, spec = world.players[soldier.target], ENEMIES[soldier.kind]
    soldier.angle = turn_toward(soldier.angle, soldier.bearing_to(player), _TRACKING_TURN)
    gap = soldier.distance_to(player)
    ready = not soldier.reloading and gap <= spec.range and _glancing(world, soldier)
    if ready and on_screen(player, soldier) and _has_clear_line(world, soldier, gap):
        _become(soldier, EnemyMode.AIMING, AIMS_FOR)
        world.emit(TookAim(soldier.x, soldier.y, soldier.id))
    elif gap > _KEEPS_AWAY + tiles(soldier.id % 3 * 0.7):  # A squad spreads over three distances.
        if not (soldier.timer and soldier.path):
            head_for(world, soldier, player.cell)
            soldier.timer = _REPLANS_EVERY
        follow_path(world, soldier, spec.speed, facing_it=False)
    else:
        step_along(world, soldier, soldier.angle + 90 * soldier.side, spec.speed * _CIRCLING)


def _has_clear_line(world: World, soldier: Enemy, length: float) -> bool:
    dx, dy = ahead(0, 0, soldier.angle, length)
    return all(
        sweep(soldier.x - other.x, soldier.y - other.y, dx, dy, other.spec.hit_radius + 4) is None
        for other in world.floor.hostiles
        if other is not soldier
    )


def _aim(world: World, soldier: Enemy) -> None:
    player = world.players[soldier.target]
    if soldier.timer > _HOLDS_AIM_FOR:
        soldier.angle = turn_toward(soldier.angle, soldier.bearing_to(player), _TRACKING_TURN)
    if soldier.timer:
        return
    if on_screen(player, soldier) and _can_see(world, soldier, player):
        fire(world, soldier, Weapon.HANDGUN, soldier.angle + world.rng.within(_AIM_ERROR))
        eagerness = min(world.level, 10) * 0.06  # Seconds saved.
        soldier.reloading = seconds(world.rng.uniform(0.9, 1.6) - eagerness)
        soldier.side = world.rng.pick((-1, 1))
    _become(soldier, EnemyMode.CHASING)


def _search(world: World, soldier: Enemy) -> None:
    if soldier.sees_target:
        _become(soldier, EnemyMode.CHASING)
        return
    if soldier.lead:
        head_for(world, soldier, soldier.lead.cell)
        soldier.lead = None
    if not (follow_path(world, soldier, soldier.spec.speed) and soldier.timer):
        _become(soldier, EnemyMode.LOOKING, _LOOKS_FOR)


def _look_around(_: World, soldier: Enemy) -> None:
    soldier.angle = (soldier.angle + _IDLE_TURN * soldier.side) % 360
    if soldier.lead:
        _become(soldier, EnemyMode.CHASING)
    elif not soldier.timer:
        soldier.watching = round(soldier.angle) % 360
        _become(soldier, EnemyMode.GUARDING)


MODES: Mapping[EnemyMode, Callable[[World, Enemy], None]] = {
    EnemyMode.GUARDING: _guard,
    EnemyMode.STARTLED: _turn_to_lead,
    EnemyMode.CHASING: _chase,
    EnemyMode.AIMING: _aim,
    EnemyMode.SEARCHING: _search,
    EnemyMode.LOOKING: _look_around,
    EnemyMode.REELING: _recover,
}
