"""From the state to a save."""

from triplebill.engine.space.geometry import clamp
from triplebill.games.zombie_wizards.content import grandmaster
from triplebill.games.zombie_wizards.content.arena import BACK_ROW, FRONT, GROUND, LEFT, RIGHT
from triplebill.games.zombie_wizards.content.blocks import BlockKind
from triplebill.games.zombie_wizards.content.player import (
    FULL_HEALTH,
)
from triplebill.games.zombie_wizards.content.rooms import Scene
from triplebill.games.zombie_wizards.content.wizards import WIZARDS
from triplebill.games.zombie_wizards.rules.state import (
    Formation,
    Grandmaster,
    Inventory,
    Player,
    Room,
    Wizard,
    World,
)
from triplebill.games.zombie_wizards.saves.schema import (
    MAX_LISTED,
    AtDoor,
    Beaten,
    Cleared,
    InFight,
    InSideRoom,
    Save,
    SavedCover,
    SavedGrandmaster,
    SavedInventory,
    SavedLoot,
    SavedOrb,
    SavedPlayer,
    SavedWizard,
)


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
        SavedLoot(it.pickup, it.x, clamp(it.y, it.rests_at, FRONT)) for it in room.loot[-MAX_LISTED:]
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
