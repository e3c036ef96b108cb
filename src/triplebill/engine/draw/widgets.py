"""The pieces that HUDs and menus are made of, so that all the games look like one family."""

from triplebill.engine.draw.atlas import DENSITY
from triplebill.engine.draw.commands import INK
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.sim.arithmetic import total
from triplebill.engine.space.geometry import clamp, mix

PANEL = 0x2B2342
WELL = 0x3D345A
MUTED = 0xB4ABD4
GOLD = 0xFFD23F
RED = 0xFF5A68
GREEN = 0x6FE39A
BLUE = 0x6DB6FF
SMALLEST_TEXT = 14


def eased(share: float) -> float:
    """Starts fast and slows to a stop at 1."""
    left = 1 - clamp(share, 0, 1)
    return 1 - left * left * left


def approach(shown: float, real: float, least: float = 1) -> float:
    """One tick of a number counting, or a bar draining, toward its real value."""
    step = max(least, abs(real - shown) * 0.12)
    return shown + clamp(real - shown, -step, step)


def blended(first: int, second: int, share: float) -> int:
    """The colour that is that share of the way from one to the other."""
    red, green, blue = (round(mix(first >> at & 255, second >> at & 255, share)) for at in (16, 8, 0))
    return red << 16 | green << 8 | blue


def panel(frame: Frame, x: float, y: float, width: float, height: float, *, alpha: float = 1) -> None:
    frame.box(x, y, width, height, PANEL, alpha=alpha, radius=14)
    frame.box(x, y, width, height, INK, alpha=alpha, radius=14, edge=3)


def bar(
    frame: Frame,
    x: float,
    y: float,
    width: float,
    height: float,
    share: float,
    colour: int,
    lately: float = 0,
) -> None:
    """A meter. What it has lost since it stood at `lately` shows in white."""
    frame.box(x - 2, y - 2, width + 4, height + 4, INK, radius=height / 2 + 2)
    if share < 1:
        frame.box(x, y, width, height, WELL, radius=height / 2)
    if lately > share:
        frame.box(x, y, width * min(lately, 1), height, WHITE, radius=height / 2)
    if share > 0:
        filled = max(3, width * min(share, 1))
        frame.box(x, y, filled, height, colour, radius=height / 2)
        if height >= 12:
            frame.box(x + 6, y + 2, filled - 12, height / 4, WHITE, alpha=0.35, radius=height / 8)


def icon(
    frame: Frame, name: str, x: float, y: float, size: float, *, fill: int | None = None, alpha: float = 1
) -> None:
    """Any sprite, fitted into a square whose middle is (x, y), wherever its pivot is."""
    picture = frame.atlas.pictures[frame.pack.sprites[name][0]]
    zoom = min(size / max(picture.width, picture.height), 1)
    dx, dy = picture.left + picture.width / 2, picture.top + picture.height / 2
    frame.sprite(name, x - dx * zoom, y - dy * zoom, scale=zoom * DENSITY, fill=fill, alpha=alpha)


def wrapped(frame: Frame, words: str, size: int, width: float) -> list[str]:
    lines: list[str] = []
    for word in words.split():
        if lines and frame.atlas.width(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def wrapped_tightly(frame: Frame, words: str, size: int, width: float) -> list[str]:
    """As `wrapped`, but a word that is wider than a line, such as a file's path, runs on to the next."""
    lines: list[str] = []
    for line in wrapped(frame, words, size, width):
        room = 0.0
        for letter in line:
            if (advance := frame.atlas.width(letter, size)) > room:
                lines.append("")
                room = width + 1
            lines[-1] += letter
            room -= advance
    return lines


def paragraph(
    frame: Frame, words: str, x: float, y: float, size: int, width: float, colour: int = WHITE
) -> None:
    """Centred lines, with their middle at (x, y)."""
    lines = wrapped(frame, words, size, width)
    for number, line in enumerate(lines):
        frame.text(line, x, y + (number - (len(lines) - 1) / 2) * size * 1.3, size, colour)


def prompt(frame: Frame, words: str, x: float, y: float, size: int = 20, *, alpha: float = 1) -> float:
    """A centred line on a pill, with anything in [brackets] as keys. Returns where the pill begins."""
    pieces = []
    for number, part in enumerate(words.replace("]", "[").split("[")):
        is_key = number % 2 == 1
        for text in part.split() if is_key else [part.strip()]:
            if text:
                pieces.append((text, is_key, frame.atlas.width(text, size) + (size * 0.8 if is_key else 0)))
    gap = size * 0.35
    length = total(width + gap for _, _, width in pieces) - gap
    x -= length / 2
    left = x - size
    frame.box(left, y - size * 1.1, length + 2 * size, size * 2.2, INK, alpha=0.85 * alpha, radius=size)
    for text, is_key, width in pieces:
        if is_key:
            frame.box(x, y - size * 0.62, width, size * 1.4, MUTED, alpha=alpha, radius=6)
            frame.box(x, y - size * 0.72, width, size * 1.35, WHITE, alpha=alpha, radius=6)
        frame.text(text, x + width / 2, y, size, INK if is_key else WHITE, alpha=alpha, outlined=False)
        x += width + gap
    return left
