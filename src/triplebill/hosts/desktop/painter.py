"""Draws a frame's marks onto a surface, with no GPU."""

import io
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from typing import Any

import pygame
from pygame import BLEND_PREMULTIPLIED, Rect, Surface, Vector2
from pygame.transform import smoothscale

from triplebill.engine import marks
from triplebill.engine.atlas import BAKED, Atlas
from triplebill.engine.geometry import Point
from triplebill.engine.marks import CHUNK, CHUNKS_KEPT, HEIGHT, LIGHT_SCALE, WIDTH, Mark, Sprite
from triplebill.hosts.desktop import stamps
from triplebill.hosts.desktop.cache import Stamp, StampCache
from triplebill.hosts.desktop.stamps import ALPHA_STEPS, ANGLE_STEP, SCALE_STEPS, blank, rgba

_TURNS = 360 // ANGLE_STEP


class Painter:
    def __init__(self, atlas: Atlas, folder: Path = BAKED) -> None:
        self._pictures = stamps.Sprites(atlas, folder)
        self._sprites = StampCache(self._pictures.stamp, megapixels=7)
        self._texts = StampCache(stamps.Lettering(atlas, folder).stamp, megapixels=1.5)
        self._boxes = StampCache(stamps.box_stamp, megapixels=2)
        self._ovals = StampCache(stamps.oval_stamp, megapixels=2)
        self._glows = StampCache(stamps.glow_stamp, megapixels=2)
        self._chunks: dict[int, tuple[Surface, int]] = {}
        self._scratch = blank(WIDTH, HEIGHT)
        self._aside = Surface((WIDTH, HEIGHT), depth=32)
        self._draw: dict[type[Mark], Callable[[Surface, Any], None]] = {
            marks.Box: self._box,
            marks.Oval: self._oval,
            marks.Line: self._line,
            marks.Polygon: self._polygon,
            marks.Text: self._text,
            marks.Glow: self._glow,
            marks.Lighting: self._lighting,
            marks.Clip: self._clip,
            marks.Chunk: self._chunk,
            marks.Inset: self._inset,
        }

    def paint(self, target: Surface, frame: list[Mark]) -> None:
        batch: list[tuple[Surface, Point]] = []
        sprites = self._sprites
        for mark in frame:
            if type(mark) is Sprite:
                image, dx, dy = sprites[
                    mark.picture,
                    round(mark.angle / ANGLE_STEP) % _TURNS,
                    round(mark.scale * SCALE_STEPS),
                    round(mark.stretch * SCALE_STEPS),
                    round(mark.alpha * ALPHA_STEPS),
                    mark.fill,
                ]
                batch.append((image, ((mark.x + dx) // 1, (mark.y + dy) // 1)))
                continue
            if batch:
                target.fblits(batch, BLEND_PREMULTIPLIED)
                batch.clear()
            self._draw[type(mark)](target, mark)
        target.fblits(batch, BLEND_PREMULTIPLIED)
        target.set_clip(None)

    def png(
        self, frame: list[Mark], size: tuple[int, int] = (WIDTH, HEIGHT), *, clear: bool = False
    ) -> bytes:
        """A picture of the marks, on black or on nothing."""
        image = blank(*size) if clear else Surface(size, depth=32)
        self.paint(image, frame)
        file = io.BytesIO()
        pygame.image.save(image, file, "png")
        return file.getvalue()

    def _box(self, target: Surface, box: marks.Box) -> None:
        width, height = round(box.width), round(box.height)
        area = Rect(round(box.x), round(box.y), width, height)
        if box.radius or box.edge:
            key = (
                width,
                height,
                box.colour,
                round(box.alpha * ALPHA_STEPS),
                round(box.radius),
                round(box.edge),
            )
            _press(target, self._boxes[key], box.x, box.y)
        elif box.alpha >= 1:
            target.fill(rgba(box.colour), area.clip(target.get_rect()))
        else:
            size = area.clip(target.get_clip())
            used = self._scratch.fill(rgba(box.colour, box.alpha), (0, 0, *size.size))
            target.blit(self._scratch, size, used, BLEND_PREMULTIPLIED)

    def _oval(self, target: Surface, oval: marks.Oval) -> None:
        key = (
            round(oval.across),
            round(oval.down),
            oval.colour,
            round(oval.alpha * ALPHA_STEPS),
            0,
            round(oval.edge),
        )
        _press(target, self._ovals[key], oval.x, oval.y)

    def _line(self, target: Surface, line: marks.Line) -> None:
        ink, reach = rgba(line.colour, line.alpha), line.thickness / 2
        area = self._cleared(target, line.points, reach)
        for start, end in pairwise(map(Vector2, line.points)):
            if start != end:
                side = (end - start).normalize().rotate(90) * max(0, reach - 0.5)
                pygame.draw.polygon(self._scratch, ink, [start + side, end + side, end - side, start - side])
        for point in line.points:
            pygame.draw.circle(self._scratch, ink, point, reach)
        target.blit(self._scratch, area, area, BLEND_PREMULTIPLIED)

    def _polygon(self, target: Surface, polygon: marks.Polygon) -> None:
        area = self._cleared(target, polygon.points, 0)
        pygame.draw.polygon(self._scratch, rgba(polygon.colour, polygon.alpha), polygon.points)
        target.blit(self._scratch, area, area, BLEND_PREMULTIPLIED)

    def _cleared(self, target: Surface, points: list[Point], margin: float) -> Rect:
        """Wipes and returns the part of the scratch surface that a shape will cover."""
        xs, ys = zip(*points, strict=True)
        area = Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
        area = area.inflate(2 * margin + 4, 2 * margin + 4).clip(target.get_clip())
        self._scratch.fill(0, area)
        return area

    def _text(self, target: Surface, text: marks.Text) -> None:
        key = text.text, text.size, text.colour, round(text.alpha * ALPHA_STEPS), text.outlined
        _press(target, self._texts[key], text.x, text.baseline)

    def _glow(self, target: Surface, glow: marks.Glow, shrink: int = 1) -> None:
        radius = max(1, round(glow.radius / 4) * 4 // shrink)
        stamp = self._glows[radius, glow.colour, round(glow.strength * ALPHA_STEPS)]
        _press(target, stamp, glow.x / shrink, glow.y / shrink, pygame.BLEND_RGB_ADD)

    def _lighting(self, target: Surface, lighting: marks.Lighting) -> None:
        light_map = blank(WIDTH // LIGHT_SCALE, HEIGHT // LIGHT_SCALE)
        light_map.fill(rgba(lighting.ambient))
        for light in lighting.lights:
            self._glow(light_map, light, LIGHT_SCALE)
        smoothscale(light_map, (WIDTH, HEIGHT), self._scratch)
        target.blit(self._scratch, special_flags=pygame.BLEND_RGB_MULT)

    def _clip(self, target: Surface, clip: marks.Clip) -> None:
        target.set_clip((round(clip.x), round(clip.y), round(clip.width), round(clip.height)))

    def _chunk(self, target: Surface, chunk: marks.Chunk) -> None:
        kept = self._chunks.pop(chunk.key, None)
        image, painted = kept or (Surface((CHUNK, CHUNK), depth=32), 0)
        if painted < len(chunk.marks):
            self.paint(image, chunk.marks[painted:])
        self._chunks[chunk.key] = image, len(chunk.marks)
        if len(self._chunks) > CHUNKS_KEPT:
            del self._chunks[next(iter(self._chunks))]
        target.blit(image, (chunk.x, chunk.y))

    def _inset(self, target: Surface, inset: marks.Inset) -> None:
        self.paint(self._aside, inset.marks)
        # Dropping pixels down to twice the size first makes the smooth pass much cheaper.
        rough = pygame.transform.scale(self._aside, (2 * inset.width, 2 * inset.height))
        target.blit(smoothscale(rough, (inset.width, inset.height)), (inset.x, inset.y))


def _press(target: Surface, stamp: Stamp, x: float, y: float, blend: int = BLEND_PREMULTIPLIED) -> None:
    image, dx, dy = stamp
    target.blit(image, ((x + dx) // 1, (y + dy) // 1), None, blend)
