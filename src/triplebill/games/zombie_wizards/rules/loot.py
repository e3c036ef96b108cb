"""What wizards drop and side rooms hold, and what a player gets from it.

With two players, a potion or a charge goes to whoever has fewer, and there is a share of all else for each.
"""

import math

from triplebill.engine.space.geometry import capped, clamp
from triplebill.games.zombie_wizards.content.arena import FOOTHOLD, FRONT, LEFT, RIGHT
from triplebill.games.zombie_wizards.content.manoeuvres import BAT_FLIES_AT
from triplebill.games.zombie_wizards.content.pickups import NO_DROP_WEIGHT, PICKUPS, Pickup
from triplebill.games.zombie_wizards.content.player import MAX_CHARGES, MAX_COINS, MAX_POTIONS
from triplebill.games.zombie_wizards.content.relics import Relic
from triplebill.games.zombie_wizards.content.rooms import Scene
from triplebill.games.zombie_wizards.content.units import THIRDS, per_second
from triplebill.games.zombie_wizards.rules.events import BatShot, Collected, Healed
from triplebill.games.zombie_wizards.rules.state import Bat, Loot, Player, Wizard, World

ROLL_SPEED = per_second(230)
_PULL_SPEED = per_second(620)
_PULLED_WITHIN = 70
_SPILLS_APART = 36
_BALL_MANA = 5
_RESTS_BETWEEN = FOOTHOLD + 20, FRONT - 10
_DROPS = (
    *(pickup for pickup, spec in PICKUPS.items() for _ in range(spec.drop_weight)),
    *[None] * NO_DROP_WEIGHT,
)


def drop_loot(world: World, wizard: Wizard) -> None:
    pickup = Pickup.POTION if wizard.drops_potion else world.rng.pick(_DROPS)
    if pickup and not (PICKUPS[pickup].points and world.room.boss):  # His minions never run out.
        spill(world, pickup, wizard.x, wizard.y)


def shoot_bat(world: World, bat: Bat) -> None:
    world.room.bat = None
    world.emit(BatShot(bat.x, BAT_FLIES_AT))
    for place, pickup in enumerate((Pickup.PURSE, world.rng.pick((Pickup.POTION, Pickup.CHARGE)))):
        spill(world, pickup, bat.x + _SPILLS_APART * place, BAT_FLIES_AT)


def spill(world: World, pickup: Pickup, x: float, y: float) -> None:
    world.room.spilt = True
    world.room.loot.append(Loot(pickup, clamp(x, LEFT, RIGHT), y, world.rng.uniform(*_RESTS_BETWEEN)))


def update_loot(world: World) -> None:
    """Loot rolls down to the players' ground, and comes to the nearest when close or after the fight."""
    room = world.room
    if not room.loot:
        return
    players, cleared = world.standing(), room.scene is Scene.CLEARED
    for loot in room.loot.copy():
        player, gap = _nearest(players, loot)
        spec = PICKUPS[loot.pickup]
        # The grandmaster's minions never run out, so what they drop waits to be needed, and never scores.
        wanted = not room.boss or _is_wanted(world, player, loot.pickup)
        fetched = room.scene is Scene.FIGHT and player.has(Relic.BALL)
        if wanted and gap < spec.reach:
            _collect(world, player, loot)
        elif wanted and not spec.is_fixture and (cleared or fetched or gap < _PULLED_WITHIN):
            dx, dy = capped(player.x - loot.x, player.y - loot.y, _PULL_SPEED)
            loot.x += dx
            loot.y += dy
        elif loot.y < loot.rests_at:
            loot.y += ROLL_SPEED


def collect_all_loot(world: World) -> None:
    """What was still on its way to the players when they left a cleared chamber."""
    for loot in world.room.loot.copy():
        _collect(world, _nearest(world.players, loot)[0], loot)


def _nearest(players: list[Player], loot: Loot) -> tuple[Player, float]:
    nearest, least = players[0], math.inf
    for player in players:
        if (gap := math.hypot(player.x - loot.x, player.y - loot.y)) < least:
            nearest, least = player, gap
    return nearest, least


def _collect(world: World, player: Player, loot: Loot) -> None:
    world.room.loot.remove(loot)
    pickup = loot.pickup if _is_wanted(world, player, loot.pickup) else Pickup.COIN  # Rather than be wasted.
    takers = _takers(world, player, pickup)
    world.score += PICKUPS[pickup].points
    for taker in takers:
        give(world, taker, pickup)
    world.emit(Collected(loot.x, loot.y, (player if player in takers else takers[0]).seat, pickup))


def _takers(world: World, finder: Player, pickup: Pickup) -> list[Player]:
    def held(player: Player) -> tuple[int, bool]:
        inventory = player.inventory
        return inventory.potions if pickup is Pickup.POTION else inventory.charges, player is not finder

    return [min(world.standing(), key=held)] if pickup in (Pickup.POTION, Pickup.CHARGE) else world.players


def _is_wanted(world: World, finder: Player, pickup: Pickup) -> bool:
    return any(is_of_use(taker, pickup) for taker in _takers(world, finder, pickup))


def is_of_use(player: Player, pickup: Pickup) -> bool:
    spec, inventory = PICKUPS[pickup], player.inventory
    return bool(
        spec.points
        or spec.is_never_wasted
        or (spec.mana and player.mana < inventory.max_mana)
        or (spec.potions and inventory.potions < MAX_POTIONS)
        or (spec.charges and inventory.charges < MAX_CHARGES)
        or (spec.heals_fully and player.health < player.max_health)
    )


def give(world: World, player: Player, pickup: Pickup) -> None:
    spec, inventory = PICKUPS[pickup], player.inventory
    inventory.coins = min(MAX_COINS, inventory.coins + spec.coins)
    player.gain_mana(spec.mana + (_BALL_MANA * spec.coins if player.has(Relic.BALL) else 0))
    inventory.potions = min(MAX_POTIONS, inventory.potions + spec.potions)
    inventory.charges = min(MAX_CHARGES, inventory.charges + spec.charges)
    if spec.heals_fully:
        world.emit(Healed(player.x, player.y, player.kind, (player.max_health - player.health) / THIRDS))
        player.health = player.max_health
