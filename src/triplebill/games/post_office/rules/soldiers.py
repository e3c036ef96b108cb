"""A soldier's mind: one function for each mode."""

from collections.abc import Callable

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import ahead, sweep, turn_between, turn_toward
from triplebill.engine.space.grid import SIGHT, tiles
from triplebill.games.post_office.rules.events import Alerted, TookAim
from triplebill.games.post_office.rules.screen import on_screen
from triplebill.games.post_office.rules.shots import fire
from triplebill.games.post_office.rules.walking import follow_way, head_for, step_along
from triplebill.games.post_office.rules.weapons import HANDGUN
from triplebill.games.post_office.rules.world import Soldier, SoldierMode, World, place_of

RANGE = tiles(6.5)
AIMING = seconds(0.45)
_SIGHT = tiles(12)
_SENSES_BEHIND = tiles(3)
_FIELD_OF_VIEW = 110
_KEEPS_AWAY = tiles(3)
_SPEED = 1.8
_GLANCES_EVERY = 6
_AIM_SET = seconds(0.15)
"""For the last of his aiming he holds still, so that a sidestep beats him."""


def soldier_health(floor: int) -> int:
    return 100 + 10 * (floor - 1)


def think(world: World, soldier: Soldier) -> None:
    soldier.timer = max(0, soldier.timer - 1)
    soldier.reloading = max(0, soldier.reloading - 1)
    if _glancing(world, soldier):
        soldier.sees_player = _can_see(world, soldier)
        if soldier.sees_player:
            soldier.lead = place_of(world.player)
    _MODES[soldier.mode](world, soldier)


def _glancing(world: World, soldier: Soldier) -> bool:
    """Looking about is slow, so soldiers take it in turns."""
    return (world.floor.tally.ticks + soldier.id) % _GLANCES_EVERY == 0


def _become(soldier: Soldier, mode: SoldierMode, ticks: int = 0) -> None:
    soldier.mode, soldier.timer, soldier.way = mode, ticks, []


def _can_see(world: World, soldier: Soldier) -> bool:
    player = world.player
    gap = soldier.distance_to(player)
    if player.down or gap > _SIGHT:
        return False
    behind = abs(turn_between(soldier.angle, soldier.bearing_to(player))) > _FIELD_OF_VIEW
    if behind and gap > _SENSES_BEHIND and soldier.mode in ("guarding", "looking"):
        return False
    return world.floor.grid.clear(soldier.x, soldier.y, player.x, player.y, SIGHT)


def _guard(world: World, soldier: Soldier) -> None:
    if soldier.lead:
        _become(soldier, "startled", seconds(0.4))
        world.emit(Alerted(soldier.x, soldier.y, soldier.id))
    elif soldier.angle != soldier.watching:
        soldier.angle = turn_toward(soldier.angle, soldier.watching, 3)
    elif not soldier.timer:
        soldier.watching = round(soldier.angle + soldier.side * world.chance.uniform(50, 110)) % 360
        soldier.timer = seconds(world.chance.uniform(1.5, 2.5))


def _start(world: World, soldier: Soldier) -> None:
    if soldier.lead:
        soldier.angle = turn_toward(soldier.angle, soldier.bearing_to(soldier.lead), 10)
    _recover(world, soldier)


def _recover(_: World, soldier: Soldier) -> None:
    if not soldier.timer:
        _become(soldier, "chasing")


def _chase(world: World, soldier: Soldier) -> None:
    player = world.player
    if not soldier.sees_player:
        _become(soldier, "searching", seconds(9))
        return
    soldier.angle = turn_toward(soldier.angle, soldier.bearing_to(player), 8)
    gap = soldier.distance_to(player)
    in_range = gap <= RANGE and on_screen(player, soldier)
    if in_range and not soldier.reloading and _glancing(world, soldier) and _has_clear_line(world, soldier):
        _become(soldier, "aiming", AIMING)
        world.emit(TookAim(soldier.x, soldier.y, soldier.id))
    elif gap > _KEEPS_AWAY + tiles(soldier.id % 3 * 0.7):
        if not (soldier.timer and soldier.way):
            head_for(world, soldier, player.cell)
            soldier.timer = seconds(0.6)
        follow_way(world, soldier, _SPEED, facing_it=False)
    else:
        step_along(world, soldier, soldier.angle + 90 * soldier.side, _SPEED * 0.6)


def _has_clear_line(world: World, soldier: Soldier) -> bool:
    dx, dy = ahead(0, 0, soldier.angle, soldier.distance_to(world.player))
    others = (other for other in world.floor.enemies if other is not soldier)
    return all(sweep(soldier.x - it.x, soldier.y - it.y, dx, dy, it.hit_radius + 4) is None for it in others)


def _aim(world: World, soldier: Soldier) -> None:
    player = world.player
    if soldier.timer > _AIM_SET:
        soldier.angle = turn_toward(soldier.angle, soldier.bearing_to(player), 8)
    if soldier.timer:
        return
    if on_screen(player, soldier) and _can_see(world, soldier):
        fire(world, soldier, HANDGUN, soldier.angle + world.chance.within(3))
        eagerness = min(world.level, 10) * 0.06
        soldier.reloading = seconds(world.chance.uniform(0.9, 1.6) - eagerness)
        soldier.side = world.chance.pick((-1, 1))
    _become(soldier, "chasing")


def _search(world: World, soldier: Soldier) -> None:
    if soldier.sees_player:
        _become(soldier, "chasing")
        return
    if soldier.lead:
        head_for(world, soldier, soldier.lead.cell)
        soldier.lead = None
    if not (follow_way(world, soldier, _SPEED) and soldier.timer):
        _become(soldier, "looking", seconds(2))


def _look_around(_: World, soldier: Soldier) -> None:
    soldier.angle = (soldier.angle + 3 * soldier.side) % 360
    if soldier.lead:
        _become(soldier, "chasing")
    elif not soldier.timer:
        soldier.watching = round(soldier.angle) % 360
        _become(soldier, "guarding")


_MODES: dict[SoldierMode, Callable[[World, Soldier], None]] = {
    "guarding": _guard,
    "startled": _start,
    "chasing": _chase,
    "aiming": _aim,
    "searching": _search,
    "looking": _look_around,
    "reeling": _recover,
}
