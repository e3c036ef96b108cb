"""Makes the small surfaces that the painter caches. All have premultiplied alpha."""

from functools import cache
from pathlib import Path

import pygame
import zstandard
from pygame import Surface
from pygame.transform import smoothscale

from triplebill.engine.draw.atlas import DENSITY, PIXELS, Atlas
from triplebill.engine.draw.frame import WHITE
from triplebill.hosts.desktop.cache import Stamp, StampCache

ALPHA_STEPS = 16
SCALE_STEPS = 32
ANGLE_STEP = 3
_SMOOTH_UP_TO = 130  # Larger ovals are too slow to antialias while they grow.

SpriteKey = tuple[int, int, int, int, int | None, int]
"""Picture; angle, scale and stretch in steps; fill; alpha in steps."""
BoxKey = tuple[int, int, int, float, int, int]
"""Width, height, colour, alpha, radius, edge."""
OvalKey = tuple[int, int, int, float, int]
"""The two radii, colour, alpha, edge."""
GlowKey = tuple[int, int, int]
"""Radius, colour, strength in steps."""


def rgba(colour: int, alpha: float = 1) -> tuple[int, int, int, int]:
    """A colour with its alpha multiplied in."""
    alpha = min(max(alpha, 0), 1)
    red, green, blue = colour >> 16, colour >> 8 & 255, colour & 255
    return round(red * alpha), round(green * alpha), round(blue * alpha), round(255 * alpha)


def blank(width: float, height: float) -> Surface:
    return Surface((width, height), pygame.SRCALPHA)


def multiplied(image: Surface, colour: int, alpha: float = 1) -> Surface:
    # A blend by `blit` is vectorised, and several times faster than the same blend by `fill`.
    result = blank(*image.size)
    result.fill(rgba(colour, alpha))
    result.blit(image, special_flags=pygame.BLEND_RGBA_MULT)
    return result


def silhouette(image: Surface, colour: int) -> Surface:
    shape = blank(*image.size)
    shape.fill((255, 255, 255, 0))
    shape.blit(image, special_flags=pygame.BLEND_RGBA_MAX)
    return multiplied(shape.premul_alpha(), colour)


def faded(stamp: Stamp[Surface], alpha_steps: int) -> Stamp[Surface]:
    image, dx, dy = stamp
    return multiplied(image, WHITE, alpha_steps / ALPHA_STEPS), dx, dy


class Sprites:
    def __init__(self, atlas: Atlas, folder: Path) -> None:
        self._atlas = atlas
        self._file = cache(lambda page: (folder / (page + PIXELS)).read_bytes())
        self._originals = StampCache(self.original, megapixels=0.7)
        self.stamps: StampCache[SpriteKey, Surface] = StampCache(self._stamp, megapixels=5)

    def _stamp(self, key: SpriteKey) -> Stamp[Surface]:
        number, turn, scale_steps, stretch_steps, fill, alpha_steps = key
        if alpha_steps < ALPHA_STEPS:
            return faded(self.stamps[*key[:-1], ALPHA_STEPS], alpha_steps)
        picture = self._atlas.pictures[number]
        image = self._originals[number][0]
        if fill is not None:
            image = silhouette(image, fill)
        down = scale_steps / SCALE_STEPS / DENSITY
        across = down * stretch_steps / SCALE_STEPS
        if across < 0:
            image = pygame.transform.flip(image, True, False)
        middle = pygame.Vector2(
            (picture.left + picture.width / 2) * across, (picture.top + picture.height / 2) * down
        )
        size = max(1, round(picture.width * abs(across))), max(1, round(picture.height * down))
        if turn:
            # Turned at twice its size and then shrunk, a picture keeps smooth, sharp lines.
            if image.size != (size[0] * 2, size[1] * 2):
                image = smoothscale(image, (size[0] * 2, size[1] * 2))
            padded = blank(image.width + 4, image.height + 4)  # `rotate` pads with the top left pixel.
            padded.blit(image, (2, 2), special_flags=pygame.BLEND_RGBA_MAX)
            image = pygame.transform.rotate(padded, -turn * ANGLE_STEP)
            middle.rotate_ip(turn * ANGLE_STEP)
            size = max(1, round(image.width / 2)), max(1, round(image.height / 2))
        image = smoothscale(image, size)
        return image, middle.x - size[0] / 2 + 0.5, middle.y - size[1] / 2 + 0.5

    def original(self, number: int) -> Stamp[Surface]:
        picture = self._atlas.pictures[number]
        pixels = zstandard.decompress(self._file(picture.page)[picture.start : picture.end])
        image = pygame.image.frombuffer(pixels, (picture.width, picture.height), "BGRA")
        return image, picture.left, picture.top


def box_stamp(key: BoxKey) -> Stamp[Surface]:
    width, height, colour, alpha, radius, edge = key
    ink = rgba(colour, alpha)
    radius = min(radius, width // 2, height // 2)
    image = blank(width, height)
    pygame.draw.rect(image, ink, image.get_rect(), edge)
    if radius:
        corners = _round_box(2 * radius, ink, edge)
        for x, to_x in ((0, 0), (radius, width - radius)):
            for y, to_y in ((0, 0), (radius, height - radius)):
                image.fill(0, (to_x, to_y, radius, radius))
                image.blit(corners, (to_x, to_y), (x, y, radius, radius), pygame.BLEND_RGBA_MAX)
    return image, 0.5, 0.5


def _round_box(size: int, ink: tuple[int, int, int, int], edge: int) -> Surface:
    big = blank(size * 4, size * 4)
    pygame.draw.circle(big, ink, (size * 2, size * 2), size * 2, edge * 4)
    return smoothscale(big, (size, size))


def oval_stamp(key: OvalKey) -> Stamp[Surface]:
    across, down, colour, alpha, edge = key
    ink = rgba(colour, alpha)
    if across > _SMOOTH_UP_TO:
        image = blank(2 * across, 2 * down)
        pygame.draw.ellipse(image, ink, image.get_rect(), edge)
        return image, 0.5 - across, 0.5 - down
    return smooth_oval(across, down, ink, edge)


def smooth_oval(across: int, down: int, ink: tuple[int, int, int, int], edge: int) -> Stamp[Surface]:
    big = blank(4 * across, 4 * down)
    pygame.draw.ellipse(big, ink, big.get_rect(), 2 * edge)
    return smoothscale(big, (2 * across, 2 * down)), 0.5 - across, 0.5 - down


def glow_stamp(key: GlowKey) -> Stamp[Surface]:
    radius, colour, strength_steps = key
    tinted = multiplied(_falloff(), colour, strength_steps / ALPHA_STEPS)
    return smoothscale(tinted, (2 * radius, 2 * radius)), 0.5 - radius, 0.5 - radius


@cache
def _falloff(radius: int = 48) -> Surface:
    image = blank(2 * radius, 2 * radius)
    for ring in range(radius, 0, -1):
        pygame.draw.circle(image, rgba(WHITE, (1 - (ring - 0.5) / radius) ** 2), (radius, radius), ring)
    return image
