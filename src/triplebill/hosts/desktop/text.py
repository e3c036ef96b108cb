"""Makes stamps of text."""

from functools import cache, partial
from pathlib import Path

import pygame
from pygame import Surface
from pygame.transform import smoothscale

from triplebill.engine.draw.atlas import FONT, Atlas
from triplebill.engine.draw.commands import INK, OUTLINE
from triplebill.engine.draw.frame import WHITE
from triplebill.hosts.desktop.cache import Stamp, StampCache
from triplebill.hosts.desktop.stamps import ALPHA_STEPS, blank, faded, multiplied, rgba

_MASTER_SIZES = (48, 96)
"""A letter is slow to outline, so text is set at one of a few sizes and then shrunk."""
_MARGIN, _RISE, _DROP = 0.25, 1.25, 0.5
"""The room around a line's start, as shares of its size."""

TextKey = tuple[str, int, int, bool, int]
"""Text, size, colour, outlined, alpha in steps."""


class TextRenderer:
    """Sets text letter by letter from the baked metrics, so that it is as wide as the view was told."""

    def __init__(self, atlas: Atlas, folder: Path) -> None:
        pygame.font.init()
        self._advances = atlas.advances
        self._font = cache(partial(_font, folder / FONT))
        self._glyphs = StampCache(self._glyph, megapixels=0.8)
        self.stamps: StampCache[TextKey, Surface] = StampCache(self._stamp, megapixels=0.8)

    def _stamp(self, key: TextKey) -> Stamp[Surface]:
        text, size, colour, outlined, alpha_steps = key
        if alpha_steps < ALPHA_STEPS:
            return faded(self.stamps[*key[:-1], ALPHA_STEPS], alpha_steps)
        return self.sharp(text, size, colour, outlined)

    def sharp(self, text: str, size: int, colour: int, outlined: bool) -> Stamp[Surface]:
        master = next((each for each in _MASTER_SIZES if each >= 1.7 * size), max(size, _MASTER_SIZES[-1]))
        image = self._set(text, master, outline=0)
        if colour != WHITE:
            image = multiplied(image, colour)
        if outlined:
            image, letters = self._set(text, master, round(master * OUTLINE)), image
            image.blit(letters, special_flags=pygame.BLEND_PREMULTIPLIED)
        if size != master:
            shrink = size / master
            image = smoothscale(image, (round(image.width * shrink), round(image.height * shrink)))
        return image, 0.5 - size * _MARGIN, 0.5 - size * _RISE

    def _set(self, text: str, size: int, outline: int) -> Surface:
        """In white, or as an outline in ink."""
        width = sum(self._advances[letter] for letter in text)
        image, pen, glyphs = blank((width + 2 * _MARGIN) * size, (_RISE + _DROP) * size), _MARGIN * size, []
        for letter in text:
            if letter != " ":
                glyph, dx, dy = self._glyphs[letter, size, outline]
                glyphs.append((glyph, (round(pen + dx), round(_RISE * size + dy))))
            pen += self._advances[letter] * size
        image.fblits(glyphs, pygame.BLEND_PREMULTIPLIED)
        return image

    def _glyph(self, key: tuple[str, int, int]) -> Stamp[Surface]:
        letter, size, outline = key
        font, colour = self._font(size, 0), INK if outline else WHITE
        ascent = font.get_ascent()
        left, _, _, top, _ = font.metrics(letter)[0] or (0, 0, 0, 0, 0)
        image = font.render(letter, True, rgba(colour)).copy().premul_alpha()
        if outline:
            rim = self._font(size, outline).render(letter, True, rgba(colour)).copy().premul_alpha()
            rim.blit(image, (outline, outline), special_flags=pygame.BLEND_PREMULTIPLIED)
            image = rim
        return image, min(0, left) - outline, -max(ascent, top) - outline


def _font(file: Path, size: int, outline: int) -> pygame.Font:
    """Each outline has a font of its own, as changing it throws away every glyph that SDL has kept."""
    font = pygame.Font(file, size)
    font.outline = outline
    return font
