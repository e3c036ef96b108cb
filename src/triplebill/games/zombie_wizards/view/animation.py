"""What the view remembers about each body."""

from triplebill.engine.draw.animation import LONG_AGO, AnimationState
from triplebill.engine.draw.widgets import approach
from triplebill.games.zombie_wizards.rules.state import Body, Player

_BAR_DRAINS_BY = 0.4
"""Thirds of a point a tick, at the least."""


class BodyAnimation(AnimationState[Body]):
    longest_step = 30

    def __init__(self, body: Body) -> None:
        super().__init__(body)
        self.body = body
        self.shown_health: float = body.health
        """It trails the real health, to show what has just been lost."""
        self.since_fall = LONG_AGO if _is_down(body) else 0

    def update(self, body: Body) -> None:
        super().update(body)
        if self.shown_health != body.health:
            self.shown_health = approach(self.shown_health, body.health, _BAR_DRAINS_BY)
        self.since_fall = self.since_fall + 1 if _is_down(body) else 0


def _is_down(body: Body) -> bool:
    return isinstance(body, Player) and body.is_down
