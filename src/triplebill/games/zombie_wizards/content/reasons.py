"""Why someone was hurt, why a button did nothing, and why a fight was lost."""

from enum import StrEnum


class Cause(StrEnum):
    """These ids are public, as the `cause` of a `damage` event."""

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
    FREEZE = "freeze"
    FROSTBITE = "frostbite"
    FIREBALL = "fireball"
    PYRO_SHOT = "pyro-shot"
    BURNING = "burning"
    SINGED = "singed"
    GIANT_STAR = "giant-star"
    VOODOO = "voodoo"
    BACKLASH = "backlash"
    HEX = "hex"
    QUAKE = "quake"
    STONE = "stone"
    HELL = "hell"
    FISH = "fish"
    WAVE = "wave"
    KANEHANEHA = "kanehaneha"
    SPIKES = "spikes"
    BITE = "bite"


class Refusal(StrEnum):
    NOT_READY = "not-ready"
    NO_MANA = "no-mana"
    NO_POTIONS = "no-potions"
    NO_CHARGES = "no-charges"
    NO_CORPSES = "no-corpses"
    NOT_HURT = "not-hurt"
    ALREADY_MENDING = "already-mending"
    ALREADY_SHIELDED = "already-shielded"
    NO_DANGER = "no-danger"


class Defeat(StrEnum):
    SLAIN = "slain"
    OVERRUN = "overrun"
    DONNY_FAINTED = "donny-fainted"
