"""What wizards leave behind: coins, mana, charges, potions, and each chamber's orb."""

import math

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import capped
from triplebill.games.zombie_wizards.rules.arena import BACK, FOOTHOLD, FRONT, GROUND, LEFT, RIGHT, per_second
from triplebill.games.zombie_wizards.rules.arms import WEAPONS
from triplebill.games.zombie_wizards.rules.chambers import chamber
from triplebill.games.zombie_wizards.rules.events import Collected, Healed, OrbBroken, OrbCracked, OrbDropped
from triplebill.games.zombie_wizards.rules.kit import MOST_CHARGES, MOST_POTIONS, THIRDS
from triplebill.games.zombie_wizards.rules.world import Loot, Orb, Wizard, World

ORB_RADIUS = 24
ORB_CRACKS = 5
FIXTURES = ("chest", "shrine")
_DROPS = ("coin",) * 7 + ("mana",) * 3 + ("charge",) + ("",) * 7
_COIN = 50
_MANA = 35
_FALL = per_second(230)
_PULL = per_second(620)
_PULLED_WITHIN, _TAKEN_WITHIN, _OPENED_WITHIN = 70, 22, 64


def drop_loot(world: World, wizard: Wizard) -> None:
    kind = "potion" if wizard.carrier else world.chance.pick(_DROPS)
    if kind and not (kind == "coin" and world.room.boss):  # His minions never run out.
        rests_at = world.chance.uniform(FOOTHOLD + 20, FRONT - 10)
        world.room.loot.append(Loot(kind, wizard.x, wizard.y, rests_at))


def gather_loot(world: World) -> None:
    """Loot rolls down to the player's ground, and comes to them when it is near or the fight is over."""
    player, room = world.player, world.room
    for loot in room.loot.copy():
        dx, dy = player.x - loot.x, player.y - loot.y
        gap = math.hypot(dx, dy)
        if loot.kind in FIXTURES:
            if gap < _OPENED_WITHIN:
                _collect(world, loot)
        elif gap < _TAKEN_WITHIN:
            _collect(world, loot)
        elif gap < _PULLED_WITHIN or room.scene == "cleared":
            dx, dy = capped(dx, dy, _PULL)
            loot.x += dx
            loot.y += dy
        elif loot.y < loot.rests_at:
            loot.y += _FALL


def _collect(world: World, loot: Loot) -> None:
    kit, player, kind = world.kit, world.player, loot.kind
    world.room.loot.remove(loot)
    if kind == "chest":
        kind = next((weapon for weapon in WEAPONS if weapon not in kit.weapons), "supplies")
    if kind in WEAPONS:
        kit.weapons, kit.weapon = (*kit.weapons, kind), kind
    elif kind == "supplies":
        kit.potions, kit.charges = min(MOST_POTIONS, kit.potions + 1), MOST_CHARGES
    elif kind == "shrine":
        world.emit(Healed(player.x, player.y, "player", (player.most - player.health) / THIRDS, "shrine"))
        player.health = player.most
    elif kind == "mana":
        player.mana = min(kit.most_mana, player.mana + _MANA)
    elif kind == "potion" and kit.potions < MOST_POTIONS:
        kit.potions += 1
    elif kind == "charge" and kit.charges < MOST_CHARGES:
        kit.charges += 1
    else:
        kind = "coin"  # What cannot be carried is worth as much.
        kit.score += _COIN
    world.emit(Collected(loot.x, loot.y, kind))


def tend_orb(world: World) -> None:
    """The orb comes a random while after half the wizards are dead, or at once when they all are."""
    room = world.room
    if room.orb_due is None and chamber(world.level).grants and 2 * room.fallen >= room.formation.strength:
        room.orb_due = room.ticks + world.chance.between(1, seconds(5))
    if room.orb_due and (room.ticks >= room.orb_due or not room.wizards):
        room.orb_due = 0
        room.orb = Orb(world.chance.uniform(LEFT + 200, RIGHT - 200), BACK)
        world.emit(OrbDropped(room.orb.x, room.orb.y))
    if room.orb:
        room.orb.y = min(GROUND, room.orb.y + _FALL)
        room.orb.ringing = max(0, room.orb.ringing - 1)


def crack_orb(world: World, orb: Orb) -> None:
    if orb.ringing:
        return
    orb.cracks += 1
    orb.ringing = seconds(0.2)
    if orb.cracks < ORB_CRACKS:
        world.emit(OrbCracked(orb.x, orb.y))
        return
    kit, here = world.kit, chamber(world.level)
    gained = tuple(school for school in here.grants if school not in kit.learnt)
    kit.learnt += gained
    kit.school = gained[0] if gained else kit.school
    kit.most_mana += here.mana
    world.player.mana = kit.most_mana
    world.room.orb = None
    world.emit(OrbBroken(orb.x, orb.y, gained, here.mana))
