"""The wizards of each school."""

from collections.abc import Mapping
from dataclasses import dataclass

from triplebill.engine.sim.clock import seconds
from triplebill.games.zombie_wizards.content.actors import ActorKind
from triplebill.games.zombie_wizards.content.missiles import Missile
from triplebill.games.zombie_wizards.content.schools import School

TELEPORT_EVERY = seconds(1)
SWIG = 5
"""The points that a wizard's flask heals."""


@dataclass(frozen=True, slots=True)
class WizardSpec:
    kind: ActorKind
    letter: str
    """His mark in a chamber's `ranks`."""
    bolt: Missile
    aim: int = seconds(0.5)
    """The warning that he gives of a bolt."""
    teleports: bool = False
    """He goes where he pleases, and has no place in the formation."""
    uses_voodoo: bool = False
    """Damage to him lashes back, and he hexes whoever stands still."""


WIZARDS: Mapping[School, WizardSpec] = {
    School.BASIC: WizardSpec(ActorKind.BASIC_WIZARD, "b", Missile.LASER),
    School.ICE: WizardSpec(ActorKind.ICE_WIZARD, "i", Missile.ICE_BOLT),
    School.FIRE: WizardSpec(ActorKind.FIRE_WIZARD, "f", Missile.FIRE_BOLT),
    School.MAGIC: WizardSpec(ActorKind.MAGIC_WIZARD, "m", Missile.MAGIC_BOLT, teleports=True),
    School.DARK: WizardSpec(ActorKind.DARK_WIZARD, "d", Missile.DARK_BOLT, aim=seconds(1), uses_voodoo=True),
    School.EARTH: WizardSpec(ActorKind.EARTH_WIZARD, "e", Missile.EARTH_BOLT),
    School.WATER: WizardSpec(ActorKind.WATER_WIZARD, "w", Missile.WATER_BOLT),
}


def wizard_health(level: int) -> int:
    """In points."""
    return 15 + 5 * (level - 1)
