"""What Dan fights with, and what flies across a room."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from enum import StrEnum

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.grid import tiles
from triplebill.games.before_the_sun.content.foes import FOES, FoeKind
from triplebill.games.before_the_sun.content.noises import NoiseKind
from triplebill.games.before_the_sun.content.power_ups import PowerUp


class Weapon(StrEnum):
    SHOVE = "shove"
    COSH = "cosh"
    POKER = "poker"
    CATAPULT = "catapult"


@dataclass(frozen=True)
class WeaponSpec:
    needs: PowerUp | None
    reach: float
    stuns: int
    against_police: int = 0
    against_ghosts: int = 0

    def damage_to(self, kind: FoeKind) -> int:
        """Nothing does the household any lasting harm."""
        if FOES[kind].is_ghost:
            return self.against_ghosts
        return self.against_police if kind is FoeKind.POLICE else 0


WEAPONS: Mapping[Weapon, WeaponSpec] = {
    Weapon.SHOVE: WeaponSpec(needs=None, reach=tiles(1.25), stuns=seconds(1.6)),
    Weapon.COSH: WeaponSpec(
        needs=PowerUp.COSH, reach=tiles(1.3), stuns=seconds(2.4), against_police=2, against_ghosts=1
    ),
    Weapon.POKER: WeaponSpec(
        needs=PowerUp.POKER, reach=tiles(1.45), stuns=seconds(2), against_police=1, against_ghosts=2
    ),
    Weapon.CATAPULT: WeaponSpec(
        needs=PowerUp.CATAPULT, reach=tiles(9), stuns=seconds(1.6), against_police=1, against_ghosts=1
    ),
}
_FOR_GHOSTS, _FOR_OTHERS = (Weapon.POKER, Weapon.COSH), (Weapon.COSH, Weapon.POKER)


def best_weapon(power_ups: Collection[PowerUp], against: FoeKind | None = None) -> Weapon:
    """For close quarters."""
    preferred = _FOR_GHOSTS if against and FOES[against].is_ghost else _FOR_OTHERS
    return next((weapon for weapon in preferred if WEAPONS[weapon].needs in power_ups), Weapon.SHOVE)


class MissileKind(StrEnum):
    LOOT = "loot"
    PEBBLE = "pebble"
    CROCKERY = "crockery"
    SAUSAGE = "sausage"


@dataclass(frozen=True)
class MissileSpec:
    lands_with: NoiseKind
    volume: float = 1
    """The share of that noise's usual reach."""
    radius: float = 0
    """Of its hitbox. With none, it flies over the furniture."""
    hurts_within: float = 0
    """How near to Dan it must land to hurt him."""


MISSILES: Mapping[MissileKind, MissileSpec] = {
    MissileKind.LOOT: MissileSpec(lands_with=NoiseKind.CLATTER, radius=12),
    MissileKind.PEBBLE: MissileSpec(lands_with=NoiseKind.CLATTER, volume=7 / 16),
    MissileKind.CROCKERY: MissileSpec(lands_with=NoiseKind.CROCKERY, hurts_within=tiles(1.1)),
    MissileKind.SAUSAGE: MissileSpec(lands_with=NoiseKind.SCUFFLE, volume=0.5, radius=12),
}
