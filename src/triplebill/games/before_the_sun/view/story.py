"""The title screen, the opening and the ending."""

import math

from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.widgets import GOLD, eased, panel
from triplebill.engine.game import GameInfo, Page
from triplebill.games.before_the_sun.content.street import HOUSES, LAST_HOUSE, front_door_x
from triplebill.games.before_the_sun.view.outside import draw_sky, draw_terrace

_BOB = 3


def _street(frame: Frame, time: float, house: int, at: float, dawn: float = 0, robbed: int = 0) -> None:
    draw_sky(frame, dawn, time, moon=(1200, 190))
    draw_terrace(frame, front_door_x(house) - at, 540, robbed)


def _close_up(frame: Frame, who: str, x: float, y: float, phase: float, facing: int = 1) -> None:
    """These are the largest sprites, so each is one picture, which bobs."""
    frame.sprite(f"close-up-{who}", x, y + _BOB * math.sin(phase * math.tau), stretch=facing)


def _poster(frame: Frame, time: float) -> None:
    _street(frame, time, house=2, at=1000)
    _close_up(frame, "dan", 230, 680, time * 0.7)
    frame.glow(1090, 500, 170, 0x306050)
    _close_up(frame, "drifter", 1090, 640 + 12 * math.sin(time * 1.5), time * 0.7, facing=-1)


def _the_street(frame: Frame, time: float) -> None:
    _street(frame, time, house=1, at=860 - 60 * eased(time / 3))
    _close_up(frame, "dan", 260 - 400 * (1 - eased(time / 0.8)), 600, time * 0.7)


def _the_sisters(frame: Frame, time: float) -> None:
    _street(frame, time, house=3, at=640)
    for sister in range(len(HOUSES)):
        rise = 400 * (1 - eased(time * 2.5 - sister * 0.2))
        _close_up(frame, "resident", 165 + sister * 190, 610 + rise, time * 0.7 + sister * 0.3)


def _the_getaway(frame: Frame, time: float) -> None:
    _street(frame, time, house=LAST_HOUSE, at=380, dawn=min(1, 0.6 + time / 6), robbed=LAST_HOUSE)
    _close_up(frame, "laden", 960, 600, time * 1.4)


def _the_seaside(frame: Frame, time: float) -> None:
    draw_sky(frame, 1, time)
    frame.glow(480, 430, 380, 0xA07020)
    frame.circle(480, 430, 90, 0xFF9A4A)
    frame.box(0, 430, 1280, 110, 0x4A9AD0)
    for wave in range(14):
        x = wave * 211 % 800 + 12 * math.sin(time + wave)
        frame.box(x, 442 + wave * 29 % 76, 60, 4, WHITE, alpha=0.4, radius=2)
    for gull in range(4):
        x, y, flap = 150 + gull * 130 + time * 14, 110 + gull * 67 % 130, 6 * math.sin(time * 5 + gull * 2)
        frame.line([(x - 20, y + flap), (x - 8, y - 7), (x, y), (x + 8, y - 7), (x + 20, y + flap)], WHITE, 4)
    frame.box(0, 530 + 5 * math.sin(time), 1280, 200, 0xF2D9A0)
    frame.sprite("house-3", 1010, 556)
    panel(frame, 946, 364, 128, 62)
    frame.text("SEA VIEW", 1010, 386, 20, GOLD)
    frame.text("No burglars", 1010, 409, 15)
    _close_up(frame, "laden", 260, 590, time * 0.5)
    _close_up(frame, "resident", 740, 590 + 420 * (1 - eased(time / 1.5 - 0.8)), time, facing=-1)


INFO = GameInfo(
    title="Before The Sun Comes Up",
    tagline="Six houses. One night. Tread softly.",
    colour=0xA8D4FF,
    level_word="house",
    defeat="Nicked!",
    poster=_poster,
    opening=[
        Page(
            _the_street,
            "Midnight on Henderson St. Grabber Dan means to retire by breakfast, and has brought a sack.",
        ),
        Page(
            _the_sisters,
            "Each house has a Mrs Battersby. The sisters sleep lightly, and their late husbands not at all.",
        ),
    ],
    ending=[
        Page(
            _the_getaway,
            "Six houses, and not a spoon left among them. Dan catches the milk train to the coast.",
        ),
        Page(
            _the_seaside,
            "He takes a quiet room by the sea. The landlady looks familiar. There were seven sisters.",
        ),
    ],
)
