"""The table of spells. A spell's name is also that of its icon and its sound."""

from collections.abc import Callable
from dataclasses import dataclass

from triplebill.games.zombie_wizards.rules.events import Cast
from triplebill.games.zombie_wizards.rules.spells import (
    basic,
    dark,
    earth,
    fire,
    forbidden,
    ice,
    magic,
    water,
)
from triplebill.games.zombie_wizards.rules.world import Body, World


@dataclass(frozen=True)
class Spell:
    title: str
    school: str
    work: Callable[[World, Body], None]
    does: str = ""
    """What it does for the player, in a few words."""
    mana: int = 0
    recovery: float = 1
    """Seconds until the player can cast it again."""
    wind_up: float = 0.8
    """Seconds of warning that a wizard gives."""
    rarity: float = 6
    """Seconds before any wizard casts it again. At 0, they never choose it: it has its own cue."""


# fmt: off
SPELLS = {
    "laser": Spell("Laser", "basic", basic.laser, "pierces a column", mana=25, rarity=0),
    "shielding": Spell("Shielding", "basic", basic.shielding, "absorbs 10", mana=50, recovery=12),
    "freeze": Spell("Freeze", "ice", ice.freeze, "halts the march", mana=25),
    "slip": Spell("Slip", "ice", ice.slip, "ruins their aim", mana=35, recovery=4, wind_up=1.1, rarity=12),
    "ice-shield": Spell("Ice shield", "ice", ice.ice_shield, "absorbs 5", mana=20, recovery=8),
    "fireball": Spell("Fireball", "fire", fire.fireball, "burns five at once", mana=25, rarity=4),
    "pyro-shot": Spell("Pyro shot", "fire", fire.pyro_shot, "a beam, best up close", mana=40, recovery=2),
    "firewall": Spell("Firewall", "fire", fire.firewall, "shoot through it", mana=25, recovery=4, rarity=14),
    "teleport": Spell("Teleport", "magic", magic.teleport, "blinks you to safety", mana=15, rarity=0),
    "giant-star": Spell("Giant star", "magic", magic.giant_star, "ploughs through", mana=50, wind_up=1),
    "decoy": Spell("Decoy", "magic", magic.decoy, "draws their fire", mana=35, recovery=7, rarity=9),
    "voodoo": Spell("Voodoo", "dark", dark.voodoo, "spreads harm, spares you", mana=60, recovery=6, rarity=0),
    "blindness": Spell("Blindness", "dark", dark.blindness, "silences the back rows",
                       mana=35, recovery=6, wind_up=1.2, rarity=20),
    "resurrect": Spell("Resurrect", "dark", dark.resurrect, "raises an ally",
                       mana=45, wind_up=dark.RITE, rarity=18),
    "wall": Spell("Wall", "earth", earth.wall, "cover to shoot through", mana=20, recovery=2, rarity=3),
    "quake": Spell("Quake", "earth", earth.quake, "breaks casts and walls", mana=45, recovery=3, rarity=7),
    "hell": Spell("Hell", "earth", earth.hell, "swallows up to three", mana=90, recovery=8, rarity=9),
    "attack": Spell("ATTACK!", "water", water.attack, "throws a hungry fish", mana=20, rarity=4),
    "hydrate": Spell("Hydrate", "water", water.hydrate, "washes them back", mana=40, recovery=3, rarity=10),
    "full-blindness": Spell("Full blindness", "forbidden", forbidden.full_blindness, wind_up=1.2),
    "kanehaneha": Spell("Kanehaneha!", "forbidden", forbidden.kanehaneha, wind_up=0.5),
    "summon": Spell("Summon", "forbidden", forbidden.summon, wind_up=1),
    "regeneration": Spell("Regeneration", "forbidden", forbidden.regeneration),
}
# fmt: on


def spells_of(school: str) -> list[str]:
    """In the order of their buttons."""
    return [name for name, spell in SPELLS.items() if spell.school == school]


def cast(world: World, caster: Body, spell: str) -> None:
    world.emit(Cast(caster.x, caster.y, caster.id, caster.kind, spell))
    SPELLS[spell].work(world, caster)
