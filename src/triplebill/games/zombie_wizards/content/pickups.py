"""What a player can walk up to and take."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from triplebill.games.zombie_wizards.content.player import MAX_CHARGES

ORB_RADIUS = 24
ORB_CRACKS = 5
"""The shots that break one."""


class Pickup(StrEnum):
    COIN = "coin"
    MANA = "mana"
    CHARGE = "charge"
    POTION = "potion"
    CHEST = "chest"
    SHRINE = "shrine"


@dataclass(frozen=True, slots=True, kw_only=True)
class PickupSpec:
    drop_weight: int = 0
    """How often a slain wizard drops it, against the others and `NO_DROP_WEIGHT`."""
    is_fixture: bool = False
    """It stands where it is, where other loot rolls and is drawn to a player."""
    reach: float = 22
    points: int = 0
    mana: int = 0
    charges: int = 0
    potions: int = 0
    heals_fully: bool = False
    gives_weapon: bool = False
    """The next that the player lacks, in place of all else. Whoever has them all gets the rest."""


PICKUPS: Mapping[Pickup, PickupSpec] = {
    Pickup.COIN: PickupSpec(drop_weight=7, points=50),
    Pickup.MANA: PickupSpec(drop_weight=3, mana=35),
    Pickup.CHARGE: PickupSpec(drop_weight=1, charges=1),
    Pickup.POTION: PickupSpec(potions=1),
    Pickup.CHEST: PickupSpec(is_fixture=True, reach=64, gives_weapon=True, potions=1, charges=MAX_CHARGES),
    Pickup.SHRINE: PickupSpec(is_fixture=True, reach=64, heals_fully=True),
}
NO_DROP_WEIGHT = 7
