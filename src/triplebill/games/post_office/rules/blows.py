"""A blow, on its way to whoever or whatever takes it."""

from enum import Enum, auto
from typing import NamedTuple

from triplebill.games.post_office.rules.events import Cause
from triplebill.games.post_office.rules.state import Attacker


class Force(Enum):
    """Shields, armour, thin walls and devices each answer these differently."""

    SHOT = auto()
    HAMMER = auto()
    BLAST = auto()
    OTHER = auto()


class Blow(NamedTuple):
    attacker: Attacker
    cause: Cause
    damage: int
    angle: float
    """The way that it is travelling."""
    knockback: float
    force: Force = Force.SHOT

    @property
    def by_player(self) -> bool:
        return self.attacker.seat is not None

    @property
    def reported_cause(self) -> str:
        """Whatever a weapon set off begins with that weapon's name, as in `hammer-mail-cart`."""
        weapon, cause = self.attacker.weapon, self.cause.value
        return f"{weapon}-{cause}" if weapon and weapon != cause else cause
