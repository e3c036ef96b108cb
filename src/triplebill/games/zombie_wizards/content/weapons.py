"""The player's weapons. Each fires the bullet of the school in use."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from triplebill.engine.sim.clock import seconds
from triplebill.games.zombie_wizards.content.actions import Action


class Weapon(StrEnum):
    RIFLE = "rifle"
    SCATTERGUN = "scattergun"
    CROSSBOW = "crossbow"


@dataclass(frozen=True, slots=True, kw_only=True)
class WeaponSpec:
    title: str
    does: str
    action: Action
    reload: int
    usual_from: int
    """A game begun at this level or later starts with it."""
    power: float = 1
    """Each pellet's share of the bullet's damage."""
    fan: tuple[float, ...] = (0,)
    """Each pellet's angle from straight ahead."""
    pierces: int = 0


WEAPONS: Mapping[Weapon, WeaponSpec] = {
    Weapon.RIFLE: WeaponSpec(
        title="Rifle",
        does="three shots a second",
        action=Action.WEAPON_RIFLE,
        reload=seconds(1 / 3),
        usual_from=1,
    ),
    Weapon.SCATTERGUN: WeaponSpec(
        title="Scattergun",
        does="five pellets, for a crowd or a large target",
        action=Action.WEAPON_SCATTERGUN,
        reload=seconds(0.7),
        usual_from=3,
        power=0.6,
        fan=(-12, -6, 0, 6, 12),
    ),
    Weapon.CROSSBOW: WeaponSpec(
        title="Crossbow",
        does="slow and heavy, and goes through three",
        action=Action.WEAPON_CROSSBOW,
        reload=seconds(0.8),
        usual_from=6,
        power=2,
        pierces=2,
    ),
}
