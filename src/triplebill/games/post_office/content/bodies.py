"""Everyone who walks a floor.

A new enemy is a member of `BodyKind`, a row of `ENEMIES`, and its modes in `rules.enemies.MINDS`.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.events import PLAYER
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
    flies: bool = False
    """Over low furniture, and whatever is underfoot."""

    def health_on(self, floor: int) -> int:
        return self.health + self.health_per_floor * (floor - 1)


class Melee(StrEnum):
    """A blow that is dealt by running into someone. It is the `cause` of the damage."""

    BASH = "bash"
    BITE = "bite"
    DART = "dart"
    SHOVE = "shove"


@dataclass(frozen=True, kw_only=True)
class Lunge:
    cause: Melee
    speed: float
    knockback: float


@dataclass(frozen=True, kw_only=True)
class EnemySpec(BodySpec):
    """Anyone in the tower's army but a boss."""

    hostile: bool = True
    met_on: int
    """The floor of the campaign that brings it in."""
    range: float
    """How near it comes before it attacks."""
    sight: float = tiles(12)
    turn: float = 12
    """The most degrees a tick."""
    winds_up: int
    """Ticks for which its tell shows."""
    holds_aim: int = 0
    """For the last of those it does not turn, so that a sidestep beats it."""
    attacks_for: int = 0
    rests: int = 0
    """Ticks from one attack to the next tell."""
    damage: int = 0
    lunge: Lunge | None = None
    drop: Pickup = Pickup.HANDGUN_AMMO
    drop_chance: float = 0


# fmt: off
ENEMIES: Mapping[BodyKind, EnemySpec] = {
    BodyKind.SOLDIER: EnemySpec(
        radius=14, hit_radius=18, weight=6, speed=1.8, health=100, health_per_floor=10, points=100,
        met_on=1, range=tiles(6.5), turn=10, winds_up=seconds(0.45), holds_aim=seconds(0.15),
        rests=seconds(0.9), drop_chance=0.15,
    ),
    BodyKind.RIOT_GUARD: EnemySpec(
        radius=15, hit_radius=21, weight=20, speed=1.6, health=120, health_per_floor=10, points=250,
        met_on=1, range=tiles(1.7), turn=1.7, winds_up=seconds(0.5), holds_aim=seconds(0.2),
        attacks_for=seconds(0.2), rests=seconds(0.9), damage=55,
        lunge=Lunge(cause=Melee.BASH, speed=6, knockback=11), drop=Pickup.SHOTGUN_AMMO, drop_chance=0.4,
    ),
    BodyKind.GUARD_DOG: EnemySpec(
        radius=12, hit_radius=14, weight=4, speed=3.7, health=70, health_per_floor=4, points=150,
        met_on=2, range=tiles(2.8), winds_up=seconds(0.5), holds_aim=seconds(0.2),
        attacks_for=seconds(0.3), rests=seconds(1), damage=35,
        lunge=Lunge(cause=Melee.BITE, speed=8.5, knockback=6),
    ),
    BodyKind.SUPERVISOR: EnemySpec(
        radius=15, hit_radius=19, weight=10, speed=2.7, health=170, health_per_floor=10, points=300,
        met_on=3, range=tiles(1.3), winds_up=seconds(1.8), drop=Pickup.FIRST_AID, drop_chance=0.5,
    ),
    BodyKind.DRONE: EnemySpec(
        radius=9, hit_radius=13, weight=1, speed=3, health=30, health_per_floor=2, points=40, flies=True,
        met_on=4, range=tiles(7), winds_up=seconds(0.55), holds_aim=seconds(0.15),
        attacks_for=seconds(0.7), rests=seconds(1.5), damage=22,
        lunge=Lunge(cause=Melee.DART, speed=7, knockback=3),
    ),
    BodyKind.SNIPER: EnemySpec(
        radius=14, hit_radius=17, weight=6, speed=1.9, health=80, health_per_floor=10, points=300,
        met_on=5, range=tiles(14), sight=tiles(16), turn=6, winds_up=seconds(1.3), holds_aim=seconds(0.3),
        rests=seconds(2.8), damage=100, drop=Pickup.MACHINE_GUN_AMMO, drop_chance=0.4,
    ),
    BodyKind.TURRET: EnemySpec(
        radius=17, hit_radius=21, weight=10_000, speed=0, health=180, points=400,
        met_on=6, range=tiles(10), turn=2.5, winds_up=seconds(0.8), holds_aim=seconds(0.8),
        attacks_for=seconds(1.5), rests=seconds(1.3), damage=20,
        drop=Pickup.ROCKET_LAUNCHER_AMMO, drop_chance=0.3,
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

TURRET_ARC = 18
"""Degrees to either side of its line that a turret's burst sweeps."""
RIOT_SHIELD_ARC = 70
"""Degrees to either side of straight ahead."""
USUAL_SWARM, LARGEST_SWARM = 6, 12
"""The drones that one thing in a level stands for."""
WIDEST_BODY = max(spec.radius for spec in BODIES.values())
WIDEST_HIT = max(spec.hit_radius for spec in BODIES.values())
MAX_HEALTH = BODIES[BodyKind.PLAYER].health
MAX_ARMOUR = 100
MAX_LIVES = 9
