"""The two ways of getting a picture into the window: by the GPU, or in software."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

import pygame
from pygame._sdl2.sdl2 import error as renderer_error
from pygame._sdl2.video import Renderer, Texture
from pygame.transform import smoothscale

from triplebill.engine.draw.atlas import Atlas
from triplebill.engine.draw.commands import HEIGHT, WIDTH, DrawCommand
from triplebill.engine.errors import BadInputError, unknown
from triplebill.hosts.desktop.gpu_painter import GpuPainter
from triplebill.hosts.desktop.painter import Painter, new_picture

_PAINTERS = "gpu", "software"


def wants_gpu() -> bool:
    """With none, Linux offers an emulated one, which is slower and larger than drawing in software."""
    if chosen := os.environ.get("TRIPLEBILL_PAINTER", "").strip().lower():
        if chosen not in _PAINTERS:
            raise BadInputError(f"TRIPLEBILL_PAINTER: {unknown('painter', chosen, _PAINTERS)}")
        return chosen == "gpu"
    return sys.platform != "linux" or any(Path("/dev", name).exists() for name in ("dri", "nvidiactl", "dxg"))


class GpuScreen:
    def __init__(self, window: pygame.Window, atlas: Atlas, *, vsync: bool = True) -> None:
        self.vsync = vsync
        self.renderer = Renderer(window, accelerated=1, vsync=vsync, target_texture=True)
        self._atlas = atlas
        self.restore()

    def restore(self) -> None:
        """For when the driver has lost its textures."""
        self._painter = GpuPainter(self.renderer, self._atlas)

    def draw(self, commands: Sequence[DrawCommand]) -> None:
        self.renderer.draw_color = pygame.Color("black")
        self.renderer.clear()
        self._painter.paint(picture_in(self.renderer.get_viewport()), commands)

    def present(self) -> None:
        self.renderer.present()

    def canvas(self, size: tuple[int, int]) -> Texture:
        """Something for the renderer to draw on in place of the window."""
        return Texture(self.renderer, size, target=True)


class SoftwareScreen:
    """It uses no renderer: SDL's software one takes three times as long to stretch a picture."""

    vsync = False

    def __init__(self, window: pygame.Window, atlas: Atlas) -> None:
        self._window = window
        self._painter = Painter(atlas)
        self._picture = new_picture()

    def draw(self, commands: Sequence[DrawCommand]) -> None:
        surface = self._window.get_surface()
        area, is_alike = picture_in(surface.get_rect()), surface.get_masks() == self._picture.get_masks()
        if area.size != surface.size:
            surface.fill("black")
        if is_alike and area.size == self._picture.size:
            self._painter.paint(surface.subsurface(area), commands)
            return
        self._painter.paint(self._picture, commands)
        if is_alike:
            smoothscale(self._picture, area.size, surface.subsurface(area))
        else:
            surface.blit(smoothscale(self._picture, area.size), area)

    def present(self) -> None:
        self._window.flip()


def best_screen(window: pygame.Window, atlas: Atlas) -> GpuScreen | SoftwareScreen:
    if wants_gpu():
        try:
            return GpuScreen(window, atlas)
        except (pygame.error, renderer_error):
            pass  # There is no driver, or one too old for the painter.
    return SoftwareScreen(window, atlas)


def picture_in(window: pygame.Rect) -> pygame.Rect:
    """The part of it that the picture fills."""
    return pygame.Rect(0, 0, WIDTH, HEIGHT).fit(window)
