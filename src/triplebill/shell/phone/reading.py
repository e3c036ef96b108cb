"""Finds what a frame says and offers, in the order that it would be read in."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from triplebill.engine.draw.atlas import Atlas
from triplebill.engine.draw.commands import HEIGHT, INK, Box, DrawCommand, Sprite, Text
from triplebill.engine.draw.frame import WHITE, Frame, Target
from triplebill.engine.draw.widgets import GOLD, MUTED
from triplebill.engine.space.rect import Rect
from triplebill.shell.phone.moving import middle_of
from triplebill.shell.phone.parts import WHOLE_PICTURE

_HEADING_FROM = 36
_LARGEST_ICON = 300
_TOP_MARGIN = 80
_LEAST_PANEL = 120, 50
_COLUMN_GAP = 1.2
"""In sizes of the text. Across a wider gap, words are kept apart by a dot."""


class Words(NamedTuple):
    text: str
    colour: int
    is_heading: bool = False


class Entry(NamedTuple):
    """Some lines that belong together."""

    area: Rect
    lines: list[Words]
    target: Target | None = None
    icon: Sprite | None = None
    is_lit: bool = False


def entries_of(frame: Frame, targets: Sequence[Target]) -> list[Entry]:
    commands, atlas = frame.commands[frame.front :], frame.atlas
    texts = legible(commands, atlas)
    entries: list[Entry] = []
    for target in targets:
        area = target.area
        own, texts = _split(texts, area if area != WHOLE_PICTURE else Rect(0, 0, 0, 0), atlas)
        lines = [Words(target.words, WHITE)] if target.words else lines_of(own, atlas)
        is_lit = any(type(it) is Box and it.colour == GOLD and _is_about(it, area) for it in commands)
        entries.append(
            Entry(area, lines, target, None if target.steps else _icon_in(area, commands, atlas), is_lit)
        )
    for area in _panels(commands):
        own, texts = _split(texts, area, atlas)
        if own:
            entries.append(Entry(area, lines_of(own, atlas), icon=_icon_in(area, commands, atlas)))
    for run in _runs(texts):
        entries.append(Entry(Rect(*middle_of(run[0][0], atlas), 0, 0), [_words_of(run, atlas)]))
    return _in_order([entry for entry in entries if entry.lines or entry.icon])


def legible(commands: Sequence[DrawCommand], atlas: Atlas) -> list[Text]:
    """Of words that are drawn twice, for a shadow, only the second."""
    texts = [it for it in commands if type(it) is Text and it.alpha > 0.3 and it.text.strip()]
    last = {(it.text, round(it.x / 16), it.size): it for it in texts if it.size >= _HEADING_FROM}
    kept = (it for it in texts if it.size < _HEADING_FROM or last[it.text, round(it.x / 16), it.size] is it)
    return [it for it in kept if WHOLE_PICTURE.contains(middle_of(it, atlas))]


def lines_of(texts: Sequence[Text], atlas: Atlas) -> list[Words]:
    """A line of nothing but signs is left out, unless it is all that there is."""
    lines = [_words_of(run, atlas) for run in _runs(texts)]
    return [words for words in lines if any(map(str.isalnum, words.text))] or lines


def _runs(texts: Sequence[Text]) -> list[list[list[Text]]]:
    """The rows of each paragraph, which is to be wrapped afresh. Any other row is a run of its own."""
    runs: list[list[list[Text]]] = []
    for row in _rows(texts):
        if runs and len(row) == len(above := runs[-1][-1]) == 1 and _runs_on(above[0], row[0]):
            runs[-1].append(row)
        else:
            runs.append([row])
    return runs


def _words_of(run: Sequence[Sequence[Text]], atlas: Atlas) -> Words:
    first, text = run[0][0], " ".join(_joined(row, atlas) for row in run)
    return Words(text, _on_dark(first.colour), first.size >= _HEADING_FROM)


def _runs_on(above: Text, below: Text) -> bool:
    alike = (above.size, above.colour) == (below.size, below.colour)
    return alike and below.baseline - above.baseline < 1.4 * above.size and " " in above.text


def _rows(texts: Sequence[Text]) -> list[list[Text]]:
    rows: list[list[Text]] = []
    for text in sorted(texts, key=_height):
        if rows and abs(_height(text) - _height(rows[-1][0])) < 0.3 * text.size:
            rows[-1].append(text)
        else:
            rows.append([text])
    return [sorted(row, key=lambda text: text.x) for row in rows]


def _height(text: Text) -> float:
    return text.baseline - 0.35 * text.size


def _joined(row: Sequence[Text], atlas: Atlas) -> str:
    words, end = row[0].text, row[0].x + atlas.width(row[0].text, row[0].size)
    for before, text in pairwise(row):
        follows_a_key = (before.colour, text.colour) == (INK, WHITE) and text.text[0].isupper()
        is_apart = text.x - end > _COLUMN_GAP * text.size
        words += (" · " if is_apart else ": " if follows_a_key else " ") + text.text
        end = text.x + atlas.width(text.text, text.size)
    return words


def _on_dark(colour: int) -> int:
    brightness = max(colour >> 16, colour >> 8 & 255, colour & 255)
    return WHITE if colour == INK or brightness < 0x60 else MUTED if brightness < 0xB0 else colour


def _split(texts: Sequence[Text], area: Rect, atlas: Atlas) -> tuple[list[Text], list[Text]]:
    inside = [area.contains(middle_of(text, atlas)) for text in texts]
    return (
        [text for text, is_in in zip(texts, inside, strict=True) if is_in],
        [text for text, is_in in zip(texts, inside, strict=True) if not is_in],
    )


def _panels(commands: Sequence[DrawCommand]) -> Iterator[Rect]:
    """The smallest first."""
    boxes = {Rect(it.x, it.y, it.width, it.height) for it in commands if type(it) is Box and it.radius}
    large = (box for box in boxes if box.width >= _LEAST_PANEL[0] and box.height >= _LEAST_PANEL[1])
    return iter(sorted(large, key=lambda box: (box.width * box.height, box)))


def _is_about(box: Box, area: Rect) -> bool:
    return box.width > 0.8 * area.width and area.contains(Rect(box.x, box.y, box.width, box.height).centre)


def _icon_in(area: Rect, commands: Sequence[DrawCommand], atlas: Atlas) -> Sprite | None:
    """If there is just one picture there, or one on a background."""
    sprites = [
        it for it in commands if type(it) is Sprite and it.fill is None and area.contains((it.x, it.y))
    ]
    sprites = [it for it in sprites if atlas.pictures[it.picture].width <= _LARGEST_ICON]
    return sprites[-1] if 0 < len(sprites) <= 2 and area != WHOLE_PICTURE else None


def _in_order(entries: Sequence[Entry]) -> list[Entry]:
    """From the top, except that a panel beside the buttons comes after them, as do those in the margin."""
    buttons = [it.area for it in entries if it.target and it.area.y > _TOP_MARGIN]

    def place(entry: Entry) -> tuple[float, float]:
        area = entry.area
        if entry.target:
            return (area.centre[1] + HEIGHT * (area.y < _TOP_MARGIN)) // 8, area.x
        overlaps = [area.within(button) for button in buttons]
        is_beside = area.height > 0 and any(it.height > 0 and it.width < 0 for it in overlaps)
        return (area.y + HEIGHT * is_beside) // 8, area.x

    return sorted(entries, key=place)
