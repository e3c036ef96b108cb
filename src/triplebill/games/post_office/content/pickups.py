"""What can be picked up, and what each gives."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from triplebill.games.post_office.content.weapons import GUNS, Weapon


class Pickup(StrEnum):
    FIRST_AID = "first-aid"
    ARMOUR = "armour"
    LIFE = "life"
    HANDGUN = "handgun"
    SHOTGUN = "shotgun"
    MACHINE_GUN = "machine-gun"
    ROCKET_LAUNCHER = "rocket-launcher"
    HANDGUN_AMMO = "handgun-ammo"
    SHOTGUN_AMMO = "shotgun-ammo"
    MACHINE_GUN_AMMO = "machine-gun-ammo"
    ROCKET_LAUNCHER_AMMO = "rocket-launcher-ammo"
    RED_KEYCARD = "red-keycard"
    BLUE_KEYCARD = "blue-keycard"
    LOST_PARCEL = "lost-parcel"


@dataclass(frozen=True)
class GivesHealth:
    amount: int


@dataclass(frozen=True)
class GivesArmour:
    amount: int


@dataclass(frozen=True)
class GivesLife:
    amount: int


@dataclass(frozen=True)
class GivesAmmo:
    """One pack of it."""

    gun: Weapon

    @property
    def amount(self) -> int:
        return GUNS[self.gun].pack


@dataclass(frozen=True)
class GivesGun(GivesAmmo):
    """And a pack of its ammunition."""


@dataclass(frozen=True)
class GivesKeycard:
    """To all the players, for the rest of the floor."""

    colour: str
    amount: int = 1


@dataclass(frozen=True)
class GivesParcel:
    """One of those that a job asks for."""

    amount: int = 1


PickupSpec = GivesHealth | GivesArmour | GivesLife | GivesAmmo | GivesKeycard | GivesParcel
"""mypy names each `match` that a new member of this union is missing from."""

PICKUPS: Mapping[Pickup, PickupSpec] = {
    Pickup.FIRST_AID: GivesHealth(35),
    Pickup.ARMOUR: GivesArmour(50),
    Pickup.LIFE: GivesLife(1),
    Pickup.HANDGUN: GivesGun(Weapon.HANDGUN),
    Pickup.SHOTGUN: GivesGun(Weapon.SHOTGUN),
    Pickup.MACHINE_GUN: GivesGun(Weapon.MACHINE_GUN),
    Pickup.ROCKET_LAUNCHER: GivesGun(Weapon.ROCKET_LAUNCHER),
    Pickup.HANDGUN_AMMO: GivesAmmo(Weapon.HANDGUN),
    Pickup.SHOTGUN_AMMO: GivesAmmo(Weapon.SHOTGUN),
    Pickup.MACHINE_GUN_AMMO: GivesAmmo(Weapon.MACHINE_GUN),
    Pickup.ROCKET_LAUNCHER_AMMO: GivesAmmo(Weapon.ROCKET_LAUNCHER),
    Pickup.RED_KEYCARD: GivesKeycard("red"),
    Pickup.BLUE_KEYCARD: GivesKeycard("blue"),
    Pickup.LOST_PARCEL: GivesParcel(),
}
KEYCARDS = [kind for kind, spec in PICKUPS.items() if isinstance(spec, GivesKeycard)]
SUPPLIES = [kind for kind, spec in PICKUPS.items() if not isinstance(spec, GivesKeycard | GivesParcel)]
"""Those that no lock or job depends on."""


def pickup_that(gives: PickupSpec) -> Pickup:
    return next(kind for kind, spec in PICKUPS.items() if spec == gives)
