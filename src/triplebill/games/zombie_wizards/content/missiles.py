"""Every kind of shot. A player's ordinary shot is a bullet, and a wizard's is a bolt."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from triplebill.engine.sim.clock import seconds
from triplebill.games.zombie_wizards.content.effects import BURN, CLINGING_FISH, SOAK, Afflictions, Effect
from triplebill.games.zombie_wizards.content.reasons import Cause
from triplebill.games.zombie_wizards.content.units import per_second


class Missile(StrEnum):
    BULLET = "bullet"
    ICE_BULLET = "ice-bullet"
    FIRE_BULLET = "fire-bullet"
    MAGIC_BULLET = "magic-bullet"
    DARK_BULLET = "dark-bullet"
    EARTH_BULLET = "earth-bullet"
    WATER_BULLET = "water-bullet"
    LASER = "laser"
    ICE_BOLT = "ice-bolt"
    FIRE_BOLT = "fire-bolt"
    MAGIC_BOLT = "magic-bolt"
    DARK_BOLT = "dark-bolt"
    EARTH_BOLT = "earth-bolt"
    WATER_BOLT = "water-bolt"
    THRALL_BOLT = "thrall-bolt"
    SKULL = "skull"
    BONE = "bone"
    PLAYER_FREEZE = "player-freeze"
    WIZARD_FREEZE = "wizard-freeze"
    PLAYER_FIREBALL = "player-fireball"
    WIZARD_FIREBALL = "wizard-fireball"
    PLAYER_STAR = "player-star"
    WIZARD_STAR = "wizard-star"
    PLAYER_FISH = "player-fish"
    WIZARD_FISH = "wizard-fish"


@dataclass(frozen=True, slots=True)
class MissileSpec:
    cause: Cause
    speed: float
    damage: int = 0
    """In points."""
    radius: float = 7
    effects: Afflictions = field(default_factory=dict)
    ordinary: bool = False
    """Whether it is a side's basic shot, which a firewall kindles, water quenches and an orb cracks under."""
    pierces: int = 0
    """How many bodies it goes through."""
    homing: float = 0
    """Degrees a tick."""
    burst: float = 0
    """Its effects reach the nearest five within this distance of where it ends."""
    lobbed: bool = False
    """It passes over blocks, and a wizard's lands where its target stood."""
    flops: bool = False
    """A miss stays on the floor, and bites."""
    cursed: bool = False
    """It hurts wizards too, and mirrors and fresh shields send it back."""
    drains: int = 0
    """The mana that a hit gives."""
    quenches: bool = False
    breaks_shields: bool = False
    breaks_blocks: bool = False
    ploughs: bool = False
    """It goes on through the blocks that it meets."""


# fmt: off
MISSILES: Mapping[Missile, MissileSpec] = {
    Missile.BULLET: MissileSpec(Cause.BULLET, per_second(980), damage=5, ordinary=True),
    Missile.ICE_BULLET: MissileSpec(
        Cause.ICE_BULLET, per_second(900), damage=6, ordinary=True, effects={Effect.CHILLED: seconds(3)}),
    Missile.FIRE_BULLET: MissileSpec(
        Cause.FIRE_BULLET, per_second(980), damage=4, ordinary=True, effects=BURN),
    Missile.MAGIC_BULLET: MissileSpec(
        Cause.MAGIC_BULLET, per_second(860), damage=4, ordinary=True, homing=2.6),
    Missile.DARK_BULLET: MissileSpec(
        Cause.DARK_BULLET, per_second(800), damage=6, ordinary=True, drains=3,
        effects={Effect.CURSED: seconds(4)}),
    Missile.EARTH_BULLET: MissileSpec(
        Cause.EARTH_BULLET, per_second(560), damage=8, radius=9, ordinary=True,
        breaks_shields=True, breaks_blocks=True),
    Missile.WATER_BULLET: MissileSpec(
        Cause.WATER_BULLET, per_second(900), damage=7, radius=9, ordinary=True, quenches=True, effects=SOAK),

    Missile.LASER: MissileSpec(Cause.LASER, per_second(330), damage=5, ordinary=True),
    Missile.ICE_BOLT: MissileSpec(
        Cause.ICE_BOLT, per_second(290), damage=5, ordinary=True, effects={Effect.FROZEN: seconds(1)}),
    Missile.FIRE_BOLT: MissileSpec(Cause.FIRE_BOLT, per_second(290), damage=5, ordinary=True, effects=BURN),
    Missile.MAGIC_BOLT: MissileSpec(Cause.MAGIC_BOLT, per_second(330), damage=5, ordinary=True),
    Missile.DARK_BOLT: MissileSpec(
        Cause.DARK_BOLT, per_second(300), damage=6, radius=9, ordinary=True, cursed=True),
    Missile.EARTH_BOLT: MissileSpec(Cause.EARTH_BOLT, per_second(320), damage=7, radius=10, ordinary=True),
    Missile.WATER_BOLT: MissileSpec(Cause.WATER_BOLT, per_second(360), damage=7, ordinary=True),
    Missile.THRALL_BOLT: MissileSpec(Cause.THRALL_BOLT, per_second(700), damage=6, homing=2),
    Missile.SKULL: MissileSpec(Cause.SKULL, per_second(390), damage=6, radius=10, ordinary=True),

    Missile.BONE: MissileSpec(Cause.BONE, per_second(520), damage=8, radius=10),
    Missile.PLAYER_FREEZE: MissileSpec(
        Cause.FREEZE, per_second(700), radius=14, lobbed=True, burst=130,
        effects={Effect.FROZEN: seconds(2), Effect.FROSTBITE: seconds(2)}),
    Missile.WIZARD_FREEZE: MissileSpec(
        Cause.FREEZE, per_second(260), radius=14, lobbed=True, burst=70,
        effects={Effect.FROZEN: seconds(1), Effect.FROSTBITE: seconds(1)}),
    Missile.PLAYER_FIREBALL: MissileSpec(
        Cause.FIREBALL, per_second(620), radius=16, lobbed=True, burst=170, effects=BURN),
    Missile.WIZARD_FIREBALL: MissileSpec(
        Cause.FIREBALL, per_second(250), radius=16, lobbed=True, burst=80, effects=BURN),
    Missile.PLAYER_STAR: MissileSpec(
        Cause.GIANT_STAR, per_second(380), damage=15, radius=56, pierces=99,
        breaks_blocks=True, ploughs=True),
    Missile.WIZARD_STAR: MissileSpec(
        Cause.GIANT_STAR, per_second(190), damage=8, radius=46, breaks_blocks=True, ploughs=True),
    Missile.PLAYER_FISH: MissileSpec(
        Cause.FISH, per_second(560), radius=14, lobbed=True, flops=True, effects=CLINGING_FISH),
    Missile.WIZARD_FISH: MissileSpec(
        Cause.FISH, per_second(300), radius=12, lobbed=True, flops=True, effects=CLINGING_FISH),
}
# fmt: on
