"""Screen shake and hit stop."""

from triplebill.engine.settings import Settings
from triplebill.engine.sim.rng import Rng
from triplebill.engine.space.geometry import Point

_DECAY = 0.88
_FAINTEST = 0.5  # Pixels.


class Impact:
    def __init__(self, settings: Settings, rng: Rng) -> None:
        self.frozen = 0
        """Ticks for which the rules are to be held still."""
        self.offset: Point = (0, 0)
        """How far the scene is shaken out of place."""
        self._settings = settings
        self._rng = rng
        self._shake = 0.0

    def shake(self, pixels: float) -> None:
        if self._settings.screen_shake:
            self._shake = max(self._shake, pixels)

    def freeze(self, ticks: int) -> None:
        self.frozen = max(self.frozen, ticks)

    def update(self) -> None:
        self.frozen = max(0, self.frozen - 1)
        self._shake = self._shake * _DECAY if self._shake > _FAINTEST else 0
        self.offset = self._rng.within(self._shake), self._rng.within(self._shake)
