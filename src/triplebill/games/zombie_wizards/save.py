"""The saved game.

It holds all that has been won or lost, down to which wizards still stand, so that quitting neither loses a
prize, nor lets one be won twice, nor undoes a wound. What is in the air (shots, zones, walls, allies and
decoys) is left out, and so are corpses: Continue begins with a moment of calm. Health is in thirds.
"""

from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from triplebill.engine.save import SaveSpec, require
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.setup import Setup
from triplebill.engine.space.geometry import clamp
from triplebill.games.zombie_wizards.content import grandmaster
from triplebill.games.zombie_wizards.content.arena import BACK, BACK_ROW, FRONT, GROUND, LEFT, RIGHT
from triplebill.games.zombie_wizards.content.blocks import BLOCK_HEALTH, BlockKind
from triplebill.games.zombie_wizards.content.chambers import CHAMBERS, LAST_LEVEL
from triplebill.games.zombie_wizards.content.effects import Effect
from triplebill.games.zombie_wizards.content.pickups import ORB_CRACKS, PICKUPS, Pickup
from triplebill.games.zombie_wizards.content.player import (
    FULL_HEALTH,
    MAX_CHARGES,
    MAX_POTIONS,
    STARTING_MANA,
)
from triplebill.games.zombie_wizards.content.rooms import SIDE_ROOMS, Scene, SideRoom
from triplebill.games.zombie_wizards.content.schools import School
from triplebill.games.zombie_wizards.content.spells import SPELLS, Spell
from triplebill.games.zombie_wizards.content.units import THIRDS
from triplebill.games.zombie_wizards.content.weapons import Weapon
from triplebill.games.zombie_wizards.content.wizards import WIZARDS, wizard_health
from triplebill.games.zombie_wizards.rules.events import Collected, Drank, Entered, OrbBroken, SpentCharge
from triplebill.games.zombie_wizards.rules.spawn import new_world, spawn_wizard, usual_inventory
from triplebill.games.zombie_wizards.rules.state import (
    Block,
    Formation,
    Grandmaster,
    Inventory,
    Loot,
    Orb,
    Player,
    Room,
    Wizard,
    World,
)

_MAX_MANA = usual_inventory(LAST_LEVEL).max_mana
_MAX_LISTED = 200

X = Annotated[float, Meta(ge=0, le=LEFT + RIGHT)]
Y = Annotated[float, Meta(ge=0, le=FRONT)]
Shield = Annotated[int, Meta(ge=0, le=SPELLS[Spell.SHIELDING].shield * THIRDS)]
Ticks = Annotated[int, Meta(ge=1, le=seconds(60))]


class SavedInventory(Struct):
    potions: Annotated[int, Meta(ge=0, le=MAX_POTIONS)]
    charges: Annotated[int, Meta(ge=0, le=MAX_CHARGES)]
    max_mana: Annotated[int, Meta(ge=STARTING_MANA, le=_MAX_MANA)]
    weapons: tuple[Weapon, ...]
    weapon: Weapon
    learnt: tuple[School, ...]
    school: School


class SavedPlayer(Struct):
    health: Annotated[int, Meta(ge=1, le=FULL_HEALTH)]
    mana: Annotated[int, Meta(ge=0, le=_MAX_MANA)]
    inventory: SavedInventory
    carried_in: SavedInventory
    """What a retry would give back."""
    shield: Shield = 0
    effects: dict[Effect, Ticks] = {}


class SavedWizard(Struct):
    school: School
    x: Annotated[float, Meta(ge=LEFT, le=RIGHT)]
    y: Annotated[float, Meta(ge=BACK_ROW, le=GROUND)]
    row: Annotated[int, Meta(ge=0, le=9)]
    health: Annotated[int, Meta(ge=1)]
    shield: Shield
    has_flask: bool
    drops_potion: bool
    is_risen: bool


class SavedGrandmaster(Struct):
    health: Annotated[int, Meta(ge=THIRDS, le=grandmaster.HEALTH)]
    donny_health: Annotated[int, Meta(ge=1, le=grandmaster.DONNY_HEALTH)]
    shield: Shield
    phase: Annotated[int, Meta(ge=0, le=grandmaster.LAST_PHASE)]
    retreats_at: Annotated[int, Meta(ge=-grandmaster.RETREATS_AFTER, le=grandmaster.HEALTH)]
    is_warded: bool
    wants_minions: bool
    has_flask: bool
    has_regenerated: bool


class SavedCover(Struct):
    x: X
    y: Y
    health: Annotated[int, Meta(ge=1, le=BLOCK_HEALTH)]


class SavedLoot(Struct):
    pickup: Pickup
    x: X
    y: Y


class SavedOrb(Struct):
    x: Annotated[float, Meta(ge=LEFT, le=RIGHT)]
    cracks: Annotated[int, Meta(ge=0, lt=ORB_CRACKS)]


Loots = Annotated[tuple[SavedLoot, ...], Meta(max_length=_MAX_LISTED)]


class AtDoor(Struct, tag="door"):
    """The chamber is still to be fought, from its beginning."""


class InFight(Struct, tag="fight"):
    wizards: Annotated[tuple[SavedWizard, ...], Meta(max_length=_MAX_LISTED)]
    heading_right: bool
    boss: SavedGrandmaster | None
    cover: Annotated[tuple[SavedCover, ...], Meta(max_length=_MAX_LISTED)]
    loot: Loots
    orb: SavedOrb | None
    orb_has_dropped: bool


class Cleared(Struct, tag="cleared"):
    doors: tuple[SideRoom, SideRoom]
    loot: Loots
    orb: SavedOrb | None
    orb_has_dropped: bool


class InSideRoom(Struct, tag="side-room"):
    """It is the last one on the route."""

    loot: Loots


class Beaten(Struct, tag="beaten"):
    """All that is left is Donny's bite, whose points are not yet in the score."""


class Save(Struct):
    level: Annotated[int, Meta(ge=1, le=LAST_LEVEL)]
    score: Annotated[int, Meta(ge=0, le=1_000_000_000)]
    route: tuple[SideRoom, ...]
    player: SavedPlayer
    room: AtDoor | InFight | Cleared | InSideRoom | Beaten


# From the state to a save.


def capture(world: World) -> Save | None:
    """A game for two is not saved."""
    if world.outcome == "won" or len(world.players) > 1:
        return None
    [player], room = world.players, world.room
    if world.outcome == "lost":
        return Save(world.level, 0, world.route, _at_a_door(FULL_HEALTH, player.carried_in), AtDoor())
    if room.scene is Scene.MAP:
        arriving = _at_a_door(player.health, player.inventory)
        return Save(world.level + 1, world.score, world.route, arriving, AtDoor())
    score = world.score - (grandmaster.POINTS if room.boss and not room.boss.health else 0)
    return Save(world.level, score, world.route, _saved_player(player), _saved_room(room))


def _at_a_door(health: int, inventory: Inventory) -> SavedPlayer:
    return SavedPlayer(health, inventory.max_mana, _saved_inventory(inventory), _saved_inventory(inventory))


def _saved_player(player: Player) -> SavedPlayer:
    inventory, carried_in = _saved_inventory(player.inventory), _saved_inventory(player.carried_in)
    return SavedPlayer(
        player.health, int(player.mana), inventory, carried_in, player.shield, dict(player.effects)
    )


def _saved_inventory(it: Inventory) -> SavedInventory:
    return SavedInventory(it.potions, it.charges, it.max_mana, it.weapons, it.weapon, it.learnt, it.school)


def _saved_room(room: Room) -> AtDoor | InFight | Cleared | InSideRoom | Beaten:
    loot = tuple(
        SavedLoot(it.pickup, it.x, clamp(it.y, it.rests_at, FRONT)) for it in room.loot[-_MAX_LISTED:]
    )
    orb = SavedOrb(room.orb.x, room.orb.cracks) if room.orb else None
    match room.scene:
        case Scene.BITE | Scene.REUNION:
            return Beaten()
        case Scene.SIDE_ROOM:
            return InSideRoom(loot)
        case Scene.CLEARED:
            left, right = room.doors
            return Cleared((left, right), loot, orb, room.orb_has_dropped)
    if not (room.fallen or room.formation.dy):  # Nothing is decided yet, either way.
        return AtDoor()
    return InFight(
        wizards=tuple(_saved_wizard(it, room.formation) for it in room.wizards if not it.is_decoy),
        heading_right=room.formation.heading > 0,
        boss=_saved_grandmaster(room.boss) if room.boss else None,
        cover=tuple(SavedCover(it.x, it.y, it.health) for it in room.blocks if it.kind is BlockKind.COVER),
        loot=loot,
        orb=orb,
        orb_has_dropped=room.orb_has_dropped,
    )


def _saved_wizard(it: Wizard, formation: Formation) -> SavedWizard:
    """A marcher is saved at his place in the formation, even if he has slid away from it."""
    x, y = it.slot[0] + formation.dx, it.slot[1] + formation.dy
    if WIZARDS[it.school].teleports:
        x, y = it.x, it.y
    x, y = clamp(x, LEFT, RIGHT), clamp(y, BACK_ROW, GROUND)
    return SavedWizard(
        it.school, x, y, it.row, it.health, it.shield, it.has_flask, it.drops_potion, it.is_risen
    )


def _saved_grandmaster(boss: Grandmaster) -> SavedGrandmaster:
    return SavedGrandmaster(
        health=boss.health,
        donny_health=boss.donny.health,
        shield=boss.shield,
        phase=boss.phase,
        retreats_at=boss.retreats_at,
        is_warded=boss.ward > 0,
        wants_minions=boss.wants_minions,
        has_flask=boss.has_flask,
        has_regenerated=boss.has_regenerated,
    )


# From a save to the state.


def resume(save: Save, setup: Setup) -> World:
    _check_room(save)
    _check_mana(save)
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


def _check_room(save: Save) -> None:
    chamber, room = CHAMBERS[save.level - 1], save.room
    visited = save.level if isinstance(room, InSideRoom) else save.level - 1
    require(len(save.route) <= visited, "the route")
    match room:
        case InFight():
            require((room.boss is not None) == chamber.has_grandmaster, "the grandmaster")
        case Cleared() | InSideRoom():
            require(save.level < LAST_LEVEL, "a way on from the last chamber")
        case Beaten():
            require(chamber.has_grandmaster, "the ending")
    if isinstance(room, InFight | Cleared):
        require(room.orb is None or (room.orb_has_dropped and chamber.grants), "the orb")
        require(not any(PICKUPS[it.pickup].is_fixture for it in room.loot), "the loot")
    elif isinstance(room, InSideRoom):
        require(save.route, "the route")
        held = SIDE_ROOMS[save.route[-1]].loot.values()
        require(len(room.loot) <= len(held) and all(it.pickup in held for it in room.loot), "the loot")


def _check_mana(save: Save) -> None:
    """No more than the orbs so far can have given."""
    player, room = save.player, save.room
    most = usual_inventory(save.level).max_mana
    require(player.carried_in.max_mana <= most, "the mana")
    if isinstance(room, InSideRoom) or (
        isinstance(room, InFight | Cleared) and room.orb_has_dropped and not room.orb
    ):
        most += CHAMBERS[save.level - 1].mana
    require(player.mana <= player.inventory.max_mana <= most, "the mana")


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


# Older formats. Each name on the left is as that format wrote it, and is never changed.

_FORMAT_1_WEAPONS = {"rifle": "rifle", "scattergun": "scattergun", "crossbow": "crossbow"}
_FORMAT_1_SIDE_ROOMS = {"chest": "chest", "shrine": "shrine", "hoard": "hoard"}
_FORMAT_1_SCHOOLS = {
    "basic": "basic",
    "ice": "ice",
    "fire": "fire",
    "magic": "magic",
    "dark": "dark",
    "earth": "earth",
    "water": "water",
}


def _from_format_1(old: Any) -> Any:
    """It held only what was carried to a chamber's door."""
    inventory = {
        "potions": old["potions"],
        "charges": old["charges"],
        "max_mana": old["most_mana"],
        "weapons": [_FORMAT_1_WEAPONS[weapon] for weapon in old["weapons"]],
        "weapon": _FORMAT_1_WEAPONS[old["weapon"]],
        "learnt": [_FORMAT_1_SCHOOLS[school] for school in old["learnt"]],
        "school": _FORMAT_1_SCHOOLS[old["school"]],
    }
    return {
        "level": old["level"],
        "score": old["score"],
        "route": [_FORMAT_1_SIDE_ROOMS[room] for room in old["route"]],
        "player": {
            "health": old["health"],
            "mana": old["most_mana"],
            "inventory": inventory,
            "carried_in": inventory,
        },
        "room": {"type": "door"},
    }


SAVE = SaveSpec(
    schema=Save,
    capture=capture,
    resume=resume,
    migrations={1: _from_format_1},
    saved_after=(Collected, OrbBroken, Entered, Drank, SpentCharge),
)
