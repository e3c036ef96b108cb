"""The poster, the opening and the ending."""

import math

from triplebill.engine.draw.commands import HEIGHT, INK, WIDTH, Glow
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import eased
from triplebill.engine.game import GameInfo, Page
from triplebill.games.zombie_wizards.content.schools import School
from triplebill.games.zombie_wizards.view.actors import SLEEVE
from triplebill.games.zombie_wizards.view.finale import draw_hearts
from triplebill.games.zombie_wizards.view.palette import FORBIDDEN, TORCHLIGHT, shaded

_DAY = (0x7CC8F5, 0x9AD6F5, 0xBDE4F2, 0xFFE9C2)
_DUSK = (0x181233, 0x221A45, 0x2E2257, 0x43306B)
_HORIZON = 440


def _garden(frame: Frame, time: float, *, night: bool) -> None:
    for band, colour in enumerate(_DUSK if night else _DAY):
        frame.box(0, band * 115, WIDTH, 116, colour)
    for star in range(40 * night):
        twinkle = 0.6 + 0.4 * math.sin(time * 2 + star)
        frame.sprite("twinkle", star * 397 % WIDTH, star * 151 % 340, scale=0.5, alpha=twinkle)
    frame.glow(1090, 250, 240, 0x506080 if night else 0x605020)
    frame.circle(1090, 250, 74, 0xF1E8D0 if night else 0xFFE169)
    for cloud in range(0 if night else 4):
        for puff in range(3):
            x = (cloud * 370 + time * 10) % (WIDTH + 200) - 100 + puff * 44
            frame.sprite("puff", x, 90 + cloud * 83 % 170 - puff % 2 * 16, scale=4)
    grass = 0x2A4A48 if night else 0x6CBF5A
    for hill, (rise, tone) in enumerate(((50, 0.75), (0, 1))):
        edge = [(x, _HORIZON - rise + 22 * math.sin(x / 190 + hill * 2)) for x in range(0, WIDTH + 1, 40)]
        frame.polygon([*edge, (WIDTH, HEIGHT), (0, HEIGHT)], shaded(grass, tone))
        frame.line(edge, INK, 4)
    for tuft in range(30):
        frame.sprite("litter-moss", tuft * 433 % WIDTH, 490 + tuft * 97 % 220, fill=shaded(grass, 0.6))
    if night:
        frame.sprite("tree", 1190, 470)
        frame.sprite("tree", 70, 450, stretch=-1)


def _kidnapper(frame: Frame, x: float, y: float, time: float) -> None:
    y += 6 * math.sin(time * 2)
    frame.glow(x, y, 280, FORBIDDEN, 0.3)
    frame.sprite("grandmaster-large-idle", x, y)
    arm = [(x + 70, y + 14), (x + 120, y + 24), (x + 168, y - 24)]
    frame.line(arm, INK, 42)
    frame.line(arm, SLEEVE, 35)
    frame.sprite("claw", x + 170, y - 28, scale=2)
    frame.sprite("donny-large-held", x + 172, y + 36, phase=time * 0.8, scale=0.75)


def _parade(frame: Frame, left: float, y: float, gap: float, time: float) -> None:
    for place, school in enumerate(School):
        x = left + gap * place
        frame.sprite("shadow", x, y + 48, scale=2)
        frame.sprite(f"wizard-{school}-walk", x, y, phase=time + place / 2, scale=2)


def _poster(frame: Frame, time: float) -> None:
    _garden(frame, time, night=True)
    _parade(frame, 66, 372, 56, time)
    _kidnapper(frame, 1010, 540, time)
    frame.glow(240, 560, 220, TORCHLIGHT, 0.35)
    frame.sprite("shadow", 240, 664, scale=3)
    frame.sprite("hero-front-grim", 240, 566)


def _at_home(frame: Frame, time: float) -> None:
    _garden(frame, time, night=False)
    frame.sprite("kennel", 900, 530)
    frame.sprite("hero-front-glad", 420, 450, phase=time)
    frame.sprite("donny-large-sit", 650, 470 - 40 * abs(math.sin(time * 4)), phase=time * 2)
    frame.sprite("shin", 560, 290 + 30 * math.sin(time * 4), angle=time * 200)


def _taken(frame: Frame, time: float) -> None:
    _garden(frame, time, night=True)
    frame.sprite("kennel", 330, 540)
    _kidnapper(frame, 640 + 120 * eased(time / 2), 380, time)


def _pursuit(frame: Frame, time: float) -> None:
    _garden(frame, time, night=True)
    frame.sprite("crypt", 900, 480)
    frame.sprite("notice", 1160, 600, scale=1.5)
    _parade(frame, 570, 510, 76, time)
    for x in (770, 1030):
        frame.glow(x, 300, 150, TORCHLIGHT, 0.6)
        frame.sprite("torch", x, 320, phase=time * 1.6, scale=2)
    frame.sprite("hero-front-grim", 180 + 120 * eased(time), 470)


def _climbing_out(frame: Frame, time: float) -> None:
    _garden(frame, time, night=False)
    frame.sprite("crypt", 260, 500)
    frame.lighting(0xFFD8C8, [Glow(1090, 250, 900, 0x403020)])
    x = 520 + 120 * eased(time / 3)
    frame.sprite("hero-front-glad", x, 460, phase=time)
    hop = 24 * abs(math.sin(time * 5))
    frame.sprite("donny-large-sit", x + 220, 490 - hop, phase=time * 2)
    frame.sprite("shin", x + 220, 484 - hop)


def _home_again(frame: Frame, time: float) -> None:
    _garden(frame, time, night=False)
    frame.sprite("kennel", 1120, 520)
    frame.sprite("hero-front-glad", 250, 450, phase=time)
    frame.sprite("grandmaster-fall", 930, 440, phase=0.99, scale=2)
    frame.sprite("donny-large-sit", 880, 460, phase=time * 2)
    frame.sprite("shin", 880, 454)
    draw_hearts(frame, 880, 360, time, 170)


INFO = GameInfo(
    title="Zombie Wizards",
    tagline="They took your dog. Take their magic.",
    colour=0x9BD47A,
    level_word="level",
    defeat="Donny is still waiting",
    poster=_poster,
    opening=(
        Page(_at_home, "This is Donny. He is a very good boy, and he will dig up any bone at all."),
        Page(
            _taken,
            "One was the shin of the zombie wizards' grandmaster. That night, he came for Donny.",
        ),
        Page(
            _pursuit,
            "Ten chambers down, behind every wizard he has. You have a rifle. It will do for a start.",
        ),
    ),
    ending=(
        Page(
            _climbing_out, "It is morning by the time you reach the top of the stairs. Donny has a souvenir."
        ),
        Page(_home_again, "The grandmaster's robe makes a fine bed. And Donny is keeping the shin."),
    ),
)
