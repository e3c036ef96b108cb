"""What there is to take, what Dan has left lying, and the way out. These show however dark the room is."""

import math
from collections.abc import Mapping

from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.widgets import GOLD, bar
from triplebill.engine.space.geometry import Point, clamp
from triplebill.engine.space.rect import Rect
from triplebill.games.before_the_sun.content.furniture import CONTAINERS, ExitKind
from triplebill.games.before_the_sun.content.items import ITEMS, Item
from triplebill.games.before_the_sun.content.tools import SALT_RADIUS, TOOLS, Tool
from triplebill.games.before_the_sun.rules.entities import Container, Exit, Gadget
from triplebill.games.before_the_sun.rules.searching import progress_needed
from triplebill.games.before_the_sun.rules.state import House, World
from triplebill.games.before_the_sun.view.interior import ROOM_AREA

SIGN_OFFSETS: Mapping[ExitKind, Point] = {
    ExitKind.FRONT_DOOR: (52, 34),
    ExitKind.BACK_DOOR: (52, -84),
    ExitKind.WINDOW: (52, -84),
    ExitKind.COAL_HATCH: (52, -84),
}
_SIGNS_WITHIN = Rect(24, 60, ROOM_AREA.width - 48, ROOM_AREA.height - 76)
"""On the screen, and below the line that hints are written on."""
_PADLOCK_OFFSET, _BOLT_SPACING = (-34, -2), 16

# From a container's place.
_BELL = 18, -46
_OIL = -18, -40
_GLINT = 12, -20
_PROGRESS_BAR = Rect(-32, -104, 64, 10)
_PRIZE_ON_LOW, _PRIZE_IN_TALL = 66, 52
_GUARD_SPACING, _GUARD_HEIGHT = 28, 10

_HIGHEST_BAR = 8
_UNDERFOOT = 20
"""Loot that is nearer to Dan than this would only be drawn over his feet."""
_PRICED_BEYOND, _PRICED_WITHIN, _PRICE_DROP = 50, 240, 20
"""Any nearer, and the prompt gives its worth."""
_LOOT_HEIGHT, _CLUE_HEIGHT = 6, 36
_TREASURE_GLOW, _TREASURE_GLOW_RADIUS = 0x806020, 70
_SALT_GRAINS = 28


def sign_of(way_out: Exit) -> Point:
    (dx, dy), area = SIGN_OFFSETS[way_out.kind], _SIGNS_WITHIN
    return clamp(way_out.x + dx, area.x, area.right), clamp(way_out.y + dy, area.y, area.bottom)


def draw_pickings(frame: Frame, world: World, index: int, time: float) -> None:
    house, room = world.house, world.house.rooms[index]
    for way_out in room.exits:
        x, y = sign_of(way_out)
        frame.sprite("exit-sign", x, y)
        for bolt in range(way_out.bolts):
            frame.sprite(
                "badge-lock", x + _PADLOCK_OFFSET[0] - bolt * _BOLT_SPACING, y + _PADLOCK_OFFSET[1], scale=0.8
            )
    for container in room.containers:
        if container.item and container.holds_prize:
            _draw_prize(frame, house, container, container.item, time)
        if not container.searched:
            _draw_marks_on(frame, container, time)
    for clue in room.clues:
        frame.glow(clue.x, clue.y - _CLUE_HEIGHT, _TREASURE_GLOW_RADIUS, _TREASURE_GLOW)
        _draw_glint(frame, clue.x + _GLINT[0], clue.y - _CLUE_HEIGHT, time * 2)
    for gadget in house.gadgets:
        if gadget.room == index:
            _draw_gadget(frame, gadget)
    for thing in (*room.loot, *room.drinks):
        if index != world.dan.room or thing.distance_to(world.dan) > _UNDERFOOT:
            frame.sprite(thing.sprite, thing.x, thing.y - _LOOT_HEIGHT)
    for loot in room.loot if index == world.dan.room else ():
        if _PRICED_BEYOND < loot.distance_to(world.dan) < _PRICED_WITHIN:
            frame.text(f"£{ITEMS[loot.kind].pounds:,}", loot.x, loot.y + _PRICE_DROP, 14, GOLD)


def _draw_prize(frame: Frame, house: House, container: Container, prize: Item, time: float) -> None:
    """With a badge for its lock, while that holds."""
    x = container.x
    y = container.y - (_PRIZE_IN_TALL if CONTAINERS[container.kind].blocks_sight else _PRIZE_ON_LOW)
    frame.glow(x, y, _TREASURE_GLOW_RADIUS, _TREASURE_GLOW)
    frame.sprite(ITEMS[prize].sprite, x, y + 3 * math.sin(time * 3), scale=1.4)
    if container.locked_by and not house.prize_open:
        frame.sprite(f"badge-{container.locked_by}", x, container.y - _GUARD_HEIGHT)


def _draw_marks_on(frame: Frame, container: Container, time: float) -> None:
    x, y = container.x, container.y
    _draw_glint(frame, x + _GLINT[0], y + _GLINT[1], time)
    if container.alarmed:
        dx, dy = (_GUARD_SPACING, -_GUARD_HEIGHT) if container.holds_prize else _BELL
        frame.sprite("alarm-bell", x + dx, y + dy)
    if container.oiled:
        frame.sprite("badge-oiled", x + _OIL[0], y + _OIL[1])
    if container.progress:
        area = _PROGRESS_BAR.moved(x, max(y, _HIGHEST_BAR - _PROGRESS_BAR.y))
        bar(frame, *area, container.progress / progress_needed(container), GOLD)


def _draw_glint(frame: Frame, x: float, y: float, time: float) -> None:
    """It never quite goes out, so that what can be searched stands out from a roomful of furniture."""
    glint = min(1, (time * 0.5 + x * 0.01) % 1 * 4)
    frame.sprite("twinkle", x, y, scale=0.8 + 0.6 * math.sin(glint * math.pi), fill=GOLD)


def _draw_gadget(frame: Frame, gadget: Gadget) -> None:
    """A ring of salt loses its grains as it wears off."""
    if gadget.kind is not Tool.SALT:
        leftward = gadget.controller and math.cos(math.radians(gadget.controller.angle)) < 0
        frame.sprite(gadget.sprite, gadget.x, gadget.y - _LOOT_HEIGHT, stretch=-1 if leftward else 1)
        return
    frame.circle(gadget.x, gadget.y, SALT_RADIUS, WHITE, alpha=0.4, edge=3)
    for grain in range(math.ceil(_SALT_GRAINS * (1 - gadget.age / TOOLS[Tool.SALT].lasts))):
        turn = grain / _SALT_GRAINS * math.tau
        x, y = gadget.x + SALT_RADIUS * math.sin(turn), gadget.y - SALT_RADIUS * math.cos(turn)
        frame.sprite("reach-dot", x, y, fill=WHITE, scale=1.3)
