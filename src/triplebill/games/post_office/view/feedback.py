"""Plays a `Feel` at a place: its sound, particles, words and kick."""

from triplebill.engine.draw.backdrop import Backdrop
from triplebill.engine.draw.context import ViewContext
from triplebill.engine.draw.particles import Particle, Particles
from triplebill.engine.space.grid import Grid
from triplebill.games.post_office.view.camera import Camera
from triplebill.games.post_office.view.feels import Feel

_HEARD_BEYOND = 200
"""Pixels outside the screen."""
_LITTER_KEPT, _LITTER_ALPHA, _LITTER_RADIUS = 0.6, 0.6, 5
_WORDS_ABOVE, _WORDS_SIZE = 52, 22


class Feedback:
    def __init__(self, context: ViewContext, camera: Camera, backdrop: Backdrop, grid: Grid) -> None:
        self.particles = Particles(context, self._settle)
        self._context = context
        self._camera = camera
        self._backdrop = backdrop
        self._grid = grid

    def show(self, feel: Feel, x: float, y: float, angle: float = 0) -> None:
        if feel.sound and feel.everywhere:
            self._context.sounds.play(feel.sound, varied=False)
        elif feel.sound:
            self.play(feel.sound, x, y)
        if not self._camera.shows(x, y):
            return
        for burst in feel.bursts:
            self.particles.burst(burst, x, y, angle)
        if feel.ring:
            self.particles.ring(x, y, *feel.ring)
        if feel.words:
            self.particles.words.say(feel.words, x, y - _WORDS_ABOVE, feel.colour, _WORDS_SIZE)
        self._context.impact.shake(feel.shake)
        self._context.impact.freeze(feel.freeze)

    def play(self, sound: str, x: float, y: float, volume: float = 1) -> None:
        if self._camera.shows(x, y, _HEARD_BEYOND):
            self._context.sounds.play(sound, x + self._camera.offset()[0], volume)

    def _settle(self, litter: Particle) -> None:
        """Whatever comes down on the open floor may stay there."""
        if self._grid.fits(litter.x, litter.y, _LITTER_RADIUS) and self._context.rng.happens(_LITTER_KEPT):
            self._backdrop.stamp(litter.sprite, litter.x, litter.y, litter.angle, alpha=_LITTER_ALPHA)
