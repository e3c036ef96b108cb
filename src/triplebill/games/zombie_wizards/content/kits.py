"""Other ways to begin, which medals unlock. Each gives something and takes something."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from triplebill.games.zombie_wizards.content.relics import Relic
from triplebill.games.zombie_wizards.content.schools import School
from triplebill.games.zombie_wizards.content.weapons import Weapon


class Kit(StrEnum):
    POACHER = "poacher"
    APPRENTICE = "apprentice"
    DOG_WALKER = "dog-walker"


@dataclass(frozen=True, kw_only=True)
class KitSpec:
    """Every kit is in place of the usual potions and shield charges."""

    title: str
    description: str
    relics: tuple[Relic, ...]
    in_hand: Weapon = Weapon.RIFLE
    learnt: tuple[School, ...] = ()


KITS: Mapping[Kit, KitSpec] = {
    Kit.POACHER: KitSpec(
        title="Poacher",
        description="The crossbow and its windlass. No potion or charge.",
        relics=(Relic.WINDLASS,),
        in_hand=Weapon.CROSSBOW,
    ),
    Kit.APPRENTICE: KitSpec(
        title="Apprentice",
        description="Laser, Shielding and the soul jar from the start. No potion or charge.",
        relics=(Relic.SOUL_JAR,),
        learnt=(School.BASIC,),
    ),
    Kit.DOG_WALKER: KitSpec(
        title="Dog walker",
        description="Donny's ball and the squeaky toy. No potion or charge.",
        relics=(Relic.BALL, Relic.SQUEAKY_TOY),
    ),
}
