"""What a view remembers about each body in order to animate it, beyond what the rules know."""

import math
from collections.abc import Callable, Iterable
from typing import Generic, Protocol, TypeVar

from triplebill.engine.space.geometry import Point, mix

LONG_AGO = 999


class Track:
    """Smooths a position between one tick and the next."""

    def __init__(self, x: float, y: float, longest_step: float) -> None:
        """A move of more than `longest_step` is a jump, and is not smoothed."""
        self.before = self.now = x, y
        self._longest_step = longest_step

    def move_to(self, x: float, y: float) -> float:
        """Returns the length of the step, or 0 for a jump."""
        step = math.dist(self.now, (x, y))
        jumped = step > self._longest_step
        self.before, self.now = (x, y) if jumped else self.now, (x, y)
        return 0 if jumped else step

    def place(self, blend: float) -> Point:
        return mix(self.before[0], self.now[0], blend), mix(self.before[1], self.now[1], blend)


class Positioned(Protocol):
    @property
    def id(self) -> int: ...
    @property
    def x(self) -> float: ...
    @property
    def y(self) -> float: ...


Body = TypeVar("Body", bound=Positioned)


class AnimationState(Generic[Body]):
    """A game's subclass adds what only it needs, and extends `update`."""

    longest_step: float = 40
    """A body that moves further than this in a tick has been put somewhere else."""

    def __init__(self, body: Body) -> None:
        self.track = Track(body.x, body.y, self.longest_step)
        self.step = 0.0
        """Pixels moved in the last tick."""
        # In ticks. An event's handler starts an animation by setting one of these to 0.
        self.since_attack = self.since_hurt = self.since_alert = LONG_AGO

    def update(self, body: Body) -> None:
        self.step = self.track.move_to(body.x, body.y)
        self.since_attack += 1
        self.since_hurt += 1
        self.since_alert += 1

    def position(self, blend: float) -> Point:
        return self.track.place(blend)


State = TypeVar("State", bound=AnimationState)  # type: ignore[type-arg]


class Animations(Generic[Body, State]):
    """The animation state of everyone in a scene, by id."""

    def __init__(self, new_state: Callable[[Body], State]) -> None:
        self._new_state = new_state
        self._states: dict[int, State] = {}
        self._leaving: dict[int, State] = {}

    def of(self, body: Body) -> State:
        if body.id not in self._states:
            self._states[body.id] = self._new_state(body)
        return self._states[body.id]

    def get(self, who: int) -> State | None:
        """By the id in an event. Someone who left on this tick is still known."""
        return self._states.get(who) or self._leaving.get(who)

    def update(self, bodies: Iterable[Body]) -> None:
        """Advances these by a tick, and forgets everyone else."""
        self._leaving, self._states = self._states, {}
        for body in bodies:
            state = self._states[body.id] = self._leaving.pop(body.id, None) or self._new_state(body)
            state.update(body)
