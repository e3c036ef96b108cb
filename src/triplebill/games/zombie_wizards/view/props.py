"""What stands or lies about a room: cover, loot, the bat, the orb and the doors."""

import math
from collections.abc import Sequence

from triplebill.engine.draw.commands import INK
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import GOLD, GREEN, MUTED, SMALLEST_TEXT, bar, prompt
from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.rect import Rect
from triplebill.games.zombie_wizards.content.arena import MIDDLE
from triplebill.games.zombie_wizards.content.blocks import BLOCK_HEALTH
from triplebill.games.zombie_wizards.content.dungeon import door_places
from triplebill.games.zombie_wizards.content.manoeuvres import BAT_FLIES_AT
from triplebill.games.zombie_wizards.content.pickups import ORB_CRACKS, PICKUPS, Pickup
from triplebill.games.zombie_wizards.content.rooms import (
    PAW_PRINTS,
    SCENT_LASTS,
    SIDE_ROOMS,
    TRAP_RUN_LASTS,
    Scene,
    SideRoom,
)
from triplebill.games.zombie_wizards.rules.sight import blindness
from triplebill.games.zombie_wizards.rules.state import Loot, Orb, Room, World
from triplebill.games.zombie_wizards.view.decor import draw_sign
from triplebill.games.zombie_wizards.view.looks import BLOCK_LOOKS
from triplebill.games.zombie_wizards.view.offers import draw_pedestals
from triplebill.games.zombie_wizards.view.palette import SCHOOL_COLOURS, TORCHLIGHT
from triplebill.games.zombie_wizards.view.scenery import WALL_FOOT
from triplebill.games.zombie_wizards.view.spell_drawing import draw_dots

_DOOR_SIGN_Y, _DOOR_LIGHT = 54, 110
_SIGNPOST = Rect(-112, 100, 224, 54)
_SIGNPOST_BEYOND, _BEYOND_PITCH = 40, 72
_SIGNPOSTS_AFTER = seconds(0.9)

_ORB_SCHOOLS_A_SECOND = 1.5
_LOOT_SCALE = 1.25
_CLOCK = Rect(24, 40, 172, 16)
_FIXTURES = {SideRoom.SHOP: ("shopkeeper", 262), SideRoom.ALTAR: ("altar", 280)}
"""A sprite, and how far down the room it stands."""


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
    if room.side_room in _FIXTURES:
        sprite, stands_at = _FIXTURES[room.side_room]
        frame.sprite(sprite, MIDDLE, stands_at, phase=time * 0.8)
    for place, pickup in SIDE_ROOMS[room.side_room].loot.items() if room.side_room else ():
        if pickup in (Pickup.CHEST, Pickup.SHRINE):
            shut = any(loot.pickup is pickup for loot in room.loot)
            frame.glow(*place, 160, GREEN if pickup is Pickup.SHRINE else GOLD, 0.4 if shut else 0.1)
            frame.sprite(f"{pickup}-{'shut' if shut else 'open'}", *place, scale=1.5)
    for loot in room.loot:
        if loot.pickup is Pickup.PAW_PRINT:
            _draw_paw_print(frame, world, loot, time)
        elif not PICKUPS[loot.pickup].is_fixture:
            frame.sprite("shadow", loot.x, loot.y + 16, scale=0.5)
            y = loot.y + 3 * math.sin(time * 5 + loot.x)
            frame.sprite(loot.pickup, loot.x, y, phase=time * 1.5, scale=_LOOT_SCALE)
    if room.orb:
        _draw_orb(frame, world, room.orb, time)
    draw_pedestals(frame, world, time)


def draw_bat(frame: Frame, world: World, time: float) -> None:
    if (bat := world.room.bat) and not blindness(world):
        y = BAT_FLIES_AT - 16 + 5 * math.sin(time * 6)
        frame.glow(bat.x, y + 16, 60, GOLD, 0.5)
        frame.sprite("purse", bat.x, y + 26, angle=12 * math.sin(time * 5))
        frame.sprite("bat", bat.x, y, phase=time * 3)


def draw_clock(frame: Frame, world: World) -> None:
    room = world.room
    if room.deadline and room.side_room is SideRoom.TRAP_RUN:
        bar(frame, *_CLOCK, (room.deadline - room.ticks) / TRAP_RUN_LASTS, GOLD)
        frame.sprite("relic-hourglass", _CLOCK.centre[0], _CLOCK.y + 54, scale=1.5)
    elif room.deadline:
        frame.text(f"{room.prints_found} of {PAW_PRINTS} prints", *_CLOCK.centre, 20, GOLD)


def draw_ways_on(frame: Frame, world: World, time: float) -> None:
    """Each door has a sign that says what is behind it, and what lies beyond that."""
    room = world.room
    if room.scene is Scene.FIGHT:
        for x in door_places(len(world.ways_on())) if room.formation.to_come else ():
            frame.sprite("door-open", x, WALL_FOOT)
        return
    if world.content.below(world.level) is None:
        return
    for x in door_places(len(room.doors)):
        frame.sprite("door-open", x, WALL_FOOT)
        frame.glow(x, WALL_FOOT, _DOOR_LIGHT, TORCHLIGHT, 0.5)
    if not room.doors:
        prompt(frame, "Stairs down", MIDDLE, _SIGNPOST.y + 20, 18)
        return
    for x, side_room, beyond in zip(
        door_places(len(room.doors)), room.doors, world.ways_beyond(), strict=True
    ):
        draw_sign(frame, side_room, x, _DOOR_SIGN_Y + 3 * math.sin(time * 4), 1.25)
        if _has_room_for_signposts(room):
            _draw_signpost(frame, _SIGNPOST.moved(x, 0), side_room, beyond)


def _has_room_for_signposts(room: Room) -> bool:
    """A trap run's prizes stand where they would, and the last wizard's points float there for a moment."""
    if room.scene is Scene.CLEARED:
        return room.ticks >= _SIGNPOSTS_AFTER
    return not (room.side_room is SideRoom.TRAP_RUN and room.offers)


def _draw_signpost(frame: Frame, area: Rect, side_room: SideRoom, beyond: Sequence[SideRoom]) -> None:
    x, y, spec = area.centre[0], area.bottom + 16, SIDE_ROOMS[side_room]
    frame.box(*area._replace(height=area.height + _SIGNPOST_BEYOND * bool(beyond)), INK, alpha=0.8, radius=14)
    frame.text(spec.title, x, area.y + 17, 20, GOLD)
    frame.text(spec.holds, x, area.y + 40, SMALLEST_TEXT)
    left = x - _BEYOND_PITCH * len(beyond) / 2
    for place, room in enumerate(beyond):
        word, size = ("or", SMALLEST_TEXT) if place else ("then", 16)
        frame.text(word, left + 30 + _BEYOND_PITCH * place, y, size, MUTED, align="right")
        draw_sign(frame, room, left + 54 + _BEYOND_PITCH * place, y, 0.75)


def _draw_paw_print(frame: Frame, world: World, loot: Loot, time: float) -> None:
    """A ring closes on it as the scent fades, and dots lead to it."""
    room, player = world.room, min(world.players, key=lambda it: math.hypot(it.x - loot.x, it.y - loot.y))
    left = min(1, (room.deadline - room.ticks) / SCENT_LASTS) if room.deadline else 1
    draw_dots(frame, (player.x, player.y), (loot.x, loot.y), GOLD, time, 0.4)
    frame.glow(loot.x, loot.y, 70, GOLD, 0.5)
    frame.circle(loot.x, loot.y, 24 + 34 * left, GOLD, edge=3)
    frame.sprite(loot.pickup, loot.x, loot.y, scale=1.25)


def _draw_orb(frame: Frame, world: World, orb: Orb, time: float) -> None:
    grants = world.chamber.grants
    school = grants[int(time * _ORB_SCHOOLS_A_SECOND) % len(grants)]
    x, y = orb.x + orb.ringing % 3 * 2, orb.y + 3 * math.sin(time * 3)
    frame.glow(x, y, 84, SCHOOL_COLOURS[school], 0.8)
    frame.circle(x, y, 22, SCHOOL_COLOURS[school], alpha=0.55)
    frame.sprite(f"emblem-{school}", x, y, scale=1.25)
    frame.sprite("orb", x, y, phase=(orb.cracks + 0.5) / ORB_CRACKS)
