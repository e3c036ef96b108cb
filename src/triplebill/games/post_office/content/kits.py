"""Other ways to begin, which medals unlock. Each gives something and takes something."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from triplebill.games.post_office.content.perks import Perk
from triplebill.games.post_office.content.weapons import Weapon


class Kit(StrEnum):
    HANDYMAN = "handyman"
    BAILIFF = "bailiff"
    SHOP_STEWARD = "shop-steward"


@dataclass(frozen=True, kw_only=True)
class KitSpec:
    title: str
    description: str
    perks: tuple[Perk, ...]
    in_hand: Weapon = Weapon.HANDGUN
    ammo: Mapping[Weapon, int] = field(default_factory=dict)
    """In place of the usual."""
    lives_fewer: int = 0


KITS: Mapping[Kit, KitSpec] = {
    Kit.HANDYMAN: KitSpec(
        title="Handyman",
        description="A hammer that flies, and bats shots back. No bullets.",
        perks=(Perk.BOOMERANG, Perk.RETURN_TO_SENDER),
        in_hand=Weapon.HAMMER,
        ammo={Weapon.HANDGUN: 0},
    ),
    Kit.BAILIFF: KitSpec(
        title="Bailiff",
        description="A shotgun that stuns, with 12 shells. One life fewer.",
        perks=(Perk.EXPRESS,),
        in_hand=Weapon.SHOTGUN,
        ammo={Weapon.SHOTGUN: 12},
        lives_fewer=1,
    ),
    Kit.SHOP_STEWARD: KitSpec(
        title="Shop steward",
        description="The staff fight for you, and the map shows secrets. One life fewer.",
        perks=(Perk.UNION_REP, Perk.FORWARDING_ADDRESS),
        lives_fewer=1,
    ),
}
