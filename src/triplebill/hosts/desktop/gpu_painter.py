"""Draws a frame's commands through SDL's renderer, at the display's own density."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import pygame
from pygame import Rect
from pygame._sdl2.video import Renderer, Texture

from triplebill.engine.draw import commands
from triplebill.engine.draw.atlas import BAKED, DENSITY, Atlas
from triplebill.engine.draw.commands import CHUNK, CHUNKS_KEPT, HEIGHT, LIGHT_SCALE, WIDTH, DrawCommand
from triplebill.engine.space.geometry import Point
from triplebill.hosts.desktop.stamps import rgba
from triplebill.hosts.desktop.textures import OVER, Textures
from triplebill.hosts.desktop.triangles import triangles_of

_CHUNK_STEPS = 40
"""A chunk's density is a number of these, so that a tile is whole pixels and no seams show."""
_LARGE_BOX = 60_000
"""A rounded box of more pixels is stretched from a small one."""
_LARGEST_OVAL = 256
"""A ring of a greater radius is drawn in segments."""
_SEGMENTS = [(math.cos(step * math.tau / 64), math.sin(step * math.tau / 64)) for step in range(65)]
_OPAQUE = 255, 255, 255, 255


class _View(NamedTuple):
    """Where the picture is on what is being drawn on, in its pixels."""

    area: Rect
    scale: float


class GpuPainter:
    def __init__(self, renderer: Renderer, atlas: Atlas, folder: Path = BAKED) -> None:
        self._renderer = renderer
        self._pictures = atlas.pictures
        self._textures = Textures(renderer, atlas, folder)
        self._light_map = self._textures.canvas(WIDTH // LIGHT_SCALE, HEIGHT // LIGHT_SCALE)
        self._light_map.blend_mode = pygame.BLENDMODE_MOD
        self._chunks: dict[int, tuple[Texture, int]] = {}
        self._view = _View(Rect(0, 0, WIDTH, HEIGHT), 1)
        self._clipped_to = self._view.area
        # SDL clips to a viewport, and places all that it draws from the viewport's corner.
        self._x = self._y = 0
        renderer.draw_blend_mode = OVER
        self._draw: dict[type[DrawCommand], Callable[[Any], None]] = {
            commands.Sprite: self._sprite,
            commands.Box: self._box,
            commands.Oval: self._oval,
            commands.Line: self._line,
            commands.Polygon: self._polygon,
            commands.Text: self._text,
            commands.Glow: self._glow,
            commands.Lighting: self._lighting,
            commands.Clip: self._clip,
            commands.Chunk: self._chunk,
            commands.Inset: self._inset,
        }

    def paint(self, area: Rect, frame: Sequence[DrawCommand]) -> None:
        """Fills that part of the renderer's target."""
        self._paint(_View(area, area.width / WIDTH), area, frame)
        self._renderer.set_viewport(None)

    def _paint(self, view: _View, clip: Rect, frame: Sequence[DrawCommand]) -> None:
        self._look_through(view, clip)
        draw = self._draw
        for command in frame:
            draw[type(command)](command)

    def _look_through(self, view: _View, clip: Rect) -> None:
        self._view, self._clipped_to = view, clip
        self._x, self._y = view.area.x - clip.x, view.area.y - clip.y
        self._renderer.set_viewport(clip)

    @contextmanager
    def _elsewhere(self, canvas: Texture | None = None) -> Iterator[None]:
        view, clip, target = self._view, self._clipped_to, self._renderer.target
        if canvas:
            self._renderer.target = canvas
        yield
        if canvas:
            self._renderer.target = target
        self._look_through(view, clip)

    def _snapped(self, x: float, y: float, width: float, height: float) -> Rect:
        """On whole pixels, so that neighbours meet."""
        scale = self._view.scale
        left, top = round(x * scale), round(y * scale)
        right, bottom = round((x + width) * scale), round((y + height) * scale)
        return Rect(left + self._x, top + self._y, right - left, bottom - top)

    def _placed(self, point: Point) -> Point:
        return point[0] * self._view.scale + self._x, point[1] * self._view.scale + self._y

    def _sprite(self, sprite: commands.Sprite) -> None:
        picture, size = self._pictures[sprite.picture], sprite.scale / DENSITY
        zoom = size * self._view.scale
        shrink = 1 if zoom >= 0.5 else 2 if zoom >= 0.25 else 4 if zoom >= 0.125 else 8
        texture = self._textures.pictures[sprite.picture, sprite.fill is not None, shrink][0]
        _tint(texture, 0xFFFFFF if sprite.fill is None else sprite.fill, sprite.alpha)
        mirrored, across = sprite.stretch < 0, size * abs(sprite.stretch)
        left = (-picture.left - picture.width if mirrored else picture.left) * across
        top, width, height = picture.top * size, picture.width * across, picture.height * size
        if not sprite.angle:
            texture.draw(None, self._snapped(sprite.x + left, sprite.y + top, width, height), flip_x=mirrored)
            return
        scale, (x, y) = self._view.scale, self._placed((sprite.x, sprite.y))
        part = [round(each * scale) for each in (left, top, width, height)]
        _draw_turned(texture, None, (x, y), part, sprite.angle, mirrored)

    def _box(self, box: commands.Box) -> None:
        area, scale = self._snapped(box.x, box.y, box.width, box.height), self._view.scale
        if area.width <= 0 or area.height <= 0:
            return
        if not (box.radius or box.edge):
            self._renderer.draw_color = rgba(box.colour, box.alpha)
            self._renderer.fill_rect(area)
            return
        radius = min(round(box.radius * scale), area.width // 2, area.height // 2)
        edge = math.ceil(box.edge * scale - 0.5) or int(box.edge > 0)
        rim = max(radius, edge) + 1
        if area.width * area.height < _LARGE_BOX or min(area.size) < 2 * rim + 1:
            texture = self._textures.boxes[area.width, area.height, radius, edge][0]
            _tint(texture, box.colour, box.alpha)
            texture.draw(None, area)
            return
        texture = self._textures.boxes[2 * rim + 1, 2 * rim + 1, radius, edge][0]
        _tint(texture, box.colour, box.alpha)
        for from_x, from_width, x, width in _thirds(area.x, area.width, rim):
            for from_y, from_height, y, height in _thirds(area.y, area.height, rim):
                texture.draw((from_x, from_y, from_width, from_height), (x, y, width, height))

    def _oval(self, oval: commands.Oval) -> None:
        scale = self._view.scale
        across, down, edge = oval.across * scale, oval.down * scale, oval.edge * scale
        if across <= 0 or down <= 0:
            return
        x, y = self._placed((oval.x, oval.y))
        if max(across, down) > _LARGEST_OVAL:
            self._renderer.draw_color = rgba(oval.colour, oval.alpha)
            inner = (max(0, across - edge), max(0, down - edge)) if edge else (0, 0)
            rims = [
                [(x + cos * a, y + sin * b) for cos, sin in _SEGMENTS] for a, b in ((across, down), inner)
            ]
            for (a, b), (c, d) in zip(pairwise(rims[0]), pairwise(rims[1]), strict=True):
                self._renderer.fill_quad(a, b, d, c)
            return
        # One that grows is drawn from a few sizes.
        wide, high = (2 ** max(2, math.ceil(math.log2(radius))) for radius in (across, down))
        if not edge:
            wide = high = max(wide, high)
        elif across != down:
            high = max(1, round(down * wide / across / 4) * 4)
        texture = self._textures.ovals[wide, high, max(1, round(edge * wide / across)) if edge else 0][0]
        _tint(texture, oval.colour, oval.alpha)
        texture.draw(None, Rect([round(each) for each in (x - across, y - down, 2 * across, 2 * down)]))

    def _line(self, line: commands.Line) -> None:
        """Joints are left square on one that can be seen through, where round ones would show twice."""
        reach, points = line.thickness * self._view.scale / 2, [*map(self._placed, line.points)]
        radius = 2 ** max(2, math.ceil(math.log2(max(1, reach))))
        disc = self._textures.ovals[radius, radius, 0][0]
        _tint(disc, line.colour, line.alpha)
        strokes = [(start, end) for start, end in pairwise(points) if start != end]
        for index, ((x, y), end) in enumerate(strokes):
            length, angle = math.dist((x, y), end), math.degrees(math.atan2(end[1] - y, end[0] - x))
            parts = [(radius, 1, 0.0, length)]
            if index == 0 or line.alpha >= 1:
                parts.append((0, radius, -reach, reach))
            if index == len(strokes) - 1:
                parts.append((radius, radius, length, reach))
            for from_x, from_width, along, width in parts:
                part = [round(each) for each in (along, -reach, width, 2 * reach)]
                _draw_turned(disc, Rect(from_x, 0, from_width, 2 * radius), (x, y), part, angle)

    def _polygon(self, polygon: commands.Polygon) -> None:
        self._renderer.draw_color = rgba(polygon.colour, polygon.alpha)
        for triangle in triangles_of([*map(self._placed, polygon.points)]):
            self._renderer.fill_triangle(*triangle)

    def _text(self, text: commands.Text) -> None:
        wanted = text.size * self._view.scale
        size = max(1, round(wanted))
        texture, dx, dy = self._textures.texts[text.text, size, text.colour, text.outlined]
        _tint(texture, 0xFFFFFF, text.alpha)
        x, y = self._placed((text.x, text.baseline))
        texture.draw(
            None, ((x + dx) // 1, (y + dy) // 1, round(texture.width * wanted / size), texture.height)
        )

    def _glow(self, glow: commands.Glow) -> None:
        (x, y), radius = self._placed((glow.x, glow.y)), glow.radius * self._view.scale
        self._textures.glow.color = rgba(glow.colour, glow.strength)
        self._textures.glow.draw(None, (x - radius, y - radius, 2 * radius, 2 * radius))

    def _lighting(self, lighting: commands.Lighting) -> None:
        with self._elsewhere(self._light_map):
            self._renderer.draw_color = rgba(lighting.ambient)
            self._renderer.clear()
            area = self._light_map.get_rect()
            self._paint(_View(area, 1 / LIGHT_SCALE), area, lighting.lights)
        self._light_map.draw(None, self._snapped(0, 0, WIDTH, HEIGHT))

    def _clip(self, clip: commands.Clip) -> None:
        area = self._snapped(clip.x, clip.y, clip.width, clip.height).move(self._clipped_to.topleft)
        self._look_through(self._view, area.clip(self._view.area))

    def _chunk(self, chunk: commands.Chunk) -> None:
        density = min(DENSITY, math.ceil(self._view.scale * _CHUNK_STEPS) / _CHUNK_STEPS)
        side, kept = round(CHUNK * density), self._chunks.pop(chunk.key, None)
        canvas, painted = kept if kept and kept[0].width == side else (self._textures.canvas(side, side), 0)
        if painted < len(chunk.commands):
            with self._elsewhere(canvas):
                self._paint(_View(canvas.get_rect(), density), canvas.get_rect(), chunk.commands[painted:])
        self._chunks[chunk.key] = canvas, len(chunk.commands)
        if len(self._chunks) > CHUNKS_KEPT:
            del self._chunks[next(iter(self._chunks))]
        canvas.draw(None, self._snapped(chunk.x, chunk.y, CHUNK, CHUNK))

    def _inset(self, inset: commands.Inset) -> None:
        area = self._snapped(inset.x, inset.y, inset.width, inset.height).move(self._clipped_to.topleft)
        with self._elsewhere():
            self._paint(_View(area, area.width / WIDTH), area.clip(self._clipped_to), inset.commands)


def _draw_turned(
    texture: Texture,
    source: Rect | None,
    pivot: Point,
    part: Sequence[int],
    angle: float,
    mirrored: bool = False,
) -> None:
    """`part` is where it lies from the pivot before it is turned."""
    left, top, width, height = part
    area = round(pivot[0]) + left, round(pivot[1]) + top, width, height
    texture.draw(source, area, angle, (-left, -top), mirrored)


def _tint(texture: Texture, colour: int, alpha: float) -> None:
    ink = _OPAQUE if colour == 0xFFFFFF and alpha >= 1 else rgba(colour, alpha)
    texture.color, texture.alpha = ink, ink[3]


def _thirds(start: int, length: int, rim: int) -> tuple[tuple[int, int, int, int], ...]:
    """The two ends and the middle of a side: where each is on a small box, and where it goes."""
    return (
        (0, rim, start, rim),
        (rim, 1, start + rim, length - 2 * rim),
        (rim + 1, rim, start + length - rim, rim),
    )
