"""The last fight. He hides behind minions, then behind Donny, and loses a little each time."""

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import bearing, clamp
from triplebill.games.zombie_wizards.content.arena import LEFT, MIDDLE, RIGHT
from triplebill.games.zombie_wizards.content.difficulty import DIFFICULTY
from triplebill.games.zombie_wizards.content.effects import Effect
from triplebill.games.zombie_wizards.content.grandmaster import (
    DONNY_POSTS,
    LAST_PHASE,
    PHASES,
    REINFORCES_WITHIN,
    RETREATS_AFTER,
    STANDS_AT,
    SWIG,
    WARD_FADES,
)
from triplebill.games.zombie_wizards.content.missiles import Missile
from triplebill.games.zombie_wizards.content.spells import BOLT, Spell
from triplebill.games.zombie_wizards.content.units import THIRDS, per_second
from triplebill.games.zombie_wizards.content.zones import ZoneKind
from triplebill.games.zombie_wizards.rules.damage import drink, heal
from triplebill.games.zombie_wizards.rules.events import Fired, PhaseBegan, WardFell
from triplebill.games.zombie_wizards.rules.shots import launch
from triplebill.games.zombie_wizards.rules.spells.casting import cast, finished_winding, wind_up
from triplebill.games.zombie_wizards.rules.state import Grandmaster, World
from triplebill.games.zombie_wizards.rules.targeting import target_of

_DRIFT_SPEED = per_second(34)
_DRIFTS_WITHIN = 400
"""Of the middle of the room."""
_TELEPORTS_BETWEEN = LEFT + 160, RIGHT - 160
_BURNS_SHOTS_WITHIN = 130
_DONNY_HELD_FOR = seconds(2.6)
_DONNY_SPEED = per_second(70)
_DONNY_RALLIES = 3
"""The points that he gets back each time the grandmaster is driven behind his ward."""
_DONNY_SAFE_AFTER_TELEPORT = seconds(1)
_DONNY_SAFE_AFTER_WARD = seconds(0.8)


def update_grandmaster(world: World, boss: Grandmaster) -> None:
    _keep_guard(world, boss)
    if Effect.FROZEN not in boss.effects:
        was_at = boss.x
        _attack(world, boss)
        if boss.x != was_at:
            _burn_shots(world, boss)
        _move(world, boss)


def _keep_guard(world: World, boss: Grandmaster) -> None:
    if boss.phase < LAST_PHASE and boss.health <= PHASES[boss.phase].above * THIRDS:
        boss.phase, boss.turn = boss.phase + 1, 0
        world.emit(PhaseBegan(boss.phase + 1))
    if not boss.ward and boss.health <= boss.retreats_at:
        boss.ward, boss.wants_minions = WARD_FADES, True
        boss.casting, boss.bound_for, boss.rest = None, None, 0
        boss.reinforces_until = world.room.ticks + round(REINFORCES_WITHIN * world.pressure.reinforcing)
        heal(world, boss.donny, _DONNY_RALLIES)
    elif world.room.ticks < boss.reinforces_until and not (world.room.wizards or boss.wants_minions):
        boss.wants_minions = True
    elif boss.ward and not (world.room.wizards or boss.wants_minions):
        boss.ward -= 1
        if not boss.ward:
            boss.retreats_at = boss.health - RETREATS_AFTER
            boss.donny.effects[Effect.SAFE] = _DONNY_SAFE_AFTER_WARD
            world.emit(WardFell(boss.x, boss.y))
            cast(world, boss, Spell.SHIELDING)
    if boss.has_flask and boss.ward and boss.phase == LAST_PHASE:
        boss.has_flask = False
        drink(world, boss, SWIG)


def _attack(world: World, boss: Grandmaster) -> None:
    if casting := finished_winding(world, boss):
        rest = PHASES[boss.phase].rest * DIFFICULTY[world.difficulty].lull
        boss.rest = seconds(rest * world.pressure.boss_rests)
        if casting.spell:
            cast(world, boss, casting.spell)
        else:
            _fire_volley(world, boss)
    elif not boss.casting and not _is_beaming(world) and Effect.BLIND not in boss.effects:
        boss.rest -= 1
        if boss.rest <= 0:
            wind_up(world, boss, _next_attack(world, boss))


def _next_attack(world: World, boss: Grandmaster) -> Spell | None:
    if boss.wants_minions:
        return Spell.SUMMON
    if not boss.has_shown_beam:
        return Spell.KANEHANEHA
    attacks = PHASES[boss.phase].attacks
    spell = attacks[boss.turn % len(attacks)]
    boss.turn += 1
    if spell is Spell.TELEPORT:
        boss.bound_for = world.rng.uniform(*_TELEPORTS_BETWEEN), STANDS_AT
    wasted = (spell is Spell.REGENERATION and boss.has_regenerated) or (
        spell is Spell.SHIELDING and boss.ward
    )
    return BOLT if wasted else spell


def _fire_volley(world: World, boss: Grandmaster) -> None:
    target = target_of(world, boss)
    for turn in PHASES[boss.phase].fan:
        launch(world, boss, Missile.SKULL, bearing(target.x - boss.x, target.y - boss.y) + turn)
    world.emit(Fired(boss.x, boss.y, boss.id, Missile.SKULL))


def _burn_shots(world: World, boss: Grandmaster) -> None:
    """Where he appears he burns away what is already in the air, so it cannot strike Donny by surprise."""
    for shot in world.room.shots:
        if shot.friendly and abs(shot.x - boss.x) < _BURNS_SHOTS_WITHIN:
            shot.spent = True
    boss.donny.effects[Effect.SAFE] = _DONNY_SAFE_AFTER_TELEPORT


def _is_beaming(world: World) -> bool:
    return any(zone.kind in (ZoneKind.KANEHANEHA, ZoneKind.WARNING_SHOT) for zone in world.room.zones)


def _move(world: World, boss: Grandmaster) -> None:
    """Donny is narrower than he is, so wherever Donny is held some of him shows."""
    if not _is_beaming(world):
        if (boss.x - MIDDLE) * boss.heading > _DRIFTS_WITHIN:
            boss.heading = -boss.heading
        boss.x += boss.heading * _DRIFT_SPEED
    post = DONNY_POSTS[0 if boss.ward else world.room.ticks // _DONNY_HELD_FOR % len(DONNY_POSTS)]
    boss.donny_offset += clamp(post - boss.donny_offset, -_DONNY_SPEED, _DONNY_SPEED)
    boss.donny.x = boss.x + boss.donny_offset
