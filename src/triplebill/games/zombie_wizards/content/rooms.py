"""The scenes that a game goes through, and the side rooms between two chambers."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from triplebill.engine.sim.clock import seconds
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
    AMBUSH = "ambush"
    TRAP_RUN = "trap-run"
    SHOP = "shop"
    ALTAR = "altar"
    TRACE = "trace"
    DUEL = "duel"
    """With a lieutenant. Every branch leads through it."""


@dataclass(frozen=True, slots=True)
class SideRoomSpec:
    title: str
    holds: str
    """In a few words, for the sign at its door."""
    loot: Mapping[Point, Pickup] = field(default_factory=dict)
    traps: tuple[Point, ...] = ()
    is_fight: bool = False
    is_dangerous: bool = False
    """Whether it can hurt, though it is no fight."""
    offers_at: float = 330
    """How far down the room its pedestals stand."""


BLADE_ROWS = 505, 435, 365, 295
TRAP_RUN_LASTS = seconds(14)
PAW_PRINTS = 7
SCENT_LASTS = seconds(2.2)
"""From one paw print to the next."""


_CENTRE = MIDDLE, 340
_TRAPS = tuple((MIDDLE + 110 * across, 340 + 100 * down) for across in range(-2, 3) for down in (-1, 0, 1))
_BEST_OF_THE_HOARD: Mapping[Point, Pickup] = {
    _CENTRE: Pickup.POTION,
    (MIDDLE - 110, 240): Pickup.CHARGE,
    **{(MIDDLE + across, 240): Pickup.PURSE for across in (-220, 0, 110, 220)},
}

SIDE_ROOMS: Mapping[SideRoom, SideRoomSpec] = {
    SideRoom.CHEST: SideRoomSpec(
        "Weapon chest", "a weapon, or a relic for one", loot={(MIDDLE, 440): Pickup.CHEST}, offers_at=270
    ),
    SideRoom.SHRINE: SideRoomSpec(
        "Healing shrine", "restores all your health", loot={_CENTRE: Pickup.SHRINE}
    ),
    SideRoom.HOARD: SideRoomSpec(
        "Trapped hoard",
        "coins and supplies",
        loot={trap: _BEST_OF_THE_HOARD.get(trap, Pickup.COIN) for trap in _TRAPS},
        traps=_TRAPS,
        is_dangerous=True,
    ),
    SideRoom.AMBUSH: SideRoomSpec("Ambush", "a fight, for one of four relics", is_fight=True),
    SideRoom.TRAP_RUN: SideRoomSpec(
        "Trap run", "a race, for one of two relics", is_dangerous=True, offers_at=225
    ),
    SideRoom.SHOP: SideRoomSpec("Shop", "spend your coins", offers_at=370),
    SideRoom.ALTAR: SideRoomSpec("Altar", "power, for 10 health", offers_at=390),
    SideRoom.TRACE: SideRoomSpec(
        "Trace of Donny", "a trail, to a keepsake", loot={(MIDDLE, 470): Pickup.PAW_PRINT}
    ),
    SideRoom.DUEL: SideRoomSpec("Lieutenant", "a duel, for mastery of a school", is_fight=True),
}
