"""What can happen in Zombie Wizards. `who` is the id of a body; the player's is 0."""

from triplebill.engine.sim.events import Event, Located


class Fired(Located, frozen=True):
    who: int
    source: str
    weapon: str
    school: str


class WoundUp(Located, frozen=True):
    source: str
    spell: str


class Cast(Located, frozen=True):
    who: int
    source: str
    spell: str


class Interrupted(Located, frozen=True):
    spell: str


class Backlash(Located, frozen=True):
    """Voodoo ran from the wizard who stands here to the player."""


class Afflicted(Located, frozen=True):
    who: int
    effect: str


class Healed(Located, frozen=True):
    target: str
    amount: float
    cause: str


class Slain(Located, frozen=True):
    source: str
    target: str
    cause: str
    points: int


class Raised(Located, frozen=True):
    target: str


class Struck(Located, frozen=True):
    """A shot met something."""

    shot: str
    burst: float


class Deflected(Located, frozen=True):
    """A blow did nothing to ice, a ward or a mirror."""


class Reflected(Located, frozen=True):
    pass


class Crumbled(Located, frozen=True):
    block: str


class Erupted(Located, frozen=True):
    """A zone's warning ran out."""

    zone: str


class Teleported(Located, frozen=True):
    to_x: float
    to_y: float


class Dashed(Located, frozen=True):
    pass


class Marched(Event, frozen=True):
    """The formation stepped down."""


class Switched(Event, frozen=True):
    to: str


class Refused(Event, frozen=True):
    lacking: str


class Collected(Located, frozen=True):
    loot: str


class OrbDropped(Located, frozen=True):
    pass


class OrbCracked(Located, frozen=True):
    pass


class OrbBroken(Located, frozen=True):
    schools: tuple[str, ...]
    mana: int


class Entered(Event, frozen=True):
    room: str


class PhaseBegan(Event, frozen=True):
    phase: int


class WardFell(Located, frozen=True):
    pass


class Lost(Event, frozen=True):
    reason: str
