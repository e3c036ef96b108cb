"""From the state to a save."""

from collections.abc import Mapping
from functools import partial
from typing import Literal

from triplebill.engine.space.geometry import clamp
from triplebill.games.zombie_wizards.content import grandmaster
from triplebill.games.zombie_wizards.content.arena import BACK_ROW, FRONT, GROUND, LEFT, RIGHT
from triplebill.games.zombie_wizards.content.blocks import BlockKind
from triplebill.games.zombie_wizards.content.player import FULL_HEALTH
from triplebill.games.zombie_wizards.content.rooms import Scene
from triplebill.games.zombie_wizards.content.wizards import WIZARDS
from triplebill.games.zombie_wizards.rules.spawn import opening_shield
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
    SavedLieutenant,
    SavedLoot,
    SavedOrb,
    SavedPlayer,
    SavedWizard,
)

_KEPT: Mapping[BlockKind, Literal["cover", "urn", "keg"]] = {
    BlockKind.COVER: "cover",
    BlockKind.URN: "urn",
    BlockKind.KEG: "keg",
}


def capture(world: World) -> Save | None:
    if world.outcome == "won":
        return None
    players, room = world.players, world.room
    save = partial(Save, route=world.route, trail=world.trail, discovered=world.discovered)
    if world.outcome == "lost":
        afresh = tuple(_at_a_door(FULL_HEALTH, it.carried_in) for it in players)
        return save(world.level, 0, players=afresh, room=AtDoor())
    if room.scene is Scene.MAP and (below := world.content.below(world.level)):
        arriving = tuple(_at_a_door(it.health, it.inventory) for it in players)
        return save(below, world.score, players=arriving, room=AtDoor(), trail=())
    score = world.score - (grandmaster.POINTS if room.boss and not room.boss.health else 0)
    return save(
        world.level, score, players=tuple(_saved_player(it, room) for it in players), room=_saved_room(room)
    )


def _at_a_door(health: int, inventory: Inventory) -> SavedPlayer:
    saved = _saved_inventory(inventory)
    return SavedPlayer(health, inventory.max_mana, saved, saved, opening_shield(inventory))


def _saved_player(player: Player, room: Room) -> SavedPlayer:
    inventory, carried_in = _saved_inventory(player.inventory), _saved_inventory(player.carried_in)
    offers = tuple(offer.place for offer in room.offers if player.seat in offer.seats)
    return SavedPlayer(
        player.health, int(player.mana), inventory, carried_in, player.shield, dict(player.effects), offers
    )


def _saved_inventory(it: Inventory) -> SavedInventory:
    return SavedInventory(
        it.potions,
        it.charges,
        it.max_mana,
        it.weapons,
        it.weapon,
        it.learnt,
        it.school,
        it.coins,
        it.relics,
        it.mastered,
    )


def _saved_room(room: Room) -> AtDoor | InFight | Cleared | InSideRoom | Beaten:
    loot = tuple(
        SavedLoot(it.pickup, it.x, clamp(it.y, it.rests_at, FRONT)) for it in room.loot[-MAX_LISTED:]
    )
    orb = SavedOrb(room.orb.x, room.orb.cracks) if room.orb else None
    lieutenant = room.lieutenant()
    match room.scene:
        case Scene.BITE | Scene.REUNION:
            return Beaten()
        case Scene.SIDE_ROOM:
            return InSideRoom(loot, room.deadline and room.deadline - room.ticks, room.prints_found)
        case Scene.CLEARED:
            return Cleared(loot, orb, room.orb_has_dropped)
    if not (room.fallen or room.formation.dy or room.bats_seen or room.spilt or lieutenant):
        return AtDoor()  # Nothing is decided yet, either way.
    return InFight(
        wizards=tuple(
            _saved_wizard(it, room.formation) for it in room.wizards if not (it.is_decoy or it.duel)
        ),
        heading_right=room.formation.heading > 0,
        boss=_saved_grandmaster(room.boss) if room.boss else None,
        cover=tuple(
            SavedCover(it.x, it.y, it.health, _KEPT[it.kind]) for it in room.blocks if it.kind in _KEPT
        ),
        loot=loot,
        orb=orb,
        orb_has_dropped=room.orb_has_dropped,
        lieutenant=SavedLieutenant(lieutenant.health, lieutenant.duel.stance)
        if lieutenant and lieutenant.duel
        else None,
        wave=room.wave,
        to_come=room.formation.to_come,
        bats_seen=room.bats_seen,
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
        has_shown_beam=boss.has_shown_beam,
    )
