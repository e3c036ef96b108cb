"""What a blow does to whoever takes it."""

import math
from dataclasses import dataclass

from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.events import Damage
from triplebill.games.zombie_wizards.rules.chambers import TEMPERS
from triplebill.games.zombie_wizards.rules.events import (
    Backlash,
    Deflected,
    Healed,
    Interrupted,
    Slain,
)
from triplebill.games.zombie_wizards.rules.kit import THIRDS
from triplebill.games.zombie_wizards.rules.loot import drop_loot
from triplebill.games.zombie_wizards.rules.world import Body, Caster, Corpse, Grandmaster, Wizard, World

SAFETY = seconds(0.8)
NEIGHBOURHOOD = 125
_WORST_FOR_DONNY = 5 * THIRDS
"""So that no single blow, from any weapon, loses the fight."""
_CORPSES_KEPT = 18
_BROKEN_BY_DAMAGE = ("resurrect",)


@dataclass(frozen=True)
class Blow:
    source: str
    cause: str
    amount: float
    tick: bool = False
    """A tick is not stopped by the moment of safety that follows a hit, and does not give one."""


def hurt(world: World, target: Body, blow: Blow) -> bool:
    """Deals a blow, and says whether it got past every defence, so that its effects should follow."""
    if target.health <= 0 or (not blow.tick and "safe" in target.effects):
        return False
    if _proof_against(target, blow):
        if not blow.tick:
            world.emit(Deflected(target.x, target.y))
        return False
    thirds = _weight(world, target, blow)
    if not thirds:
        return True
    absorbed = 0 if blow.cause == "backlash" else min(target.shield, thirds)
    target.shield -= absorbed
    target.health = max(_least_health(world, target), target.health - thirds + absorbed)
    x, y, points = target.x, target.y, thirds / THIRDS
    world.emit(
        Damage(
            x,
            y,
            who=target.id,
            source=blow.source,
            target=target.kind,
            amount=points,
            cause=blow.cause,
            absorbed=absorbed / THIRDS,
        )
    )
    if target.kind in ("player", "donny") and not blow.tick:
        target.effects["safe"] = SAFETY
    if isinstance(target, Caster):
        _react(world, target, blow)
    return absorbed < thirds


def heal(world: World, target: Body, points: int, cause: str) -> None:
    gain = min(points * THIRDS, target.most - target.health)
    if gain and target.health > 0:
        target.health += gain
        world.emit(Healed(target.x, target.y, target.kind, gain / THIRDS, cause))


def interrupt(world: World, caster: Caster) -> None:
    """Breaks off whatever he is casting, and any beam or rite that he is keeping up."""
    kept_up = [zone for zone in world.room.zones if zone.owner == caster.id]
    for zone in kept_up:
        zone.warning = zone.life = 0
    if caster.casting:
        world.emit(Interrupted(caster.x, caster.y, caster.casting.spell))
        caster.casting = None
    if isinstance(caster, Grandmaster):
        caster.bound_for = None
    for corpse in world.room.corpses:
        if corpse.claimed_by == caster.id:
            corpse.claimed_by = None


def neighbours(bodies: list[Body], centre: Body, reach: float) -> list[Body]:
    """The others within reach, nearest first."""

    def gap(body: Body) -> float:
        return math.hypot(body.x - centre.x, body.y - centre.y)

    return sorted((body for body in bodies if body is not centre and gap(body) <= reach), key=gap)


def _proof_against(target: Body, blow: Blow) -> bool:
    if isinstance(target, Grandmaster) and target.ward:
        return True
    return isinstance(target, Caster) and "frozen" in target.effects and blow.cause != "frostbite"


def _weight(world: World, target: Body, blow: Blow) -> int:
    thirds = blow.amount * THIRDS
    if target is world.player and blow.cause != "backlash":
        thirds *= TEMPERS[world.difficulty].damage
    return min(round(thirds), _WORST_FOR_DONNY) if target.kind == "donny" else round(thirds)


def _least_health(world: World, target: Body) -> int:
    """Only Donny finishes the grandmaster, and nobody dies outside a fight."""
    spared = isinstance(target, Grandmaster) or world.room.scene != "fight"
    return min(THIRDS, target.health) if spared else 0


def _react(world: World, target: Caster, blow: Blow) -> None:
    if target.casting and target.casting.spell in _BROKEN_BY_DAMAGE:
        interrupt(world, target)
    if isinstance(target, Wizard) and (target.false or target.health == 0):
        _slay(world, target, blow)
    if blow.source != "player" or blow.cause == "voodoo":
        return
    if "voodoo" in world.player.effects:
        for other in neighbours(world.opponents(friendly=True), target, NEIGHBOURHOOD):
            hurt(world, other, Blow("player", "voodoo", blow.amount / 3, tick=True))
    elif target.school == "dark":
        world.emit(Backlash(target.x, target.y))
        hurt(world, world.player, Blow(target.kind, "backlash", blow.amount / 3, tick=True))


def _slay(world: World, wizard: Wizard, blow: Blow) -> None:
    room = world.room
    wizard.health = 0
    wizard.casting = None
    interrupt(world, wizard)
    room.wizards = [other for other in room.wizards if other is not wizard]
    points = 0 if wizard.false or wizard.risen or room.boss else 50 + 50 * world.level
    world.kit.score += points
    kind = "decoy" if wizard.false else wizard.kind
    world.emit(Slain(wizard.x, wizard.y, blow.source, kind, blow.cause, points))
    if wizard.false:
        return
    if blow.cause != "hell":
        corpse = Corpse(wizard.id, wizard.x, wizard.y, wizard.school, wizard.row, wizard.slot, wizard.risen)
        room.corpses = [*room.corpses[-_CORPSES_KEPT:], corpse]
    if not wizard.risen:
        room.fallen += 1
        drop_loot(world, wizard)
