"""Draws Henderson St."""

from triplebill.engine.draw.commands import HEIGHT, WIDTH
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import GOLD, blended
from triplebill.engine.space.geometry import Point, clamp
from triplebill.engine.space.grid import TILE
from triplebill.games.before_the_sun.content.heat import BEAT
from triplebill.games.before_the_sun.content.street import (
    DOORSTEP,
    HOUSES,
    LAST_HOUSE,
    PLOT,
    STREET,
    SUNRISE,
    front_door_x,
)
from triplebill.games.before_the_sun.rules.police import beat_due, beat_x
from triplebill.games.before_the_sun.rules.state import World

_NIGHT = (0x12102E, 0x181640, 0x201C50, 0x2A2460, 0x362C6C)
_DAWN = (0x5C6CC0, 0x9A78BE, 0xDC88A8, 0xFFA884, 0xFFD488)
_GROUND = DOORSTEP - TILE / 2
_ROAD = _GROUND + 184
_DAWN_BEGINS = 0.7
_SKY_BAND = 90
_STARS = 34
_MOONGLOW, _LAMP_GLOW, _LAMP_POOL, _TARMAC = 0x405070, 0xA07828, 0xFFD880, 0x38344E
_ROOFTOPS_WIDTH, _PAVEMENT_WIDTH = 320, 160
_HALF_WIDEST_HOUSE = 360
_ROOFTOPS_PARALLAX = 0.4
_LOOKS_AHEAD = 120
_PAST_THE_END = 160
"""The view goes on a little, to leave room for the note at the last gate."""
_OFF_SCREEN = 200
"""Street furniture that is further than this beyond an edge is not drawn."""
_BEAT_Y, _BEAT_STRIDE = _ROAD - 8, 60


def dawn_of(world: World) -> float:
    return clamp((world.clock / SUNRISE - _DAWN_BEGINS) / (1 - _DAWN_BEGINS), 0, 1)


def draw_sky(frame: Frame, dawn: float, time: float, moon: Point = (1090, 90)) -> None:
    for band, (night, day) in enumerate(zip(_NIGHT, _DAWN, strict=True)):
        top = band * _SKY_BAND
        frame.box(
            0, top, WIDTH, _SKY_BAND if band < len(_NIGHT) - 1 else HEIGHT - top, blended(night, day, dawn)
        )
    if dawn < 1:
        for star in range(_STARS):
            size = 0.3 + 0.25 * ((star * 5 + int(time * 2)) % 7 == 0)
            frame.sprite("twinkle", star * 397 % WIDTH, star * 131 % 330, scale=size, alpha=1 - dawn)
        frame.glow(*moon, 160, _MOONGLOW, 1 - dawn)
        frame.sprite("moon", *moon, alpha=1 - dawn)


def draw_terrace(frame: Frame, left: float, ground: float, robbed: int) -> None:
    """`left` is how far along the street the left of the screen is."""
    for start in range(0, WIDTH + _ROOFTOPS_WIDTH, _ROOFTOPS_WIDTH):
        frame.sprite("rooftops", start - left * _ROOFTOPS_PARALLAX % _ROOFTOPS_WIDTH, ground)
    for start in range(0, WIDTH + _PAVEMENT_WIDTH, _PAVEMENT_WIDTH):
        frame.sprite("pavement", start - left % _PAVEMENT_WIDTH, ground)
    for number in HOUSES:
        x = front_door_x(number) - left
        if -_HALF_WIDEST_HOUSE < x < WIDTH + _HALF_WIDEST_HOUSE:
            frame.sprite(f"house-{number}", x, ground)
            frame.text(str(number * 2 - 1), x, ground - 62, 18, GOLD)
            if number <= robbed:
                frame.sprite("police-tape", x, ground)


def _draw_between_houses(frame: Frame, number: int, x: float) -> None:
    if number % 2:
        frame.sprite("cat", x - 56, _GROUND - 54, scale=1.3, stretch=1 if number % 4 == 1 else -1)
    else:
        frame.sprite("pillar-box", x + 56, _GROUND + 2)


def _draw_beat(frame: Frame, world: World, x: float, left: float) -> None:
    """He walks away from the open house for half of his beat, and back for the rest."""
    leaving = (beat_due(world) or 0) > BEAT / 2
    eastward = leaving == (x > front_door_x(world.level))
    frame.sprite("shadow", x - left, _BEAT_Y + 6)
    frame.sprite("police-walk", x - left, _BEAT_Y, phase=x / _BEAT_STRIDE, stretch=1 if eastward else -1)


def street_left(dan_x: float) -> float:
    return clamp(dan_x - WIDTH / 2 + _LOOKS_AHEAD, 0, STREET.columns * TILE + _PAST_THE_END - WIDTH)


def draw_houses(frame: Frame, world: World, left: float) -> None:
    draw_terrace(frame, left, _GROUND, world.level - (world.outcome != "won"))
    frame.box(0, _ROAD, WIDTH, HEIGHT - _ROAD, _TARMAC)


def draw_street_furniture(frame: Frame, world: World, left: float) -> None:
    for number in range(1, LAST_HOUSE):
        x = front_door_x(number) + PLOT / 2 - left
        behind_the_barrow = number == world.level - 1  # It would be taken for one of the wares.
        if -_OFF_SCREEN < x < WIDTH + _OFF_SCREEN and not behind_the_barrow:
            _draw_between_houses(frame, number, x)
    for lamp in world.room.lights:
        if -_OFF_SCREEN < (x := lamp.x - left) < WIDTH + _OFF_SCREEN:
            frame.sprite("street-lamp", x, lamp.y)
            frame.glow(x, lamp.y - 190, 150, _LAMP_GLOW)
            frame.oval(x, lamp.y + 50, 130, 36, _LAMP_POOL, alpha=0.15)
    frame.sprite("street-sign", 90 - left, _GROUND)
    if (beat := beat_x(world)) is not None and -_OFF_SCREEN < beat - left < WIDTH + _OFF_SCREEN:
        _draw_beat(frame, world, beat, left)
