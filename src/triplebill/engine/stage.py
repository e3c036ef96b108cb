"""What a view has to hand between frames: its art, the speakers, shake, freeze and its own dice."""

import random

from triplebill.engine.atlas import Atlas
from triplebill.engine.controls import Controls
from triplebill.engine.frame import Frame
from triplebill.engine.geometry import Point, clamp
from triplebill.engine.marks import WIDTH, Sound

_PITCHES = (0.94, 0.97, 1.0, 1.03, 1.06)
_SOUNDS_AT_ONCE = 8


class Stage:
    def __init__(self, atlas: Atlas, pack: str, controls: Controls) -> None:
        self.atlas = atlas
        self.pack = atlas.pack(pack)
        self.controls = controls
        """For showing the player their own keys."""
        self.random = random.Random(0)
        self.frozen = 0
        """Ticks for which the shell is to hold the rules still."""
        self.tremor: Point = (0, 0)
        """How far the scene is shaken out of place."""
        self._pack_name = pack
        self._shake = 0.0
        self._sounds: dict[str, Sound] = {}

    def blank(self) -> Frame:
        return Frame(self.atlas, self._pack_name)

    def play(self, name: str, screen_x: float = WIDTH / 2, volume: float = 1, *, varied: bool = True) -> None:
        """Of several of one sound in a frame, only the loudest plays."""
        if name not in self._sounds or volume > self._sounds[name].volume:
            pan = clamp(screen_x / WIDTH * 2 - 1, -1, 1) * 0.7
            pitch = self.random.choice(_PITCHES) if varied else 1
            self._sounds[name] = Sound(self.pack.sounds[name], volume, pan, pitch)

    def shake(self, pixels: float) -> None:
        if self.controls.settings.screen_shake:
            self._shake = max(self._shake, pixels)

    def freeze(self, ticks: int) -> None:
        self.frozen = max(self.frozen, ticks)

    def tick(self) -> None:
        self.frozen = max(0, self.frozen - 1)
        self._shake = self._shake * 0.88 if self._shake > 0.5 else 0
        self.tremor = self.scatter(self._shake), self.scatter(self._shake)

    def scatter(self, most: float) -> float:
        return self.random.uniform(-most, most)

    def take_sounds(self) -> list[Sound]:
        loudest = sorted(self._sounds.values(), key=lambda sound: -sound.volume)[:_SOUNDS_AT_ONCE]
        self._sounds.clear()
        return loudest
