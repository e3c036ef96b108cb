"""Everything that is fired or thrown. A hit's `cause` is the value of one of these."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.grid import tiles


class Projectile(StrEnum):
    """A gun's projectile has the same id as the gun."""

    BULLET = "handgun"
    PELLET = "shotgun"
    TRACER = "machine-gun"
    ROCKET = "rocket-launcher"
    RING_TONE = "ring-tone"
    INDEX_CARD = "index-card"
    SUBPOENA = "subpoena"
    BUBBLE = "bubble"
    GOLF_BALL = "golf-ball"
    COIN = "coin"
    SNIPER_ROUND = "sniper-round"
    # From perks.
    BOOMERANG = "boomerang"
    RETURNED = "return-to-sender"
    PAPER = "paper-cuts"
    MUG = "mug"


@dataclass(frozen=True, kw_only=True)
class ProjectileSpec:
    enemy_speed: float = 0
    """Pixels a tick. The player walks at 3.5."""
    player_speed: float = 0
    radius: float
    knockback: float = 3
    """How hard a hit pushes, in pixels a tick."""
    blast: float = 0
    """The radius of its explosion."""
    homing: float = 0
    """Degrees a tick that it turns toward a player."""
    bounces: int = 0
    army_only: bool = False
    """What a player does not aim harms no staff, and sets nothing off."""


PROJECTILES: Mapping[Projectile, ProjectileSpec] = {
    Projectile.BULLET: ProjectileSpec(enemy_speed=5.2, player_speed=16, radius=5, knockback=2),
    Projectile.PELLET: ProjectileSpec(enemy_speed=4.6, player_speed=15, radius=4, knockback=2),
    Projectile.TRACER: ProjectileSpec(enemy_speed=5.6, player_speed=19, radius=4, knockback=1),
    Projectile.ROCKET: ProjectileSpec(enemy_speed=4.7, player_speed=10, radius=7, blast=tiles(2.2)),
    Projectile.RING_TONE: ProjectileSpec(enemy_speed=2.8, radius=8),
    Projectile.INDEX_CARD: ProjectileSpec(enemy_speed=3.4, radius=9),
    Projectile.SUBPOENA: ProjectileSpec(enemy_speed=2.9, radius=8, homing=1.25),
    Projectile.BUBBLE: ProjectileSpec(enemy_speed=3.7, radius=8),
    Projectile.GOLF_BALL: ProjectileSpec(enemy_speed=5.4, radius=6, bounces=3),
    Projectile.COIN: ProjectileSpec(enemy_speed=3.2, radius=7),
    Projectile.SNIPER_ROUND: ProjectileSpec(enemy_speed=13, radius=5, knockback=7),
    Projectile.BOOMERANG: ProjectileSpec(player_speed=11, radius=12, knockback=9),
    Projectile.RETURNED: ProjectileSpec(player_speed=13, radius=9, knockback=6, army_only=True),
    Projectile.PAPER: ProjectileSpec(player_speed=8, radius=9, knockback=1, army_only=True),
    Projectile.MUG: ProjectileSpec(player_speed=8, radius=8, knockback=6, army_only=True),
}


class Lob(StrEnum):
    """Something thrown over the furniture, onto a marked circle."""

    PARCEL = "parcel"
    SOUP = "soup"
    GOLD_BAR = "gold-bar"
    # From perks.
    BOMBLET = "cluster-post"
    MAIL_BOMB = "mail-bomb"


@dataclass(frozen=True, kw_only=True)
class LobSpec:
    radius: float
    damage: int
    flight: int
    """Ticks in the air."""
    lingers: int = 0
    """Ticks for which it lies there and hurts whoever steps in. With 0, it explodes."""


LOBS: Mapping[Lob, LobSpec] = {
    Lob.PARCEL: LobSpec(radius=tiles(1.8), damage=50, flight=seconds(0.8)),
    Lob.SOUP: LobSpec(radius=tiles(1.2), damage=20, flight=seconds(1.0), lingers=seconds(5)),
    Lob.GOLD_BAR: LobSpec(radius=tiles(1.4), damage=60, flight=seconds(1.0)),
    Lob.BOMBLET: LobSpec(radius=tiles(1.5), damage=60, flight=seconds(0.5)),
    Lob.MAIL_BOMB: LobSpec(radius=tiles(2.4), damage=130, flight=seconds(1.1)),
}
