"""What the GPU painter keeps on the GPU. All but the art is white, and is tinted as it is drawn."""

from pathlib import Path

import pygame
from pygame import Surface
from pygame._sdl2.video import Renderer, Texture
from pygame.transform import smoothscale

from triplebill.engine.draw.atlas import Atlas
from triplebill.engine.draw.frame import WHITE
from triplebill.hosts.desktop import stamps
from triplebill.hosts.desktop.cache import Stamp, StampCache
from triplebill.hosts.desktop.text import TextRenderer

_ZERO, _ONE, _ONE_LESS_SOURCE_ALPHA, _ADD = 1, 2, 6, 1  # SDL's blend factors, and its operation.
OVER = Renderer.compose_custom_blend_mode(
    (_ONE, _ONE_LESS_SOURCE_ALPHA, _ADD), (_ONE, _ONE_LESS_SOURCE_ALPHA, _ADD)
)
"""For premultiplied alpha."""
_LIGHTEN = Renderer.compose_custom_blend_mode((_ONE, _ONE, _ADD), (_ZERO, _ONE, _ADD))
_GLOW_RADIUS = 128

Kept = Stamp[Texture]


class Textures:
    def __init__(self, renderer: Renderer, atlas: Atlas, folder: Path) -> None:
        self._renderer = renderer
        self._sprites = stamps.Sprites(atlas, folder)
        self._text = TextRenderer(atlas, folder)
        self.pictures = StampCache(self._picture, megapixels=16)
        self.texts = StampCache(self._words, megapixels=6)
        self.boxes = StampCache(self._box, megapixels=2)
        self.ovals = StampCache(self._oval, megapixels=4)
        self.glow = self._uploaded(stamps.glow_stamp((_GLOW_RADIUS, WHITE, stamps.ALPHA_STEPS)))[0]
        self.glow.blend_mode = _LIGHTEN

    def canvas(self, width: int, height: int) -> Texture:
        """One that can be drawn on."""
        return Texture(self._renderer, (width, height), target=True, scale_quality=1)

    def _picture(self, key: tuple[int, bool, int]) -> Kept:
        """By its number, whether it is a silhouette, and how many times smaller than it was baked.

        A GPU blends only four pixels, so what is much shrunk needs a smaller copy.
        """
        number, as_silhouette, shrink = key
        image, left, top = self._sprites.original(number)
        if as_silhouette:
            image = stamps.silhouette(image, WHITE)
        if shrink > 1:
            image = smoothscale(image, (max(1, image.width // shrink), max(1, image.height // shrink)))
        return self._uploaded((image, left, top))

    def _words(self, key: tuple[str, int, int, bool]) -> Kept:
        """Text, size, colour, outlined."""
        return self._uploaded(self._text.sharp(*key))

    def _box(self, key: tuple[int, int, int, int]) -> Kept:
        width, height, radius, edge = key
        return self._uploaded(stamps.box_stamp((width, height, WHITE, 1, radius, edge)))

    def _oval(self, key: tuple[int, int, int]) -> Kept:
        across, down, edge = key
        return self._uploaded(stamps.smooth_oval(across, down, stamps.rgba(WHITE), edge))

    def _uploaded(self, stamp: Stamp[Surface]) -> Kept:
        image, dx, dy = stamp
        if not (image.width and image.height):
            image = Surface((1, 1), pygame.SRCALPHA)
        texture = Texture(self._renderer, image.size, static=True, scale_quality=1)
        texture.update(image)
        texture.blend_mode = OVER
        return texture, dx, dy
