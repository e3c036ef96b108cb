"""Draws Henderson St."""

from triplebill.engine.draw.commands import HEIGHT, WIDTH
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.widgets import GOLD
from triplebill.engine.space.geometry import Point, clamp, mix
from triplebill.engine.space.grid import TILE
from triplebill.games.before_the_sun.rules.street import DOORSTEP, PLOT, front_door_x
from triplebill.games.before_the_sun.rules.world import HOUSES, SUNRISE, World

_NIGHT = (0x12102E, 0x181640, 0x201C50, 0x2A2460, 0x362C6C)
_DAWN = (0x5C6CC0, 0x9A78BE, 0xDC88A8, 0xFFA884, 0xFFD488)
_GROUND = DOORSTEP - TILE / 2
_ROAD = _GROUND + 184
_DAWN_BEGINS = 0.7


def blended(first: int, second: int, share: float) -> int:
    return sum(round(mix(first >> bits & 255, second >> bits & 255, share)) << bits for bits in (0, 8, 16))


def dawn_of(world: World) -> float:
    return clamp((world.clock / SUNRISE - _DAWN_BEGINS) / (1 - _DAWN_BEGINS), 0, 1)


def draw_sky(frame: Frame, dawn: float, time: float, moon: Point = (1090, 90)) -> None:
    for band, (night, day) in enumerate(zip(_NIGHT, _DAWN, strict=True)):
        frame.box(
            0,
            band * 90,
            WIDTH,
            90 if band < len(_NIGHT) - 1 else HEIGHT - band * 90,
            blended(night, day, dawn),
        )
    if dawn < 1:
        for star in range(34):
            size = 0.3 + 0.25 * ((star * 5 + int(time * 2)) % 7 == 0)
            frame.sprite("twinkle", star * 397 % WIDTH, star * 131 % 330, scale=size, alpha=1 - dawn)
        frame.glow(*moon, 160, 0x405070, 1 - dawn)
        frame.sprite("moon", *moon, alpha=1 - dawn)


def draw_terrace(frame: Frame, left: float, ground: float, houses: range, robbed: int = 0) -> None:
    """`left` is how far along the street the left of the screen is."""
    for start in range(-320, WIDTH + 320, 320):
        frame.sprite("rooftops", start - left * 0.4 % 320, ground)
    for start in range(-160, WIDTH + 160, 160):
        frame.sprite("pavement", start - left % 160, ground)
    for number in houses:
        x = front_door_x(number) - left
        if -PLOT < x < WIDTH + PLOT:
            frame.sprite(f"house-{number}", x, ground)
            frame.text(str(number * 2 - 1), x, ground - 62, 18, GOLD)
            if number <= robbed:
                frame.sprite("police-tape", x, ground)


def _draw_between_houses(frame: Frame, number: int, x: float) -> None:
    if number % 2:
        frame.sprite("cat", x - 56, _GROUND - 54, scale=1.3, stretch=1 if number % 4 == 1 else -1)
    else:
        frame.sprite("pillar-box", x + 56, _GROUND + 2)


def street_left(world: World, dan_x: float) -> float:
    return clamp(dan_x - WIDTH / 2 + 120, 0, world.room.plan.columns * TILE - WIDTH)


def draw_street(frame: Frame, world: World, left: float, time: float) -> None:
    draw_sky(frame, dawn_of(world), time)
    draw_terrace(frame, left, _GROUND, range(1, HOUSES + 1), world.level - (world.outcome != "won"))
    frame.box(0, _ROAD, WIDTH, HEIGHT - _ROAD, 0x38344E)
    for number in range(1, HOUSES):
        if -200 < (x := front_door_x(number) + PLOT / 2 - left) < WIDTH + 200:
            _draw_between_houses(frame, number, x)
    for lamp in world.room.lights:
        if -200 < (x := lamp.x - left) < WIDTH + 200:
            frame.sprite("street-lamp", x, lamp.y)
            frame.glow(x, lamp.y - 190, 150, 0xA07828)
            frame.oval(x, lamp.y + 50, 130, 36, 0xFFD880, alpha=0.15)
    frame.sprite("street-sign", 90 - left, _GROUND)
    if world.outcome == "playing":
        x = clamp(front_door_x(world.level) - left, 150, WIDTH - 150)
        on_screen = 150 < x < WIDTH - 150
        bob = abs(time * 2 % 2 - 1) * 10
        angle = 90 if on_screen else 0 if x > WIDTH / 2 else 180
        frame.sprite("pointer", x, _GROUND - 128 - bob, angle=angle, scale=2, fill=GOLD)
        frame.text(world.target.name, x, _GROUND - 170, 26, WHITE)
