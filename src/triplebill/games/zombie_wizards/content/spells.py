"""Every spell. Its id is public, and also names its icon and its sound. `rules/spells` has what each does."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import Final

from triplebill.engine.sim.clock import seconds
from triplebill.games.zombie_wizards.content.schools import School

RITE = seconds(5)
"""How long a resurrection takes, on either side."""


class Spell(StrEnum):
    LASER = "laser"
    SHIELDING = "shielding"
    FREEZE = "freeze"
    SLIP = "slip"
    ICE_SHIELD = "ice-shield"
    FIREBALL = "fireball"
    PYRO_SHOT = "pyro-shot"
    FIREWALL = "firewall"
    TELEPORT = "teleport"
    GIANT_STAR = "giant-star"
    DECOY = "decoy"
    VOODOO = "voodoo"
    BLINDNESS = "blindness"
    RESURRECT = "resurrect"
    WALL = "wall"
    QUAKE = "quake"
    HELL = "hell"
    ATTACK = "attack"
    HYDRATE = "hydrate"
    FULL_BLINDNESS = "full-blindness"
    KANEHANEHA = "kanehaneha"
    SUMMON = "summon"
    REGENERATION = "regeneration"


BOLT: Final = None
"""Where a wizard winds up a `Spell | None`, this stands for his ordinary shot."""


@dataclass(frozen=True, slots=True)
class SpellSpec:
    title: str
    school: School | None
    """None for the spells that only the grandmaster knows."""
    does: str = ""
    """What it does for the player, in a few words."""
    mana: int = 0
    cooldown: int = seconds(1)
    """Until the player can cast it again."""
    wind_up: int = seconds(0.8)
    """The warning that a wizard gives."""
    rarity: int = seconds(6)
    """Until any wizard casts it again."""
    routine: bool = False
    """Wizards cast it as a matter of course, and never spend a turn on it."""
    shield: int = 0
    """The points that it absorbs."""


# fmt: off
SPELLS: Mapping[Spell, SpellSpec] = {
    Spell.LASER: SpellSpec("Laser", School.BASIC, "pierces a column", mana=25, routine=True),
    Spell.SHIELDING: SpellSpec(
        "Shielding", School.BASIC, "absorbs 10", mana=50, cooldown=seconds(24), shield=10),

    Spell.FREEZE: SpellSpec("Freeze", School.ICE, "halts them; ice stops shots", mana=25),
    Spell.SLIP: SpellSpec(
        "Slip", School.ICE, "ruins their aim",
        mana=35, cooldown=seconds(4), wind_up=seconds(1.1), rarity=seconds(12)),
    Spell.ICE_SHIELD: SpellSpec(
        "Ice shield", School.ICE, "absorbs 5", mana=20, cooldown=seconds(14), shield=5),

    Spell.FIREBALL: SpellSpec("Fireball", School.FIRE, "burns five at once", mana=25, rarity=seconds(4)),
    Spell.PYRO_SHOT: SpellSpec(
        "Pyro shot", School.FIRE, "a beam, best up close", mana=40, cooldown=seconds(2)),
    Spell.FIREWALL: SpellSpec(
        "Firewall", School.FIRE, "shoot through it", mana=25, cooldown=seconds(4), rarity=seconds(14)),

    Spell.TELEPORT: SpellSpec("Teleport", School.MAGIC, "blinks you to safety", mana=15, routine=True),
    Spell.GIANT_STAR: SpellSpec("Giant star", School.MAGIC, "ploughs through", mana=50, wind_up=seconds(1)),
    Spell.DECOY: SpellSpec(
        "Decoy", School.MAGIC, "draws their fire", mana=35, cooldown=seconds(7), rarity=seconds(9)),

    Spell.VOODOO: SpellSpec(
        "Voodoo", School.DARK, "spreads harm, spares you", mana=60, cooldown=seconds(6), routine=True),
    Spell.BLINDNESS: SpellSpec(
        "Blindness", School.DARK, "silences the back rows",
        mana=35, cooldown=seconds(6), wind_up=seconds(1.2), rarity=seconds(20)),
    Spell.RESURRECT: SpellSpec(
        "Resurrect", School.DARK, "raises an ally", mana=45, wind_up=RITE, rarity=seconds(9)),

    Spell.WALL: SpellSpec(
        "Wall", School.EARTH, "cover to shoot through", mana=20, cooldown=seconds(2), rarity=seconds(3)),
    Spell.QUAKE: SpellSpec(
        "Quake", School.EARTH, "breaks casts and walls", mana=45, cooldown=seconds(3), rarity=seconds(7)),
    Spell.HELL: SpellSpec(
        "Hell", School.EARTH, "swallows up to three", mana=90, cooldown=seconds(8), rarity=seconds(9)),

    Spell.ATTACK: SpellSpec("ATTACK!", School.WATER, "throws a hungry fish", mana=20, rarity=seconds(4)),
    Spell.HYDRATE: SpellSpec(
        "Hydrate", School.WATER, "washes them back", mana=40, cooldown=seconds(3), rarity=seconds(10)),

    Spell.FULL_BLINDNESS: SpellSpec("Full blindness", None, wind_up=seconds(1.2)),
    Spell.KANEHANEHA: SpellSpec("Kanehaneha!", None, wind_up=seconds(0.5)),
    Spell.SUMMON: SpellSpec("Summon", None, wind_up=seconds(1)),
    Spell.REGENERATION: SpellSpec("Regeneration", None),
}
# fmt: on


@cache
def spells_of(school: School) -> tuple[Spell, ...]:
    """In the order of their buttons."""
    return tuple(spell for spell, spec in SPELLS.items() if spec.school is school)
