"""Draws sprites and scenery in the usual ways, for the benchmark to set beside the painter."""

import os
from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from triplebill.engine.draw.atlas import BAKED, DENSITY, PAGE, Atlas
from triplebill.engine.draw.commands import CHUNK, HEIGHT, WIDTH, Chunk, Sprite
from triplebill.hosts.desktop.painter import Painter, new_picture
from triplebill.hosts.desktop.stamps import rgba

Drawn = Sprite | Chunk


class Baseline(NamedTuple):
    draw: Callable[[Sequence[Drawn]], None]
    picture: Callable[[], Surface]
    """What it last drew."""


class _Images:
    """What a game would load at its start: its pictures at the size that they are drawn, and its backdrop."""

    def __init__(self, atlas: Atlas) -> None:
        like_the_screen = Surface((1, 1), pygame.SRCALPHA)
        self._pictures, self._painter = atlas.pictures, Painter(atlas)
        self._page = cache(lambda name: pygame.image.load(BAKED / (name + PAGE)).convert(like_the_screen))
        self._sprite = cache(self._cut_out)
        self._chunks: dict[int, Surface] = {}

    def of(self, drawn: Drawn) -> Surface:
        if isinstance(drawn, Sprite):
            return self._sprite(drawn.picture, drawn.fill)
        if drawn.key not in self._chunks:
            self._chunks[drawn.key] = Surface((CHUNK, CHUNK), depth=32)
            self._painter.paint(self._chunks[drawn.key], drawn.commands)
        return self._chunks[drawn.key]

    def middle_of(self, drawn: Drawn) -> Vector2:
        if isinstance(drawn, Chunk):
            return Vector2(drawn.x + CHUNK / 2, drawn.y + CHUNK / 2)
        picture = self._pictures[drawn.picture]
        middle = Vector2((picture.left + picture.width / 2) * drawn.stretch, picture.top + picture.height / 2)
        return middle.rotate(drawn.angle) * (drawn.scale / DENSITY) + (drawn.x, drawn.y)

    def _cut_out(self, number: int, fill: int | None) -> Surface:
        picture = self._pictures[number]
        image = self._page(picture.page).subsurface(picture.x, picture.y, picture.width, picture.height)
        image = pygame.transform.smoothscale_by(image, 1 / DENSITY)
        return image if fill is None else pygame.transform.solid_overlay(image, rgba(fill), keep_alpha=True)


def plain_pygame(atlas: Atlas) -> Baseline:
    """A `sprite.Group`, whose members transform their image only if they are turned, scaled or faded."""
    images, screen = _Images(atlas), new_picture()
    members: list[pygame.sprite.Sprite] = []
    group: pygame.sprite.Group[pygame.sprite.Sprite] = pygame.sprite.Group()

    def draw(frame: Sequence[Drawn]) -> None:
        members.extend(pygame.sprite.Sprite() for _ in range(len(frame) - len(members)))
        group.remove(members[len(frame) : len(group)])
        group.add(members[len(group) : len(frame)])
        for member, drawn in zip(members, frame, strict=False):
            image = images.of(drawn)
            member.image = image = _transformed(image, drawn) if isinstance(drawn, Sprite) else image
            member.rect = image.get_rect(center=images.middle_of(drawn) + Vector2(0.5))
        group.draw(screen)

    return Baseline(draw, lambda: screen)


def _transformed(image: Surface, sprite: Sprite) -> Surface:
    if sprite.stretch < 0:
        image = pygame.transform.flip(image, True, False)
    if (sprite.scale, abs(sprite.stretch)) != (1, 1):
        image = pygame.transform.smoothscale_by(image, (sprite.scale * abs(sprite.stretch), sprite.scale))
    if sprite.angle:
        image = pygame.transform.rotozoom(image, -sprite.angle, 1)
    if sprite.alpha < 1:
        image = image.copy()
        image.set_alpha(round(255 * sprite.alpha))
    return image


def with_arcade(atlas: Atlas) -> Baseline:
    """A `SpriteList` in a window with no display. It needs Arcade, and OpenGL through EGL."""
    os.environ["ARCADE_HEADLESS"] = "True"
    import arcade
    from PIL import Image

    window, images = arcade.Window(WIDTH, HEIGHT, antialiasing=False), _Images(atlas)
    members = arcade.SpriteList()

    @cache
    def texture(image: Surface) -> arcade.Texture:
        pixels = Image.frombytes("RGBA", image.size, pygame.image.tobytes(image, "RGBA"))
        return arcade.Texture(pixels, hit_box_algorithm=arcade.hitbox.algo_bounding_box)

    def draw(frame: Sequence[Drawn]) -> None:
        members.extend([arcade.Sprite() for _ in range(len(frame) - len(members))])
        while len(members) > len(frame):
            members.pop()
        for member, drawn in zip(members, frame, strict=True):
            (x, y), sprite = images.middle_of(drawn), drawn if isinstance(drawn, Sprite) else Sprite(0, 0, 0)
            member.texture, member.position = texture(images.of(drawn)), (x, HEIGHT - y)
            member.angle, member.alpha = sprite.angle, round(255 * min(1, max(0, sprite.alpha)))
            member.scale = sprite.scale * sprite.stretch, sprite.scale
        members.draw()
        window.ctx.finish()

    def picture() -> Surface:
        return pygame.image.frombytes(arcade.get_image().convert("RGB").tobytes(), (WIDTH, HEIGHT), "RGB")

    return Baseline(draw, picture)


def difference(one: Surface, other: Surface) -> int:
    """In the tile of 40 pixels where it is greatest: how far apart their mean colours are, out of 255."""
    size = WIDTH // 40, HEIGHT // 40
    ones, others = (
        pygame.image.tobytes(pygame.transform.smoothscale(it, size), "RGB") for it in (one, other)
    )
    return max(abs(a - b) for a, b in zip(ones, others, strict=True))
