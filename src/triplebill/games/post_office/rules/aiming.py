"""Help with an aim: for a player who asks for it, and for what is too hard to aim exactly."""

from triplebill.engine.space.geometry import turn_between
from triplebill.engine.space.grid import SHOTS
from triplebill.games.post_office.content.modes import EnemyMode
from triplebill.games.post_office.rules.state import Enemy, Npc, Place, World

_LINES_TRIED = 6


def enemy_in_line(world: World, start: Place, angle: float, arc: float, reach: float) -> Npc | None:
    """The one in the open who is nearest to a line, and within so many degrees of it."""
    turns = [
        (turn, npc)
        for npc in world.npcs_near(start, reach)
        if npc.spec.hostile and not (isinstance(npc, Enemy) and npc.mode is EnemyMode.LURKING)
        if (turn := abs(turn_between(angle, start.bearing_to(npc)))) <= arc and start.distance_to(npc) < reach
    ]
    nearest = (npc for _, npc in sorted(turns, key=lambda pair: pair[0])[:_LINES_TRIED])
    return next(
        (npc for npc in nearest if world.floor.grid.clear(start.x, start.y, npc.x, npc.y, SHOTS)), None
    )


def bent_toward_enemy(world: World, start: Place, angle: float, most: float, reach: float) -> float:
    enemy = enemy_in_line(world, start, angle, most, reach)
    return start.bearing_to(enemy) if enemy else angle
