"""What can be picked up, and what it gives."""

from triplebill.games.post_office.rules.courier import take_in_hand
from triplebill.games.post_office.rules.events import Collected
from triplebill.games.post_office.rules.weapons import GUNS, ROCKET_LAUNCHER, WEAPONS
from triplebill.games.post_office.rules.world import FULL_ARMOUR, FULL_HEALTH, Pickup, World

FIRST_AID = 35
ARMOUR = 50
MOST_LIVES = 9
PICKUPS = ["first-aid", "armour", "life", *(gun.name for gun in GUNS), *(f"{gun.name}-ammo" for gun in GUNS)]
_REACH = 32


def collect_pickups(world: World) -> None:
    player, floor = world.player, world.floor
    for pickup in floor.pickups[::-1]:
        if abs(pickup.x - player.x) < _REACH and player.distance_to(pickup) < _REACH and _give(world, pickup):
            floor.pickups.remove(pickup)


def _give(world: World, pickup: Pickup) -> bool:
    """False if it would do nothing, in which case it stays where it is."""
    player, new_weapon = world.player, False
    match pickup.kind:
        case "first-aid":
            amount = min(FIRST_AID, FULL_HEALTH - player.health)
            player.health += amount
        case "armour":
            amount = min(ARMOUR, FULL_ARMOUR - player.armour)
            player.armour += amount
        case "life":
            amount = min(1, MOST_LIVES - player.lives)
            player.lives += amount
        case kind:
            gun = WEAPONS[kind.removesuffix("-ammo")]
            amount = min(gun.pack, gun.most - player.ammo[gun.name])
            player.ammo[gun.name] += amount
            if new_weapon := kind == gun.name and kind not in player.weapons:
                player.weapons.append(kind)
                if gun is not ROCKET_LAUNCHER:
                    take_in_hand(world, kind)
    if amount or new_weapon:
        world.emit(Collected(pickup.x, pickup.y, pickup.kind, amount, new_weapon))
    return bool(amount) or new_weapon
