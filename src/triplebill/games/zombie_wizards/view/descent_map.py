"""The map of the descent, shown on the stairs between two chambers."""

import math
from functools import cache

from triplebill.engine.draw.commands import HEIGHT, INK, WIDTH
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.widgets import GOLD, MUTED, eased, prompt
from triplebill.engine.input.controls import Controls
from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import Point, mix
from triplebill.games.zombie_wizards.content.chambers import LAST_LEVEL, Chamber
from triplebill.games.zombie_wizards.content.schools import School
from triplebill.games.zombie_wizards.rules.state import World
from triplebill.games.zombie_wizards.view.actors import player_sprite
from triplebill.games.zombie_wizards.view.decor import DECOR
from triplebill.games.zombie_wizards.view.palette import NIGHT, shaded
from triplebill.games.zombie_wizards.view.seat import viewer

GO_ON = "{fire} goes on"
_ROOM = 176, 104
_FIRST_ROOM, _COLUMN, _STOREY, _SLOPE = (200, 166), 293, 194, 10
_TRODDEN, _UNTRODDEN = 0xB08A55, 0x4A4060
_WALK_TAKES = seconds(1.6)
_EARTH = (0x5A4048, 0x483446, 0x372A42, 0x282038)


def _place(level: int) -> Point:
    """The way winds down through the rock, four chambers to a storey."""
    storey, along = divmod(level - 1, 4)
    column = 3 - along if storey % 2 else along
    return _FIRST_ROOM[0] + _COLUMN * column, _FIRST_ROOM[1] + _STOREY * storey + _SLOPE * along


def draw_map(frame: Frame, world: World, controls: Controls, time: float) -> None:
    frame.overlay(NIGHT)
    for layer, colour in enumerate(_EARTH):
        edge = [(x, 84 + layer * 165 + 12 * math.sin(x * 0.013 + layer * 2)) for x in range(0, WIDTH + 1, 64)]
        frame.polygon([*edge, (WIDTH, HEIGHT), (0, HEIGHT)], colour)
    for n in range(26):
        frame.sprite(("litter-bones", "litter-crack", "pebble")[n % 3], n * 487 % WIDTH, 120 + n * 211 % 560)
    frame.sprite("kennel", 70, 92, scale=0.375)
    frame.text("The Descent", WIDTH / 2, 44, 40, GOLD)
    for level in range(1, LAST_LEVEL):
        ends = [_place(level), _place(level + 1)]
        frame.line(ends, INK, 26)
        frame.line(ends, _TRODDEN if level <= world.level else _UNTRODDEN, 16)
    for level, chamber in enumerate(world.content.chambers, 1):
        _draw_chamber(frame, chamber, level, world.level + 1, time)
    for level, room in enumerate(world.route, world.level - len(world.route) + 1):
        x, y = _between(level, 0.5)
        frame.sprite(f"{room}-shut", x, y + 2, scale=0.44)
    x, y = _between(world.level, eased(world.room.ticks / _WALK_TAKES))
    frame.sprite(player_sprite(viewer(world), "walk"), x - 54, y + 14, phase=time * 2, scale=0.875)
    prompt(frame, controls.phrase(GO_ON), WIDTH / 2, HEIGHT - 36)


def _between(level: int, share: float) -> Point:
    (x, y), (to_x, to_y) = _place(level), _place(level + 1)
    return mix(x, to_x, share), mix(y, to_y, share)


def _draw_chamber(frame: Frame, chamber: Chamber, level: int, coming: int, time: float) -> None:
    (x, y), (width, height) = _place(level), _ROOM
    decor, known = DECOR[level - 1], level <= coming
    left, top, light = x - width / 2, y - height / 2, 1 if known else 0.5
    frame.box(left, top, width, height, shaded(decor.wall, light), radius=12)
    frame.box(left, y + 22, width, 30, shaded(decor.floor, light), radius=10)
    frame.box(left - 3, top - 3, width + 6, height + 6, GOLD if level == coming else INK, radius=14, edge=4)
    frame.text(
        chamber.name if known or chamber.has_grandmaster else f"Level {level}",
        x,
        top + 16,
        16,
        GOLD if level == coming else WHITE if known else MUTED,
    )
    if chamber.has_grandmaster:
        frame.sprite("grandmaster-idle", x + 6, y + 22, scale=0.44, fill=None if known else INK)
        frame.sprite("donny-held", x + 54, y + 20, phase=time)
        return
    for place, school in enumerate(_two_wizards_of(chamber)):
        pose, phase = ("fall", 0.99) if level < coming else ("walk", time * known)
        frame.sprite(
            f"wizard-{school}-{pose}",
            x + 48 * place,
            y + 16,
            phase=phase,
            scale=0.875,
            fill=None if known else INK,
        )


@cache
def _two_wizards_of(chamber: Chamber) -> list[School]:
    """Of different schools, if it has more than one."""
    schools = list(dict.fromkeys(wizard.school for wizard in chamber.wizards()))
    return (schools * 2)[:2]
