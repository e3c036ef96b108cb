"""How each kind of thing looks: a second row for it, with what only the view needs."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from triplebill.engine.draw.frame import WHITE
from triplebill.engine.draw.particles import Burst
from triplebill.engine.draw.widgets import BLUE, GOLD, GREEN, MUTED, RED
from triplebill.games.post_office.content.bodies import BodyKind
from triplebill.games.post_office.content.pickups import Pickup
from triplebill.games.post_office.content.projectiles import Projectile
from triplebill.games.post_office.content.tiles import Wall
from triplebill.games.post_office.content.weapons import Weapon

DANGER = 0xFF2E63
SHIELD = 0x8FE3FF
TEMPER = 0xFF8C3A
PENCIL = 0x6A5F86
MULTIPLIER_COLOURS = {1: MUTED, 2: GREEN, 3: BLUE, 4: GOLD, 5: TEMPER}
SHADOW_OFFSET = 3, 5
SHADOW_ALPHA = 0.22
MASONRY = frozenset({Wall.PLAIN, Wall.WINDOW, Wall.THIN})
"""These are drawn as one wall."""


@dataclass(frozen=True)
class Decor:
    wall: int
    trim: int
    outside: str


_DECORS = [
    Decor(0xF1EDF8, 0x9A8FC0, "street"),
    Decor(0xEBDDC3, 0xB98552, "day"),
    Decor(0xE6EEFA, 0x6F93CF, "day"),
    Decor(0xFFF3DA, 0xE98A5B, "day"),
    Decor(0xCDBBA0, 0x7A5C45, "day"),
    Decor(0xC3CFE8, 0x2FB5A8, "dusk"),
    Decor(0xE4D2B0, 0x6E3F2E, "dusk"),
    Decor(0xF4FCFA, 0x5CC79B, "dusk"),
    Decor(0xEDE3F2, 0x7C4A8F, "night"),
    Decor(0xFBEFD0, 0xE0A32E, "night"),
]


def decor_of(floor: int) -> Decor:
    """Above the tower's own top the colours come round again, among clouds and then among stars."""
    lap, place = divmod(floor - 1, len(_DECORS))
    return replace(_DECORS[place], outside="clouds" if lap == 1 else "stars") if lap else _DECORS[place]


WALLS_ON_THE_MAP: Mapping[Wall, int] = {
    Wall.PLAIN: 0xCFC7EC,
    Wall.WINDOW: 0xCFC7EC,
    Wall.GLASS: 0x7FD4F0,
    Wall.DOOR: 0xC98A4B,
    Wall.RED_DOOR: RED,
    Wall.BLUE_DOOR: BLUE,
    Wall.THIN: 0xCFC7EC,
}


@dataclass(frozen=True, kw_only=True)
class EnemyLook:
    legs: bool = True
    """Whether it walks on a soldier's."""
    tell: str = "tell"
    """Its pose while it winds up."""
    muzzle: float = 0
    """How far in front of its middle its gun flashes."""


ENEMY_LOOKS: Mapping[BodyKind, EnemyLook] = {
    BodyKind.SOLDIER: EnemyLook(tell="idle", muzzle=38),
    BodyKind.RIOT_GUARD: EnemyLook(),
    BodyKind.GUARD_DOG: EnemyLook(legs=False),
    BodyKind.SUPERVISOR: EnemyLook(tell="attack"),
    BodyKind.DRONE: EnemyLook(legs=False),
    BodyKind.SNIPER: EnemyLook(muzzle=64),
    BodyKind.TURRET: EnemyLook(legs=False, muzzle=38),
}


@dataclass(frozen=True, kw_only=True)
class WeaponLook:
    muzzle: float = 0
    """How far in front of the body's middle it flashes."""
    flash: float = 1
    """The scale of the flash."""
    shake: float = 0
    casing: Burst | None = None


def _casing(sprite: str) -> Burst:
    return Burst((sprite,), speed=240, life=0.4, spread=25, spin=1200, drag=0.86, fades=False, settles=True)


WEAPON_LOOKS: Mapping[Weapon, WeaponLook] = {
    Weapon.HAMMER: WeaponLook(),
    Weapon.HANDGUN: WeaponLook(muzzle=38, flash=0.8, casing=_casing("casing")),
    Weapon.SHOTGUN: WeaponLook(muzzle=46, flash=1.4, shake=4, casing=_casing("spent-shell")),
    Weapon.MACHINE_GUN: WeaponLook(muzzle=46, shake=1.5, casing=_casing("casing")),
    Weapon.ROCKET_LAUNCHER: WeaponLook(muzzle=44, flash=1.6, shake=5),
}


@dataclass(frozen=True)
class ProjectileLook:
    enemy_sprite: str = ""
    player_sprite: str = ""
    upright: bool = False
    spin: float = 0
    """Degrees a second."""


PROJECTILE_LOOKS: Mapping[Projectile, ProjectileLook] = {
    Projectile.BULLET: ProjectileLook("enemy-shot-handgun", "shot-handgun"),
    Projectile.PELLET: ProjectileLook("enemy-shot-shotgun", "shot-shotgun"),
    Projectile.TRACER: ProjectileLook("enemy-shot-machine-gun", "shot-machine-gun"),
    Projectile.ROCKET: ProjectileLook("enemy-shot-rocket-launcher", "shot-rocket-launcher"),
    Projectile.RING_TONE: ProjectileLook("ring-tone", upright=True),
    Projectile.INDEX_CARD: ProjectileLook("index-card"),
    Projectile.SUBPOENA: ProjectileLook("subpoena"),
    Projectile.BUBBLE: ProjectileLook("bubble", upright=True),
    Projectile.GOLF_BALL: ProjectileLook("golf-ball", upright=True),
    Projectile.COIN: ProjectileLook("coin", upright=True),
    Projectile.SNIPER_ROUND: ProjectileLook("sniper-round"),
    Projectile.BOOMERANG: ProjectileLook(player_sprite="icon-hammer", spin=1400),
    Projectile.RETURNED: ProjectileLook(player_sprite="returned-shot"),
    Projectile.PAPER: ProjectileLook(player_sprite="paper-dart"),
    Projectile.MUG: ProjectileLook(player_sprite="thrown-mug", spin=700),
}


@dataclass(frozen=True, kw_only=True)
class PickupLook:
    sound: str
    glow: int
    on_the_map: int | None = WHITE
    """The colour of its dot on the small map. With None it matters enough to be shown as itself."""


_AMMUNITION = PickupLook(sound="pickup-ammo", glow=0x7A6A20)
PICKUP_LOOKS: Mapping[Pickup, PickupLook] = {
    Pickup.FIRST_AID: PickupLook(sound="pickup-health", glow=0x1F7A45, on_the_map=GREEN),
    Pickup.ARMOUR: PickupLook(sound="pickup-armour", glow=0x1F5A9A, on_the_map=BLUE),
    Pickup.LIFE: PickupLook(sound="pickup-life", glow=0x8A3A55),
    Pickup.HANDGUN: _AMMUNITION,
    Pickup.SHOTGUN: _AMMUNITION,
    Pickup.MACHINE_GUN: _AMMUNITION,
    Pickup.ROCKET_LAUNCHER: _AMMUNITION,
    Pickup.HANDGUN_AMMO: _AMMUNITION,
    Pickup.SHOTGUN_AMMO: _AMMUNITION,
    Pickup.MACHINE_GUN_AMMO: _AMMUNITION,
    Pickup.ROCKET_LAUNCHER_AMMO: _AMMUNITION,
    Pickup.RED_KEYCARD: PickupLook(sound="pickup-keycard", glow=0x9A3030, on_the_map=None),
    Pickup.BLUE_KEYCARD: PickupLook(sound="pickup-keycard", glow=0x1F5A9A, on_the_map=None),
    Pickup.LOST_PARCEL: PickupLook(sound="pickup-ammo", glow=0x6A3A9A, on_the_map=None),
}
