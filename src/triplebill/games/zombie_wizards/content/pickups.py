"""What a player can walk up to and take."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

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
    PURSE = "purse"
    PAW_PRINT = "paw-print"


@dataclass(frozen=True, slots=True, kw_only=True)
class PickupSpec:
    drop_weight: int = 0
    """How often a slain wizard drops it, against the others and `NO_DROP_WEIGHT`."""
    is_fixture: bool = False
    """It stands where it is, where other loot rolls and is drawn to a player."""
    reach: float = 22
    points: int = 0
    coins: int = 0
    mana: int = 0
    charges: int = 0
    potions: int = 0
    heals_fully: bool = False
    is_never_wasted: bool = False
    """Any other that is of no use is worth a coin."""


PICKUPS: Mapping[Pickup, PickupSpec] = {
    Pickup.COIN: PickupSpec(drop_weight=7, points=50, coins=1),
    Pickup.PURSE: PickupSpec(points=250, coins=5),
    Pickup.PAW_PRINT: PickupSpec(is_fixture=True, reach=40, is_never_wasted=True),
    Pickup.MANA: PickupSpec(drop_weight=2, mana=25),
    Pickup.CHARGE: PickupSpec(drop_weight=1, charges=1),
    Pickup.POTION: PickupSpec(potions=1),
    Pickup.CHEST: PickupSpec(is_fixture=True, reach=64, charges=1, is_never_wasted=True),
    Pickup.SHRINE: PickupSpec(is_fixture=True, reach=64, heals_fully=True),
}
NO_DROP_WEIGHT = 18
