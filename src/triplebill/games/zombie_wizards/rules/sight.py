"""What blindness hides. The view and the bots both ask here.

Two players share one screen, so the room is dark while either is blind. Each loses only their own HUD.
"""

from triplebill.games.zombie_wizards.content.effects import Effect
from triplebill.games.zombie_wizards.rules.state import Caster, Corpse, Player, Room, World

DARKNESS_SIGHT = 240
"""How far a player sees the floor in full blindness."""
_SHADOW_OVERHANG = 10


def sees_hud(player: Player) -> bool:
    return Effect.BLIND not in player.effects and Effect.DARKNESS not in player.effects


def blindness(world: World) -> Effect | None:
    """The worst that anyone is under."""
    worst = None
    for player in world.players:
        if Effect.DARKNESS in player.effects:
            return Effect.DARKNESS
        if Effect.BLIND in player.effects:
            worst = Effect.BLIND
    return worst


def visible_foes(world: World) -> list[Caster]:
    room = world.room
    match blindness(world):
        case Effect.DARKNESS:
            return []
        case Effect.BLIND:
            hidden = room.back_rows()
            return [foe for foe in room.foes() if foe.row not in hidden]
    return room.foes()


def shadow_edge(room: Room) -> float:
    """How far down the room a blind player's dark reaches."""
    hidden = room.back_rows()
    return max((foe.y for foe in room.foes() if foe.row in hidden), default=0) + _SHADOW_OVERHANG


def visible_corpses(world: World) -> list[Corpse]:
    room = world.room
    match blindness(world):
        case Effect.DARKNESS:
            return []
        case Effect.BLIND:
            edge = shadow_edge(room)
            return [corpse for corpse in room.corpses if corpse.y > edge]
    return room.corpses
