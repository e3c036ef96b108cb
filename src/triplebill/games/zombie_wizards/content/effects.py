"""Conditions that last a while: burns, ice, a clinging fish, a potion at work."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from triplebill.engine.sim.clock import seconds
from triplebill.games.zombie_wizards.content.actors import ActorKind
from triplebill.games.zombie_wizards.content.reasons import Cause

BRITTLE_FOR = seconds(2.1)


class Effect(StrEnum):
    BURNING = "burning"
    SINGED = "singed"
    """The lesser burn, from a shot that crossed a firewall."""
    FROZEN = "frozen"
    FROSTBITE = "frostbite"
    THAWED = "thawed"
    """Cannot be frozen again yet."""
    CHILLED = "chilled"
    """Winds up at half speed."""
    WET = "wet"
    CURSED = "cursed"
    """These two do nothing until another school reacts with them."""
    REACTED = "reacted"
    """Cannot react again yet."""
    MIRED = "mired"
    """Holds up the march, as ice does, but is no proof against anything."""
    BRITTLE = "brittle"
    """A master's Freeze, which bursts as it thaws."""
    HASTY = "hasty"
    """Reloads faster."""
    SLIPPING = "slipping"
    BLIND = "blind"
    DARKNESS = "darkness"
    """The grandmaster's full blindness."""
    VOODOO = "voodoo"
    """A player's own, which spreads their damage and spares them backlash."""
    BOUND = "bound"
    """Shows a player which wizards will lash back."""
    FISH = "fish"
    MENDING = "mending"
    SAFE = "safe"
    """Proof against hits, but not against ticks."""
    DASHING = "dashing"
    PARRYING = "parrying"
    """A shield so fresh that it sends a dark bolt back."""
    FADING = "fading"
    """An ally or a decoy is gone when this runs out."""


@dataclass(frozen=True, slots=True)
class Harm:
    points: int
    cause: Cause
    blamed: ActorKind
    """The source of the damage, unless a player brought it on."""


@dataclass(frozen=True, slots=True)
class EffectSpec:
    pulse_every: int = 0
    """Ticks between one harm or heal and the next."""
    harm: Harm | None = None
    heals: int = 0
    """Points a pulse."""
    adds_up: bool = False
    """A second dose lasts on after the first, where any other effect only starts again."""
    is_fire: bool = False
    is_ice: bool = False
    hinders: bool = False
    """The grandmaster and his lieutenants are soon rid of these."""
    stops_casting: bool = False
    outlasts_fight: bool = False


EFFECTS: Mapping[Effect, EffectSpec] = {
    Effect.BURNING: EffectSpec(
        pulse_every=seconds(1), harm=Harm(2, Cause.BURNING, ActorKind.FIRE_WIZARD), is_fire=True
    ),
    Effect.SINGED: EffectSpec(
        pulse_every=seconds(1), harm=Harm(1, Cause.SINGED, ActorKind.FIRE_WIZARD), is_fire=True
    ),
    Effect.FROZEN: EffectSpec(is_ice=True, hinders=True, stops_casting=True),
    Effect.FROSTBITE: EffectSpec(
        pulse_every=seconds(1), harm=Harm(1, Cause.FROSTBITE, ActorKind.ICE_WIZARD), is_ice=True, hinders=True
    ),
    Effect.THAWED: EffectSpec(),
    Effect.CHILLED: EffectSpec(),
    Effect.WET: EffectSpec(),
    Effect.CURSED: EffectSpec(),
    Effect.REACTED: EffectSpec(),
    Effect.MIRED: EffectSpec(hinders=True),
    Effect.BRITTLE: EffectSpec(pulse_every=BRITTLE_FOR, harm=Harm(10, Cause.ICE_BURST, ActorKind.ICE_WIZARD)),
    Effect.HASTY: EffectSpec(),
    Effect.SLIPPING: EffectSpec(hinders=True),
    Effect.BLIND: EffectSpec(hinders=True, stops_casting=True),
    Effect.DARKNESS: EffectSpec(),
    Effect.VOODOO: EffectSpec(),
    Effect.BOUND: EffectSpec(),
    Effect.FISH: EffectSpec(pulse_every=seconds(1 / 6), harm=Harm(1, Cause.FISH, ActorKind.WATER_WIZARD)),
    Effect.MENDING: EffectSpec(pulse_every=seconds(1), heals=1, adds_up=True, outlasts_fight=True),
    Effect.SAFE: EffectSpec(),
    Effect.DASHING: EffectSpec(),
    Effect.PARRYING: EffectSpec(),
    Effect.FADING: EffectSpec(),
}

Afflictions = Mapping[Effect, int]
"""Effects to be put on someone, each for so many ticks."""
BURN: Afflictions = {Effect.BURNING: seconds(3)}
SINGE: Afflictions = {Effect.SINGED: seconds(3)}
SOAK: Afflictions = {Effect.WET: seconds(5)}
CLINGING_FISH: Afflictions = {Effect.FISH: seconds(3)}
