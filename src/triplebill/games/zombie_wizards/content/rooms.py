"""The scenes that a game goes through, and the side rooms between two chambers."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from triplebill.engine.space.geometry import Point
from triplebill.games.zombie_wizards.content.arena import MIDDLE
from triplebill.games.zombie_wizards.content.pickups import Pickup


class Scene(StrEnum):
    FIGHT = "fight"
    CLEARED = "cleared"
    """The same chamber, with its doors open."""
    SIDE_ROOM = "side-room"
    MAP = "map"
    BITE = "bite"
    REUNION = "reunion"


class SideRoom(StrEnum):
    CHEST = "chest"
    SHRINE = "shrine"
    HOARD = "hoard"


@dataclass(frozen=True, slots=True)
class SideRoomSpec:
    title: str
    loot: Mapping[Point, Pickup]
    traps: tuple[Point, ...] = ()


_CENTRE = MIDDLE, 340
_TRAPS = tuple((MIDDLE + 110 * across, 340 + 100 * down) for across in range(-2, 3) for down in (-1, 0, 1))
_BEST_OF_THE_HOARD: Mapping[Point, Pickup] = {
    _CENTRE: Pickup.POTION,
    (MIDDLE - 110, 240): Pickup.CHARGE,
    (MIDDLE + 110, 240): Pickup.POTION,
}

SIDE_ROOMS: Mapping[SideRoom, SideRoomSpec] = {
    SideRoom.CHEST: SideRoomSpec("Weapon chest", loot={_CENTRE: Pickup.CHEST}),
    SideRoom.SHRINE: SideRoomSpec("Healing shrine", loot={_CENTRE: Pickup.SHRINE}),
    SideRoom.HOARD: SideRoomSpec(
        "Trapped hoard",
        loot={trap: _BEST_OF_THE_HOARD.get(trap, Pickup.COIN) for trap in _TRAPS},
        traps=_TRAPS,
    ),
}
