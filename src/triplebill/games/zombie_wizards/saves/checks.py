"""What must hold between the values of a save."""

from triplebill.engine.save import require
from triplebill.games.zombie_wizards.content.chambers import Chamber
from triplebill.games.zombie_wizards.content.dungeon import Content, lanes_from, passage_below
from triplebill.games.zombie_wizards.content.pickups import PICKUPS
from triplebill.games.zombie_wizards.content.rooms import PAW_PRINTS, SIDE_ROOMS, SideRoom
from triplebill.games.zombie_wizards.rules.spawn import usual_inventory
from triplebill.games.zombie_wizards.saves.schema import (
    AtDoor,
    Beaten,
    Cleared,
    InFight,
    InSideRoom,
    Save,
    SavedPlayer,
)


def check(save: Save, content: Content, seed: int) -> None:
    side_room = _check_trail(save, content, seed)
    _check_room(save, content.chamber(save.level), side_room)
    _check_players(save, side_room)
    require(len(set(save.discovered)) == len(save.discovered), "the spell book")


def _check_trail(save: Save, content: Content, seed: int) -> SideRoom | None:
    """Gives the side room that it leads to."""
    passage, side_room = passage_below(seed, save.level), None
    require(not save.trail or content.below(save.level), "a way on from the last chamber")
    for tier, lane in enumerate(save.trail):
        require(lane in lanes_from(passage, save.trail[:tier]), "the trail")
        side_room = passage[tier][lane]
    require(len(save.trail) <= len(save.route) <= 2 * (save.level - 1) + len(save.trail), "the route")
    return side_room


def _check_room(save: Save, chamber: Chamber, side_room: SideRoom | None) -> None:
    room = save.room
    is_fight = side_room is None or SIDE_ROOMS[side_room].is_fight
    require(is_fight != isinstance(room, InSideRoom), "the room")
    match room:
        case InFight():
            require((room.boss is not None) == chamber.has_grandmaster, "the grandmaster")
            require((room.lieutenant is not None) == (side_room is SideRoom.DUEL), "the lieutenant")
        case Cleared():
            require(not chamber.has_grandmaster, "a way on from the last chamber")
        case Beaten():
            require(chamber.has_grandmaster, "the ending")
        case InSideRoom() if side_room:
            held = SIDE_ROOMS[side_room].loot.values()
            require(len(room.loot) <= len(held) and all(it.pickup in held for it in room.loot), "the loot")
            require(side_room in (SideRoom.TRAP_RUN, SideRoom.TRACE) or not room.time_left, "the time left")
            require(room.prints_found < PAW_PRINTS or not room.loot, "the paw prints")
    if isinstance(room, InFight | Cleared):
        require(room.orb is None or (room.orb_has_dropped and chamber.grants and not side_room), "the orb")
        require(not any(PICKUPS[it.pickup].is_fixture for it in room.loot), "the loot")


def _check_players(save: Save, side_room: SideRoom | None) -> None:
    standing = [player for player in save.players if player.health]
    is_fighting = isinstance(save.room, AtDoor | InFight)
    require(standing and (is_fighting or len(standing) == len(save.players)), "the health")
    has_pedestals = not is_fighting and side_room not in (None, SideRoom.SHRINE, SideRoom.HOARD)
    for player in save.players:
        require(has_pedestals or not player.offers, "the pedestals")
        _check_mana(save, player)


def _check_mana(save: Save, player: SavedPlayer) -> None:
    """No more than the orbs so far can have given."""
    room = save.room
    before, after = (usual_inventory(level).max_mana for level in (save.level, save.level + 1))
    require(player.carried_in.max_mana <= (after if save.trail else before), "the mana")
    broken = save.trail or (isinstance(room, InFight | Cleared) and room.orb_has_dropped and not room.orb)
    require(player.mana <= player.inventory.max_mana <= (after if broken else before), "the mana")
