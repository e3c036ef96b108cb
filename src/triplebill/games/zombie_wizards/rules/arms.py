"""The player's weapons, and the ordinary shot of each school on either side."""

from dataclasses import dataclass

from triplebill.engine.sim.clock import seconds
from triplebill.games.zombie_wizards.rules.arena import per_second
from triplebill.games.zombie_wizards.rules.world import Missile

BURNING = "burning", seconds(3)


@dataclass(frozen=True)
class Weapon:
    reload: int
    power: float = 1
    """Each pellet's share of the school's damage."""
    fan: tuple[float, ...] = (0,)
    """Each pellet's angle from straight ahead."""
    pierces: int = 0


WEAPONS = {
    "rifle": Weapon(reload=seconds(1 / 3)),
    "scattergun": Weapon(reload=seconds(0.7), power=0.6, fan=(-12, -6, 0, 6, 12)),
    "crossbow": Weapon(reload=seconds(0.8), power=1.8, pierces=2),
}


@dataclass(frozen=True)
class School:
    bullet: Missile
    """What the player's weapons fire while it is in use."""
    bolt: Missile
    """What its wizards fire."""
    twist: str
    """The bullet's, in a few words for the player."""


SCHOOLS = {
    "basic": School(
        Missile("bullet", per_second(980), damage=5, basic=True),
        Missile("laser", per_second(330), damage=5, basic=True),
        "plain shots",
    ),
    "ice": School(
        Missile("ice-bullet", per_second(900), damage=6, effects=(("chilled", seconds(3)),), basic=True),
        Missile("ice-bolt", per_second(290), damage=5, effects=(("frozen", seconds(1)),), basic=True),
        "shots slow a wizard's casting",
    ),
    "fire": School(
        Missile("fire-bullet", per_second(980), damage=4, effects=(BURNING,), basic=True),
        Missile("fire-bolt", per_second(290), damage=5, effects=(BURNING,), basic=True),
        "shots set wizards alight",
    ),
    "magic": School(
        Missile("magic-bullet", per_second(860), damage=4, homing=2.6, basic=True),
        Missile("magic-bolt", per_second(330), damage=5, basic=True),
        "shots seek their mark",
    ),
    "dark": School(
        Missile("dark-bullet", per_second(800), damage=6, twist="drains", basic=True),
        Missile("dark-bolt", per_second(300), damage=6, radius=9, twist="cursed", basic=True),
        "hits restore mana",
    ),
    "earth": School(
        Missile("earth-bullet", per_second(560), damage=8, radius=9, twist="shatters", basic=True),
        Missile("earth-bolt", per_second(320), damage=7, radius=10, basic=True),
        "slow shots shatter shields and walls",
    ),
    "water": School(
        Missile("water-bullet", per_second(900), damage=7, radius=9, twist="quenches", basic=True),
        Missile("water-bolt", per_second(360), damage=7, basic=True),
        "shots wash bolts out of the air",
    ),
}
