"""What an entity is doing. Behaviour changes by swapping one of these for another.

They are only data, so that they save with the game. `night.CONTROLS` names the function that runs each.
"""

from typing import Literal

from msgspec import Struct


class _Controller(Struct, tag=True):
    pass


class PlayerControl(_Controller):
    pass


class Searching(_Controller):
    container: int


class Hiding(_Controller):
    container: int
    watched: bool
    """Whether a hunter saw him climb in."""


class DoorTransition(_Controller):
    side: str
    came_from: int
    then: "Controller"
    phase: Literal["enter", "scroll", "leave"] = "enter"
    ticks: int = 0
    """Into the phase."""


class Sleeping(_Controller):
    pass


Purpose = Literal["investigate", "sweep", "telephone", "bed", "leave"]


class Going(_Controller):
    purpose: Purpose
    room: int
    x: float
    y: float


class Looking(_Controller):
    ticks: int


class Hunting(_Controller):
    """Its place is where Dan was last seen."""

    room: int
    x: float
    y: float
    ticks: int = 0
    unseen: int = 0


class Phoning(_Controller):
    ticks: int


class Haunting(_Controller):
    """Its place is where the ghost is making for."""

    x: float
    y: float


class Rising(_Controller):
    ticks: int
    then: "Controller"


class Striking(_Controller):
    """The wind-up before an attack lands."""

    ticks: int
    then: "Controller"


class Stunned(_Controller):
    ticks: int
    then: "Controller"


class Flying(_Controller):
    dx: float
    dy: float
    ticks: int
    lasts: int


Controller = (
    PlayerControl
    | Searching
    | Hiding
    | DoorTransition
    | Sleeping
    | Going
    | Looking
    | Hunting
    | Phoning
    | Haunting
    | Rising
    | Striking
    | Stunned
    | Flying
)
