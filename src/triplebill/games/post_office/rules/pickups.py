"""Picking things up. Nothing is wasted: a player takes what they have room for, and the rest stays.

With two players, there is a share of all supplies for each, and an extra life goes to whoever has fewer.
"""

from typing import assert_never

from msgspec.structs import replace

from triplebill.engine.sim.clock import seconds
from triplebill.games.post_office.content.bodies import MAX_ARMOUR, MAX_HEALTH, MAX_LIVES
from triplebill.games.post_office.content.difficulty import DIFFICULTIES
from triplebill.games.post_office.content.pickups import (
    PICKUPS,
    GivesAmmo,
    GivesArmour,
    GivesGun,
    GivesHealth,
    GivesKeycard,
    GivesLife,
    GivesParcel,
    pickup_that,
)
from triplebill.games.post_office.content.weapons import GUNS, Weapon
from triplebill.games.post_office.rules.events import Collected
from triplebill.games.post_office.rules.forwarding import forward
from triplebill.games.post_office.rules.player import take_in_hand
from triplebill.games.post_office.rules.rescue import get_up
from triplebill.games.post_office.rules.state import Item, Player, World

_REACH = 32
_MOST_AT_ONCE = 8
_REST_READY_IN = seconds(2)
"""So that someone who fires while standing on a box is not handed a round after every shot."""


def collect_pickups(world: World, player: Player) -> None:
    floor, x, taken = world.floor, player.x, 0
    for item in [each for each in reversed(floor.items) if -_REACH < each.x - x < _REACH]:
        ready = floor.tally.ticks >= item.ready_at and item.kept_for in (None, player.seat)
        if ready and taken < _MOST_AT_ONCE and player.distance_to(item) < _REACH:
            taken += _collect(world, player, item)


def _collect(world: World, player: Player, item: Item) -> bool:
    """False if it would do nothing."""
    floor, spec = world.floor, PICKUPS[item.kind]
    if isinstance(spec, GivesLife):
        player = min(world.players, key=lambda each: (each.lives, each is not player))
    share = DIFFICULTIES[world.difficulty].healing if isinstance(spec, GivesHealth | GivesArmour) else 1
    left = round(spec.amount * share) - item.taken
    amount = _give(world, player, item, left)
    new_weapon = isinstance(spec, GivesGun) and _give_gun(world, player, spec.gun)
    if not (amount or new_weapon):
        return False
    world.emit(Collected(item.x, item.y, player.seat, item.kind, amount, new_weapon))
    if isinstance(spec, GivesLife) and item.origin:
        floor.checkpoint.lives_taken.append(item.origin)
    if world.for_two and item.kept_for is None and isinstance(spec, GivesHealth | GivesArmour | GivesAmmo):
        floor.items.append(replace(item, kept_for=1 - player.seat))
        item.kept_for = player.seat
    if amount == left:
        floor.items.remove(item)
        return True
    item.taken, item.ready_at = item.taken + amount, floor.tally.ticks + _REST_READY_IN
    if new_weapon and isinstance(spec, GivesGun):
        item.kind = pickup_that(GivesAmmo(spec.gun))
    return True


def _give(world: World, player: Player, item: Item, most: int) -> int:
    """Returns how much there was room for."""
    match spec := PICKUPS[item.kind]:
        case GivesHealth():
            amount = min(most, MAX_HEALTH - player.health)
            player.health += amount
        case GivesArmour():
            amount = min(most, MAX_ARMOUR - player.armour)
            player.armour += amount
        case GivesLife():
            amount = min(most, MAX_LIVES - player.lives)
            player.lives += amount
            if player.down and player.lives == 1:  # Back in the game.
                get_up(player)
                forward(world, player, world.players[1 - player.seat])
        case GivesAmmo(gun):
            amount = min(most, GUNS[gun].max_ammo - player.ammo[gun])
            player.ammo[gun] += amount
        case GivesKeycard():
            amount = most
            world.floor.keys += [] if item.kind in world.floor.keys else [item.kind.value]
        case GivesParcel():
            amount = most
            world.floor.tally.parcels += amount
        case _:
            assert_never(spec)
    return amount


def _give_gun(world: World, player: Player, gun: Weapon) -> bool:
    """False if they have one already."""
    if gun in player.weapons:
        return False
    player.weapons.append(gun)
    if GUNS[gun].auto_switch:
        take_in_hand(world, player, gun)
    return True
