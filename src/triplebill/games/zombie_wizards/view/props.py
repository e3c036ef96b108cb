"""What stands or lies about a room: cover, loot, the orb and the doors."""

import math

from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import GOLD, GREEN, prompt
from triplebill.games.zombie_wizards.content.arena import DOORS, MIDDLE
from triplebill.games.zombie_wizards.content.blocks import BLOCK_HEALTH
from triplebill.games.zombie_wizards.content.pickups import ORB_CRACKS, PICKUPS, Pickup
from triplebill.games.zombie_wizards.content.rooms import SIDE_ROOMS
from triplebill.games.zombie_wizards.rules.state import Orb, World
from triplebill.games.zombie_wizards.view.looks import BLOCK_LOOKS
from triplebill.games.zombie_wizards.view.palette import SCHOOL_COLOURS, TORCHLIGHT
from triplebill.games.zombie_wizards.view.scenery import WALL_FOOT

_DOOR_SIGN_Y, _DOOR_LABEL_Y, _DOOR_LIGHT = 58, 138, 110
_ORB_SCHOOLS_A_SECOND = 1.5


def draw_blocks(frame: Frame, world: World, time: float) -> None:
    for block in world.room.blocks:
        look = BLOCK_LOOKS[block.kind]
        sprite = look.whole if 2 * block.health > BLOCK_HEALTH else look.cracked
        if look.glints:
            frame.sprite(sprite, block.x, block.y, phase=time * 0.3 + block.x / 900)
        else:
            frame.sprite(sprite, block.x, block.y, stretch=look.stretch)


def draw_treasure(frame: Frame, world: World, time: float) -> None:
    room = world.room
    for place, pickup in SIDE_ROOMS[room.side_room].loot.items() if room.side_room else ():
        if PICKUPS[pickup].is_fixture:
            shut = any(loot.pickup is pickup for loot in room.loot)
            frame.glow(*place, 160, GREEN if pickup is Pickup.SHRINE else GOLD, 0.4 if shut else 0.1)
            frame.sprite(f"{pickup}-{'shut' if shut else 'open'}", *place, scale=1.5)
    for loot in room.loot:
        if not PICKUPS[loot.pickup].is_fixture:
            frame.sprite("shadow", loot.x, loot.y + 14, scale=0.5)
            frame.sprite(loot.pickup, loot.x, loot.y + 3 * math.sin(time * 5 + loot.x), phase=time * 1.5)
    if room.orb:
        _draw_orb(frame, world, room.orb, time)


def draw_ways_on(frame: Frame, world: World, time: float) -> None:
    room = world.room
    label_y = _DOOR_LABEL_Y + 4 * math.sin(time * 4)
    for x, side_room in zip(DOORS, room.doors, strict=False):
        frame.sprite("door-open", x, WALL_FOOT)
        frame.glow(x, WALL_FOOT, _DOOR_LIGHT, TORCHLIGHT, 0.5)
        frame.sprite(f"{side_room}-shut", x, _DOOR_SIGN_Y, scale=0.56)
        prompt(frame, SIDE_ROOMS[side_room].title, x, label_y, 18)
    if room.side_room:
        frame.glow(MIDDLE, WALL_FOOT, _DOOR_LIGHT, TORCHLIGHT, 0.5)
        prompt(frame, "Stairs down", MIDDLE, label_y, 18)


def _draw_orb(frame: Frame, world: World, orb: Orb, time: float) -> None:
    grants = world.chamber.grants
    school = grants[int(time * _ORB_SCHOOLS_A_SECOND) % len(grants)]
    x, y = orb.x + orb.ringing % 3 * 2, orb.y + 3 * math.sin(time * 3)
    frame.glow(x, y, 84, SCHOOL_COLOURS[school], 0.8)
    frame.circle(x, y, 22, SCHOOL_COLOURS[school], alpha=0.55)
    frame.sprite(f"emblem-{school}", x, y, scale=1.25)
    frame.sprite("orb", x, y, phase=(orb.cracks + 0.5) / ORB_CRACKS)
