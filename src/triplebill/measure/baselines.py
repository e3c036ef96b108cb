"""Draws sprites in the usual ways, for the benchmark to set beside the painter."""

import os
from collections.abc import Callable, Sequence
from functools import cache

import pygame
from pygame import Surface

from triplebill.engine.draw.atlas import BAKED, DENSITY, PAGE, Atlas
from triplebill.engine.draw.commands import HEIGHT, WIDTH, Sprite
from triplebill.hosts.desktop.painter import new_picture

Renderer = Callable[[Sequence[Sprite]], None]
"""Draws one frame's sprites. To keep things simple, it centres each on its pivot and ignores `fill`."""


def plain_pygame(atlas: Atlas) -> Renderer:
    """A `sprite.Group`, whose members transform their image only if they are turned, scaled or faded."""
    original, screen = _originals(atlas), new_picture()
    members: list[pygame.sprite.Sprite] = []
    group: pygame.sprite.Group[pygame.sprite.Sprite] = pygame.sprite.Group()

    def draw(sprites: Sequence[Sprite]) -> None:
        members.extend(pygame.sprite.Sprite() for _ in range(len(sprites) - len(members)))
        group.remove(members[len(sprites) : len(group)])
        group.add(members[len(group) : len(sprites)])
        for member, sprite in zip(members, sprites, strict=False):
            member.image = image = _transformed(original(sprite.picture), sprite)
            member.rect = image.get_rect(center=(sprite.x, sprite.y))
        group.draw(screen)

    return draw


def _transformed(image: Surface, sprite: Sprite) -> Surface:
    if sprite.stretch < 0:
        image = pygame.transform.flip(image, True, False)
    if (sprite.scale, abs(sprite.stretch)) != (1, 1):
        image = pygame.transform.scale_by(image, (sprite.scale * abs(sprite.stretch), sprite.scale))
    if sprite.angle:
        image = pygame.transform.rotate(image, -sprite.angle)
    if sprite.alpha < 1:
        image = image.copy()
        image.set_alpha(round(255 * sprite.alpha))
    return image


def with_arcade(atlas: Atlas) -> Renderer:
    """A `SpriteList` in a window with no display. It needs Arcade, and OpenGL through EGL."""
    os.environ["ARCADE_HEADLESS"] = "True"
    import arcade
    from PIL import Image

    window, original = arcade.Window(WIDTH, HEIGHT, antialiasing=False), _originals(atlas)
    members = arcade.SpriteList()

    @cache
    def texture(number: int) -> arcade.Texture:
        image = original(number)
        return arcade.Texture(Image.frombytes("RGBA", image.size, pygame.image.tobytes(image, "RGBA")))

    def draw(sprites: Sequence[Sprite]) -> None:
        members.extend([arcade.Sprite() for _ in range(len(sprites) - len(members))])
        while len(members) > len(sprites):
            members.pop()
        for member, sprite in zip(members, sprites, strict=True):
            member.texture, member.position = texture(sprite.picture), (sprite.x, HEIGHT - sprite.y)
            member.angle, member.alpha = sprite.angle, round(255 * sprite.alpha)
            member.scale = sprite.scale * sprite.stretch, sprite.scale
        members.draw()
        window.ctx.finish()

    return draw


def _originals(atlas: Atlas) -> Callable[[int], Surface]:
    """Pictures at the size that they are drawn, in the screen's pixel format."""
    like_the_screen = Surface((1, 1), pygame.SRCALPHA)
    page = cache(lambda name: pygame.image.load(BAKED / (name + PAGE)).convert(like_the_screen))

    @cache
    def original(number: int) -> Surface:
        picture = atlas.pictures[number]
        image = page(picture.page).subsurface(picture.x, picture.y, picture.width, picture.height)
        return pygame.transform.smoothscale_by(image, 1 / DENSITY)

    return original
