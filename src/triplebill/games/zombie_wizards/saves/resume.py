"""From a save to the state."""

from msgspec.structs import replace

from triplebill.engine.save import require
from triplebill.engine.sim.setup import Setup
from triplebill.games.zombie_wizards.content import grandmaster
from triplebill.games.zombie_wizards.content.arena import BACK
from triplebill.games.zombie_wizards.content.blocks import BlockKind
from triplebill.games.zombie_wizards.content.rooms import Scene
from triplebill.games.zombie_wizards.content.units import THIRDS
from triplebill.games.zombie_wizards.content.wizards import wizard_health
from triplebill.games.zombie_wizards.rules.spawn import new_world, spawn_wizard
from triplebill.games.zombie_wizards.rules.state import (
    Block,
    Grandmaster,
    Inventory,
    Loot,
    Orb,
    Player,
    Room,
    World,
)
from triplebill.games.zombie_wizards.saves.checks import check
from triplebill.games.zombie_wizards.saves.schema import (
    Beaten,
    Cleared,
    InFight,
    InSideRoom,
    Save,
    SavedGrandmaster,
    SavedInventory,
    SavedLoot,
    SavedOrb,
    SavedPlayer,
)


def resume(save: Save, setup: Setup) -> World:
    check(save)
    world = new_world(replace(setup, players=1), save.level, [_inventory(save.player.carried_in)])
    world.score, world.route = save.score, save.route
    _resume_player(world.players[0], save.player)
    match save.room:
        case InFight() as fight:
            _resume_fight(world, fight)
        case Cleared(doors, loot, orb, orb_has_dropped):
            world.room = Room(Scene.CLEARED, doors=doors, loot=_loot(loot), fallen=1)
            world.room.orb, world.room.orb_has_dropped = _orb(orb), orb_has_dropped
        case InSideRoom(loot):
            world.room = Room(Scene.SIDE_ROOM, save.route[-1], loot=_loot(loot))
        case Beaten() if boss := world.room.boss:
            boss.health, boss.ward = THIRDS, 0
            world.room = Room(Scene.BITE, boss=boss)
    return world


def _inventory(saved: SavedInventory) -> Inventory:
    inventory = Inventory(
        potions=saved.potions,
        charges=saved.charges,
        max_mana=saved.max_mana,
        weapons=saved.weapons,
        weapon=saved.weapon,
        learnt=saved.learnt,
        school=saved.school,
    )
    require(len(set(saved.weapons)) == len(saved.weapons) and saved.weapon in saved.weapons, "the weapons")
    require(
        len(set(saved.learnt)) == len(saved.learnt) and saved.school in inventory.schools(), "the schools"
    )
    return inventory


def _resume_player(player: Player, saved: SavedPlayer) -> None:
    player.inventory = _inventory(saved.inventory)
    player.health, player.mana, player.shield = saved.health, saved.mana, saved.shield
    player.effects = dict(saved.effects)


def _resume_fight(world: World, saved: InFight) -> None:
    room = world.room
    room.wizards = []
    points = grandmaster.MINION_HEALTH if room.boss else wizard_health(world.level)
    for each in saved.wizards:
        require(each.health <= points * THIRDS, "a wizard's health")
        wizard = spawn_wizard(world, each.school, (each.x, each.y), each.row, points)
        wizard.health, wizard.shield, wizard.is_risen = each.health, each.shield, each.is_risen
        wizard.has_flask, wizard.drops_potion = each.has_flask, each.drops_potion
    if room.boss and saved.boss:
        require(saved.boss.is_warded or not (saved.wizards or saved.boss.wants_minions), "the ward")
        require(not (saved.wizards and saved.boss.wants_minions), "the minions")
        _resume_grandmaster(room.boss, saved.boss)
        room.formation.strength = len(grandmaster.PHASES[saved.boss.phase].minions)
    room.formation.heading = 1 if saved.heading_right else -1
    survivors = len([each for each in saved.wizards if not each.is_risen])
    require(survivors <= room.formation.strength, "the wizards")
    # The grandmaster's fight is saved only once a minion has fallen, though he may have summoned more.
    room.fallen = max(room.formation.strength - survivors, 1 if room.boss else 0)
    mirrors = [block for block in room.blocks if block.kind is BlockKind.MIRROR]
    room.blocks = [*mirrors, *(Block(BlockKind.COVER, it.x, it.y, it.health) for it in saved.cover)]
    room.loot, room.orb, room.orb_has_dropped = _loot(saved.loot), _orb(saved.orb), saved.orb_has_dropped


def _resume_grandmaster(boss: Grandmaster, saved: SavedGrandmaster) -> None:
    boss.health, boss.donny.health, boss.shield = saved.health, saved.donny_health, saved.shield
    boss.phase, boss.retreats_at, boss.wants_minions = saved.phase, saved.retreats_at, saved.wants_minions
    boss.ward = grandmaster.WARD_FADES if saved.is_warded else 0
    boss.has_flask, boss.has_regenerated = saved.has_flask, saved.has_regenerated


def _loot(saved: tuple[SavedLoot, ...]) -> list[Loot]:
    return [Loot(it.pickup, it.x, it.y) for it in saved]


def _orb(saved: SavedOrb | None) -> Orb | None:
    return Orb(saved.x, BACK, saved.cracks) if saved else None
