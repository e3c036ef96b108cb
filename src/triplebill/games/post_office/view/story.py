"""The title screen, the opening and the ending."""

import math
from collections.abc import Callable

from triplebill.engine.draw.commands import HEIGHT, WIDTH
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import GOLD, eased
from triplebill.engine.game import GameInfo, Page

_MORNING = (0x4FA8E8, 0x63B6EE, 0x7CC5F2, 0x9AD5F4, 0xBDE4F4, 0xE4F1EA)
_SUNSET = (0x3B2A66, 0x5C3478, 0x8E4183, 0xCB5A7E, 0xF58A6B, 0xFFC66E)
_PAVEMENT = 640
_RAISED = 96
_ROAD, _ROOF = 0x4A4A66, 0x9A6F66


def _city(frame: Frame, time: float, sky: tuple[int, ...], haze: int) -> None:
    for band, colour in enumerate(sky):
        frame.box(0, band * 105, WIDTH, HEIGHT - band * 105 if colour == sky[-1] else 105, colour)
    for cloud, (y, speed) in enumerate(((70, 9), (230, 14), (150, 6), (320, 11))):
        frame.sprite("cloud", (cloud * 430 + time * speed) % (WIDTH + 300) - 150, y, alpha=0.75)
    for x in range(0, WIDTH, 320):
        frame.sprite("skyline", x, _PAVEMENT, fill=haze)
    for x in range(0, WIDTH, 160):
        frame.sprite("kerb", x, _PAVEMENT)


def _tower(frame: Frame, x: float, time: float) -> None:
    frame.sprite("tower", x, _PAVEMENT + 6)
    for side in (-1, 1):
        frame.sprite("sentry", x + side * 92, _PAVEMENT + 34, phase=time * 0.5 + side * 0.2, stretch=-side)


def _post_in_the_wind(frame: Frame, time: float, count: int) -> None:
    for letter in range(count):
        x = (letter * 373 - time * (40 + letter % 5 * 12)) % (WIDTH + 80) - 40
        y = (letter * 197 + time * (34 + letter % 3 * 16)) % (HEIGHT + 80) - 40
        name = ("envelope", "airmail", "memo")[letter % 3]
        frame.sprite(name, x, y, angle=40 * math.sin(time * 2 + letter), scale=2)


def _poster(frame: Frame, time: float) -> None:
    _city(frame, time, _MORNING, 0x86A9D6)
    _tower(frame, 1060, time)
    _post_in_the_wind(frame, time, 9)
    frame.sprite("hero", 230, 690, phase=time * 0.7)


def _the_parcel(frame: Frame, time: float) -> None:
    _city(frame, time, _MORNING, 0x86A9D6)
    frame.sprite("hero", 330, 690, phase=time * 0.7)
    frame.sprite("address-label", 830, 400 - 600 * (1 - eased(time / 0.5)), angle=4)


def _the_tower(frame: Frame, time: float) -> None:
    _city(frame, time, _MORNING, 0x86A9D6)
    _tower(frame, 900, time)
    frame.sprite("notice", 640, 600)
    frame.sprite("hero", 260 - 400 * (1 - eased(time / 0.6)), 690, phase=time * 0.7)


def _rooftop(frame: Frame, time: float) -> None:
    _city(frame, time, _SUNSET, 0x52306E)
    frame.glow(640, 560, 420, 0xA05A10)
    for x in range(0, WIDTH, 160):
        frame.sprite("parapet", x, 520)


def _the_roof(frame: Frame, time: float) -> None:
    _rooftop(frame, time)
    frame.sprite("hero", 400, 670, phase=time * 0.7)
    frame.sprite("mother-waiting", 860, 660, phase=time * 0.6)


def _the_mug(frame: Frame, time: float) -> None:
    _rooftop(frame, time)
    frame.sprite("mother-delighted", 860, 660, phase=time * 1.2)
    frame.glow(430, 330, 260, 0x806020)
    frame.sprite("mug", 430, 330 + 6 * math.sin(time * 2), scale=0.2 + 0.8 * eased(time / 0.4))


def _last_parcel(frame: Frame, time: float) -> None:
    _city(frame, time, _SUNSET, 0x52306E)
    _tower(frame, 1060, time)
    _post_in_the_wind(frame, time, 26)
    frame.sprite("hero", 230, 690, phase=time * 0.7)


def _page(picture: Callable[[Frame, float], None], words: str, ground: int = _ROAD) -> Page:
    """Raises the picture, so that the words hide nobody's legs."""

    def raised(frame: Frame, time: float) -> None:
        with frame.shifted(0, -_RAISED):
            picture(frame, time)
        frame.box(0, HEIGHT - _RAISED, WIDTH, _RAISED, ground)

    return Page(raised, words)


INFO = GameInfo(
    title="Post Office",
    tagline="One parcel. Ten floors. Signature required.",
    colour=GOLD,
    level_word="floor",
    defeat="Return to Sender",
    poster=_poster,
    opening=[
        _page(
            _the_parcel,
            "Last parcel of the day. Top floor, to be signed for. You have never missed a delivery.",
        ),
        _page(
            _the_tower,
            "Grabbit Tower does not accept deliveries. It keeps a private army to make that clear.",
        ),
    ],
    ending=[
        _page(
            _the_roof,
            "The roof garden. “Oh, at last,” says the Chairman’s mother. “Was my boy any trouble?”",
            _ROOF,
        ),
        _page(
            _the_mug,
            "She signs, and opens it. “His birthday present! He would have peeked, you know.”",
            _ROOF,
        ),
        _page(
            _last_parcel,
            "Delivered. Then, at the bottom of your bag, you find one more. It is for next door.",
        ),
    ],
)
