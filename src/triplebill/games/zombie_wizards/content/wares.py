"""What can stand on a pedestal, and what it costs."""

from msgspec import Struct

from triplebill.games.zombie_wizards.content.pickups import Pickup
from triplebill.games.zombie_wizards.content.relics import Relic
from triplebill.games.zombie_wizards.content.schools import School
from triplebill.games.zombie_wizards.content.weapons import Weapon

OFFER_REACH = 52
"""How near a player must stand to a pedestal."""
BLOOD_PRICE = 10
"""The points of health that an altar takes."""


class RelicWare(Struct, frozen=True, tag="relic"):
    relic: Relic


class MasteryWare(Struct, frozen=True, tag="mastery"):
    school: School


class WeaponWare(Struct, frozen=True, tag="weapon"):
    weapon: Weapon


class SupplyWare(Struct, frozen=True, tag="supply"):
    pickup: Pickup


Ware = RelicWare | MasteryWare | WeaponWare | SupplyWare


def price_of(ware: Ware) -> int:
    """In coins, at a shop."""
    match ware:
        case SupplyWare(pickup):
            return 10 if pickup is Pickup.POTION else 6
        case WeaponWare():
            return 20
    return 35
