"""Earth: walls, quakes, and holes in the floor."""

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import clamp
from triplebill.games.zombie_wizards.rules.arena import BACK_ROW, FOOTHOLD, FRONT, LEFT, RIGHT
from triplebill.games.zombie_wizards.rules.harm import Blow, hurt, interrupt
from triplebill.games.zombie_wizards.rules.shots import batter
from triplebill.games.zombie_wizards.rules.world import Block, Body, World
from triplebill.games.zombie_wizards.rules.zones import open_zone

PIT = 220, 84
"""Narrower than the player's ground both ways, so that there is always a way round it."""


def wall(world: World, caster: Body) -> None:
    """A wizard's wall goes before him as he marches. The player's stays put. Each has only one."""
    room = world.room
    room.blocks = [block for block in room.blocks if block.owner != caster.id]
    ahead, across = (-46, 52) if caster.friendly else (38, 34)
    room.blocks.append(Block("wall", caster.x, caster.y + ahead, across, 12, 10, caster.friendly, caster.id))


def quake(world: World, caster: Body) -> None:
    room, chance = world.room, world.chance
    if caster.friendly:
        for block in room.blocks:
            if block.kind == "wall" and not block.friendly:
                batter(world, block, block.health)
        for foe in room.foes():
            interrupt(world, foe)
            if foe is not room.boss:
                hurt(world, foe, Blow("player", "quake", 3))
        room.lull = max(room.lull, seconds(1.5))
        return
    lure = world.lure()
    for stone in range(6):
        x = clamp(lure.x + chance.within(320), LEFT, RIGHT) if stone else lure.x
        y = chance.uniform(FOOTHOLD, FRONT) if stone else lure.y
        open_zone(world, caster, "stone", (x, y), (56, 44), life=0.1, warning=1 + 0.16 * stone)


def hell(world: World, caster: Body) -> None:
    if caster.friendly:
        above = min(world.room.wizards, key=lambda it: abs(it.x - caster.x) - it.y / 4, default=None)
        place = caster.x, above.y if above else BACK_ROW
        open_zone(world, caster, "hell", place, (150, 56), life=5, warning=0.4)
        return
    lure = world.lure()
    y = FOOTHOLD + 26 if lure.y < (FOOTHOLD + FRONT) / 2 else FRONT - 26
    open_zone(world, caster, "hell", (clamp(lure.x, LEFT + 90, RIGHT - 90), y), PIT, life=5, warning=1.2)
