"""Everyone who walks a floor.

A new enemy is a member of `BodyKind`, a row of `ENEMIES`, and its function in `rules.step.MINDS`.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from triplebill.engine.sim.events import PLAYER
from triplebill.engine.sim.setup import Difficulty
from triplebill.engine.space.grid import tiles
from triplebill.games.post_office.content.pickups import Pickup
from triplebill.games.post_office.content.weapons import Weapon


class BodyKind(StrEnum):
    """The values are the sources and targets in events. An enemy's is also its class in a level file."""

    PLAYER = PLAYER
    SOLDIER = "soldier"
    INNOCENT = "innocent"
    BOSS = "boss"


@dataclass(frozen=True, kw_only=True)
class BodySpec:
    radius: float
    """Against walls and other bodies."""
    hit_radius: float
    """Against shots. The player's is small and an enemy's large, so that near things go the player's way."""
    weight: int
    """Of two bodies that overlap, the lighter gives way."""
    speed: float
    """Pixels a tick."""
    health: int
    health_per_floor: int = 0
    points: int = 0
    """For beating one."""
    hostile: bool = False

    def health_on(self, floor: int) -> int:
        return self.health + self.health_per_floor * (floor - 1)


@dataclass(frozen=True, kw_only=True)
class EnemySpec(BodySpec):
    """Anyone in the tower's army but a boss."""

    hostile: bool = True
    gun: Weapon
    range: float
    """How near it comes before it fires."""
    sight: float
    drop: Pickup
    drop_chance: float


# fmt: off
ENEMIES: Mapping[BodyKind, EnemySpec] = {
    BodyKind.SOLDIER: EnemySpec(
        radius=14, hit_radius=18, weight=6, speed=1.8, health=100, health_per_floor=10, points=100,
        gun=Weapon.HANDGUN, range=tiles(6.5), sight=tiles(12), drop=Pickup.HANDGUN_AMMO, drop_chance=0.28,
    ),
}
BODIES: Mapping[BodyKind, BodySpec] = {
    BodyKind.PLAYER: BodySpec(radius=14, hit_radius=10, weight=12, speed=3.5, health=100),
    BodyKind.INNOCENT: BodySpec(radius=12, hit_radius=11, weight=1, speed=2.9, health=50, points=-400),
    BodyKind.BOSS: BodySpec(
        radius=19, hit_radius=27, weight=100, speed=1.9, health=100, health_per_floor=150, points=1000,
        hostile=True,
    ),
    **ENEMIES,
}
# fmt: on

MAX_HEALTH = BODIES[BodyKind.PLAYER].health
MAX_ARMOUR = 100
MAX_LIVES = 9
DAMAGE_TO_PLAYERS: Mapping[Difficulty, float] = {"easy": 0.2, "normal": 0.4, "hard": 0.6}
"""The share of a blow's damage that a player takes."""
