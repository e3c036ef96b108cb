"""Paints a clip, and packs it as a GIF that never passes the limit."""

import io
from collections.abc import Iterator

import pygame
from PIL import Image

from triplebill.engine.draw.atlas import Atlas
from triplebill.hosts.desktop.painter import Painter, new_picture
from triplebill.shell.clips import CLIP_HEIGHT, CLIP_LIMIT, CLIP_RATE, CLIP_WIDTH, Clip, clip_steps

_SHRINKS_TO = 0.85
_SAMPLE, _SAMPLED_EVERY = (160, 90), 5
_COLOURS = {Image.Quantize.MEDIANCUT: 135, Image.Quantize.MAXCOVERAGE: 120}
"""The first method finds those of floors and walls, and the second those of small bright things."""


def gif_of(atlas: Atlas, clip: Clip) -> bytes:
    return encode_gif(list(_pictures(atlas, clip)))


def encode_gif(pictures: list[Image.Image], limit: int = CLIP_LIMIT) -> bytes:
    """If the pictures are too much for the limit, all are made smaller."""
    (width, height), palette = pictures[0].size, _palette_for(pictures)
    while True:
        frames = [
            each.resize((width, height)).quantize(palette=palette, dither=Image.Dither.NONE)
            for each in pictures
        ]
        for number, frame in enumerate(frames):
            frame.putpixel((0, height - 1), number % 2)  # Or Pillow drops a frame in which nothing moved.
        file = io.BytesIO()
        frames[0].save(
            file, "GIF", save_all=True, append_images=frames[1:], duration=1000 // CLIP_RATE, loop=0
        )
        if file.tell() <= limit:
            return file.getvalue()
        width, height = int(width * _SHRINKS_TO), int(height * _SHRINKS_TO)


def _palette_for(pictures: list[Image.Image]) -> Image.Image:
    """One for the whole clip, darkest first, so that what stands still is stored only once."""
    samples = [each.resize(_SAMPLE, Image.Resampling.NEAREST) for each in pictures[::_SAMPLED_EVERY]]
    sheet = Image.frombytes(
        "RGB", (_SAMPLE[0], _SAMPLE[1] * len(samples)), b"".join(it.tobytes() for it in samples)
    )
    colours: set[tuple[int, ...]] = set()
    for method, count in _COLOURS.items():
        values = sheet.quantize(count, method).getpalette() or []
        colours |= {tuple(values[at : at + 3]) for at in range(0, len(values), 3)}
    palette = Image.new("P", (1, 1))
    palette.putpalette([value for colour in sorted(colours, key=sum) for value in colour])
    return palette


def _pictures(atlas: Atlas, clip: Clip) -> Iterator[Image.Image]:
    painter, picture = Painter(atlas), new_picture()
    for commands in clip_steps(atlas, clip):
        if commands is not None:
            painter.paint(picture, commands)
            small = pygame.transform.smoothscale(picture, (CLIP_WIDTH, CLIP_HEIGHT))
            yield Image.frombytes("RGB", small.size, pygame.image.tobytes(small, "RGB"))
