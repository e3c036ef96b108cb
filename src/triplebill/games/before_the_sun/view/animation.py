"""What the view remembers about each person, to animate them."""

from collections.abc import Mapping

from triplebill.engine.draw.animation import Animations, AnimationState
from triplebill.engine.space.geometry import direction
from triplebill.games.before_the_sun.content.gaits import Gait
from triplebill.games.before_the_sun.content.weapons import Weapon
from triplebill.games.before_the_sun.rules.entities import Person

STRIDES: Mapping[Gait, float] = {Gait.STILL: 0, Gait.CREEP: 64, Gait.WALK: 96, Gait.RUN: 124}
"""Pixels to one cycle of the legs."""
_TURNS_ROUND_AT = 0.3
"""How far from straight up or down someone must face before their picture is mirrored."""


class PersonAnimation(AnimationState[Person]):
    longest_step = 60

    def __init__(self, person: Person) -> None:
        super().__init__(person)
        self.mirror = -1 if direction(person.facing)[0] < 0 else 1
        self.legs = 0.0
        """The phase of the walk."""
        self.weapon = Weapon.SHOVE
        """What Dan last attacked with."""

    def update(self, body: Person) -> None:
        super().update(body)
        if stride := STRIDES[body.gait]:
            self.legs += self.step / stride
        across = direction(body.facing)[0]
        if abs(across) >= _TURNS_ROUND_AT:
            self.mirror = 1 if across > 0 else -1


People = Animations[Person, PersonAnimation]
