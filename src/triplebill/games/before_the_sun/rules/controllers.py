"""What an entity is doing. Behaviour changes by swapping one of these for another.

They are only data, so that they are part of the state. `step.py` calls the function that runs each.
"""

from msgspec import Struct

from triplebill.games.before_the_sun.content.doorways import DoorPhase, Side
from triplebill.games.before_the_sun.content.minds import Purpose


class _Controller(Struct, tag=True):
    pass


class PlayerControl(_Controller):
    pass


class Searching(_Controller):
    container: int
    """Its place in the room's list."""


class Hiding(_Controller):
    container: int
    watched: bool
    """Whether a hunter saw him climb in."""


class Peeping(_Controller):
    side: Side


class DoorTransition(_Controller):
    side: Side
    came_from: int
    then: PlayerControl
    phase: DoorPhase = DoorPhase.ENTER
    ticks: int = 0
    """Into the phase."""


class Sleeping(_Controller):
    pass


class Busy(_Controller):
    """Awake at a stop of a routine."""


class Feeding(_Controller):
    ticks: int


class Echoing(_Controller):
    """A parrot drawing breath."""

    ticks: int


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
    """Ticks since he was."""


class Phoning(_Controller):
    ticks: int


class Haunting(_Controller):
    """Its place is where the ghost is making for."""

    x: float
    y: float


class Rising(_Controller):
    ticks: int
    then: Going


class Striking(_Controller):
    """The wind-up before an attack lands."""

    ticks: int
    then: Hunting | Haunting


class Stunned(_Controller):
    ticks: int
    then: Hunting | Haunting | Looking


class Flying(_Controller):
    dx: float
    dy: float
    ticks: int
    lasts: int


class Scurrying(_Controller):
    angle: float


DanController = PlayerControl | Searching | Hiding | Peeping | DoorTransition
FoeController = (
    Sleeping
    | Busy
    | Feeding
    | Echoing
    | Going
    | Looking
    | Hunting
    | Phoning
    | Haunting
    | Rising
    | Striking
    | Stunned
)
Controller = DanController | FoeController | Flying | Scurrying
