"""What blindness hides from a player. The view and the bots both ask here."""

from triplebill.games.zombie_wizards.content.effects import Effect
from triplebill.games.zombie_wizards.rules.state import Caster, Corpse, Player, Room

DARKNESS_SIGHT = 240
"""How far a player sees the floor in full blindness."""
_SHADOW_OVERHANG = 10


def sees_hud(player: Player) -> bool:
    return Effect.BLIND not in player.effects and Effect.DARKNESS not in player.effects


def visible_foes(room: Room, player: Player) -> list[Caster]:
    if Effect.DARKNESS in player.effects:
        return []
    if Effect.BLIND in player.effects:
        hidden = room.back_rows()
        return [foe for foe in room.foes() if foe.row not in hidden]
    return room.foes()


def shadow_edge(room: Room) -> float:
    """How far down the room a blind player's dark reaches."""
    hidden = room.back_rows()
    return max((foe.y for foe in room.foes() if foe.row in hidden), default=0) + _SHADOW_OVERHANG


def visible_corpses(room: Room, player: Player) -> list[Corpse]:
    if Effect.DARKNESS in player.effects:
        return []
    if Effect.BLIND in player.effects:
        edge = shadow_edge(room)
        return [corpse for corpse in room.corpses if corpse.y > edge]
    return room.corpses
