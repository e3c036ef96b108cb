"""A boss's mind. It is shielded except while it reloads, is winded, or has had its shield broken.

    waiting -> greeting -> advancing -> aiming -> firing -> reloading -> advancing -> ...
    and every so many volleys: warning -> attacking -> winded -> hiding -> advancing
    and after a trick: broken -> hiding -> advancing -> warning

It only ever attacks a player whom it can hit, only attacking leaves it open, and a second trick works
only after it has attacked again. So there is no safe spot to beat it from.
"""

from collections.abc import Callable, Mapping

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import turn_toward
from triplebill.engine.space.grid import SHOTS, tiles
from triplebill.games.post_office.content.bodies import Melee
from triplebill.games.post_office.content.bosses import (
    AIMS_AHEAD_FROM,
    BOSSES,
    CALLS_EVERYONE_FROM,
    PUTS_UP_WITH,
    SHOVE_RADIUS,
    boss_gun,
    boss_pace,
    opening_allowance,
)
from triplebill.games.post_office.content.devices import RINGS_FOR, Device
from triplebill.games.post_office.content.difficulty import DIFFICULTIES
from triplebill.games.post_office.content.modes import BossMode
from triplebill.games.post_office.content.placed import BOSS_WAVE
from triplebill.games.post_office.content.projectiles import PROJECTILES
from triplebill.games.post_office.content.signatures import SIGNATURES
from triplebill.games.post_office.content.weapons import GUNS
from triplebill.games.post_office.rules.blows import Blow, Force
from triplebill.games.post_office.rules.bosses.footwork import can_hit, head_for_a_shot, head_for_cover
from triplebill.games.post_office.rules.bosses.shield import awaits_second_phase, drop_shield
from triplebill.games.post_office.rules.bosses.signatures import perform_signature
from triplebill.games.post_office.rules.damage import hurt
from triplebill.games.post_office.rules.events import (
    BossMet,
    BossRallied,
    BossWarned,
    BossWinded,
    Shoved,
    ShoveWarned,
    TookAim,
)
from triplebill.games.post_office.rules.hearing import summon
from triplebill.games.post_office.rules.mechanics.telephones import HEARD_WITHIN
from triplebill.games.post_office.rules.movement import follow_path, head_for
from triplebill.games.post_office.rules.screen import on_screen
from triplebill.games.post_office.rules.shots import fire
from triplebill.games.post_office.rules.state import Boss, World, middle_of
from triplebill.games.post_office.rules.waves import call_wave

WARNS_FOR = seconds(1)
AIMS_FOR = seconds(0.6)
SHOVES_IN = seconds(0.5)
RALLIES_FOR = seconds(1.6)
_GREETS_FOR = seconds(1.6)
_WAITS_FOR = seconds(0.5)
_ADVANCES_FOR = seconds(1)
_RELOADS_FOR = seconds(0.7)
_WINDED_FOR = seconds(2.8)
_HIDES_FOR = seconds(1.8)
_ANSWERS_FOR = seconds(3)
_RELOADS_TO_AN_OPENING = 5
"""A reload lets this many times less damage through than being winded does."""
_TURN, _FIRING_TURN = 6, 0.6
"""Degrees a tick."""
_HURRY = 1.5
_HUGGED_WITHIN = tiles(2.3)
_SHOVE_DAMAGE, _SHOVE_KNOCKBACK = 60, 12
_CALLS_EVERY = seconds(4)
_AT_THE_TELEPHONE = tiles(1.5)
_BETWEEN_ATTACKS = BossMode.ADVANCING, BossMode.AIMING, BossMode.HIDING
"""It breaks off one of these to shove, or to answer a telephone."""


def think(world: World, boss: Boss) -> None:
    if boss.timer:
        boss.timer -= 1
    if boss.met:
        _interrupt(world, boss)
    if boss.fighting and world.floor.tally.ticks % _CALLS_EVERY == 0:
        called = (
            each for each in world.floor.enemies if each.roused or world.plan.danger >= CALLS_EVERYONE_FROM
        )
        summon(world, world.players[boss.target], called)
    MODES[boss.mode](world, boss)


def stand_down(boss: Boss) -> None:
    boss.encore, boss.errand = False, None
    boss.become(BossMode.WAITING)


def _interrupt(world: World, boss: Boss) -> None:
    hugged = any(player.health and boss.distance_to(player) < _HUGGED_WITHIN for player in world.players)
    boss.hugged = boss.hugged + 1 if hugged else 0
    if awaits_second_phase(world, boss) and boss.health <= boss.max_health // 2:
        boss.enraged, boss.braced, boss.allowance = True, True, 0
        boss.become(BossMode.RALLYING, RALLIES_FOR)
        world.emit(BossRallied(boss.x, boss.y))
        call_wave(world, BOSS_WAVE)
    elif boss.mode in _BETWEEN_ATTACKS and boss.hugged >= PUTS_UP_WITH:
        boss.become(BossMode.SHOVING, SHOVES_IN)
        world.emit(ShoveWarned(boss.x, boss.y))
    elif (
        boss.mode in _BETWEEN_ATTACKS and boss.breakable and BOSSES[boss.character].trick is Device.TELEPHONE
    ):
        _listen_for_telephones(world, boss)


def _listen_for_telephones(world: World, boss: Boss) -> None:
    for placed in world.plan.devices_of(Device.TELEPHONE):
        telephone = world.floor.device_at[placed.cell]
        if telephone.timer > RINGS_FOR - _ANSWERS_FOR and boss.distance_to(telephone) < HEARD_WITHIN:
            boss.become(BossMode.ANSWERING, _ANSWERS_FOR)
            boss.errand = telephone.cell
            head_for(world, boss, telephone.cell)
            return


def _pace(world: World) -> float:
    return boss_pace(world.plan.danger) * world.pressure.boss_pace


def _choose_target(world: World, boss: Boss) -> bool:
    """A player whom it can hit from where it stands, taking two in turn. False if there is none."""
    exposed = [
        each
        for each in world.players
        if on_screen(world.middle, boss) and can_hit(world, each, boss.x, boss.y)
    ]
    if exposed:
        boss.target = min(exposed, key=lambda player: player.seat == boss.attacked).seat
    return bool(exposed)


def _face_target(world: World, boss: Boss) -> None:
    boss.angle = turn_toward(boss.angle, boss.bearing_to(world.players[boss.target]), _TURN)


def _train_gun(world: World, boss: Boss, rate: float) -> None:
    """Every other volley is aimed where its target is running to, so that circling alone is no defence."""
    player, ticks = world.players[boss.target], 0.0
    if boss.volleys % 2 and world.plan.danger >= AIMS_AHEAD_FROM:
        speed = PROJECTILES[GUNS[boss_gun(world.plan.danger)].projectile].enemy_speed
        ticks = boss.distance_to(player) / (speed * DIFFICULTIES[world.difficulty].shot_speed)
    boss.angle = turn_toward(boss.angle, boss.bearing_to(player.place_in(ticks)), rate)


def _wait(world: World, boss: Boss) -> None:
    if not boss.met and _choose_target(world, boss):
        boss.met = True
        boss.become(BossMode.GREETING, _GREETS_FOR)
        world.emit(BossMet(boss.x, boss.y))
    elif boss.met and not boss.timer:
        _set_out(world, boss)
    elif boss.met:
        follow_path(world, boss, boss.spec.speed)


def _hold_forth(world: World, boss: Boss) -> None:
    _face_target(world, boss)
    if not boss.timer:
        _set_out(world, boss)


def _set_out(world: World, boss: Boss) -> None:
    """Makes for a nearby spot with a shot at a player, or goes back to its post if there is none."""
    boss.become(BossMode.ADVANCING, _ADVANCES_FOR / _pace(world))
    for player in sorted(world.players, key=boss.distance_to):
        if head_for_a_shot(world, boss, player):
            boss.target = player.seat
            return
    boss.become(BossMode.WAITING, _WAITS_FOR)
    head_for(world, boss, boss.post)


def _advance(world: World, boss: Boss) -> None:
    _face_target(world, boss)
    walking = follow_path(world, boss, boss.spec.speed * _pace(world), facing_it=False)
    if boss.timer:
        return
    if not _choose_target(world, boss):
        if not walking:
            _set_out(world, boss)
    elif boss.volleys < BOSSES[boss.character].volleys and not boss.braced:
        boss.attacked = boss.target
        boss.become(BossMode.AIMING, AIMS_FOR / _pace(world))
        world.emit(TookAim(boss.x, boss.y, boss.id, boss.kind))
    else:
        _give_warning(world, boss)


def _give_warning(world: World, boss: Boss) -> None:
    boss.volleys, boss.struck, boss.attacked = 0, [], boss.target
    boss.line = boss.angle = boss.bearing_to(world.players[boss.target])
    boss.become(BossMode.WARNING, WARNS_FOR)
    world.emit(BossWarned(boss.x, boss.y))


def _aim(world: World, boss: Boss) -> None:
    _train_gun(world, boss, _TURN)
    if not boss.timer:
        gun = GUNS[boss_gun(world.plan.danger)]
        boss.become(BossMode.FIRING, (gun.volley - 1) * gun.volley_gap + 1)


def _fire(world: World, boss: Boss) -> None:
    weapon = boss_gun(world.plan.danger)
    _train_gun(world, boss, _FIRING_TURN)
    if boss.timer % GUNS[weapon].volley_gap == 0 and on_screen(world.middle, boss):
        fire(world, boss, weapon, boss.angle + world.rng.within(GUNS[weapon].spread / 2))
    if boss.timer or boss.mode is not BossMode.FIRING:  # Its own shot may have broken its shield.
        return
    boss.volleys += 1
    if boss.volleys == BOSSES[boss.character].volleys:
        drop_shield(boss, opening_allowance(world.plan.danger) // _RELOADS_TO_AN_OPENING)
        boss.become(BossMode.RELOADING, _RELOADS_FOR)
    else:
        _set_out(world, boss)


def _reload(world: World, boss: Boss) -> None:
    if not boss.timer:
        _set_out(world, boss)


def _warn(_: World, boss: Boss) -> None:
    if not boss.timer:
        boss.braced = False
        boss.become(BossMode.ATTACKING, SIGNATURES[boss.signature].duration)


def _attack(world: World, boss: Boss) -> None:
    perform_signature(world, boss)
    if boss.timer or boss.mode is not BossMode.ATTACKING:
        return
    boss.encore = boss.enraged and SIGNATURES[boss.signature].encore and not boss.encore
    if boss.encore:
        _choose_target(world, boss)
        _give_warning(world, boss)
    else:
        drop_shield(boss, opening_allowance(world.plan.danger))
        boss.allowance = max(1, boss.allowance)
        boss.become(BossMode.WINDED, _WINDED_FOR)
        world.emit(BossWinded(boss.x, boss.y))


def _get_breath_back(world: World, boss: Boss) -> None:
    if not boss.timer or boss.shielded:
        boss.become(BossMode.HIDING, _HIDES_FOR)
        head_for_cover(world, boss, world.players[boss.target])


def _hide(world: World, boss: Boss) -> None:
    follow_path(world, boss, _HURRY * boss.spec.speed * _pace(world))
    if not boss.timer:
        _set_out(world, boss)


def _shove(world: World, boss: Boss) -> None:
    if boss.timer:
        return
    world.emit(Shoved(boss.x, boss.y))
    for player in world.players:
        near = boss.distance_to(player) < SHOVE_RADIUS
        if near and world.floor.grid.clear(boss.x, boss.y, player.x, player.y, SHOTS):
            angle = boss.bearing_to(player)
            hurt(
                world,
                player,
                Blow(boss.as_attacker, Melee.SHOVE, _SHOVE_DAMAGE, angle, _SHOVE_KNOCKBACK, Force.OTHER),
            )
    boss.hugged = 0
    _set_out(world, boss)


def _answer(world: World, boss: Boss) -> None:
    if not (boss.timer and boss.errand):
        boss.errand = None
        _set_out(world, boss)
    elif boss.distance_to(telephone := middle_of(boss.errand)) < _AT_THE_TELEPHONE:
        boss.angle = turn_toward(boss.angle, boss.bearing_to(telephone), _TURN)
    else:
        follow_path(world, boss, _HURRY * boss.spec.speed)


MODES: Mapping[BossMode, Callable[[World, Boss], None]] = {
    BossMode.WAITING: _wait,
    BossMode.GREETING: _hold_forth,
    BossMode.ADVANCING: _advance,
    BossMode.AIMING: _aim,
    BossMode.FIRING: _fire,
    BossMode.RELOADING: _reload,
    BossMode.WARNING: _warn,
    BossMode.ATTACKING: _attack,
    BossMode.WINDED: _get_breath_back,
    BossMode.HIDING: _hide,
    BossMode.BROKEN: _get_breath_back,
    BossMode.RALLYING: _hold_forth,
    BossMode.SHOVING: _shove,
    BossMode.ANSWERING: _answer,
}
