"""Pedestals: what each side room puts on them, and taking it.

A room's stock depends only on the seed and on what was carried in, so no retry or Continue changes it.
"""

import math
from collections.abc import Iterable, Mapping, Sequence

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
from triplebill.games.zombie_wizards.rules.state import Inventory, Offer, Player, Room, World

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
            _seats_for(world, ware),
            coins=price_of(ware) if room.side_room is SideRoom.SHOP else 0,
            blood=BLOOD_PRICE if room.side_room is SideRoom.ALTAR else 0,
        )
        for place, ware in enumerate(wares)
    ]


def offer_before(room: Room, player: Player) -> Offer | None:
    theirs = (it for it in room.offers if player.seat in it.seats)
    return next((it for it in theirs if math.hypot(it.x - player.x, it.y - player.y) < OFFER_REACH), None)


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
    """It is still there for a partner, who makes their own choice and pays their own price."""
    room, inventory = world.room, player.inventory
    inventory.coins -= offer.coins
    sacrifice(world, player, offer.blood)
    withdraw_offers(room, player.seat, [offer] if offer.coins else room.offers)
    room.deadline = None
    match offer.ware:
        case SupplyWare(pickup):
            give(world, player, pickup)
        case RelicWare(relic):
            inventory.relics += (relic,)
        case MasteryWare(school):
            inventory.mastered, inventory.school = (*inventory.mastered, school), school
        case WeaponWare(weapon):
            inventory.weapons, inventory.weapon = (*inventory.weapons, weapon), weapon
    world.emit(Took(offer.x, offer.y, player.seat, offer.ware))


def withdraw_offers(room: Room, seat: int, offers: Sequence[Offer]) -> None:
    """A pedestal sinks once it has nothing for anyone."""
    for offer in offers:
        offer.seats = tuple(other for other in offer.seats if other != seat)
    room.offers = [offer for offer in room.offers if offer.seats]


def is_new_to(had: Inventory, ware: Ware) -> bool:
    """Whether someone who carries that lacks it, and could use it."""
    match ware:
        case RelicWare(relic):
            return relic not in had.relics and RELICS[relic].needs in (None, *had.weapons, *had.learnt)
        case MasteryWare(school):
            return school in had.learnt and school not in had.mastered and len(had.mastered) < MAX_MASTERED
        case WeaponWare(weapon):
            return weapon not in had.weapons
    return True


def _seats_for(world: World, ware: Ware) -> tuple[int, ...]:
    return tuple(player.seat for player in world.players if is_new_to(player.carried_in, ware))


def _stock(world: World, side_room: SideRoom) -> list[Ware]:
    """What is new to both players comes first. Anyone for whom there is nothing else gets a potion."""
    rng = stream(world.seed, world.level, 3, len(world.trail))
    shuffled = rng.shuffled(list(Relic))

    def wanted(wares: Iterable[Ware]) -> list[Ware]:
        new = [ware for ware in wares if _seats_for(world, ware)]
        return sorted(new, key=lambda ware: -len(_seats_for(world, ware)))

    def relics(*families: Family) -> list[Ware]:
        return wanted(RelicWare(relic) for relic in shuffled if RELICS[relic].family in families)

    weapons, masteries = wanted(map(WeaponWare, WEAPONS)), wanted(map(MasteryWare, School))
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
    wares = stock[side_room]
    is_enough = all(any(is_new_to(it.carried_in, ware) for ware in wares) for it in world.players)
    return wares if is_enough else [*wares, potion]
