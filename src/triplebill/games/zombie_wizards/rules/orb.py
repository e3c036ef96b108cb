"""Each chamber's orb, which holds its magic."""

from triplebill.engine.sim.clock import seconds
from triplebill.games.zombie_wizards.content.arena import BACK, GROUND, LEFT, RIGHT
from triplebill.games.zombie_wizards.content.chambers import MANA_ORBS
from triplebill.games.zombie_wizards.content.pickups import ORB_CRACKS
from triplebill.games.zombie_wizards.rules.events import OrbBroken, OrbCracked, OrbDropped
from triplebill.games.zombie_wizards.rules.loot import ROLL_SPEED
from triplebill.games.zombie_wizards.rules.state import Orb, World

_LONGEST_WAIT = seconds(5)
_CLEAR_OF_THE_WALLS = 200
_RINGS_FOR = seconds(0.2)


def update_orb(world: World) -> None:
    """The orb comes a random while after half the wizards are dead, or at once when they all are."""
    room, chamber = world.room, world.chamber
    if not room.orb_has_dropped and chamber.grants and 2 * room.fallen >= world.headcount:
        if room.orb_due_at is None:
            room.orb_due_at = room.ticks + world.rng.between(1, _LONGEST_WAIT)
        if room.ticks >= room.orb_due_at or not room.wizards:
            x = world.rng.uniform(LEFT + _CLEAR_OF_THE_WALLS, RIGHT - _CLEAR_OF_THE_WALLS)
            room.orb, room.orb_has_dropped = Orb(x, BACK), True
            world.emit(OrbDropped(x, BACK))
    if room.orb:
        room.orb.y = min(GROUND, room.orb.y + ROLL_SPEED)
        room.orb.ringing = max(0, room.orb.ringing - 1)


def crack_orb(world: World, orb: Orb) -> None:
    if orb.ringing:
        return
    orb.cracks += 1
    orb.ringing = _RINGS_FOR
    if orb.cracks < ORB_CRACKS:
        world.emit(OrbCracked(orb.x, orb.y))
    else:
        _break(world, orb)


def _break(world: World, orb: Orb) -> None:
    """It teaches every player, so they all know the same schools."""
    chamber, mana = world.chamber, MANA_ORBS.get(world.level, 0)
    gained = tuple(
        school for school in chamber.grants if any(school not in it.inventory.learnt for it in world.players)
    )
    for player in world.players:
        inventory = player.inventory
        inventory.learnt = tuple(dict.fromkeys(inventory.learnt + gained))
        inventory.school = gained[0] if gained else inventory.school
        inventory.max_mana += mana
        player.mana = inventory.max_mana
    world.room.orb = None
    world.emit(OrbBroken(orb.x, orb.y, gained, mana))
