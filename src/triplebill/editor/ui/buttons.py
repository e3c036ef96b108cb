"""Buttons, tooltips and text that fits. Panels list their buttons afresh each frame, and keep no state."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from triplebill.editor.ui.drawings import Piece, placed
from triplebill.editor.ui.layout import STATUS
from triplebill.engine.draw.atlas import Atlas
from triplebill.engine.draw.commands import INK, WIDTH
from triplebill.engine.draw.frame import WHITE, Align, Frame
from triplebill.engine.draw.widgets import GOLD, MUTED, WELL
from triplebill.engine.space.geometry import Point, clamp
from triplebill.engine.space.rect import Rect

TEXT = 15
LINE = 20
_HOVERED = 0x574B80
_CHOSEN = 0x7563B8
_TIP_WIDTH = 340


@dataclass(slots=True)
class Button:
    area: Rect
    act: Callable[[], None]
    words: str = ""
    icon: str = ""
    picture: Sequence[Piece] = ()
    tip: str = ""
    key: str = ""
    lit: bool = False
    enabled: bool = True
    align: Align = "centre"
    ink: int = WHITE


def button_at(buttons: Iterable[Button], point: Point) -> Button | None:
    return next((button for button in buttons if button.area.contains(point)), None)


def draw_button(frame: Frame, button: Button, pointer: Point) -> None:
    area, (x, y) = button.area, button.area.centre
    hovered = button.enabled and area.contains(pointer)
    unlit = _HOVERED if hovered else WELL
    frame.box(*area, _CHOSEN if button.lit else unlit, radius=7)
    frame.commands += placed(button.picture, x, y)
    if button.lit:
        frame.box(*area, GOLD, radius=7, edge=2)
    if button.icon:
        frame.sprite(f"editor-{button.icon}", x, y, alpha=1 if button.enabled else 0.3)
    if button.words:
        words = shortened(frame.atlas, button.words, area.width - 12)
        write(frame, words, area.x + 8 if button.align == "left" else x, y, button.ink, button.align)


def draw_tip(frame: Frame, button: Button) -> None:
    lines = broken(frame.atlas, button.tip, _TIP_WIDTH)
    rows = [(line, WHITE) for line in lines]
    if button.key:
        rows.append((button.key, GOLD))
    width, height = max(frame.atlas.width(line, TEXT) for line, _ in rows) + 20, len(rows) * LINE + 12
    x = clamp(button.area.centre[0] - width / 2, 4, WIDTH - width - 4)
    y = button.area.y + button.area.height + 6
    y = y if y + height < STATUS.y else button.area.y - height - 6
    frame.box(x, y, width, height, INK, radius=8)
    frame.box(x, y, width, height, MUTED, radius=8, edge=1)
    for number, (line, colour) in enumerate(rows):
        write(frame, line, x + 10, y + 16 + number * LINE, colour)


def write(frame: Frame, words: str, x: float, y: float, colour: int = WHITE, align: Align = "left") -> None:
    frame.text(words, x, y, TEXT, colour, align=align, outlined=False)


def counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"


def shortened(atlas: Atlas, words: str, width: float, *, keep_end: bool = False) -> str:
    if atlas.width(words, TEXT) <= width:
        return words
    kept = _fitting(atlas, words[::-1] if keep_end else words, width - atlas.width("…", TEXT))
    return f"…{kept[::-1]}" if keep_end else f"{kept}…"


def broken(atlas: Atlas, words: str, width: float) -> list[str]:
    """Into lines at spaces, and within any word, such as a path, that is longer than a line."""
    lines = []
    for rest in words.splitlines():
        while rest:
            line = _fitting(atlas, rest, width) or rest[0]
            if line != rest and " " in line:
                line = line[: line.rindex(" ") + 1]
            lines.append(line.rstrip())
            rest = rest[len(line) :]
    return lines


def _fitting(atlas: Atlas, words: str, width: float) -> str:
    for count, letter in enumerate(words):
        if (width := width - atlas.width(letter, TEXT)) < 0:
            return words[:count]
    return words
