"""Renders a sheet's sprites and packs them onto one page of the atlas."""

import io
from pathlib import Path

import pygame
import resvg_py

from triplebill.assets.font import FONT_FILE
from triplebill.assets.svg import drawings
from triplebill.engine.atlas import DENSITY, Picture

_PAGE_WIDTH = 2048
_GUTTER = 2


def bake_page(sheet: Path, page: str) -> tuple[bytes, dict[str, list[Picture]]]:
    """The page as a PNG, and where each sprite's frames are on it."""
    sprites: dict[str, list[Picture]] = {}
    unique: dict[tuple[bytes, int, int, int], tuple[Picture, pygame.Surface]] = {}
    for drawing in drawings(sheet):
        for svg in drawing.frames:
            image = _render(svg)
            used = _drawn_part(image)
            image = image.subsurface(used)
            left, top = round(drawing.left * DENSITY) + used.x, round(drawing.top * DENSITY) + used.y
            picture = Picture(page, 0, 0, used.width, used.height, left, top)
            key = (pygame.image.tobytes(image, "RGBA"), used.width, left, top)
            sprites.setdefault(drawing.name, []).append(unique.setdefault(key, (picture, image))[0])
    surface = pygame.Surface(_shelve([picture for picture, _ in unique.values()]), pygame.SRCALPHA)
    for picture, image in unique.values():
        surface.blit(image, (picture.x, picture.y), special_flags=pygame.BLEND_RGBA_MAX)
    png = io.BytesIO()
    pygame.image.save(surface, png, "png")
    return png.getvalue(), sprites


def _render(svg: str) -> pygame.Surface:
    fonts = [str(FONT_FILE)] if "<text" in svg else None
    png = resvg_py.svg_to_bytes(svg_string=svg, zoom=DENSITY, skip_system_fonts=True, font_files=fonts)
    return pygame.image.load(io.BytesIO(png), "png")


def _drawn_part(image: pygame.Surface) -> pygame.Rect:
    """The part with anything in it, widened to whole pixels of the game's picture."""
    used = image.get_bounding_rect()
    left, top = used.left - used.left % DENSITY, used.top - used.top % DENSITY
    right, bottom = used.right + -used.right % DENSITY, used.bottom + -used.bottom % DENSITY
    return pygame.Rect(left, top, max(DENSITY, right - left), max(DENSITY, bottom - top)).clip(
        image.get_rect()
    )


def _shelve(pictures: list[Picture]) -> tuple[int, int]:
    """Places the pictures in rows, tallest first, and returns the size of the page."""
    x = y = width = height = 0
    for picture in sorted(pictures, key=lambda picture: -picture.height):
        if x and x + picture.width > _PAGE_WIDTH:
            x, y = 0, height
        picture.x, picture.y = x, y
        x += picture.width + _GUTTER
        width, height = max(width, x), max(height, y + picture.height + _GUTTER)
    return width, height
