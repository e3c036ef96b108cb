"""Paints a clip, and packs it as a GIF that never passes the limit."""

import io
from collections.abc import Iterator

import pygame
from PIL import Image

from triplebill.engine.draw.atlas import Atlas
from triplebill.hosts.desktop.painter import Painter, new_picture
from triplebill.shell.clips import CLIP_HEIGHT, CLIP_LIMIT, CLIP_RATE, CLIP_WIDTH, Clip, clip_steps

_SHRINKS_TO = 0.85


def gif_of(atlas: Atlas, clip: Clip) -> bytes:
    return encode_gif(list(_pictures(atlas, clip)))


def encode_gif(pictures: list[Image.Image], limit: int = CLIP_LIMIT) -> bytes:
    """Each frame has a palette of its own. If they are too much for the limit, all are made smaller."""
    width, height = pictures[0].size
    while True:
        first, *rest = (
            each.resize((width, height)).quantize(255, Image.Quantize.MAXCOVERAGE) for each in pictures
        )
        file = io.BytesIO()
        first.save(file, "GIF", save_all=True, append_images=rest, duration=1000 // CLIP_RATE, loop=0)
        if file.tell() <= limit:
            return file.getvalue()
        width, height = int(width * _SHRINKS_TO), int(height * _SHRINKS_TO)


def _pictures(atlas: Atlas, clip: Clip) -> Iterator[Image.Image]:
    painter, picture = Painter(atlas), new_picture()
    for commands in clip_steps(atlas, clip):
        if commands is not None:
            painter.paint(picture, commands)
            small = pygame.transform.smoothscale(picture, (CLIP_WIDTH, CLIP_HEIGHT))
            yield Image.frombytes("RGB", small.size, pygame.image.tobytes(small, "RGB"))
