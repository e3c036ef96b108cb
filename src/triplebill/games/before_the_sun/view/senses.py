"""Makes the unseen plain: how far each noise carries, what each enemy sees, and what is about to hurt."""

import math
from bisect import bisect
from collections.abc import Collection
from dataclasses import dataclass, field

from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.widgets import RED
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.events import PLAYER
from triplebill.engine.space.geometry import Point, ahead, bearing, mix
from triplebill.engine.space.grid import SIGHT, TILE, Grid, cell_at, centre, tiles
from triplebill.games.before_the_sun.content.foes import FOES, Blow
from triplebill.games.before_the_sun.content.noises import NOISES, NoiseKind
from triplebill.games.before_the_sun.content.weapons import MISSILES, MissileKind
from triplebill.games.before_the_sun.rules import controllers as doing
from triplebill.games.before_the_sun.rules.entities import Dan, Foe, Missile
from triplebill.games.before_the_sun.rules.events import Noise
from triplebill.games.before_the_sun.rules.fighting import landing_of
from triplebill.games.before_the_sun.rules.moods import mood_of
from triplebill.games.before_the_sun.rules.sight import IN_THE_DARK
from triplebill.games.before_the_sun.rules.sound import Spread, origin_of, spread
from triplebill.games.before_the_sun.rules.state import Room, World
from triplebill.games.before_the_sun.rules.throwing import Throw
from triplebill.games.before_the_sun.view.actors import MOOD_LOOKS

_DANS, _THEIRS, _FAMILIAR = 0xFFF0B8, 0xFF9EC0, 0x8CB8F0
_RIPPLE_STARTS, _RIPPLE_LINGERS = 10, 14  # Ticks.
_MOST_RIPPLES, _MOST_RIPPLES_A_TICK = 16, 4
"""Only a crowd makes more, and then they could not be told apart."""
_RIPPLE_SPEED = 22  # Pixels a tick.
_ROOM_ACROSS = tiles(40)
_BOLD_ABOVE = tiles(5)
_ROUND_BELOW = tiles(1.6)
"""A front that is smaller than this has too few cells to be drawn as wavelets."""
_WAVELET_TURN, _WAVELET_FADES = 6, 4
"""Wavelets turn and fade in steps, so that hosts can use their pictures again."""
_RAYS_A_SIDE = 9
_FAINT_CONE, _BRIGHT_CONE = 0.1, 0.22
_THROWN_FROM, _ARC = 30, 50  # Heights.
THROW_COLOUR, _ARC_DOTS = 0x8CF0E8, 9
_RISES_FOR, _RISING_STEPS = seconds(3), 8
_SPIN = 700  # Degrees a second.
_HAZARD_GLOW, _HAZARD_GLOW_RADIUS = 0x902030, 34


def is_familiar(noise: Noise) -> bool:
    """Whether it is one of the household's everyday noises, which wake nobody."""
    return isinstance(noise.cause, NoiseKind) and NOISES[noise.cause].is_familiar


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
        return round(_RIPPLE_STARTS + min(self.noise.carries, _ROOM_ACROSS) / _RIPPLE_SPEED)

    def draw(self, frame: Frame, room: int) -> None:
        noise, here = self.noise, self.rooms.get(room)
        if not here:
            return
        reach = min(noise.carries, here.spent + _ROOM_ACROSS)
        front = here.spent + (reach - here.spent) * min(1, self.age / self.spreading)
        fading = min(1, (self.spreading + _RIPPLE_LINGERS - self.age) / _RIPPLE_LINGERS)
        alpha = fading * (0.85 if noise.carries > _BOLD_ABOVE else 0.5)
        colour = _DANS if noise.source == PLAYER else _FAMILIAR if is_familiar(noise) else _THEIRS
        if front < _ROUND_BELOW:
            if room == noise.room:
                frame.circle(noise.x, noise.y, front, colour, alpha=alpha, edge=2)
            return
        if room not in self.fronts:
            self.fronts[room] = Wavefronts(here)
        alpha = round(alpha * _WAVELET_FADES) / _WAVELET_FADES
        for x, y, angle in self.fronts[room].at(front):
            frame.sprite(
                "wavelet", x, y, angle=round(angle / _WAVELET_TURN) * _WAVELET_TURN, fill=colour, alpha=alpha
            )


class Ripples:
    def __init__(self) -> None:
        self._ripples: list[Ripple] = []

    @property
    def rooms_that_hear_dan(self) -> set[int]:
        return {room for ripple in self._ripples if ripple.noise.source == PLAYER for room in ripple.rooms}

    def add(self, world: World, noise: Noise) -> None:
        """A roamer's footsteps are shown only as they come through from another room."""
        in_plain_sight = noise.cause in (NoiseKind.TREAD, NoiseKind.PAWS) and noise.room == world.dan.room
        just_begun = sum(not ripple.age for ripple in self._ripples)
        if not in_plain_sight and just_begun < _MOST_RIPPLES_A_TICK:
            del self._ripples[: 1 - _MOST_RIPPLES]
            self._ripples.append(
                Ripple(noise, spread(world.house, noise.room, noise.x, noise.y, noise.carries))
            )

    def update(self) -> None:
        for ripple in self._ripples:
            ripple.age += 1
        self._ripples = [
            ripple for ripple in self._ripples if ripple.age < ripple.spreading + _RIPPLE_LINGERS
        ]

    def draw(self, frame: Frame, room: int) -> None:
        for ripple in self._ripples:
            ripple.draw(frame, room)


class ReachPreview:
    """Dots round the rim of a noise that Dan might make. They are kept until that noise would differ."""

    def __init__(self, colour: int | None = None) -> None:
        self._colour = colour
        self._worked_out_for: tuple[int, int, Point, float] | None = None
        self._dots: list[Point] = []
        self._rooms: Collection[int] = ()

    def draw(self, frame: Frame, world: World, at: Point, carries: float) -> Collection[int]:
        """Returns the rooms that the noise would reach."""
        dan = world.dan
        noise = world.level, dan.room, origin_of(*at, carries), carries
        if noise != self._worked_out_for:
            rooms = spread(world.house, dan.room, *at, carries)
            self._dots = [(x, y) for x, y, _ in Wavefronts(rooms[dan.room]).at(carries)]
            self._worked_out_for, self._rooms = noise, rooms.keys()
        for x, y in self._dots:
            frame.sprite("reach-dot", x, y, fill=self._colour)
        return self._rooms


def draw_sight(frame: Frame, grid: Grid, foe: Foe, at: Point, *, daylight: bool) -> None:
    """The bright part sees Dan anywhere. The faint part sees him only in the light."""
    spec = FOES[foe.kind]
    colour = MOOD_LOOKS[mood_of(foe)].colour if spec.sight else None
    if not colour or isinstance(foe.controller, doing.Rising | doing.Phoning | doing.Feeding):
        return
    (x, y), rays = at, []
    for step in range(-_RAYS_A_SIDE, _RAYS_A_SIDE + 1):
        dx, dy = ahead(0, 0, foe.facing + spec.half_angle * step / _RAYS_A_SIDE, spec.sight)
        wall = grid.cast(x, y, dx, dy, SIGHT)
        rays.append((dx, dy, wall[0] if wall else 1))
    for most, alpha in ((1, _FAINT_CONE), (1 if daylight else IN_THE_DARK, _BRIGHT_CONE)):
        rim = [(x + dx * (share := min(clear, most)), y + dy * share) for dx, dy, clear in rays]
        frame.polygon([at, *rim], colour, alpha=alpha)


def draw_throw(frame: Frame, dan: Dan, throw: Throw, *, with_arc: bool) -> None:
    """A cross where it would land."""
    frame.sprite("landing", throw.x, throw.y, alpha=1 if with_arc else 0.5)
    for dot in range(2, _ARC_DOTS) if with_arc else ():
        share = dot / _ARC_DOTS
        height = _THROWN_FROM * (1 - share) + _ARC * math.sin(math.pi * share)
        x, y = mix(dan.x, throw.x, share), mix(dan.y, throw.y, share) - height
        frame.sprite("reach-dot", x, y, fill=THROW_COLOUR, scale=0.6)


def draw_scent(frame: Frame, world: World, time: float) -> None:
    for scent in world.house.scent:
        if scent.room == world.dan.room:
            frame.sprite("whiff", scent.x, scent.y, phase=time + scent.laid / 7, alpha=0.6)


def draw_banished(frame: Frame, world: World) -> None:
    """Each has left a puddle, and rises out of it as its time comes."""
    for ghost in world.house.banished:
        spot = ghost.spot
        frame.sprite("ectoplasm", spot.x, spot.y)
        if ghost.ticks < _RISES_FOR:
            risen = math.ceil((1 - ghost.ticks / _RISES_FOR) * _RISING_STEPS) / _RISING_STEPS
            frame.sprite(f"{spot.kind}-idle", spot.x, spot.y, scale=risen, alpha=0.5)


def draw_threats(frame: Frame, world: World, time: float) -> None:
    for foe in world.foes_here:
        if isinstance(foe.controller, doing.Striking) and (spec := FOES[foe.kind]).blow is not Blow.CROCKERY:
            _draw_danger(frame, foe.x, foe.y, spec.reach, 1 - foe.controller.ticks / spec.wind_up)
    for missile in world.house.missiles:
        _draw_missile(frame, missile, time)
    draw_hazards(frame, world.room, time)


def draw_hazards(frame: Frame, room: Room, time: float) -> None:
    for hazard in room.hazards:
        frame.glow(hazard.x, hazard.y, _HAZARD_GLOW_RADIUS, _HAZARD_GLOW)
        frame.sprite(hazard.sprite, hazard.x, hazard.y, phase=time + hazard.x)


def _draw_missile(frame: Frame, missile: Missile, time: float) -> None:
    flown, hurts_within = (
        missile.controller.ticks / missile.controller.lasts,
        MISSILES[missile.kind].hurts_within,
    )
    if hurts_within:
        _draw_danger(frame, *landing_of(missile), hurts_within, flown)
    height = _THROWN_FROM + (0 if missile.kind is MissileKind.PEBBLE else _ARC * math.sin(math.pi * flown))
    frame.sprite(
        missile.sprite, missile.x, missile.y - height, angle=time * _SPIN, scale=1.6 if hurts_within else 1
    )


def _draw_danger(frame: Frame, x: float, y: float, radius: float, ready: float) -> None:
    """A ring that fills as the blow comes. It has a white lining, as red is no brighter than the floor."""
    frame.circle(x, y, radius * ready, RED, alpha=0.3)
    frame.circle(x, y, radius, RED, edge=6)
    frame.circle(x, y, radius - 2, WHITE, edge=2)
