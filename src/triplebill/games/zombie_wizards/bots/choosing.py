"""What each door and each ware is worth to a bot, in points of health. It takes the best."""

from collections.abc import Mapping

from triplebill.games.zombie_wizards.bots.observation import Observation, SeenHud, SeenOffer
from triplebill.games.zombie_wizards.content.dealing import stream
from triplebill.games.zombie_wizards.content.pickups import Pickup
from triplebill.games.zombie_wizards.content.player import FULL_HEALTH, MAX_CHARGES, MAX_POTIONS
from triplebill.games.zombie_wizards.content.relics import Relic
from triplebill.games.zombie_wizards.content.rooms import SideRoom
from triplebill.games.zombie_wizards.content.schools import MAX_MASTERED, SCHOOLS, School
from triplebill.games.zombie_wizards.content.units import points_shown
from triplebill.games.zombie_wizards.content.wares import (
    BLOOD_PRICE,
    MasteryWare,
    RelicWare,
    SupplyWare,
    Ware,
    WeaponWare,
)
from triplebill.games.zombie_wizards.content.weapons import Weapon

_RELICS: Mapping[Relic, float] = {
    **dict.fromkeys(Relic, 8),
    **dict.fromkeys((Relic.COLLAR, Relic.BOWL, Relic.SOUL_JAR, Relic.CONCH, Relic.SILVER_TIP), 11),
    **dict.fromkeys((Relic.DREAD_MASK, Relic.KALEIDOSCOPE, Relic.POWDER_HORN, Relic.BUCKSHOT), 10),
    # It seldom dashes or stands still, and will not spend health on a spell.
    **dict.fromkeys((Relic.SPURS, Relic.NET, Relic.WINDLASS, Relic.BLOOD_PACT, Relic.SQUEAKY_TOY), 5),
    # These send damage where it did not aim, which may be at a dark wizard or at Donny.
    **dict.fromkeys((Relic.RUBBER_BONE, Relic.LODESTONE, Relic.WISHBONE, Relic.THORNS, Relic.TRIDENT), 6),
}
_A_RELIC, _A_MASTERY, _A_WEAPON, _A_POTION, _A_CHARGE, _A_COIN = 9, 18, 13, 9, 5, 0.12
_TASTE = 0.3
"""The most by which a bot's own liking for a thing moves its worth, as a share."""
_LATER = 0.9
"""What a room beyond the next is worth, as a share."""


class Chooser:
    def __init__(self, seed: int) -> None:
        """Each bot has its own likings, as each player has."""
        rng = stream(seed, 0)
        self._liking = {it: 1 + rng.within(_TASTE) for it in (*Relic, *School, *Weapon, *SideRoom)}

    def door(self, seen: Observation, hud: SeenHud) -> int:
        def worth(door: int) -> float:
            later = max((self._room(room, seen, hud) for room in seen.beyond[door]), default=0)
            return self._room(seen.doors[door], seen, hud) + _LATER * later

        return max(range(len(seen.doors)), key=worth, default=0)

    def offer(self, seen: Observation, hud: SeenHud) -> SeenOffer | None:
        def gain(offer: SeenOffer) -> float:
            return self.ware(offer.ware, seen, hud) - _A_COIN * offer.coins - _cost_of_blood(offer.blood, hud)

        within_means = [it for it in seen.offers if it.coins <= hud.coins and it.blood < hud.health]
        return max((it for it in within_means if gain(it) > 0), key=gain, default=None)

    def ware(self, ware: Ware, seen: Observation, hud: SeenHud) -> float:
        match ware:
            case RelicWare(relic):
                return _RELICS[relic] * self._liking[relic]
            case WeaponWare(weapon):
                return _A_WEAPON * self._liking[weapon]
            case MasteryWare(
                school
            ):  # The last that it can take is worth keeping for a school it likes more.
                to_come = [self._liking[it] for it, spec in SCHOOLS.items() if spec.first_met > seen.level]
                waits = hud.mastered and max(to_come, default=0) > self._liking[school]
                return 0 if waits else _A_MASTERY * self._liking[school]
            case SupplyWare(Pickup.POTION):
                return _A_POTION * (hud.potions < MAX_POTIONS)
        return _A_CHARGE * (hud.charges < MAX_CHARGES)

    def _room(self, room: SideRoom, seen: Observation, hud: SeenHud) -> float:
        lost = points_shown(FULL_HEALTH) - hud.health
        worth = {
            SideRoom.CHEST: _A_WEAPON if len(hud.weapons) < len(Weapon) else 0.8 * _A_RELIC,
            SideRoom.SHRINE: 1.2 * lost,
            SideRoom.HOARD: 28 * _A_COIN + 0.6 * _A_POTION * (hud.potions < MAX_POTIONS) + 2,
            SideRoom.AMBUSH: 1.3 * _A_RELIC - _cost_of_blood(4, hud),
            SideRoom.TRAP_RUN: _A_RELIC - _cost_of_blood(2, hud),
            SideRoom.SHOP: min(hud.coins, 90) * _A_COIN * 1.3,
            SideRoom.ALTAR: (
                _A_MASTERY if len(hud.mastered) < MAX_MASTERED and seen.level > 3 else 1.3 * _A_RELIC
            )
            - _cost_of_blood(BLOOD_PRICE, hud),
            SideRoom.TRACE: _A_RELIC,
            SideRoom.DUEL: 0,
        }
        return worth[room] * self._liking[room]


def _cost_of_blood(points: int, hud: SeenHud) -> float:
    """Health is dearer the less would be left, and cheap with potions to spare."""
    return points * 18 / max(1, hud.health - points + 6 * hud.potions)
