"""Screen shake, hit stop and rumble."""

from triplebill.engine.settings import Settings
from triplebill.engine.sim.rng import Rng
from triplebill.engine.space.geometry import Point

_DECAY = 0.88
_FAINTEST, _HARDEST = 0.5, 12  # Pixels.


class Impact:
    def __init__(self, settings: Settings, rng: Rng) -> None:
        self.frozen = 0
        """Ticks for which the rules are to be held still."""
        self.offset: Point = (0, 0)
        """How far the scene is shaken out of place."""
        self._settings = settings
        self._rng = rng
        self._shake = 0.0
        self._kick = 0.0

    def take_rumble(self) -> float:
        """From 0 to 1: the hardest shake since this was last asked, even with screen shake off."""
        kick, self._kick = self._kick, 0
        return min(1, kick / _HARDEST)

    def shake(self, pixels: float) -> None:
        self._kick = max(self._kick, pixels)
        if self._settings.screen_shake:
            self._shake = max(self._shake, pixels)

    def freeze(self, ticks: int) -> None:
        self.frozen = max(self.frozen, ticks)

    def update(self) -> None:
        self.frozen = max(0, self.frozen - 1)
        self._shake = self._shake * _DECAY if self._shake > _FAINTEST else 0
        self.offset = self._rng.within(self._shake), self._rng.within(self._shake)
