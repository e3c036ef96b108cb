"""A boss's mind. It is shielded except while it reloads, and while it is winded by its signature attack.

    waiting -> greeting -> advancing -> aiming -> firing -> reloading -> advancing -> ...
    and every so many volleys: warning -> attacking -> winded -> hiding -> advancing

It only ever attacks a player whom it can hit, and only attacking leaves it open, so there is no safe
spot to beat it from.
"""

import math
from collections.abc import Callable, Mapping

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import turn_toward
from triplebill.engine.space.grid import SIGHT, Cell, centre, tiles
from triplebill.engine.space.paths import distances
from triplebill.games.post_office.content.bosses import boss_gun, boss_pace, opening_allowance
from triplebill.games.post_office.content.modes import BossMode
from triplebill.games.post_office.content.signatures import SIGNATURES
from triplebill.games.post_office.content.weapons import GUNS
from triplebill.games.post_office.rules.events import BossMet, BossWarned, BossWinded, TookAim
from triplebill.games.post_office.rules.movement import follow_path, head_for
from triplebill.games.post_office.rules.screen import on_screen
from triplebill.games.post_office.rules.shots import fire
from triplebill.games.post_office.rules.signatures import perform_signature
from triplebill.games.post_office.rules.state import Boss, Player, World

WARNS_FOR = seconds(1)
_GREETS_FOR = seconds(1.6)
_WAITS_FOR = seconds(0.5)
_ADVANCES_FOR = seconds(1)
_AIMS_FOR = seconds(0.6)
_RELOADS_FOR = seconds(0.7)
_WINDED_FOR = seconds(2.8)
_HIDES_FOR = seconds(1.8)
_RANGE = tiles(8)
_LEASH = 4
"""How many steps from its post it will go."""
_SPOTS_CONSIDERED = 14
_VOLLEYS_TO_A_SIGNATURE = 2
_RELOADS_TO_AN_OPENING = 5
"""A reload lets this many times less damage through than being winded does."""
_TURN, _FIRING_TURN = 6, 0.6
"""Degrees a tick."""
_HURRY = 1.5


def think(world: World, boss: Boss) -> None:
    if boss.timer:
        boss.timer -= 1
    MODES[boss.mode](world, boss)


def stand_down(boss: Boss) -> None:
    boss.beam = 0
    _become(boss, BossMode.WAITING)


def _become(boss: Boss, mode: BossMode, ticks: float = 0) -> None:
    boss.mode, boss.timer, boss.path = mode, round(ticks), []


def _drop_shield(boss: Boss, allowance: int) -> None:
    """What the last opening's final blow took beyond its allowance comes off this one's."""
    boss.allowance = min(0, boss.allowance) + allowance


def _can_hit(world: World, player: Player, x: float, y: float) -> bool:
    """From that place."""
    return (
        not player.down
        and math.hypot(player.x - x, player.y - y) <= _RANGE
        and world.floor.grid.clear(x, y, player.x, player.y, SIGHT)
    )


def _choose_target(world: World, boss: Boss) -> bool:
    """The nearest player whom it can hit from where it stands. False if there is none."""
    exposed = [
        each for each in world.players if on_screen(each, boss) and _can_hit(world, each, boss.x, boss.y)
    ]
    if exposed:
        boss.target = min(exposed, key=boss.distance_to).seat
    return bool(exposed)


def _face_target(world: World, boss: Boss, rate: float = _TURN) -> None:
    boss.angle = turn_toward(boss.angle, boss.bearing_to(world.players[boss.target]), rate)


def _spots(world: World, boss: Boss) -> list[Cell]:
    return list(distances(world.floor.grid, [boss.post], _LEASH))


def _nearest_first(boss: Boss, cells: list[Cell]) -> list[Cell]:
    return sorted(cells, key=lambda cell: math.dist(centre(cell), (boss.x, boss.y)))


def _wait(world: World, boss: Boss) -> None:
    if not boss.met and _choose_target(world, boss):
        boss.met = True
        _become(boss, BossMode.GREETING, _GREETS_FOR)
        world.emit(BossMet(boss.x, boss.y))
    elif boss.met and not boss.timer:
        _set_out(world, boss)
    elif boss.met:
        follow_path(world, boss, boss.spec.speed)


def _greet(world: World, boss: Boss) -> None:
    _face_target(world, boss)
    if not boss.timer:
        _set_out(world, boss)


def _set_out(world: World, boss: Boss) -> None:
    """Makes for a nearby spot with a shot at a player, or goes back to its post if there is none."""
    for player in sorted(world.players, key=boss.distance_to):
        if spots := [cell for cell in _spots(world, boss) if _can_hit(world, player, *centre(cell))]:
            boss.target = player.seat
            _become(boss, BossMode.ADVANCING, _ADVANCES_FOR / boss_pace(world.level))
            head_for(world, boss, world.rng.pick(_nearest_first(boss, spots)[:_SPOTS_CONSIDERED]))
            return
    _become(boss, BossMode.WAITING, _WAITS_FOR)
    head_for(world, boss, boss.post)


def _advance(world: World, boss: Boss) -> None:
    _face_target(world, boss)
    walking = follow_path(world, boss, boss.spec.speed * boss_pace(world.level), facing_it=False)
    if boss.timer:
        return
    if not _choose_target(world, boss):
        if not walking:
            _set_out(world, boss)
    elif boss.volleys < _VOLLEYS_TO_A_SIGNATURE:
        _become(boss, BossMode.AIMING, _AIMS_FOR / boss_pace(world.level))
        world.emit(TookAim(boss.x, boss.y, boss.id))
    else:
        boss.volleys, boss.struck = 0, []
        boss.line = boss.angle = boss.bearing_to(world.players[boss.target])
        _become(boss, BossMode.WARNING, WARNS_FOR)
        world.emit(BossWarned(boss.x, boss.y))


def _aim(world: World, boss: Boss) -> None:
    _face_target(world, boss)
    if not boss.timer:
        gun = GUNS[boss_gun(world.level)]
        _become(boss, BossMode.FIRING, (gun.volley - 1) * gun.volley_gap + 1)


def _fire(world: World, boss: Boss) -> None:
    weapon = boss_gun(world.level)
    _face_target(world, boss, _FIRING_TURN)
    if boss.timer % GUNS[weapon].volley_gap == 0 and on_screen(world.players[boss.target], boss):
        fire(world, boss, weapon, boss.angle + world.rng.within(GUNS[weapon].spread / 2))
    if boss.timer:
        return
    boss.volleys += 1
    if boss.volleys == _VOLLEYS_TO_A_SIGNATURE:
        _drop_shield(boss, opening_allowance(world.level) // _RELOADS_TO_AN_OPENING)
        _become(boss, BossMode.RELOADING, _RELOADS_FOR)
    else:
        _set_out(world, boss)


def _reload(world: World, boss: Boss) -> None:
    if not boss.timer:
        _set_out(world, boss)


def _warn(_: World, boss: Boss) -> None:
    if not boss.timer:
        _become(boss, BossMode.ATTACKING, SIGNATURES[boss.signature].duration)


def _attack(world: World, boss: Boss) -> None:
    perform_signature(world, boss)
    if not boss.timer:
        boss.beam = 0
        _drop_shield(boss, opening_allowance(world.level))
        boss.allowance = max(1, boss.allowance)
        _become(boss, BossMode.WINDED, _WINDED_FOR)
        world.emit(BossWinded(boss.x, boss.y))


def _get_breath_back(world: World, boss: Boss) -> None:
    if boss.timer and not boss.shielded:
        return
    player, grid = world.players[boss.target], world.floor.grid
    hidden = [
        cell for cell in _spots(world, boss) if not grid.clear(*centre(cell), player.x, player.y, SIGHT)
    ]
    _become(boss, BossMode.HIDING, _HIDES_FOR)
    head_for(world, boss, _nearest_first(boss, hidden)[0] if hidden else boss.post)


def _hide(world: World, boss: Boss) -> None:
    follow_path(world, boss, _HURRY * boss.spec.speed * boss_pace(world.level))
    if not boss.timer:
        _set_out(world, boss)


MODES: Mapping[BossMode, Callable[[World, Boss], None]] = {
    BossMode.WAITING: _wait,
    BossMode.GREETING: _greet,
    BossMode.ADVANCING: _advance,
    BossMode.AIMING: _aim,
    BossMode.FIRING: _fire,
    BossMode.RELOADING: _reload,
    BossMode.WARNING: _warn,
    BossMode.ATTACKING: _attack,
    BossMode.WINDED: _get_breath_back,
    BossMode.HIDING: _hide,
}
