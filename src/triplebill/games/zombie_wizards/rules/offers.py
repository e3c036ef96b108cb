"""Pedestals: what each side room puts on them, and taking it.

A room's stock depends only on the seed and on what was carried in, so no retry or Continue changes it.
"""

import math
from collections.abc import Mapping

from triplebill.engine.sim.clock import seconds
from triplebill.games.zombie_wizards.content.arena import MIDDLE
from triplebill.games.zombie_wizards.content.dealing import stream
from triplebill.games.zombie_wizards.content.pickups import Pickup
from triplebill.games.zombie_wizards.content.reasons import Refusal
from triplebill.games.zombie_wizards.content.relics import RELICS, Family, Relic
from triplebill.games.zombie_wizards.content.rooms import SIDE_ROOMS, SideRoom
from triplebill.games.zombie_wizards.content.schools import MAX_MASTERED, School
from triplebill.games.zombie_wizards.content.units import THIRDS
from triplebill.games.zombie_wizards.content.wares import (
    BLOOD_PRICE,
    OFFER_REACH,
    MasteryWare,
    RelicWare,
    SupplyWare,
    Ware,
    WeaponWare,
    price_of,
)
from triplebill.games.zombie_wizards.content.weapons import WEAPONS
from triplebill.games.zombie_wizards.rules.damage import sacrifice
from triplebill.games.zombie_wizards.rules.events import Refused, Took
from triplebill.games.zombie_wizards.rules.loot import give, is_of_use
from triplebill.games.zombie_wizards.rules.state import Offer, Player, Room, World

_PITCH = 125
_LOOKS_FOR = seconds(0.25)
"""Before a press counts, so that someone who walks past firing takes nothing."""
_ALTAR_MASTERIES_FROM = 4
"""The level: lieutenants bring mastery in first."""


def lay_out_offers(world: World) -> None:
    room = world.room
    assert room.side_room
    wares = _stock(world, room.side_room)
    room.offers = [
        Offer(
            place,
            ware,
            MIDDLE + _PITCH * (place - (len(wares) - 1) / 2),
            SIDE_ROOMS[room.side_room].offers_at,
            coins=price_of(ware) if room.side_room is SideRoom.SHOP else 0,
            blood=BLOOD_PRICE if room.side_room is SideRoom.ALTAR else 0,
        )
        for place, ware in enumerate(wares)
    ]


def offer_before(room: Room, player: Player) -> Offer | None:
    return next(
        (it for it in room.offers if math.hypot(it.x - player.x, it.y - player.y) < OFFER_REACH), None
    )


def browse(world: World, player: Player, *, takes: bool) -> bool:
    """Says whether they are at a pedestal, where the fire button takes its ware and does not shoot."""
    offer = offer_before(world.room, player)
    player.browsing_for = player.browsing_for + 1 if offer else 0
    if offer and takes and player.browsing_for > _LOOKS_FOR:
        if refusal := why_not(player, offer):
            world.emit(Refused(player.seat, refusal))
        else:
            _take(world, player, offer)
    return offer is not None


def why_not(player: Player, offer: Offer) -> Refusal | None:
    if player.inventory.coins < offer.coins:
        return Refusal.NO_COINS
    if player.health <= offer.blood * THIRDS:
        return Refusal.TOO_WEAK
    if isinstance(offer.ware, SupplyWare) and not is_of_use(player, offer.ware.pickup):
        return Refusal.NO_ROOM
    return None


def _take(world: World, player: Player, offer: Offer) -> None:
    """Whoever takes it pays. All but supplies go to every player, as an orb's magic does."""
    room, ware = world.room, offer.ware
    player.inventory.coins -= offer.coins
    sacrifice(world, player, offer.blood)
    room.offers = [other for other in room.offers if other is not offer and offer.coins]
    room.deadline = None
    if isinstance(ware, SupplyWare):
        give(world, player, ware.pickup)
    for inventory in (each.inventory for each in world.players):
        match ware:
            case RelicWare(relic):
                inventory.relics += (relic,)
            case MasteryWare(school):
                inventory.mastered, inventory.school = (*inventory.mastered, school), school
            case WeaponWare(weapon):
                inventory.weapons, inventory.weapon = (*inventory.weapons, weapon), weapon
    world.emit(Took(offer.x, offer.y, player.seat, ware))


def _stock(world: World, side_room: SideRoom) -> list[Ware]:
    """Every player has the same weapons, schools and relics, so any one's will do to go by."""
    had, rng = world.players[0].carried_in, stream(world.seed, world.level, 3, len(world.trail))
    usable = (None, *had.weapons, *had.learnt)
    left = [it for it in rng.shuffled(list(Relic)) if it not in had.relics and RELICS[it].needs in usable]

    def relics(*families: Family) -> list[Ware]:
        return [RelicWare(relic) for relic in left if RELICS[relic].family in families]

    weapons: list[Ware] = [WeaponWare(weapon) for weapon in WEAPONS if weapon not in had.weapons]
    masteries: list[Ware] = [MasteryWare(it) for it in School if it in had.learnt and it not in had.mastered]
    masteries = masteries if len(had.mastered) < MAX_MASTERED else []
    common, potion = relics(Family.ARMS, Family.MAGIC), SupplyWare(Pickup.POTION)
    stock: Mapping[SideRoom, list[Ware]] = {
        SideRoom.CHEST: weapons if world.level == 1 else [*weapons, *relics(Family.ARMS)][:3],
        SideRoom.AMBUSH: common[:4],
        SideRoom.TRAP_RUN: common[:2],
        SideRoom.SHOP: [potion, SupplyWare(Pickup.CHARGE), *[*weapons[:1], *common][:3]],
        SideRoom.ALTAR: [
            *rng.shuffled(masteries)[: world.level >= _ALTAR_MASTERIES_FROM],
            *relics(Family.MAGIC),
        ][:3],
        SideRoom.TRACE: relics(Family.KEEPSAKE)[:2],
        SideRoom.DUEL: [*masteries, *common[: 1 if masteries else 3]],
    }
    return stock[side_room] or [potion]
