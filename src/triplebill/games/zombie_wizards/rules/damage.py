"""What a blow does to whoever takes it."""

import math

from msgspec import Struct

from triplebill.engine.sim.events import Damage
from triplebill.games.zombie_wizards.content.actors import ACTORS, ActorKind
from triplebill.games.zombie_wizards.content.difficulty import DIFFICULTY
from triplebill.games.zombie_wizards.content.effects import Effect
from triplebill.games.zombie_wizards.content.lieutenants import LIEUTENANTS, POINTS
from triplebill.games.zombie_wizards.content.reasons import Cause
from triplebill.games.zombie_wizards.content.rooms import Scene
from triplebill.games.zombie_wizards.content.spells import Spell
from triplebill.games.zombie_wizards.content.units import THIRDS
from triplebill.games.zombie_wizards.content.wizards import WIZARDS
from triplebill.games.zombie_wizards.rules.events import (
    Backlash,
    Deflected,
    Dispelled,
    Drank,
    Healed,
    Interrupted,
    Slain,
)
from triplebill.games.zombie_wizards.rules.loot import drop_loot
from triplebill.games.zombie_wizards.rules.state import (
    Body,
    Caster,
    Corpse,
    Death,
    Grandmaster,
    Player,
    Source,
    Wizard,
    World,
)

_VOODOO_REACH = 125
_WORST_FOR_DONNY = 5 * THIRDS
"""So that no single blow, from any weapon, loses the fight."""
_CORPSES_KEPT = 19
_POINTS_A_LEVEL = 50


class Blow(Struct, frozen=True):
    source: Source
    cause: Cause
    points: float
    is_tick: bool = False
    """A tick is not stopped by the moment of safety that follows a hit, and does not give one."""


def hurt(world: World, target: Body, blow: Blow) -> bool:
    """Deals a blow, and says whether it got past every defence, so that its effects should follow."""
    if target.health <= 0 or (not blow.is_tick and Effect.SAFE in target.effects):
        return False
    if _is_proof_against(target, blow):
        if not blow.is_tick:
            world.emit(Deflected(target.x, target.y, by_ice=Effect.FROZEN in target.effects))
        return False
    thirds = _thirds_taken(world, target, blow)
    if not thirds:
        return True
    absorbed = 0 if blow.cause is Cause.BACKLASH else min(target.shield, thirds)
    target.shield -= absorbed
    if absorbed and not blow.is_tick and isinstance(target, Player):
        target.shield_was_struck = True
    target.health = max(_least_health(world, target), target.health - thirds + absorbed)
    world.emit(
        Damage(
            target.x,
            target.y,
            who=target.id,
            source=blow.source.kind,
            target=target.kind,
            amount=thirds / THIRDS,
            cause=blow.cause,
            absorbed=absorbed / THIRDS,
            seat=target.source.seat if blow.source.seat is None else blow.source.seat,
        )
    )
    if not blow.is_tick and (safety := ACTORS[target.kind].safe_after_hit):
        target.effects[Effect.SAFE] = safety
    if isinstance(target, Caster):
        _answer(world, target, blow)
    return absorbed < thirds


def sacrifice(world: World, player: Player, points: int) -> None:
    """A price in health, which no shield or difficulty changes. They must have more than it."""
    if points:
        player.health -= points * THIRDS
        world.emit(
            Damage(
                player.x,
                player.y,
                who=player.id,
                source=ActorKind.TRAP,
                target=player.kind,
                amount=points,
                cause=Cause.SACRIFICE,
                seat=player.seat,
            )
        )


def heal(world: World, target: Body, points: int) -> None:
    gain = min(points * THIRDS, target.max_health - target.health)
    if gain and target.health > 0:
        target.health += gain
        world.emit(Healed(target.x, target.y, target.kind, gain / THIRDS))


def drink(world: World, drinker: Body, points: int) -> None:
    world.emit(Drank(drinker.x, drinker.y, drinker.id, drinker.kind))
    heal(world, drinker, points)


def interrupt(world: World, caster: Caster) -> None:
    """Breaks off whatever he is casting, and any beam or rite that he is keeping up."""
    for zone in world.room.zones:
        if zone.owner == caster.id:
            zone.warning = zone.life = 0
    if caster.casting:
        world.emit(Interrupted(caster.x, caster.y, caster.casting.spell))
        caster.casting = None
    if isinstance(caster, Grandmaster) or caster.kind in LIEUTENANTS:
        caster.bound_for = None
    for corpse in world.room.corpses:
        if corpse.claimed_by == caster.id:
            corpse.claimed_by = None


def _is_proof_against(target: Body, blow: Blow) -> bool:
    if isinstance(target, Grandmaster) and target.ward:
        return True
    return (
        isinstance(target, Caster) and Effect.FROZEN in target.effects and blow.cause is not Cause.FROSTBITE
    )


def _thirds_taken(world: World, target: Body, blow: Blow) -> int:
    thirds = blow.points * THIRDS
    if isinstance(target, Player) and blow.cause is not Cause.BACKLASH:
        thirds *= DIFFICULTY[world.difficulty].damage
    return min(round(thirds), _WORST_FOR_DONNY) if target.kind is ActorKind.DONNY else round(thirds)


def _least_health(world: World, target: Body) -> int:
    """Only Donny finishes the grandmaster, and no blow skips his retreat. Nobody dies outside a fight."""
    if isinstance(target, Grandmaster):
        return min(max(THIRDS, target.retreats_at), target.health)
    return 0 if world.room.scene is Scene.FIGHT else min(THIRDS, target.health)


def _answer(world: World, target: Caster, blow: Blow) -> None:
    if target.casting and target.casting.spell is Spell.RESURRECT:
        interrupt(world, target)
    if isinstance(target, Wizard) and (target.is_decoy or target.health == 0):
        if blow.source.seat is not None and not target.is_decoy:
            world.room.deaths.append(
                Death(target.x, target.y, blow.source.seat, Effect.BURNING in target.effects)
            )
        _slay(world, target, blow.cause)
    if blow.source.seat is not None and blow.cause is not Cause.VOODOO:
        _work_voodoo(world, world.players[blow.source.seat], target, blow.points / 3)


def _work_voodoo(world: World, player: Player, target: Caster, share: float) -> None:
    """A share of a player's blow goes to its target's neighbours, or comes back from a dark wizard."""
    if Effect.VOODOO in player.effects:
        for other in _neighbours(world, target):
            hurt(world, other, Blow(player.source, Cause.VOODOO, share, is_tick=True))
    elif isinstance(target, Wizard) and WIZARDS[target.school].uses_voodoo:
        player.backlashes += 1
        player.last_backlash_at = world.room.ticks
        world.emit(Backlash(target.x, target.y, player.seat))
        hurt(world, player, Blow(target.source, Cause.BACKLASH, share, is_tick=True))


def _neighbours(world: World, centre: Body) -> list[Caster]:
    """Nearest first."""

    def gap(body: Body) -> float:
        return math.hypot(body.x - centre.x, body.y - centre.y)

    return sorted(
        (foe for foe in world.room.foes() if foe is not centre and gap(foe) <= _VOODOO_REACH), key=gap
    )


def _slay(world: World, wizard: Wizard, cause: Cause) -> None:
    room = world.room
    wizard.health = 0
    wizard.casting = None
    interrupt(world, wizard)
    room.wizards = [other for other in room.wizards if other is not wizard]
    if wizard.is_decoy:
        world.emit(Dispelled(wizard.x, wizard.y))
        return
    points = 0 if wizard.is_risen or room.boss else _POINTS_A_LEVEL * (1 + world.level)
    points += POINTS if wizard.duel else 0
    world.score += points
    world.emit(Slain(wizard.x, wizard.y, wizard.id, wizard.kind, cause, points))
    if cause is not Cause.HELL and not wizard.duel:
        corpse = Corpse(
            wizard.id, wizard.x, wizard.y, wizard.school, wizard.row, wizard.slot, wizard.is_risen
        )
        room.corpses = [*room.corpses, corpse][-_CORPSES_KEPT:]
    if not wizard.is_risen:
        room.fallen += 1
        drop_loot(world, wizard)
