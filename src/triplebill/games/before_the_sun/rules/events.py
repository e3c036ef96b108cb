"""What can happen in a night. `who` is the id of a person; Dan's is 0."""

from triplebill.engine.sim.events import Damage, Event
from triplebill.games.before_the_sun.content.doorways import DoorPhase, Side
from triplebill.games.before_the_sun.content.foes import Blow, FoeKind
from triplebill.games.before_the_sun.content.furniture import ExitKind
from triplebill.games.before_the_sun.content.household import Reaction
from triplebill.games.before_the_sun.content.items import Item
from triplebill.games.before_the_sun.content.minds import Giveaway, Summons, Waking
from triplebill.games.before_the_sun.content.noises import NoiseCause
from triplebill.games.before_the_sun.content.power_ups import PowerUp, Refreshment
from triplebill.games.before_the_sun.content.prizes import ClueKind
from triplebill.games.before_the_sun.content.tools import Tip, Tool
from triplebill.games.before_the_sun.content.weapons import Weapon


class Noise(Event, frozen=True):
    room: int
    x: float
    y: float
    source: str
    """`PLAYER`, or a kind of foe."""
    cause: NoiseCause
    carries: float
    """In pixels, along open paths."""


class Heard(Event, frozen=True):
    who: int
    listener: FoeKind
    cause: NoiseCause


class Woke(Event, frozen=True):
    who: int
    sleeper: FoeKind
    cause: NoiseCause | Waking


class Spotted(Event, frozen=True):
    who: int
    source: FoeKind
    giveaway: Giveaway


class DanHurt(Damage, frozen=True, kw_only=True, tag="damage"):
    living: bool
    """Whether the source is a person or an animal."""
    by: int | None
    giveaway: Giveaway | None
    """The foe's id, and how it knew where he was. A hazard has neither."""


class Reacted(Event, frozen=True):
    who: int
    kind: FoeKind
    reaction: Reaction


class GhostReturned(Event, frozen=True):
    who: int
    x: float
    y: float


class WoundUp(Event, frozen=True):
    who: int
    source: FoeKind


class Attacked(Event, frozen=True):
    who: int
    source: str
    cause: Blow | Weapon


class Dazed(Event, frozen=True):
    who: int
    target: FoeKind
    x: float
    y: float
    for_good: bool


class DoorPhaseBegan(Event, frozen=True, tag="door"):
    phase: DoorPhase
    side: Side


class Found(Event, frozen=True):
    thing: str
    """An item's name, or the id of anything else."""
    x: float
    y: float
    taken: bool
    kind: Item | PowerUp | Refreshment


class Dropped(Event, frozen=True):
    thing: str
    """The item's name."""
    thrown: bool


class Hid(Event, frozen=True):
    inside: bool


class Peeped(Event, frozen=True):
    side: Side


class LampChanged(Event, frozen=True):
    room: int
    x: float
    y: float
    lit: bool


class ClueFound(Event, frozen=True):
    kind: ClueKind
    x: float
    y: float


class Bought(Event, frozen=True):
    kind: Tool | Tip
    price: int


class UsedTool(Event, frozen=True):
    tool: Tool
    x: float
    y: float


class HeatRose(Event, frozen=True):
    heat: int
    witness: FoeKind


class ConstableLookedIn(Event, frozen=True):
    pass


class PoliceCalled(Event, frozen=True):
    cause: Summons


class PoliceArrived(Event, frozen=True):
    pass


class Entered(Event, frozen=True):
    level: int


class Left(Event, frozen=True):
    by: ExitKind
    with_loot: bool


class Banked(Event, frozen=True):
    value: int
    items: tuple[str, ...]
    """Their names."""


class Sunrise(Event, frozen=True):
    pass
