"""Keeps the picture of the light that falls on a surface, and redraws only where a light has changed."""

from collections.abc import Callable

from pygame import Rect, Surface
from pygame.transform import smoothscale

from triplebill.engine.draw.commands import LIGHT_SCALE, Glow, Lighting
from triplebill.hosts.desktop.stamps import blank, rgba


class LightMap:
    def __init__(self, add_light: Callable[[Surface, Glow, int], None], width: int, height: int) -> None:
        """`add_light(surface, light, shrink)` draws one light at a fraction of its size."""
        self._add_light = add_light
        self._whole = Rect(0, 0, width // LIGHT_SCALE, height // LIGHT_SCALE)
        self._small = blank(self._whole.width + 1, self._whole.height + 1)
        self._picture = blank(width, height)
        self._shown = Lighting(-1, [])

    def of(self, lighting: Lighting) -> Surface:
        if changed := self._changes(lighting):
            self._small.fill(rgba(lighting.ambient))
            for light in lighting.lights:
                self._add_light(self._small, light, LIGHT_SCALE)
            for area in changed:
                self._enlarge(area)
        self._shown = lighting
        return self._picture

    def _changes(self, lighting: Lighting) -> list[Rect]:
        """The parts of the small map that differ from last time, with those that overlap made one."""
        if lighting.ambient != self._shown.ambient:
            return [self._whole]
        old, new = self._shown.lights, lighting.lights
        areas: list[Rect] = []
        for light in (*old, *new):
            if old.count(light) != new.count(light) and (area := _reach(light).clip(self._whole)):
                while (other := area.collidelist(areas)) >= 0:
                    area.union_ip(areas.pop(other))
                areas.append(area)
        return areas

    def _enlarge(self, area: Rect) -> None:
        # With one more row and column to blend toward, a part comes out just as it would in the whole.
        source = self._small.subsurface(area.x, area.y, area.width + 1, area.height + 1)
        place = Rect([edge * LIGHT_SCALE for edge in area])
        smoothscale(source, place.size, self._picture.subsurface(place))


def _reach(light: Glow) -> Rect:
    radius = light.radius / LIGHT_SCALE + 3
    return Rect(light.x / LIGHT_SCALE - radius, light.y / LIGHT_SCALE - radius, 2 * radius, 2 * radius)
