"""Short-lived decoration: bursts of sprites, flashes of light, rings and floating words."""

from collections.abc import Callable
from dataclasses import dataclass

from triplebill.engine.draw.context import ViewContext
from triplebill.engine.draw.floating_text import ANYWHERE, Bounds, FloatingText
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import eased
from triplebill.engine.sim.clock import TICKS_PER_SECOND, seconds
from triplebill.engine.space.geometry import direction, mix

_MAX_PARTICLES = 400
_STEPS = 8
_TURN = 18
"""Particles grow, fade and turn in coarse steps, so that hosts can use their pictures again."""


@dataclass(frozen=True)
class Burst:
    """A kind of burst. Each particle plays its sprite's animation once over its life."""

    sprites: tuple[str, ...]
    count: int = 1
    speed: float = 0
    """The fastest particle's, in pixels a second."""
    life: float = 0.4
    """The longest-lived particle's, in seconds."""
    spread: float = 180
    """Degrees to either side of the burst's angle."""
    drag: float = 0.92
    """The share of its speed that a particle keeps each tick."""
    gravity: float = 0
    """Pixels a second, each second. Negative rises."""
    spin: float = 0
    """The most degrees a second. With none, a particle points the way that it was thrown."""
    size: tuple[float, float] = (1, 1)
    """Its scale at birth and at death."""
    fades: bool = True
    upright: bool = False
    fill: int | None = None
    settles: bool = False
    """Whether it stays where it stops, as litter."""


@dataclass(slots=True)
class Particle:
    burst: Burst
    sprite: str
    x: float
    y: float
    dx: float
    dy: float
    angle: float
    spin: float
    life: int
    age: int = 0


@dataclass(slots=True)
class _Timed:
    draw: Callable[[Frame, float], None]
    life: int
    age: int = 0


class Particles:
    def __init__(
        self,
        context: ViewContext,
        settle: Callable[[Particle], None] = lambda _: None,
        *,
        words: Bounds = ANYWHERE,
    ) -> None:
        self.words = FloatingText(context.atlas, words)
        self._context = context
        self._settle = settle
        self._particles: list[Particle] = []
        self._timed: list[_Timed] = []

    def burst(self, burst: Burst, x: float, y: float, angle: float = 0) -> None:
        rng = self._context.rng
        for _ in range(min(burst.count, _MAX_PARTICLES - len(self._particles))):
            way = angle + rng.within(burst.spread)
            dx, dy = direction(way)
            speed = burst.speed * rng.uniform(0.35, 1) / TICKS_PER_SECOND
            spin = rng.within(burst.spin) / TICKS_PER_SECOND
            life = max(1, seconds(burst.life * (rng.uniform(0.6, 1) if burst.count > 1 else 1)))
            sprite = rng.pick(burst.sprites)
            self._particles.append(
                Particle(burst, sprite, x, y, dx * speed, dy * speed, 0 if burst.upright else way, spin, life)
            )

    def add(self, life: float, draw: Callable[[Frame, float], None]) -> None:
        """Calls `draw` each frame for `life` seconds, with the share of that time that has passed."""
        self._timed.append(_Timed(draw, seconds(life)))

    def flash(self, x: float, y: float, radius: float, colour: int, life: float = 0.1) -> None:
        if not self._context.controls.settings.reduced_flashing:
            self.add(life, lambda frame, done: frame.glow(x, y, radius, colour, 1 - done))

    def ring(self, x: float, y: float, radius: float, colour: int, life: float = 0.3) -> None:
        def draw(frame: Frame, done: float) -> None:
            frame.circle(x, y, radius * eased(done), colour, alpha=1 - done, edge=2 + 6 * (1 - done))

        self.add(life, draw)

    def update(self) -> None:
        self.words.update()
        for each in self._particles:
            burst = each.burst
            each.age += 1
            each.x += each.dx
            each.y += each.dy
            each.dx *= burst.drag
            each.dy = each.dy * burst.drag + burst.gravity / (TICKS_PER_SECOND * TICKS_PER_SECOND)
            each.angle += each.spin * (1 - each.age / each.life)
            if burst.settles and each.age == each.life:
                self._settle(each)
        for timed in self._timed:
            timed.age += 1
        self._particles = [each for each in self._particles if each.age < each.life]
        self._timed = [each for each in self._timed if each.age < each.life]

    def draw(self, frame: Frame, blend: float) -> None:
        for each in self._particles:
            burst, done = each.burst, each.age / each.life
            stepped = round(done * _STEPS) / _STEPS
            frame.sprite(
                each.sprite,
                each.x + each.dx * blend,
                each.y + each.dy * blend,
                phase=done,
                angle=round(each.angle / _TURN) * _TURN,
                scale=mix(*burst.size, stepped),
                alpha=min(1, 2.5 * (1 - stepped)) if burst.fades else 1,
                fill=burst.fill,
            )
        for timed in self._timed:
            timed.draw(frame, timed.age / timed.life)
        self.words.draw(frame)
