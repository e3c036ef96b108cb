"""What the player carries from one chamber to the next."""

from msgspec import Struct

THIRDS = 3
"""Health is counted in thirds of a point, so that voodoo's share of any blow is exact."""
FULL_HEALTH = 30 * THIRDS
MOST_POTIONS = 3
MOST_CHARGES = 2


class Kit(Struct):
    level: int = 1
    score: int = 0
    health: int = FULL_HEALTH
    """As it was at the chamber's door."""
    potions: int = 1
    charges: int = 1
    most_mana: int = 100
    weapons: tuple[str, ...] = ("rifle",)
    weapon: str = "rifle"
    learnt: tuple[str, ...] = ()
    """The schools whose spells an orb has granted."""
    school: str = "basic"
    route: tuple[str, ...] = ()
    """The side room visited after each chamber so far."""
