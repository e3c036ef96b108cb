"""How each kind of thing looks, sounds and feels: the half of its row that the rules have no use for."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from triplebill.engine.draw.particles import Burst
from triplebill.games.zombie_wizards.content.blocks import BlockKind
from triplebill.games.zombie_wizards.content.effects import Effect
from triplebill.games.zombie_wizards.content.missiles import Missile
from triplebill.games.zombie_wizards.content.pickups import PICKUPS, Pickup
from triplebill.games.zombie_wizards.content.reasons import Refusal
from triplebill.games.zombie_wizards.content.schools import School
from triplebill.games.zombie_wizards.content.zones import ZoneKind
from triplebill.games.zombie_wizards.view import bursts
from triplebill.games.zombie_wizards.view.palette import FORBIDDEN, MANA, SCHOOL_COLOURS


@dataclass(frozen=True, slots=True)
class SchoolLook:
    colour: int
    debris: Burst
    shot_sound: str | None


SCHOOL_LOOKS: Mapping[School | None, SchoolLook] = {
    School.BASIC: SchoolLook(SCHOOL_COLOURS[School.BASIC], bursts.SPARKS, None),
    School.ICE: SchoolLook(SCHOOL_COLOURS[School.ICE], bursts.SHARDS, "ice-bolt"),
    School.FIRE: SchoolLook(SCHOOL_COLOURS[School.FIRE], bursts.CINDERS, "fire-bolt"),
    School.MAGIC: SchoolLook(SCHOOL_COLOURS[School.MAGIC], bursts.GLITTER, "magic-bolt"),
    School.DARK: SchoolLook(SCHOOL_COLOURS[School.DARK], bursts.GLOOM, "dark-bolt"),
    School.EARTH: SchoolLook(SCHOOL_COLOURS[School.EARTH], bursts.RUBBLE, "earth-bolt"),
    School.WATER: SchoolLook(SCHOOL_COLOURS[School.WATER], bursts.SPRAY, "water-bolt"),
    None: SchoolLook(FORBIDDEN, bursts.SPARKS, "forbidden-bolt"),
}
"""None is the grandmaster's own magic."""


@dataclass(frozen=True, slots=True)
class MissileLook:
    sprite: str
    school: School | None
    """Whose colour, debris and sound it has."""
    points_ahead: bool = True
    tint: int | None = None
    """Tells a player's from a wizard's that has the same sprite."""


MISSILE_LOOKS: Mapping[Missile, MissileLook] = {
    Missile.BULLET: MissileLook("bullet", School.BASIC),
    Missile.ICE_BULLET: MissileLook("ice-bullet", School.ICE),
    Missile.FIRE_BULLET: MissileLook("fire-bullet", School.FIRE),
    Missile.MAGIC_BULLET: MissileLook("magic-bullet", School.MAGIC),
    Missile.DARK_BULLET: MissileLook("dark-bullet", School.DARK),
    Missile.EARTH_BULLET: MissileLook("earth-bullet", School.EARTH),
    Missile.WATER_BULLET: MissileLook("water-bullet", School.WATER),
    Missile.LASER: MissileLook("laser", School.BASIC),
    Missile.ICE_BOLT: MissileLook("ice-bolt", School.ICE),
    Missile.FIRE_BOLT: MissileLook("fire-bolt", School.FIRE),
    Missile.MAGIC_BOLT: MissileLook("magic-bolt", School.MAGIC),
    Missile.DARK_BOLT: MissileLook("dark-bolt", School.DARK),
    Missile.EARTH_BOLT: MissileLook("earth-bolt", School.EARTH),
    Missile.WATER_BOLT: MissileLook("water-bolt", School.WATER),
    Missile.THRALL_BOLT: MissileLook("thrall-bolt", School.DARK),
    Missile.SKULL: MissileLook("skull", None),
    Missile.BONE: MissileLook("flung-bone", School.BASIC),
    Missile.PLAYER_FREEZE: MissileLook("freeze", School.ICE),
    Missile.WIZARD_FREEZE: MissileLook("freeze", School.ICE),
    Missile.PLAYER_FIREBALL: MissileLook("fireball", School.FIRE),
    Missile.WIZARD_FIREBALL: MissileLook("fireball", School.FIRE),
    Missile.PLAYER_STAR: MissileLook("giant-star", School.MAGIC, points_ahead=False, tint=MANA),
    Missile.WIZARD_STAR: MissileLook("giant-star", School.MAGIC, points_ahead=False),
    Missile.PLAYER_FISH: MissileLook("fish", School.WATER),
    Missile.WIZARD_FISH: MissileLook("fish", School.WATER),
}


class Badge(NamedTuple):
    sprite: str
    scale: float = 0.44


_FIRE, _ICE = Badge("emblem-fire", scale=0.6), Badge("emblem-ice", scale=0.6)
BADGES: Mapping[Effect, Badge | None] = {
    Effect.BURNING: _FIRE,
    Effect.SINGED: _FIRE,
    Effect.FROZEN: _ICE,
    Effect.FROSTBITE: None,
    Effect.THAWED: None,
    Effect.CHILLED: _ICE,
    Effect.WET: Badge("emblem-water", scale=0.6),
    Effect.CURSED: Badge("emblem-dark", scale=0.6),
    Effect.MIRED: Badge("emblem-earth", scale=0.6),
    Effect.REACTED: None,
    Effect.BRITTLE: None,
    Effect.HASTY: Badge("relic-powder-horn"),
    Effect.SLIPPING: Badge("icon-slip"),
    Effect.BLIND: Badge("icon-blindness"),
    Effect.DARKNESS: Badge("icon-blindness"),
    Effect.VOODOO: Badge("icon-voodoo"),
    Effect.BOUND: Badge("icon-voodoo"),
    Effect.FISH: Badge("icon-attack"),
    Effect.MENDING: Badge("icon-regeneration"),
    Effect.SAFE: None,
    Effect.DASHING: None,
    Effect.PARRYING: None,
    Effect.FADING: None,
}
"""What shows beside a health bar."""
CRIES = {
    Effect.FROZEN: "Frozen!",
    Effect.BURNING: "On fire!",
    Effect.SLIPPING: "Slippery!",
    Effect.FISH: "Fish! Dash!",
}
"""What floats up from a player as an effect begins."""


@dataclass(frozen=True, slots=True)
class BlockLook:
    whole: str
    cracked: str
    debris: Burst = bursts.RUBBLE
    stretch: float = 1
    glints: bool = False


BLOCK_LOOKS: Mapping[BlockKind, BlockLook] = {
    BlockKind.COVER: BlockLook("brick-whole", "brick-cracked", stretch=1.17),
    BlockKind.URN: BlockLook("urn", "urn"),
    BlockKind.KEG: BlockLook("keg", "keg", bursts.DUST),
    BlockKind.MIRROR: BlockLook("mirror", "mirror", bursts.SHARDS, glints=True),
    BlockKind.PLAYER_WALL: BlockLook("rock-wall-whole", "rock-wall-cracked", stretch=1.4),
    BlockKind.WIZARD_WALL: BlockLook("rock-wall-whole", "rock-wall-cracked", stretch=0.92),
}


@dataclass(frozen=True, slots=True)
class Feel:
    """What the screen and speakers do at one moment."""

    sound: str | None = None
    volume: float = 1
    bursts: tuple[Burst, ...] = ()
    ring: float = 0
    """The radius that a ring of light spreads to."""
    shake: float = 0
    """Pixels."""
    hit_stop: int = 0
    """Ticks."""


class PickupLook(NamedTuple):
    words: str
    feel: Feel


_PICKED_UP, _PRIZE = Feel("pickup"), Feel("fanfare", bursts=(bursts.STARS,))
PICKUP_LOOKS: Mapping[Pickup, PickupLook] = {
    Pickup.COIN: PickupLook(f"+{PICKUPS[Pickup.COIN].points}", Feel("coin")),
    Pickup.MANA: PickupLook("Mana", _PICKED_UP),
    Pickup.CHARGE: PickupLook("Shield charge", _PICKED_UP),
    Pickup.POTION: PickupLook("Potion", _PICKED_UP),
    Pickup.PURSE: PickupLook(f"{PICKUPS[Pickup.PURSE].coins} coins", Feel("coin", bursts=(bursts.GLITTER,))),
    Pickup.PAW_PRINT: PickupLook("", Feel("bark", volume=0.35, bursts=(bursts.DUST,), ring=50)),
    Pickup.CHEST: PickupLook("", _PRIZE),
    Pickup.SHRINE: PickupLook("", _PRIZE),
}

_PIT_OPENS = Feel("gape", bursts=(bursts.RUBBLE, bursts.DUST), shake=9)
ERUPTIONS: Mapping[ZoneKind, Feel] = {
    ZoneKind.PLAYER_PYRO_SHOT: Feel("roar", shake=2),
    ZoneKind.WIZARD_PYRO_SHOT: Feel("roar", shake=2),
    ZoneKind.HEX: Feel("backlash"),
    ZoneKind.STONE: Feel("crumble", bursts=(bursts.RUBBLE, bursts.DUST), shake=7),
    ZoneKind.PLAYER_PIT: _PIT_OPENS,
    ZoneKind.WIZARD_PIT: _PIT_OPENS,
    ZoneKind.KANEHANEHA: Feel("blast", shake=14),
    ZoneKind.SPIKES: Feel("spikes"),
    ZoneKind.WARNING_SHOT: Feel("blast", shake=14),
    ZoneKind.PLAYER_STONE: Feel("crumble", bursts=(bursts.RUBBLE, bursts.DUST), shake=4),
    ZoneKind.BLAST: Feel("boom", bursts=(bursts.CINDERS, bursts.CINDERS, bursts.RUBBLE), ring=160, shake=9),
}
"""For the zones that do more than appear when their warning ends."""

REFUSALS: Mapping[Refusal, str] = {
    Refusal.NOT_READY: "Not ready",
    Refusal.NO_MANA: "Not enough mana",
    Refusal.NO_POTIONS: "No potions",
    Refusal.NO_CHARGES: "No charges",
    Refusal.NO_CORPSES: "Nobody to raise",
    Refusal.NOT_HURT: "Not hurt",
    Refusal.ALREADY_MENDING: "Already healing",
    Refusal.ALREADY_SHIELDED: "Already shielded",
    Refusal.NO_DANGER: "No danger here",
    Refusal.NO_COINS: "Not enough coins",
    Refusal.TOO_WEAK: "Not enough health",
    Refusal.NO_ROOM: "You cannot carry more",
}
