"""What must hold between the values of a save."""

from triplebill.engine.save import require
from triplebill.games.zombie_wizards.content.chambers import CHAMBERS, LAST_LEVEL
from triplebill.games.zombie_wizards.content.pickups import PICKUPS
from triplebill.games.zombie_wizards.content.rooms import SIDE_ROOMS
from triplebill.games.zombie_wizards.rules.spawn import usual_inventory
from triplebill.games.zombie_wizards.saves.schema import Beaten, Cleared, InFight, InSideRoom, Save


def check(save: Save) -> None:
    _check_room(save)
    _check_mana(save)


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
