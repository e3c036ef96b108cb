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


class BodyKind(StrEnum):
    """The values are the sources and targets in events. An enemy's is also its class in a level file."""

    PLAYER = PLAYER
    SOLDIER = "soldier"
    INNOCENT = "innocent"
    BOSS = "boss"
    RIOT_GUARD = "riot-guard"
    GUARD_DOG = "guard-dog"
    SUPERVISOR = "supervisor"
    DRONE = "drone"
    SNIPER = "sniper"
    TURRET = "turret"


class Order(StrEnum):
    """What an enemy does until it sees a player."""

    STAND = "stand"
    PATROL = "patrol"
    AMBUSH = "ambush"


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
    met_on: int
    """The floor of the campaign that brings it in."""
    range: float
    """How near it comes before it attacks."""
    sight: float = tiles(12)
    drop: Pickup = Pickup.HANDGUN_AMMO
    drop_chance: float = 0


# fmt: off
ENEMIES: Mapping[BodyKind, EnemySpec] = {
    BodyKind.SOLDIER: EnemySpec(
        radius=14, hit_radius=18, weight=6, speed=1.8, health=100, health_per_floor=10, points=100,
        met_on=1, range=tiles(6.5), drop_chance=0.28,
    ),
    BodyKind.RIOT_GUARD: EnemySpec(
        radius=15, hit_radius=21, weight=20, speed=1.5, health=120, health_per_floor=10, points=250,
        met_on=1, range=tiles(1.7),
    ),
    BodyKind.GUARD_DOG: EnemySpec(
        radius=12, hit_radius=14, weight=4, speed=3.9, health=70, health_per_floor=4, points=150,
        met_on=2, range=tiles(3),
    ),
    BodyKind.SUPERVISOR: EnemySpec(
        radius=15, hit_radius=19, weight=10, speed=2.7, health=170, health_per_floor=10, points=300,
        met_on=3, range=tiles(1.3),
    ),
    BodyKind.DRONE: EnemySpec(
        radius=9, hit_radius=13, weight=1, speed=3.2, health=30, health_per_floor=2, points=40,
        met_on=4, range=tiles(7),
    ),
    BodyKind.SNIPER: EnemySpec(
        radius=14, hit_radius=17, weight=6, speed=1.9, health=80, health_per_floor=10, points=300,
        met_on=5, range=tiles(14), sight=tiles(16),
    ),
    BodyKind.TURRET: EnemySpec(
        radius=17, hit_radius=21, weight=10_000, speed=0, health=180, points=400,
        met_on=6, range=tiles(10),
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

USUAL_SWARM, LARGEST_SWARM = 6, 12
"""The drones that one thing in a level stands for."""
MAX_HEALTH = BODIES[BodyKind.PLAYER].health
MAX_ARMOUR = 100
MAX_LIVES = 9
DAMAGE_TO_PLAYERS: Mapping[Difficulty, float] = {"easy": 0.2, "normal": 0.4, "hard": 0.6}
"""The share of a blow's damage that a player takes."""
