"""Builds the Latin letters that a font lacks out of the letters, accents and punctuation that it has."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.ttGlyphPen import TTGlyphPen

from triplebill.engine.space.geometry import Point
from triplebill.engine.space.rect import Rect

_GAP = 45
"""Between a letter and its accent, in thousandths of the font's size."""
_DESCENDER = -100
_TALL_WITH_CARON = "dltL"
"""Czech and Slovak write their caron as an apostrophe."""


@dataclass(frozen=True)
class Shape:
    """An outline, as a pen's operations. Y runs upward, so `bounds.bottom` is its highest point."""

    strokes: list[tuple[str, tuple[Point | None, ...]]]
    advance: float

    @property
    def bounds(self) -> Rect:
        xs, ys = zip(*(point for _, points in self.strokes for point in points if point), strict=True)
        return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    def mapped(self, move: Callable[[float, float], Point]) -> "Shape":
        strokes = [(verb, tuple(point and move(*point) for point in points)) for verb, points in self.strokes]
        return replace(self, strokes=strokes)

    def scaled(self, across: float, up: float) -> "Shape":
        return self.mapped(lambda x, y: (x * across, y * up))

    def plus(self, other: "Shape", centre_x: float, centre_y: float) -> "Shape":
        from_x, from_y = other.bounds.centre
        placed = other.mapped(lambda x, y: (x + centre_x - from_x, y + centre_y - from_y))
        return replace(self, strokes=self.strokes + placed.strokes)

    def then(self, other: "Shape", overlap: float = 0) -> "Shape":
        after = other.mapped(lambda x, y: (x + self.advance - overlap, y))
        return Shape(self.strokes + after.strokes, self.advance + other.advance - overlap)

    def turned_over(self) -> "Shape":
        x0, y0 = self.bounds.centre
        return self.mapped(lambda x, y: (2 * x0 - x, 2 * y0 - y))

    def glyph(self) -> Any:
        pen = TTGlyphPen(None)
        for verb, points in self.strokes:
            getattr(pen, verb)(*points)
        return pen.glyph()


class Shapes:
    def __init__(self, font: Any) -> None:
        self._names = dict(font.getBestCmap())
        self._glyphs = font.getGlyphSet()
        own = self._own
        bowl = own("(").mapped(lambda x, y: (-y * 0.42, x * 0.62))
        macron = own("-").scaled(1, 0.7)
        acute = own("\N{ACUTE ACCENT}").scaled(0.8, 1)
        self._above = {
            "\N{COMBINING GRAVE ACCENT}": own("`"),
            "\N{COMBINING ACUTE ACCENT}": own("\N{ACUTE ACCENT}"),
            "\N{COMBINING CIRCUMFLEX ACCENT}": own("\N{MODIFIER LETTER CIRCUMFLEX ACCENT}"),
            "\N{COMBINING TILDE}": own("\N{SMALL TILDE}"),
            "\N{COMBINING MACRON}": macron,
            "\N{COMBINING BREVE}": bowl,
            "\N{COMBINING INVERTED BREVE}": bowl.turned_over(),
            "\N{COMBINING DOT ABOVE}": own("\N{DOT ABOVE}"),
            "\N{COMBINING DIAERESIS}": own("\N{DIAERESIS}"),
            "\N{COMBINING HOOK ABOVE}": own(")").scaled(0.5, 0.26),
            "\N{COMBINING RING ABOVE}": own("\N{RING ABOVE}"),
            "\N{COMBINING DOUBLE ACUTE ACCENT}": replace(acute, advance=acute.bounds.width).then(acute),
            "\N{COMBINING CARON}": own("\N{CARON}"),
        }
        self._below = {
            "\N{COMBINING DOT BELOW}": own("\N{DOT ABOVE}"),
            "\N{COMBINING COMMA BELOW}": own(",").scaled(0.75, 0.75),
            "\N{COMBINING MACRON BELOW}": macron,
            "\N{COMBINING CIRCUMFLEX ACCENT BELOW}": own("\N{MODIFIER LETTER CIRCUMFLEX ACCENT}"),
            "\N{COMBINING BREVE BELOW}": bowl,
        }
        self._whole = self._letters_with_no_accent()

    def of(self, letter: str) -> Shape | None:
        if letter in self._whole:
            return self._whole[letter]
        base, *rest = list(unicodedata.normalize("NFKD", letter))
        if ord(base) not in self._names:
            return None
        dotless = base == "i" and any(part in self._above for part in rest)
        shape: Shape | None = self._own("\N{LATIN SMALL LETTER DOTLESS I}" if dotless else base)
        for part in rest:
            shape = shape and self._with(shape, base, part)
        return shape

    def _own(self, letter: str) -> Shape:
        glyph, pen = self._glyphs[self._names[ord(letter)]], DecomposingRecordingPen(self._glyphs)
        glyph.draw(pen)
        return Shape(pen.value, glyph.width)

    def _with(self, shape: Shape, base: str, part: str) -> Shape | None:
        box, comma = shape.bounds, self._below["\N{COMBINING COMMA BELOW}"]
        middle = box.centre[0]
        if part == "\N{COMBINING CARON}" and base in _TALL_WITH_CARON:
            return shape.then(self._own("’").scaled(0.75, 1), overlap=200 if base == "L" else 30)
        if part == "\N{COMBINING CEDILLA}" and base in "GKLNRgklnr":  # Latvian draws it as a comma.
            mark = comma.turned_over() if base == "g" else comma
            return _over(shape, mark) if base == "g" else _under(shape, mark)
        if part in ("\N{COMBINING CEDILLA}", "\N{COMBINING OGONEK}"):
            is_cedilla = part == "\N{COMBINING CEDILLA}"
            tail = self._own("\N{CEDILLA}" if is_cedilla else "\N{OGONEK}")
            x = middle if is_cedilla else max(middle, box.right - tail.bounds.width * 0.6)
            return shape.plus(tail, x, _GAP - tail.bounds.height / 2)
        if part == "\N{COMBINING HORN}":
            return shape.plus(comma, box.right, box.bottom)
        if part in self._above:
            return _over(shape, self._above[part])
        if part in self._below:
            return _under(shape, self._below[part])
        return shape.then(self._own(part)) if ord(part) in self._names else None

    def _letters_with_no_accent(self) -> dict[str, Shape]:
        own = self._own

        def barred(letter: str, across: float, up: float, width: float) -> Shape:
            """With a stroke through it. Its place and its width are shares of the letter's."""
            box, bar = own(letter).bounds, own("-")
            bar = bar.scaled(box.width * width / bar.bounds.width, 0.7)
            return own(letter).plus(bar, box.x + box.width * across, box.y + box.height * up)

        def hooked(letter: str) -> Shape:
            box, hook = own(letter).bounds, own("J").scaled(0.72, 0.72)
            return own(letter).plus(hook, box.right - hook.bounds.width / 2, _DESCENDER / 4)

        return {
            "Đ": own("Ð"),
            "đ": barred("d", 0.82, 0.83, 0.7),
            "Ħ": barred("H", 0.5, 0.78, 1.2),
            "ħ": barred("h", 0.2, 0.83, 0.7),
            "Ŧ": barred("T", 0.5, 0.42, 0.75),
            "ŧ": barred("t", 0.45, 0.42, 0.95),
            "Ŋ": hooked("N"),
            "ŋ": hooked("n"),
            "ĸ": own("K").scaled(0.9, 0.72),
            "ŉ": own("’").then(own("n")),
            "Ə": replace(own("e").turned_over().scaled(1.2, 1.38), advance=own("e").advance * 1.2),
            "ə": own("e").turned_over(),
            "Ɔ": own("C").turned_over(),
            "ɔ": own("c").turned_over(),
            "Ɛ": own("3").turned_over(),
            "ɛ": replace(own("3").turned_over().scaled(0.9, 0.72), advance=own("3").advance * 0.9),
            "ẞ": own("ß"),
        }


def _over(shape: Shape, mark: Shape) -> Shape:
    return shape.plus(mark, shape.bounds.centre[0], shape.bounds.bottom + _GAP + mark.bounds.height / 2)


def _under(shape: Shape, mark: Shape) -> Shape:
    return shape.plus(mark, shape.bounds.centre[0], shape.bounds.y - _GAP - mark.bounds.height / 2)
