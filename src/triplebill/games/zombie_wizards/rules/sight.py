"""What blindness hides. The view and the bots both ask here."""

from triplebill.games.zombie_wizards.rules.world import Caster, World


def hud_shows(world: World) -> bool:
    return "blind" not in world.player.effects and "darkness" not in world.player.effects


def visible_foes(world: World) -> list[Caster]:
    effects, room = world.player.effects, world.room
    if "darkness" in effects:
        return []
    if "blind" in effects:
        hidden = room.back_rows()
        return [foe for foe in room.foes() if foe.row not in hidden]
    return room.foes()
