"""The one display font, Fredoka One, and its metrics."""

from pathlib import Path

import font_fredoka_one
import pygame

FONT_FILE = Path(font_fredoka_one.__file__).parent / "files" / "FredokaOne-Regular.ttf"
LICENCE_FILE = FONT_FILE.with_name("OFL.txt")
_MEASURED_AT = 1000
_ASCII = range(0x20, 0x7F)
_LATIN_1 = (*range(0xA1, 0xAD), *range(0xAE, 0x100))  # Without the soft hyphen.
_PUNCTUATION = (0x2013, 0x2014, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022, 0x2026, 0x20AC)


def advances() -> dict[str, float]:
    """How far each character moves the pen, at a size of 1. Neither host kerns."""
    pygame.font.init()
    letters = [chr(code) for code in (*_ASCII, *_LATIN_1, *_PUNCTUATION)]
    metrics = pygame.font.Font(FONT_FILE, _MEASURED_AT).metrics("".join(letters))
    return {letter: glyph[4] / _MEASURED_AT for letter, glyph in zip(letters, metrics, strict=True) if glyph}
