"""Picking things up."""

from typing import assert_never

from triplebill.games.post_office.content.bodies import MAX_ARMOUR, MAX_HEALTH, MAX_LIVES
from triplebill.games.post_office.content.pickups import (
    PICKUPS,
    GivesAmmo,
    GivesArmour,
    GivesGun,
    GivesHealth,
    GivesLife,
)
from triplebill.games.post_office.content.weapons import GUNS
from triplebill.games.post_office.rules.events import Collected
from triplebill.games.post_office.rules.player import take_in_hand
from triplebill.games.post_office.rules.state import Item, Player, World

_REACH = 32


def collect_pickups(world: World, player: Player) -> None:
    items, x = world.floor.items, player.x
    for item in [each for each in reversed(items) if -_REACH < each.x - x < _REACH]:
        if player.distance_to(item) < _REACH and _give(world, player, item):
            items.remove(item)


def _give(world: World, player: Player, item: Item) -> bool:
    """False if it would do nothing, in which case it stays where it is."""
    spec, new_weapon = PICKUPS[item.kind], False
    match spec:
        case GivesHealth():
            amount = min(spec.amount, MAX_HEALTH - player.health)
            player.health += amount
        case GivesArmour():
            amount = min(spec.amount, MAX_ARMOUR - player.armour)
            player.armour += amount
        case GivesLife():
            if amount := min(1, MAX_LIVES - player.lives):
                player.lives += amount
                world.floor.checkpoint.lives_taken.append(item.cell)
        case GivesAmmo(gun) | GivesGun(gun):
            amount = min(GUNS[gun].pack, GUNS[gun].max_ammo - player.ammo[gun])
            player.ammo[gun] += amount
            if new_weapon := isinstance(spec, GivesGun) and gun not in player.weapons:
                player.weapons.append(gun)
                if GUNS[gun].auto_switch:
                    take_in_hand(world, player, gun)
        case _:
            assert_never(spec)
    if amount or new_weapon:
        world.emit(Collected(item.x, item.y, player.seat, item.kind, amount, new_weapon))
    return bool(amount) or new_weapon
