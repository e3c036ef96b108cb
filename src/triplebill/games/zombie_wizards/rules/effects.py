"""Conditions that last a while: burns, ice, a clinging fish, a potion at work."""

from dataclasses import dataclass

from triplebill.engine.sim.clock import seconds
from triplebill.games.zombie_wizards.rules.events import Afflicted
from triplebill.games.zombie_wizards.rules.harm import Blow, heal, hurt, interrupt
from triplebill.games.zombie_wizards.rules.world import Body, Caster, Grandmaster, World

THAWED = seconds(2)
_SHRUGGED_OFF = seconds(0.8)
_HOLDS = ("frozen", "frostbite", "blind", "slipping")
_FLAMES = ("burning", "singed")
_ICE = ("frozen", "frostbite")


@dataclass(frozen=True)
class Pulse:
    every: int
    damage: int
    """Negative heals."""
    blamed: str = ""
    """The source of its damage, when the player suffers it."""


PULSES = {
    "burning": Pulse(seconds(1), 2, "fire-wizard"),
    "singed": Pulse(seconds(1), 1, "fire-wizard"),
    "frostbite": Pulse(seconds(1), 1, "ice-wizard"),
    "fish": Pulse(seconds(1 / 6), 1, "water-wizard"),
    "mending": Pulse(seconds(1), -1),
}


def afflict(world: World, target: Body, effects: tuple[tuple[str, int], ...]) -> None:
    """Starts or renews some effects. Ice puts out fire, and spares whoever is frozen or just thawed."""
    now = target.effects
    was_frozen = "frozen" in now
    for name, ticks in effects:
        if target.health <= 0 or target.kind == "donny":
            return
        if (name in _ICE and (was_frozen or "thawed" in now)) or (name in _FLAMES and was_frozen):
            continue
        if isinstance(target, Grandmaster) and name in _HOLDS:
            ticks = _SHRUGGED_OFF
        if name not in now:
            world.emit(Afflicted(target.x, target.y, target.id, name))
        elif name in PULSES:
            ticks -= -now[name] % PULSES[name].every  # Renewal keeps the beat, so it never delays a pulse.
        now[name] = ticks
        if name == "frozen":
            for flame in _FLAMES:
                now.pop(flame, None)
        if name in ("frozen", "blind") and isinstance(target, Caster):
            interrupt(world, target)


def wear_off(world: World, body: Body) -> None:
    """One tick of everything that the body is under."""
    effects = body.effects
    for name in sorted(effects):
        left = effects[name] = effects[name] - 1
        if (pulse := PULSES.get(name)) and left % pulse.every == 0:
            if pulse.damage < 0:
                heal(world, body, -pulse.damage, name)
            else:
                source = pulse.blamed if body.friendly else "player"
                hurt(world, body, Blow(source, name, pulse.damage, tick=True))
        if left <= 0:
            del effects[name]
            if name == "frozen":
                effects["thawed"] = THAWED
