"""The five weapons, and everything that flies."""

from dataclasses import dataclass

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.grid import tiles


@dataclass(frozen=True)
class Weapon:
    name: str
    category: int
    damage: int
    reload: int
    reach: float
    noise: float
    """How far away it is heard."""
    pellets: int = 1
    spread: float = 0
    """Degrees to either side: across the pellets, or once the trigger has been held for a while."""
    knock: float = 2
    """How hard a hit pushes, in pixels a tick."""
    pack: int = 0
    """The rounds in a box of ammunition, and in a weapon that is found."""
    most: int = 0
    """The most rounds that can be carried. With 0, it needs none."""


# fmt: off
HAMMER = Weapon("hammer", category=0, damage=50, reload=seconds(0.4), reach=tiles(1.4), noise=0, knock=9)
HANDGUN = Weapon("handgun", category=1, damage=25, reload=seconds(0.3), reach=tiles(12), noise=tiles(9),
                 pack=12, most=120)
SHOTGUN = Weapon("shotgun", category=2, damage=30, reload=seconds(0.9), reach=tiles(5.5), noise=tiles(11),
                 pellets=5, spread=11, pack=6, most=30)
MACHINE_GUN = Weapon("machine-gun", category=3, damage=25, reload=seconds(0.08), reach=tiles(10),
                     noise=tiles(11), spread=9, knock=1, pack=40, most=200)
ROCKET_LAUNCHER = Weapon("rocket-launcher", category=4, damage=200, reload=seconds(1.5), reach=tiles(14),
                         noise=tiles(12), pack=2, most=8)
# fmt: on
WEAPONS = {weapon.name: weapon for weapon in (HAMMER, HANDGUN, SHOTGUN, MACHINE_GUN, ROCKET_LAUNCHER)}
GUNS = [weapon for weapon in WEAPONS.values() if weapon.most]


@dataclass(frozen=True)
class Projectile:
    enemy_speed: float
    """Pixels a tick. The player walks at 3.5."""
    player_speed: float = 0
    radius: float = 5
    blast: float = 0
    """The radius of its explosion."""
    homing: float = 0
    """Degrees a tick that it turns toward the player."""
    bounces: int = 0


PROJECTILES = {
    "handgun": Projectile(enemy_speed=5.2, player_speed=16),
    "shotgun": Projectile(enemy_speed=4.6, player_speed=15, radius=4),
    "machine-gun": Projectile(enemy_speed=5.6, player_speed=19, radius=4),
    "rocket-launcher": Projectile(enemy_speed=4.7, player_speed=10, radius=7, blast=tiles(2.2)),
    "ring-tone": Projectile(enemy_speed=2.8, radius=8),
    "index-card": Projectile(enemy_speed=3.4, radius=9),
    "subpoena": Projectile(enemy_speed=2.9, radius=8, homing=1.25),
    "bubble": Projectile(enemy_speed=3.7, radius=8),
    "golf-ball": Projectile(enemy_speed=5.4, radius=6, bounces=3),
    "coin": Projectile(enemy_speed=3.2, radius=7),
}


@dataclass(frozen=True)
class Lob:
    """Something thrown over the furniture, onto a marked circle."""

    radius: float
    damage: int
    flight: int
    lingers: int = 0
    """How long it lies there and hurts whoever steps in. With 0, it explodes."""


LOBS = {
    "parcel": Lob(radius=tiles(1.5), damage=50, flight=seconds(1.1)),
    "soup": Lob(radius=tiles(1.2), damage=20, flight=seconds(1.0), lingers=seconds(5)),
    "gold-bar": Lob(radius=tiles(1.4), damage=60, flight=seconds(1.0)),
}
