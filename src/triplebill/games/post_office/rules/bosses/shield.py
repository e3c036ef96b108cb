"""What gets through a boss's shield, and the tricks that break it early."""

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import turn_between
from triplebill.engine.space.grid import tiles
from triplebill.games.post_office.content.bosses import (
    BOSSES,
    HAMMER_WAKES,
    PUTS_UP_WITH,
    SECOND_PHASE_FROM,
    opening_allowance,
)
from triplebill.games.post_office.content.devices import Device
from triplebill.games.post_office.content.modes import BossMode
from triplebill.games.post_office.content.props import Prop
from triplebill.games.post_office.rules.blows import Blow, Force
from triplebill.games.post_office.rules.events import Blocked, Cause, ShieldBroken
from triplebill.games.post_office.rules.footing import on_a_puddle
from triplebill.games.post_office.rules.movement import knock_back
from triplebill.games.post_office.rules.state import Boss, World, middle_of

BROKEN_FOR = seconds(3.6)
_PUSHED_SHIELDED, _PUSHED_OPEN = 0.7, 0.25
"""The share of a blow's knockback that moves it. A shield takes all of a blow, so it is pushed further."""
_BACK = 50
"""Degrees to either side."""
_PUSHED_AS_FAR_AS = tiles(5.5)
"""From its post."""


def drop_shield(boss: Boss, allowance: int) -> None:
    """What the last opening's final blow took beyond its allowance comes off this one's."""
    boss.allowance = min(0, boss.allowance) + allowance


def break_shield(world: World, boss: Boss, cause: Cause) -> bool:
    """False if it cannot be broken just now."""
    if not boss.breakable:
        return False
    boss.braced, boss.encore, boss.errand = True, False, None
    boss.allowance = round(opening_allowance(world.plan.danger) * BOSSES[boss.character].trick_pays)
    boss.become(BossMode.BROKEN, BROKEN_FOR)
    world.emit(ShieldBroken(boss.x, boss.y, cause))
    return True


def damage_past_shield(world: World, boss: Boss, blow: Blow) -> int:
    """The blow that breaks a shield is spent in doing so."""
    shielded, trick = boss.shielded, _trick_in(world, boss, blow)
    if boss.met and boss.distance_to(middle_of(boss.post)) < _PUSHED_AS_FAR_AS:
        knock_back(boss, blow.angle, blow.knockback * (_PUSHED_SHIELDED if shielded else _PUSHED_OPEN))
    if not (trick and break_shield(world, boss, trick)) and shielded:
        world.emit(Blocked(boss.x, boss.y, boss.id, blow.angle))
    if blow.force is Force.HAMMER:
        boss.hugged = PUTS_UP_WITH
    if shielded:
        return 0
    damage = blow.damage
    if awaits_second_phase(world, boss):
        damage = min(damage, boss.health - boss.max_health // 2)
    boss.allowance -= damage
    if blow.force is Force.HAMMER and boss.allowance > 0:
        boss.allowance = max(0, boss.allowance - (HAMMER_WAKES - 1) * damage)
    return max(0, damage)


def awaits_second_phase(world: World, boss: Boss) -> bool:
    """Until then, no blow takes it below half health."""
    return world.plan.danger >= SECOND_PHASE_FROM and not boss.enraged


def _is_in_the_back(boss: Boss, blow: Blow) -> bool:
    """By one player, while it has its gun on the other."""
    distracted = boss.mode in (BossMode.AIMING, BossMode.FIRING) and blow.attacker.seat not in (
        None,
        boss.target,
    )
    return distracted and abs(turn_between(boss.angle, blow.angle)) < _BACK


def _trick_in(world: World, boss: Boss, blow: Blow) -> Cause | None:
    if isinstance(blow.cause, Device | Prop):
        return blow.cause
    if blow.by_player and boss.mode is BossMode.ANSWERING:
        return Device.TELEPHONE
    if _is_in_the_back(boss, blow):
        return blow.cause
    return Device.PUDDLE if blow.by_player and on_a_puddle(world, boss) else None
