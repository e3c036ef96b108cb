"""Plays a `Feel` at a place: its sound, particles, words and kick."""

from triplebill.engine.draw.context import ViewContext
from triplebill.engine.draw.particles import Particles
from triplebill.games.post_office.view.camera import Camera
from triplebill.games.post_office.view.feels import Feel
from triplebill.games.post_office.view.litter import Litter

_HEARD_BEYOND = 200
"""Pixels outside the screen."""
_WORDS_ABOVE, _WORDS_SIZE = 52, 22


class Feedback:
    def __init__(self, context: ViewContext, camera: Camera, litter: Litter) -> None:
        self.particles = Particles(context, litter.settle)
        self._context = context
        self._camera = camera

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
