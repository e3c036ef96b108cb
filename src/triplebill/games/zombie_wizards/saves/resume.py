"""From a save to the state."""

from collections.abc import Sequence

from triplebill.engine.levels.files import is_shipped
from triplebill.engine.save import require
from triplebill.engine.sim.arithmetic import total
from triplebill.engine.sim.setup import Setup
from triplebill.games.zombie_wizards.content import grandmaster
from triplebill.games.zombie_wizards.content.arena import BACK
from triplebill.games.zombie_wizards.content.blocks import BlockKind
from triplebill.games.zombie_wizards.content.dungeon import Content
from triplebill.games.zombie_wizards.content.lieutenants import LIEUTENANTS
from triplebill.games.zombie_wizards.content.rooms import Scene
from triplebill.games.zombie_wizards.content.units import THIRDS
from triplebill.games.zombie_wizards.content.wizards import wizard_health
from triplebill.games.zombie_wizards.levels.files import LEVEL_FORMAT, content_for, require_level
from triplebill.games.zombie_wizards.rules.descent import enter_side_room
from triplebill.games.zombie_wizards.rules.offers import is_new_to, lay_out_offers, withdraw_offers
from triplebill.games.zombie_wizards.rules.spawn import new_world, spawn_wizard
from triplebill.games.zombie_wizards.rules.state import (
    Block,
    Duel,
    Grandmaster,
    Inventory,
    Loot,
    Orb,
    Player,
    Room,
    Wizard,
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
    SavedLieutenant,
    SavedLoot,
    SavedOrb,
    SavedPlayer,
)


def resume(save: Save, setup: Setup) -> World:
    content = content_for(setup)
    if not content.has(save.level):
        require(not is_shipped(LEVEL_FORMAT), "the level")
        require_level(content, save.level)
    return resume_on(content, save, setup)


def resume_on(content: Content, save: Save, setup: Setup) -> World:
    require(content.has(save.level), "the level")
    require(len(save.players) == setup.players, "the number of players")
    check(save, content, setup.seed)
    world = new_world(content, setup, save.level, [_inventory(it.carried_in) for it in save.players])
    world.score, world.route, world.trail, world.discovered = (
        save.score,
        save.route,
        save.trail,
        save.discovered,
    )
    side_room = world.passage[len(save.trail) - 1][save.trail[-1]] if save.trail else None
    if side_room:
        enter_side_room(world, side_room)
    for player, saved in zip(world.players, save.players, strict=True):
        _resume_player(player, saved)
    match save.room:
        case InFight() as fight:
            _resume_fight(world, fight)
        case Cleared(loot, orb, orb_has_dropped):
            doors = world.ways_on() if content.below(save.level) else ()
            world.room = Room(Scene.CLEARED, side_room, doors=doors, loot=_loot(loot))
            world.room.fallen = world.headcount
            world.room.orb, world.room.orb_has_dropped = _orb(orb), orb_has_dropped
            _resume_offers(world, save.players)
        case InSideRoom(loot, time_left, prints_found):
            room = world.room
            room.loot, room.deadline, room.prints_found = _loot(loot), time_left, prints_found
            room.zones = room.zones if time_left else []
            _resume_offers(world, save.players)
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
        coins=saved.coins,
        relics=saved.relics,
        mastered=saved.mastered,
    )
    require(len(set(saved.relics)) == len(saved.relics), "the relics")
    require(len(set(saved.mastered) & set(saved.learnt)) == len(saved.mastered), "the masteries")
    require(len(set(saved.weapons)) == len(saved.weapons) and saved.weapon in saved.weapons, "the weapons")
    require(
        len(set(saved.learnt)) == len(saved.learnt) and saved.school in inventory.schools(), "the schools"
    )
    return inventory


def _resume_player(player: Player, saved: SavedPlayer) -> None:
    player.inventory = _inventory(saved.inventory)
    player.health, player.mana, player.shield = saved.health, saved.mana, saved.shield
    player.effects, player.is_down = dict(saved.effects), not saved.health


def _resume_offers(world: World, saved: Sequence[SavedPlayer]) -> None:
    room = world.room
    if any(each.offers for each in saved):
        lay_out_offers(world)
    for player, each in zip(world.players, saved, strict=True):
        withdraw_offers(room, player.seat, [it for it in room.offers if it.place not in each.offers])
        theirs = [
            it for it in room.offers if player.seat in it.seats and is_new_to(player.inventory, it.ware)
        ]
        require(len(theirs) == len(each.offers), "the pedestals")
        require(not theirs or player.inventory.mastered == player.carried_in.mastered, "the pedestals")


def _resume_lieutenant(wizard: Wizard, saved: SavedLieutenant) -> None:
    require(saved.health <= wizard.max_health, "the lieutenant's health")
    wizard.health, wizard.duel = saved.health, Duel(wizard.x, saved.stance)
    wizard.school = LIEUTENANTS[wizard.kind].stances[saved.stance].school


def _resume_fight(world: World, saved: InFight) -> None:
    room, waves = world.room, world.waves
    if saved.lieutenant:
        _resume_lieutenant(room.wizards[0], saved.lieutenant)
    room.wizards = [wizard for wizard in room.wizards if wizard.duel]
    require(saved.wave < max(1, len(waves)), "the wave")
    require(saved.to_come <= (len(waves[saved.wave]) if saved.wave else 0), "the wave")
    room.wave, room.bats_seen, room.formation.to_come, room.spilt = (
        saved.wave,
        saved.bats_seen,
        saved.to_come,
        True,
    )
    if waves:
        room.formation.strength = len(waves[saved.wave])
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
    survivors = len([each for each in saved.wizards if not each.is_risen]) + saved.to_come
    require(survivors <= room.formation.strength, "the wizards")
    room.fallen = total(len(wave) for wave in waves[: saved.wave + 1]) - survivors if waves else 1
    mirrors = [block for block in room.blocks if block.kind is BlockKind.MIRROR]
    room.blocks = [*mirrors, *(Block(BlockKind(it.kind), it.x, it.y, it.health) for it in saved.cover)]
    room.loot, room.orb, room.orb_has_dropped = _loot(saved.loot), _orb(saved.orb), saved.orb_has_dropped


def _resume_grandmaster(boss: Grandmaster, saved: SavedGrandmaster) -> None:
    boss.health, boss.donny.health, boss.shield = saved.health, saved.donny_health, saved.shield
    boss.phase, boss.retreats_at, boss.wants_minions = saved.phase, saved.retreats_at, saved.wants_minions
    boss.ward = grandmaster.WARD_FADES if saved.is_warded else 0
    boss.has_flask, boss.has_regenerated = saved.has_flask, saved.has_regenerated
    boss.has_shown_beam = saved.has_shown_beam


def _loot(saved: tuple[SavedLoot, ...]) -> list[Loot]:
    return [Loot(it.pickup, it.x, it.y) for it in saved]


def _orb(saved: SavedOrb | None) -> Orb | None:
    return Orb(saved.x, BACK, saved.cracks) if saved else None
