"""What a search can turn up besides loot."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum


class PowerUp(StrEnum):
    GOGGLES = "goggles"
    SNEAKERS = "sneakers"
    GLOVES = "gloves"
    COSH = "cosh"
    POKER = "poker"
    CATAPULT = "catapult"
    PK_FLUX = "pk-flux"
    BIG_SACK = "big-sack"


@dataclass(frozen=True)
class PowerUpSpec:
    description: str
    is_worn: bool = False
    """Whether it is drawn on Dan all the time, over his body."""


POWER_UPS: Mapping[PowerUp, PowerUpSpec] = {
    PowerUp.SNEAKERS: PowerUpSpec("Sneakers: softer steps, and ghosts hear less", is_worn=True),
    PowerUp.GLOVES: PowerUpSpec("Gloves: you search twice as fast", is_worn=True),
    PowerUp.GOGGLES: PowerUpSpec("Night vision goggles: you can see in the dark", is_worn=True),
    PowerUp.PK_FLUX: PowerUpSpec("PK Flux: ghosts are slow to anger", is_worn=True),
    PowerUp.COSH: PowerUpSpec("A cosh: two blows knock out a constable"),
    PowerUp.POKER: PowerUpSpec("An iron poker: a few blows banish a ghost"),
    PowerUp.CATAPULT: PowerUpSpec("A catapult: strike from across the room"),
    PowerUp.BIG_SACK: PowerUpSpec("A bigger sack: room for more"),
}


class Refreshment(StrEnum):
    TEA = "tea"


@dataclass(frozen=True)
class RefreshmentSpec:
    description: str
    heals: int


REFRESHMENTS: Mapping[Refreshment, RefreshmentSpec] = {
    Refreshment.TEA: RefreshmentSpec("A nice cup of tea", heals=1),
}
