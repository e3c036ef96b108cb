"""The sounds that a view starts between one frame and the next."""

from triplebill.engine.draw.atlas import Pack
from triplebill.engine.draw.commands import WIDTH, Sound
from triplebill.engine.sim.rng import Rng
from triplebill.engine.space.geometry import clamp

_PITCHES = (0.94, 0.97, 1.0, 1.03, 1.06)
_WIDEST_PAN = 0.7
_MAX_PER_FRAME = 8


class SoundQueue:
    def __init__(self, pack: Pack, rng: Rng) -> None:
        self._pack = pack
        self._rng = rng
        self._sounds: dict[str, Sound] = {}

    def play(self, name: str, screen_x: float = WIDTH / 2, volume: float = 1, *, varied: bool = True) -> None:
        """Of several of one sound in a frame, only the loudest plays."""
        if name not in self._sounds or volume > self._sounds[name].volume:
            pan = clamp(screen_x / WIDTH * 2 - 1, -1, 1) * _WIDEST_PAN
            pitch = self._rng.pick(_PITCHES) if varied else 1
            self._sounds[name] = Sound(self._pack.sounds[name], volume, pan, pitch)

    def take(self) -> list[Sound]:
        """Empties the queue, and returns the loudest few."""
        loudest = sorted(self._sounds.values(), key=lambda sound: -sound.volume)[:_MAX_PER_FRAME]
        self._sounds.clear()
        return loudest
