"""What stands or lies about a room: cover, loot, the orb and the doors."""

import math

from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import GOLD, GREEN, prompt
from triplebill.games.zombie_wizards.rules.arena import DOORS, MIDDLE
from triplebill.games.zombie_wizards.rules.chambers import chamber
from triplebill.games.zombie_wizards.rules.descent import CENTREPIECE
from triplebill.games.zombie_wizards.rules.loot import FIXTURES, ORB_CRACKS
from triplebill.games.zombie_wizards.rules.world import SIDE_ROOMS, World
from triplebill.games.zombie_wizards.view.palette import SCHOOL, TORCHLIGHT
from triplebill.games.zombie_wizards.view.scenery import WALL_FOOT

ROOM_NAMES = {"chest": "Weapon chest", "shrine": "Healing shrine", "hoard": "Trapped hoard"}


def draw_blocks(frame: Frame, world: World, time: float) -> None:
    for block in world.room.blocks:
        state = "whole" if block.health > 5 else "cracked"
        if block.kind == "mirror":
            frame.sprite("mirror", block.x, block.y, phase=time * 0.3 + block.x / 900)
        elif block.kind == "wall":
            frame.sprite(f"rock-wall-{state}", block.x, block.y, stretch=block.across / 37)
        else:
            frame.sprite(f"brick-{state}", block.x, block.y)


def draw_treasure(frame: Frame, world: World, time: float) -> None:
    room = world.room
    if room.scene in FIXTURES:
        frame.glow(*CENTREPIECE, 160, GOLD if room.scene == "chest" else GREEN, 0.4 if room.loot else 0.1)
        frame.sprite(f"{room.scene}-{'shut' if room.loot else 'open'}", *CENTREPIECE, scale=1.5)
    for loot in room.loot:
        if loot.kind not in FIXTURES:
            frame.sprite("shadow", loot.x, loot.y + 14, scale=0.5)
            frame.sprite(loot.kind, loot.x, loot.y + 3 * math.sin(time * 5 + loot.x), phase=time * 1.5)
    if orb := room.orb:
        grants = chamber(world.level).grants
        school = grants[int(time * 1.5) % len(grants)]
        x, y = orb.x + orb.ringing % 3 * 2, orb.y + 3 * math.sin(time * 3)
        frame.glow(x, y, 84, SCHOOL[school], 0.8)
        frame.circle(x, y, 22, SCHOOL[school], alpha=0.55)
        frame.sprite(f"emblem-{school}", x, y, scale=1.25)
        frame.sprite("orb", x, y, phase=(orb.cracks + 0.5) / ORB_CRACKS)


def draw_ways_on(frame: Frame, world: World, time: float) -> None:
    room = world.room
    bob = 4 * math.sin(time * 4)
    for x, behind in zip(DOORS, room.doors, strict=False):
        frame.sprite("door-open", x, WALL_FOOT)
        frame.glow(x, WALL_FOOT, 110, TORCHLIGHT, 0.5)
        frame.sprite(f"{behind}-shut", x, 58, scale=0.56)
        prompt(frame, ROOM_NAMES[behind], x, 138 + bob, 18)
    if room.scene in SIDE_ROOMS:
        frame.glow(MIDDLE, WALL_FOOT, 110, TORCHLIGHT, 0.5)
        prompt(frame, "Stairs down", MIDDLE, 138 + bob, 18)
