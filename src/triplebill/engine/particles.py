"""Short-lived decoration: bursts of sprites, flashes of light, rings and floating words."""

from collections.abc import Callable
from dataclasses import dataclass

from triplebill.engine.callouts import ANYWHERE, Bounds, Callouts
from triplebill.engine.clock import TICKS_PER_SECOND, seconds
from triplebill.engine.frame import Frame
from triplebill.engine.geometry import direction, mix
from triplebill.engine.stage import Stage

_MOST = 400
_STAGES = 8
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
class _Flourish:
    draw: Callable[[Frame, float], None]
    life: int
    age: int = 0


class Particles:
    def __init__(
        self, stage: Stage, settle: Callable[[Particle], None] = lambda _: None, *, words: Bounds = ANYWHERE
    ) -> None:
        self.words = Callouts(stage.atlas, words)
        self._stage = stage
        self._settle = settle
        self._particles: list[Particle] = []
        self._flourishes: list[_Flourish] = []

    def burst(self, burst: Burst, x: float, y: float, angle: float = 0) -> None:
        dice, scatter = self._stage.random, self._stage.scatter
        for _ in range(min(burst.count, _MOST - len(self._particles))):
            way = angle + scatter(burst.spread)
            dx, dy = direction(way)
            speed = burst.speed * dice.uniform(0.35, 1) / TICKS_PER_SECOND
            spin = scatter(burst.spin) / TICKS_PER_SECOND
            life = max(1, seconds(burst.life * (dice.uniform(0.6, 1) if burst.count > 1 else 1)))
            sprite = dice.choice(burst.sprites)
            self._particles.append(
                Particle(burst, sprite, x, y, dx * speed, dy * speed, 0 if burst.upright else way, spin, life)
            )

    def flourish(self, life: float, draw: Callable[[Frame, float], None]) -> None:
        """Calls `draw` each frame for `life` seconds, with the share of that time that has passed."""
        self._flourishes.append(_Flourish(draw, seconds(life)))

    def flash(self, x: float, y: float, radius: float, colour: int, life: float = 0.1) -> None:
        if not self._stage.controls.settings.reduced_flashing:
            self.flourish(life, lambda frame, done: frame.glow(x, y, radius, colour, 1 - done))

    def ring(self, x: float, y: float, radius: float, colour: int, life: float = 0.3) -> None:
        def draw(frame: Frame, done: float) -> None:
            frame.circle(
                x, y, radius * (1 - (1 - done) ** 3), colour, alpha=1 - done, edge=2 + 6 * (1 - done)
            )

        self.flourish(life, draw)

    def tick(self) -> None:
        self.words.tick()
        for each in self._particles:
            burst = each.burst
            each.age += 1
            each.x += each.dx
            each.y += each.dy
            each.dx *= burst.drag
            each.dy = each.dy * burst.drag + burst.gravity / TICKS_PER_SECOND**2
            each.angle += each.spin * (1 - each.age / each.life)
            if burst.settles and each.age == each.life:
                self._settle(each)
        for flourish in self._flourishes:
            flourish.age += 1
        self._particles = [each for each in self._particles if each.age < each.life]
        self._flourishes = [each for each in self._flourishes if each.age < each.life]

    def draw(self, frame: Frame, blend: float) -> None:
        for each in self._particles:
            burst, done = each.burst, each.age / each.life
            stage = round(done * _STAGES) / _STAGES
            frame.sprite(
                each.sprite,
                each.x + each.dx * blend,
                each.y + each.dy * blend,
                phase=done,
                angle=round(each.angle / _TURN) * _TURN,
                scale=mix(*burst.size, stage),
                alpha=min(1, 2.5 * (1 - stage)) if burst.fades else 1,
                fill=burst.fill,
            )
        for flourish in self._flourishes:
            flourish.draw(frame, flourish.age / flourish.life)
        self.words.draw(frame)
