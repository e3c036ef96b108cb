"""Draws a frame's commands onto a surface, with no GPU."""

import io
from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import pairwise
from pathlib import Path
from typing import Any

import pygame
from pygame import BLEND_PREMULTIPLIED, BLEND_RGB_ADD, BLEND_RGB_MULT, Rect, Surface, Vector2
from pygame.transform import smoothscale

from triplebill.engine.draw import commands
from triplebill.engine.draw.atlas import BAKED, Atlas
from triplebill.engine.draw.commands import (
    CHUNK,
    CHUNKS_KEPT,
    HEIGHT,
    WIDTH,
    Box,
    DrawCommand,
    Oval,
    Sprite,
    Text,
)
from triplebill.engine.space.geometry import Point, clamp
from triplebill.hosts.desktop import stamps
from triplebill.hosts.desktop.cache import Stamp, StampCache
from triplebill.hosts.desktop.lights import LightMap
from triplebill.hosts.desktop.stamps import ALPHA_STEPS, ANGLE_STEP, SCALE_STEPS, blank, rgba
from triplebill.hosts.desktop.text import TextRenderer

_TURNS = 360 // ANGLE_STEP
_BOX_ALPHAS = 2 * ALPHA_STEPS  # Faint shading on floors needs finer steps than a fade does.
_LARGE_BOX = 40_000
"""A plain box of more pixels is filled. A smaller one is stamped, which SDL does ten times as fast."""


def new_picture() -> Surface:
    return Surface((WIDTH, HEIGHT), depth=32)


def _quick_to_copy(width: int, height: int) -> Surface:
    """SDL copies rows of a whole number of 16 bytes past the CPU's cache, which takes four times as long."""
    return Surface((width | 1, height), depth=32).subsurface(0, 0, width, height)


class Painter:
    def __init__(self, atlas: Atlas, folder: Path = BAKED) -> None:
        self._sprites = stamps.Sprites(atlas, folder).stamps
        self._texts = TextRenderer(atlas, folder).stamps
        self._boxes = StampCache(stamps.box_stamp, megapixels=0.7)
        self._ovals = StampCache(stamps.oval_stamp, megapixels=1)
        self._glows = StampCache(stamps.glow_stamp, megapixels=1)
        self._light_map = cache(partial(LightMap, self._glow))
        self._chunks: dict[int, tuple[Surface, int]] = {}
        self._scratch = blank(WIDTH, HEIGHT)
        self._inset_picture = cache(lambda _holds_another: new_picture())
        self._insets: dict[int, tuple[list[DrawCommand], Surface]] = {}
        self._draw: dict[type[DrawCommand], Callable[[Surface, Any], None]] = {
            commands.Box: self._large_box,
            commands.Line: self._line,
            commands.Polygon: self._polygon,
            commands.Glow: self._glow,
            commands.Lighting: self._lighting,
            commands.Clip: self._clip,
            commands.Chunk: self._chunk,
            commands.Inset: self._inset,
        }

    def paint(self, target: Surface, frame: Sequence[DrawCommand]) -> None:
        """Most commands are cached stamps, and each run of those goes to SDL in one call."""
        batch: list[tuple[Surface, Point]] = []
        sprites = self._sprites
        for command in frame:
            if type(command) is Sprite:
                image, dx, dy = sprites[
                    command.picture,
                    round(command.angle / ANGLE_STEP) % _TURNS,
                    round(command.scale * SCALE_STEPS),
                    round(command.stretch * SCALE_STEPS),
                    command.fill,
                    round(command.alpha * ALPHA_STEPS),
                ]
                batch.append((image, ((command.x + dx) // 1, (command.y + dy) // 1)))
            elif placed := self._cached_image(command):
                (image, dx, dy), x, y = placed
                batch.append((image, ((x + dx) // 1, (y + dy) // 1)))
            else:
                target.fblits(batch, BLEND_PREMULTIPLIED)
                batch.clear()
                self._draw[type(command)](target, command)
        target.fblits(batch, BLEND_PREMULTIPLIED)
        target.set_clip(None)

    def png(
        self, frame: list[DrawCommand], size: tuple[int, int] = (WIDTH, HEIGHT), *, clear: bool = False
    ) -> bytes:
        """A picture of the commands, on black or on nothing."""
        image = blank(*size) if clear else Surface(size, depth=32)
        self.paint(image, frame)
        file = io.BytesIO()
        pygame.image.save(image, file, "png")
        return file.getvalue()

    def _cached_image(self, command: DrawCommand) -> tuple[Stamp[Surface], float, float] | None:
        """The stamp for a command that has one, and where it goes."""
        if type(command) is Box and (
            command.radius or command.edge or command.width * command.height < _LARGE_BOX
        ):
            width, height, alpha = (
                round(command.width),
                round(command.height),
                round(command.alpha * _BOX_ALPHAS),
            )
            box = (
                width,
                height,
                command.colour,
                alpha / _BOX_ALPHAS,
                round(command.radius),
                round(command.edge),
            )
            return self._boxes[box], command.x, command.y
        if type(command) is Text:
            text = (
                command.text,
                command.size,
                command.colour,
                command.outlined,
                round(command.alpha * ALPHA_STEPS),
            )
            return self._texts[text], command.x, command.baseline
        if type(command) is Oval:
            alpha = round(command.alpha * ALPHA_STEPS)
            oval = (
                round(command.across),
                round(command.down),
                command.colour,
                alpha / ALPHA_STEPS,
                round(command.edge),
            )
            return self._ovals[oval], command.x, command.y
        return None

    def _large_box(self, target: Surface, box: Box) -> None:
        area = Rect(round(box.x), round(box.y), round(box.width), round(box.height)).clip(target.get_clip())
        if box.alpha >= 1:
            target.fill(rgba(box.colour), area)
        else:
            used = self._scratch.fill(rgba(box.colour, box.alpha), (0, 0, *area.size))
            target.blit(self._scratch, area, used, BLEND_PREMULTIPLIED)

    def _line(self, target: Surface, line: commands.Line) -> None:
        ink, reach = rgba(line.colour, line.alpha), line.thickness / 2
        area = self._cleared(target, line.points, reach) if line.alpha < 1 else None
        paper = target if area is None else self._scratch
        for start, end in pairwise(map(Vector2, line.points)):
            if start != end:
                side = (end - start).normalize().rotate(90) * max(0, reach - 0.5)
                pygame.draw.polygon(paper, ink, [start + side, end + side, end - side, start - side])
        for point in line.points:
            pygame.draw.circle(paper, ink, point, reach)
        if area:
            target.blit(self._scratch, area, area, BLEND_PREMULTIPLIED)

    def _polygon(self, target: Surface, polygon: commands.Polygon) -> None:
        # SDL fills outward to whole pixels, so each side is brought in to make up for it.
        middle = sum(x for x, _ in polygon.points) / len(polygon.points)
        points = [(x + clamp(middle - x, -0.6, 0.9), y) for x, y in polygon.points]
        if polygon.alpha >= 1:
            pygame.draw.polygon(target, rgba(polygon.colour), points)
            return
        area = self._cleared(target, polygon.points, 0)
        pygame.draw.polygon(self._scratch, rgba(polygon.colour, polygon.alpha), points)
        target.blit(self._scratch, area, area, BLEND_PREMULTIPLIED)

    def _cleared(self, target: Surface, points: list[Point], margin: float) -> Rect:
        """Wipes and returns the part of the scratch surface that a shape will cover."""
        xs, ys = zip(*points, strict=True)
        area = Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
        area = area.inflate(2 * margin + 4, 2 * margin + 4).clip(target.get_clip())
        self._scratch.fill(0, area)
        return area

    def _glow(self, target: Surface, glow: commands.Glow, shrink: int = 1) -> None:
        radius = max(1, round(glow.radius / 4) * 4 // shrink)
        image, dx, dy = self._glows[radius, glow.colour, round(glow.strength * ALPHA_STEPS)]
        target.blit(image, ((glow.x / shrink + dx) // 1, (glow.y / shrink + dy) // 1), None, BLEND_RGB_ADD)

    def _lighting(self, target: Surface, lighting: commands.Lighting) -> None:
        target.blit(self._light_map(*target.size).of(lighting), special_flags=BLEND_RGB_MULT)

    def _clip(self, target: Surface, clip: commands.Clip) -> None:
        target.set_clip((round(clip.x), round(clip.y), round(clip.width), round(clip.height)))

    def _chunk(self, target: Surface, chunk: commands.Chunk) -> None:
        kept = self._chunks.pop(chunk.key, None)
        image, painted = kept or (_quick_to_copy(CHUNK, CHUNK), 0)
        if painted < len(chunk.commands):
            self.paint(image, chunk.commands[painted:])
        self._chunks[chunk.key] = image, len(chunk.commands)
        if len(self._chunks) > CHUNKS_KEPT:
            del self._chunks[next(iter(self._chunks))]
        target.blit(image, (chunk.x, chunk.y))

    def _inset(self, target: Surface, inset: commands.Inset) -> None:
        shown, picture = self._insets.get(inset.key, (None, None))
        if not picture or shown is not inset.commands:
            picture = self._shrunk(inset)
            self._insets[inset.key] = inset.commands, picture
        target.blit(picture, (inset.x, inset.y))

    def _shrunk(self, inset: commands.Inset) -> Surface:
        whole = self._inset_picture(any(type(command) is commands.Inset for command in inset.commands))
        self.paint(whole, inset.commands)
        # Dropping pixels down to twice the size first makes the smooth pass much cheaper.
        rough = pygame.transform.scale(whole, (2 * inset.width, 2 * inset.height))
        return smoothscale(rough, (inset.width, inset.height))
