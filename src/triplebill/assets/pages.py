"""Renders a sheet's sprites, and packs them as each host wants them."""

import io
from functools import cache
from pathlib import Path

import resvg_py
import zstandard
from PIL import Image

from triplebill.assets.font import SOURCE_FONT
from triplebill.assets.svg import drawings
from triplebill.engine.draw.atlas import DENSITY, PAGE, PIXELS, Picture

_PAGE_WIDTH = 2048
_GUTTER = 2

Rendered = list[tuple[Picture, Image.Image]]


def bake_page(sheet: Path, page: str) -> tuple[dict[str, bytes], dict[str, list[Picture]]]:
    """The page's files by name, and where each sprite's frames are in them."""
    sprites: dict[str, list[Picture]] = {}
    unique: dict[tuple[bytes, int, int, int], tuple[Picture, Image.Image]] = {}
    render = cache(_render)  # Many frames are alike.
    for drawing in drawings(sheet):
        for svg in drawing.frames:
            image = render(svg)
            used = _drawn_part(image)
            image = image.crop(used)
            left, top = round(drawing.left * DENSITY) + used[0], round(drawing.top * DENSITY) + used[1]
            picture = Picture(page, 0, 0, image.width, image.height, left, top)
            key = (image.tobytes(), image.width, left, top)
            sprites.setdefault(drawing.name, []).append(unique.setdefault(key, (picture, image))[0])
    rendered = list(unique.values())
    return {page + PAGE: _packed_in_rows(rendered), page + PIXELS: _concatenated(rendered)}, sprites


def _render(svg: str) -> Image.Image:
    fonts = [str(SOURCE_FONT)] if "<text" in svg else None
    png = resvg_py.svg_to_bytes(svg_string=svg, zoom=DENSITY, skip_system_fonts=True, font_files=fonts)
    return Image.open(io.BytesIO(png))


def _drawn_part(image: Image.Image) -> tuple[int, int, int, int]:
    """The edges of the part with anything in it, widened to whole pixels of the game's picture."""
    left, top, right, bottom = image.getbbox() or (0, 0, DENSITY, DENSITY)
    return left - left % DENSITY, top - top % DENSITY, right + -right % DENSITY, bottom + -bottom % DENSITY


def _packed_in_rows(rendered: Rendered) -> bytes:
    """Places the pictures in rows, tallest first, in one lossless WebP."""
    x = y = width = height = 0
    for picture, _ in sorted(rendered, key=lambda each: -each[0].height):
        if x and x + picture.width > _PAGE_WIDTH:
            x, y = 0, height
        picture.x, picture.y = x, y
        x += picture.width + _GUTTER
        width, height = max(width, x), max(height, y + picture.height + _GUTTER)
    page = Image.new("RGBA", (width, height))
    for picture, image in rendered:
        page.paste(image, (picture.x, picture.y))
    file = io.BytesIO()
    page.save(file, "webp", lossless=True, method=3, quality=50)  # Less effort is a quarter larger.
    return file.getvalue()


def _concatenated(rendered: Rendered) -> bytes:
    """Compresses each picture by itself, and places them end to end."""
    pixels = bytearray()
    for picture, image in rendered:
        picture.start = len(pixels)
        pixels += zstandard.compress(image.convert("RGBa").tobytes("raw", "BGRa"))
        picture.end = len(pixels)
    return bytes(pixels)
