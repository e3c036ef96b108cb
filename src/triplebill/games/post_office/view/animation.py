"""What the view remembers about each body: legs walk the way they go, under a body that faces its own way."""

import math

from triplebill.engine.draw.animation import LONG_AGO, AnimationState
from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import bearing, turn_between, turn_toward
from triplebill.games.post_office.rules.state import Body

FLASH = 4
"""Ticks for which whatever is hit is white."""
LAST_PICTURE = 0.99
"""A phase of 1 would loop round to the first."""
_STRIDE = 74
"""Pixels walked in one cycle of the legs."""
_LEAST_STEP = 0.3
_STEADY_AIM = seconds(0.5)
# In degrees.
_LEGS_TURN = 20
_BACKWARD = 100
_SWAY = 5


class BodyAnimation(AnimationState[Body]):
    longest_step = _STRIDE

    def __init__(self, body: Body) -> None:
        super().__init__(body)
        self.body = body
        """Kept, so that someone who has just been beaten can still be drawn spinning away."""
        self.legs_angle = self._angle_before = self._angle = body.angle
        self.stride = 0.0
        """Cycles of the legs since setting off."""
        self.footfall = False
        """Whether a foot came down on this tick."""
        self.since_blocked = self.since_arrival = LONG_AGO

    def update(self, body: Body) -> None:
        super().update(body)
        self.since_blocked += 1
        self.since_arrival += 1
        self._angle_before, self._angle = self._angle, body.angle
        heading, stride = body.angle, 0.0
        if self.step > _LEAST_STEP:
            heading = bearing(body.x - self.track.before[0], body.y - self.track.before[1])
            heading += 180 * (abs(turn_between(body.angle, heading)) > _BACKWARD)
            stride = self.stride + self.step / _STRIDE
        self.footfall, self.stride = int(stride * 2) > int(self.stride * 2), stride
        self.legs_angle = turn_toward(self.legs_angle, heading, _LEGS_TURN)

    def facing(self, blend: float) -> float:
        sway = _SWAY * math.sin(self.stride * math.tau) if self.since_attack > _STEADY_AIM else 0
        return self._angle_before + turn_between(self._angle_before, self._angle) * blend + sway
