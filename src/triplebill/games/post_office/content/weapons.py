"""The five weapons."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.grid import tiles
from triplebill.games.post_office.content.actions import Action
from triplebill.games.post_office.content.projectiles import Projectile


class Weapon(StrEnum):
    HAMMER = "hammer"
    HANDGUN = "handgun"
    SHOTGUN = "shotgun"
    MACHINE_GUN = "machine-gun"
    ROCKET_LAUNCHER = "rocket-launcher"


@dataclass(frozen=True, kw_only=True)
class WeaponSpec:
    name: str
    category: int
    action: Action
    """The button that takes it in hand."""
    damage: int
    reload: int
    """Ticks between attacks."""
    reach: float
    found_on: int = 0
    """The floor on which it usually turns up. With 0, the player begins with it."""
    auto_switch: bool = True
    """Whether it may be put in the player's hand unasked: on being found, or when another runs out."""


@dataclass(frozen=True, kw_only=True)
class MeleeSpec(WeaponSpec):
    arc: float
    """Degrees to either side that a swing covers."""
    knockback: float
    """Pixels a tick."""


@dataclass(frozen=True, kw_only=True)
class GunSpec(WeaponSpec):
    projectile: Projectile
    noise: float
    """How far away it is heard."""
    pellets: int = 1
    spread: float = 0
    """Degrees to either side: across the pellets, or once the trigger has been held for a while."""
    ammo_name: str
    pack: int
    """The rounds in a box of ammunition, and in a weapon that is found."""
    max_ammo: int
    volley: int = 1
    """The shots that a boss fires in a row."""
    volley_gap: int = 1
    """The ticks between those shots."""


# fmt: off
WEAPONS: Mapping[Weapon, MeleeSpec | GunSpec] = {
    Weapon.HAMMER: MeleeSpec(
        name="Hammer", category=0, action=Action.WEAPON_1,
        damage=50, reload=seconds(0.4), reach=tiles(1.4), arc=65, knockback=9,
    ),
    Weapon.HANDGUN: GunSpec(
        name="Handgun", category=1, action=Action.WEAPON_2, projectile=Projectile.BULLET,
        damage=25, reload=seconds(0.3), reach=tiles(12), noise=tiles(9),
        ammo_name="bullets", pack=12, max_ammo=120, volley=4, volley_gap=seconds(0.3),
    ),
    Weapon.SHOTGUN: GunSpec(
        name="Shotgun", category=2, action=Action.WEAPON_3, projectile=Projectile.PELLET,
        damage=30, reload=seconds(0.9), reach=tiles(5.5), noise=tiles(11), pellets=5, spread=11,
        ammo_name="shells", pack=6, max_ammo=30, found_on=2,
    ),
    Weapon.MACHINE_GUN: GunSpec(
        name="Machine gun", category=3, action=Action.WEAPON_4, projectile=Projectile.TRACER,
        damage=25, reload=seconds(0.08), reach=tiles(10), noise=tiles(11), spread=9,
        ammo_name="rounds", pack=30, max_ammo=200, found_on=4, volley=5, volley_gap=seconds(0.1),
    ),
    Weapon.ROCKET_LAUNCHER: GunSpec(
        name="Rocket launcher", category=4, action=Action.WEAPON_5, projectile=Projectile.ROCKET,
        damage=200, reload=seconds(1.5), reach=tiles(14), noise=tiles(12),
        ammo_name="rockets", pack=2, max_ammo=8, found_on=6, auto_switch=False,
    ),
}
# fmt: on
GUNS: Mapping[Weapon, GunSpec] = {kind: spec for kind, spec in WEAPONS.items() if isinstance(spec, GunSpec)}
