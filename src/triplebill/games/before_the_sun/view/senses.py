"""Makes the unseen plain: how far each noise carries, what each enemy sees, and what is about to hurt."""

import math
from bisect import bisect
from dataclasses import dataclass, field

from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.widgets import GOLD, RED
from triplebill.engine.space.geometry import Point, ahead, bearing
from triplebill.engine.space.grid import SIGHT, TILE, Grid, cell_at, centre, tiles
from triplebill.games.before_the_sun.rules import controllers as doing
from triplebill.games.before_the_sun.rules.entities import Foe
from triplebill.games.before_the_sun.rules.events import Noise
from triplebill.games.before_the_sun.rules.fighting import CROCKERY_SCATTERS, landing_of
from triplebill.games.before_the_sun.rules.sight import IN_THE_DARK
from triplebill.games.before_the_sun.rules.sound import Spread, spread
from triplebill.games.before_the_sun.rules.temper import TEMPERS, mood_of
from triplebill.games.before_the_sun.rules.world import World

_DANS, _THEIRS = 0xFFF0B8, 0xFF9EC0
_LINGERS = 14
_CONES = {"calm": 0xFFE9A8, "suspicious": GOLD, "hunting": RED}
_ROOM_ACROSS = tiles(40)


class Wavefronts:
    """A noise's cells in order of their distance by its own paths, so that any front is quick to find."""

    def __init__(self, heard: Spread) -> None:
        self._paths = heard.paths
        self._cells = sorted(
            (heard.spent + path.length_to(*centre(cell)), cell) for cell, path in heard.paths.items()
        )

    def at(self, front: float) -> list[tuple[float, float, float]]:
        """Places, with the way that the noise is going, at which it has come exactly `front` pixels."""
        first, last = (bisect(self._cells, (front + side * TILE / 2,)) for side in (-1, 1))
        found = []
        for length, cell in self._cells[first:last]:
            (x, y), (from_x, from_y) = centre(cell), self._paths[cell].corner
            angle = bearing(x - from_x, y - from_y)
            place = ahead(x, y, angle, front - length)
            if cell_at(*place) in self._paths:
                found.append((*place, angle))
        return found


@dataclass
class Ripple:
    noise: Noise
    rooms: dict[int, Spread]
    age: int = 0
    fronts: dict[int, Wavefronts] = field(default_factory=dict)
    """For the rooms that it has been seen in."""

    @property
    def spreading(self) -> int:
        """The ticks that it takes to reach its rim."""
        return round(10 + min(self.noise.carries, _ROOM_ACROSS) / 22)

    def draw(self, frame: Frame, room: int) -> None:
        noise, here = self.noise, self.rooms.get(room)
        if not here:
            return
        reach = min(noise.carries, here.spent + _ROOM_ACROSS)
        front = here.spent + (reach - here.spent) * min(1, self.age / self.spreading)
        alpha = min(1, (self.spreading + _LINGERS - self.age) / _LINGERS) * (
            0.85 if noise.carries > tiles(5) else 0.5
        )
        colour = _DANS if noise.source == "player" else _THEIRS
        if front < tiles(1.6):
            if room == noise.room:
                frame.circle(noise.x, noise.y, front, colour, alpha=alpha, edge=2)
            return
        if room not in self.fronts:
            self.fronts[room] = Wavefronts(here)
        for x, y, angle in self.fronts[room].at(front):
            frame.sprite("wavelet", x, y, angle=round(angle / 6) * 6, fill=colour, alpha=round(alpha * 4) / 4)


class Ripples:
    def __init__(self) -> None:
        self.ripples: list[Ripple] = []

    def add(self, world: World, noise: Noise) -> None:
        """A roamer's footsteps are shown only as they come through from another room."""
        if noise.cause != "tread" or noise.room != world.dan.room:
            self.ripples.append(
                Ripple(noise, spread(world.house, noise.room, noise.x, noise.y, noise.carries))
            )

    def update(self) -> None:
        for ripple in self.ripples:
            ripple.age += 1
        self.ripples = [ripple for ripple in self.ripples if ripple.age < ripple.spreading + _LINGERS]


def draw_reach(frame: Frame, world: World, carries: float) -> set[int]:
    """Dots round the rim of a noise that Dan might make from here. Returns the rooms that it would reach."""
    dan = world.dan
    rooms = spread(world.house, dan.room, dan.x, dan.y, carries)
    for x, y, _ in Wavefronts(rooms[dan.room]).at(carries):
        frame.sprite("reach-dot", x, y)
    return set(rooms)


def draw_sight(frame: Frame, grid: Grid, foe: Foe, at: Point, *, daylight: bool) -> None:
    """The bright part sees Dan anywhere. The faint part sees him only in the light."""
    temper, colour = TEMPERS[foe.kind], _CONES.get(mood_of(foe))
    if not (temper.sight and colour) or isinstance(foe.controller, doing.Rising | doing.Phoning):
        return
    rays = []
    for step in range(-9, 10):
        angle = foe.facing + temper.view * step / 9
        wall = grid.cast(*at, *ahead(0, 0, angle, temper.sight), SIGHT)
        rays.append((angle, temper.sight * (wall[0] if wall else 1)))
    for share, alpha in ((1, 0.1), (1 if daylight else IN_THE_DARK, 0.22)):
        rim = [ahead(*at, angle, min(length, temper.sight * share)) for angle, length in rays]
        frame.polygon([at, *rim], colour, alpha=alpha)


def draw_threats(frame: Frame, world: World, time: float) -> None:
    for foe in world.foes_here:
        temper = TEMPERS[foe.kind]
        if isinstance(foe.controller, doing.Striking) and foe.kind != "poltergeist":
            ready = 1 - foe.controller.ticks / temper.wind_up
            frame.circle(foe.x, foe.y, temper.reach * ready, RED, alpha=0.3)
            _draw_danger_ring(frame, foe.x, foe.y, temper.reach)
    for missile in world.house.missiles:
        if isinstance(flight := missile.controller, doing.Flying):
            if hurts := missile.kind == "crockery":
                x, y = landing_of(missile, flight)
                frame.circle(x, y, CROCKERY_SCATTERS * flight.ticks / flight.lasts, RED, alpha=0.3)
                _draw_danger_ring(frame, x, y, CROCKERY_SCATTERS)
            height = 30 + 50 * math.sin(math.pi * flight.ticks / flight.lasts) * (missile.kind != "pebble")
            frame.sprite(
                missile.sprite, missile.x, missile.y - height, angle=time * 700, scale=1.6 if hurts else 1
            )
    for hazard in world.room.hazards:
        frame.glow(hazard.x, hazard.y, 34, 0x902030)
        frame.sprite(hazard.sprite, hazard.x, hazard.y, phase=time + hazard.x)


def _draw_danger_ring(frame: Frame, x: float, y: float, radius: float) -> None:
    """Red alone is no brighter than the floor."""
    frame.circle(x, y, radius, RED, edge=6)
    frame.circle(x, y, radius - 2, WHITE, edge=2)
