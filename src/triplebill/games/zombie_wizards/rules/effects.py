"""Putting effects on a body, and wearing them off."""

import math

from triplebill.engine.sim.arithmetic import total
from triplebill.engine.sim.clock import seconds
from triplebill.games.zombie_wizards.content.actors import ActorKind
from triplebill.games.zombie_wizards.content.effects import EFFECTS, Afflictions, Effect
from triplebill.games.zombie_wizards.content.lieutenants import LIEUTENANTS
from triplebill.games.zombie_wizards.rules.damage import Blow, heal, hurt, interrupt
from triplebill.games.zombie_wizards.rules.events import Afflicted
from triplebill.games.zombie_wizards.rules.state import Body, Caster, Grandmaster, Source, World

_THAWED_FOR = seconds(2)
_SHRUGGED_OFF_AFTER = seconds(0.8)


def afflict(world: World, target: Body, afflictions: Afflictions, seat: int | None = None) -> None:
    """Starts or renews some effects. Ice puts out fire, and spares whoever is frozen or just thawed.

    `seat` is that of the player who brought them on, if one did.
    """
    if target.health <= 0 or target.kind is ActorKind.DONNY:
        return
    was_frozen, thawed = Effect.FROZEN in target.effects, Effect.THAWED in target.effects
    for effect, ticks in afflictions.items():
        spec = EFFECTS[effect]
        if (spec.is_ice and (was_frozen or thawed)) or (spec.is_fire and was_frozen):
            continue
        shrugged_off = spec.hinders and (isinstance(target, Grandmaster) or target.kind in LIEUTENANTS)
        _apply(world, target, effect, _SHRUGGED_OFF_AFTER if shrugged_off else ticks)
        if seat is None:
            target.afflicted_by.pop(effect, None)
        else:
            target.afflicted_by[effect] = seat


def update_effects(world: World, body: Body) -> None:
    """One tick of everything that the body is under."""
    effects = body.effects
    for effect in sorted(effects):
        left = effects[effect] = effects[effect] - 1
        if (every := EFFECTS[effect].pulse_every) and left % every == 0:
            _pulse(world, body, effect)
        if left <= 0:
            end_effect(body, effect)


def end_effect(body: Body, effect: Effect) -> None:
    del body.effects[effect]
    if effect is Effect.FROZEN:
        body.effects[Effect.THAWED] = _THAWED_FOR


def healing_to_come(body: Body) -> int:
    """In points, from the effects that it is under."""
    healing = [(EFFECTS[effect], left) for effect, left in body.effects.items() if EFFECTS[effect].heals]
    return total(spec.heals * math.ceil(left / spec.pulse_every) for spec, left in healing)


def _apply(world: World, target: Body, effect: Effect, ticks: int) -> None:
    spec, effects = EFFECTS[effect], target.effects
    if effect not in effects:
        world.emit(Afflicted(target.x, target.y, target.id, target.kind, effect))
    elif spec.adds_up:
        ticks += effects[effect]
    elif spec.pulse_every:
        ticks -= -effects[effect] % spec.pulse_every  # Renewal keeps the beat, so it never delays a pulse.
    effects[effect] = ticks
    if effect is Effect.FROZEN:
        for fire in [other for other in effects if EFFECTS[other].is_fire]:
            del effects[fire]
    if spec.stops_casting and isinstance(target, Caster):
        interrupt(world, target)


def _pulse(world: World, body: Body, effect: Effect) -> None:
    spec = EFFECTS[effect]
    if harm := spec.harm:
        seat = body.afflicted_by.get(effect)
        source = Source(harm.blamed) if seat is None else Source(ActorKind.PLAYER, seat)
        hurt(world, body, Blow(source, harm.cause, harm.points, is_tick=True))
    else:
        heal(world, body, spec.heals)
