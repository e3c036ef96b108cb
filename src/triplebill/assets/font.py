"""The one display font: Fredoka One, with the rest of the Latin letters built from its own shapes."""

import io
import unicodedata
from pathlib import Path
from typing import Any

import font_fredoka_one
from fontTools.ttLib import TTFont

from triplebill.assets.latin import Shapes
from triplebill.assets.pad_signs import pad_signs

SOURCE_FONT = Path(font_fredoka_one.__file__).parent / "files" / "FredokaOne-Regular.ttf"
LICENCE_FILE = Path(__file__).with_name("font-licence.txt")
"""The font's own. The one in its Python package belongs to another font."""
_NAME = "Triple Bill Display"
"""The licence reserves the original's name for the unchanged font."""
_FAMILY, _UNIQUE_ID, _FULL_NAME, _POSTSCRIPT_NAME = 1, 3, 4, 6


def build_font() -> tuple[bytes, dict[str, float]]:
    """The font's file, and how far each letter moves the pen at a size of 1. Neither host kerns."""
    font = TTFont(SOURCE_FONT, recalcTimestamp=False)
    for table in ("DSIG", "GDEF", "GPOS", "GSUB"):  # A ligature would be narrower than it was measured.
        del font[table]
    _add_letters(font)
    for record in font["name"].names:
        if record.nameID in (_FAMILY, _UNIQUE_ID, _FULL_NAME, _POSTSCRIPT_NAME):
            record.string = _NAME.replace(" ", "") if record.nameID == _POSTSCRIPT_NAME else _NAME
    file = io.BytesIO()
    font.save(file)
    size = font["head"].unitsPerEm
    letters = {chr(code): name for code, name in font.getBestCmap().items() if chr(code).isprintable()}
    return file.getvalue(), {letter: font["hmtx"][name][0] / size for letter, name in letters.items()}


def _add_letters(font: Any) -> None:
    shapes = Shapes(font)
    lacking = (
        it for it in map(chr, range(0x100, 0x1F00)) if _is_latin(it) and ord(it) not in font.getBestCmap()
    )
    made = {letter: shape for letter in lacking if (shape := shapes.of(letter))}
    for letter, shape in (made | pad_signs()).items():
        name = f"uni{ord(letter):04X}"
        font["glyf"][name] = shape.glyph()
        font["hmtx"][name] = round(shape.advance), round(shape.bounds.x)
        for table in font["cmap"].tables:
            if table.isUnicode():
                table.cmap[ord(letter)] = name
    font.setGlyphOrder(font["glyf"].glyphOrder)


def _is_latin(letter: str) -> bool:
    return unicodedata.name(letter, "").startswith("LATIN")
