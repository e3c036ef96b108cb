"""A boss's mind. It is shielded except while it reloads, and while it is winded by its signature attack.

    waiting -> greeting -> advancing -> aiming -> firing -> reloading -> advancing -> ...
    and every so many volleys: warning -> attacking -> winded -> hiding -> advancing

It only ever attacks a player whom it can hit, and only attacking leaves it open, so there is no safe
spot to beat it from.
"""

import math
from collections.abc import Callable

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import turn_toward
from triplebill.engine.space.grid import SIGHT, Cell, centre, tiles
from triplebill.engine.space.paths import distances
from triplebill.games.post_office.rules.bosses import BOSSES, boss_pace, boss_weapon, opening_allowance
from triplebill.games.post_office.rules.events import BossMet, BossWarned, BossWinded, TookAim
from triplebill.games.post_office.rules.screen import on_screen
from triplebill.games.post_office.rules.shots import fire
from triplebill.games.post_office.rules.signatures import SIGNATURES
from triplebill.games.post_office.rules.walking import follow_way, head_for
from triplebill.games.post_office.rules.world import Boss, BossMode, World

RANGE = tiles(8)
LEASH = 4
"""How many steps from its post it will go."""
WARNING = seconds(1)
WINDED = seconds(2.8)
_RELOADING = seconds(0.7)
_VOLLEYS_TO_A_SIGNATURE = 2
_SPEED = 1.9
_ONE_SHOT = (1, 1)
_VOLLEYS = {"handgun": (4, seconds(0.3)), "machine-gun": (5, seconds(0.1))}
"""Shots, and the ticks between them. Any other gun fires once."""


def think(world: World, boss: Boss) -> None:
    boss.timer = max(0, boss.timer - 1)
    _MODES[boss.mode](world, boss)


def stand_down(boss: Boss) -> None:
    boss.beam = 0
    _become(boss, "waiting")


def _become(boss: Boss, mode: BossMode, ticks: float = 0) -> None:
    boss.mode, boss.timer, boss.way = mode, round(ticks), []


def _drop_shield(boss: Boss, allowance: int) -> None:
    """What the last opening's final blow took beyond its allowance comes off this one's."""
    boss.allowance = min(0, boss.allowance) + allowance


def _can_hit_from(world: World, x: float, y: float) -> bool:
    player = world.player
    return (
        not player.down
        and math.hypot(player.x - x, player.y - y) <= RANGE
        and world.floor.grid.clear(x, y, player.x, player.y, SIGHT)
    )


def _has_target(world: World, boss: Boss) -> bool:
    return on_screen(world.player, boss) and _can_hit_from(world, boss.x, boss.y)


def _face_player(world: World, boss: Boss, rate: float = 6) -> None:
    boss.angle = turn_toward(boss.angle, boss.bearing_to(world.player), rate)


def _spots(world: World, boss: Boss) -> list[Cell]:
    return list(distances(world.floor.grid, [boss.post], LEASH))


def _nearest_first(boss: Boss, cells: list[Cell]) -> list[Cell]:
    return sorted(cells, key=lambda cell: math.dist(centre(cell), (boss.x, boss.y)))


def _wait(world: World, boss: Boss) -> None:
    if not boss.met and _has_target(world, boss):
        boss.met = True
        _become(boss, "greeting", seconds(1.6))
        world.emit(BossMet(boss.x, boss.y))
    elif boss.met and not boss.timer:
        _set_out(world, boss)
    elif boss.met:
        follow_way(world, boss, _SPEED)


def _greet(world: World, boss: Boss) -> None:
    _face_player(world, boss)
    if not boss.timer:
        _set_out(world, boss)


def _set_out(world: World, boss: Boss) -> None:
    """Makes for a nearby spot with a shot at the player, or goes back to its post if there is none."""
    spots = [cell for cell in _spots(world, boss) if _can_hit_from(world, *centre(cell))]
    if spots:
        _become(boss, "advancing", seconds(1) / boss_pace(world.level))
        nearest = _nearest_first(boss, spots)[:14]
        head_for(world, boss, world.chance.pick(nearest))
    else:
        _become(boss, "waiting", seconds(0.5))
        head_for(world, boss, boss.post)


def _advance(world: World, boss: Boss) -> None:
    _face_player(world, boss)
    walking = follow_way(world, boss, _SPEED * boss_pace(world.level), facing_it=False)
    if boss.timer:
        return
    if not _has_target(world, boss):
        if not walking:
            _set_out(world, boss)
    elif boss.volleys < _VOLLEYS_TO_A_SIGNATURE:
        _become(boss, "aiming", seconds(0.6) / boss_pace(world.level))
        world.emit(TookAim(boss.x, boss.y, boss.id))
    else:
        boss.volleys, boss.struck = 0, False
        boss.line = boss.angle = boss.bearing_to(world.player)
        _become(boss, "warning", WARNING)
        world.emit(BossWarned(boss.x, boss.y))


def _aim(world: World, boss: Boss) -> None:
    _face_player(world, boss)
    if not boss.timer:
        shots, gap = _VOLLEYS.get(boss_weapon(world.level).name, _ONE_SHOT)
        _become(boss, "firing", (shots - 1) * gap + 1)


def _fire(world: World, boss: Boss) -> None:
    weapon = boss_weapon(world.level)
    _face_player(world, boss, 0.6)
    _, gap = _VOLLEYS.get(weapon.name, _ONE_SHOT)
    if boss.timer % gap == 0 and on_screen(world.player, boss):
        fire(world, boss, weapon, boss.angle + world.chance.within(weapon.spread / 2))
    if boss.timer:
        return
    boss.volleys += 1
    if boss.volleys == _VOLLEYS_TO_A_SIGNATURE:
        _drop_shield(boss, opening_allowance(world.level) // 5)
        _become(boss, "reloading", _RELOADING)
    else:
        _set_out(world, boss)


def _reload(world: World, boss: Boss) -> None:
    if not boss.timer:
        _set_out(world, boss)


def _warn(_: World, boss: Boss) -> None:
    if not boss.timer:
        _become(boss, "attacking", BOSSES[boss.character].lasts)


def _attack(world: World, boss: Boss) -> None:
    character = BOSSES[boss.character]
    SIGNATURES[character.signature](world, boss, character.lasts - 1 - boss.timer)
    if not boss.timer:
        boss.beam = 0
        _drop_shield(boss, opening_allowance(world.level))
        boss.allowance = max(1, boss.allowance)
        _become(boss, "winded", WINDED)
        world.emit(BossWinded(boss.x, boss.y))


def _get_breath_back(world: World, boss: Boss) -> None:
    if boss.timer and boss.open:
        return
    player, grid = world.player, world.floor.grid
    spots = _spots(world, boss)
    hidden = [cell for cell in spots if not grid.clear(*centre(cell), player.x, player.y, SIGHT)]
    _become(boss, "hiding", seconds(1.8))
    head_for(world, boss, _nearest_first(boss, hidden)[0] if hidden else boss.post)


def _hide(world: World, boss: Boss) -> None:
    follow_way(world, boss, 1.5 * _SPEED * boss_pace(world.level))
    if not boss.timer:
        _set_out(world, boss)


_MODES: dict[BossMode, Callable[[World, Boss], None]] = {
    "waiting": _wait,
    "greeting": _greet,
    "advancing": _advance,
    "aiming": _aim,
    "firing": _fire,
    "reloading": _reload,
    "warning": _warn,
    "attacking": _attack,
    "winded": _get_breath_back,
    "hiding": _hide,
}
