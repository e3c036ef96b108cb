"""The wizards of each school."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from triplebill.engine.sim.clock import seconds
from triplebill.games.zombie_wizards.content.actors import ActorKind
from triplebill.games.zombie_wizards.content.missiles import Missile
from triplebill.games.zombie_wizards.content.relics import Relic
from triplebill.games.zombie_wizards.content.schools import School

TELEPORT_EVERY = seconds(1)
SWIG = 5
"""The points that a wizard's flask heals."""


@dataclass(frozen=True, slots=True)
class WizardSpec:
    kind: ActorKind
    bolt: Missile
    fears: School
    """Its shots hurt him more. He shrugs off those of his own school, unless they are plain."""
    aim: int = seconds(0.5)
    """The warning that he gives of a bolt."""
    teleports: bool = False
    """He goes where he pleases, and has no place in the formation."""
    uses_voodoo: bool = False
    """Damage to him lashes back, and he hexes whoever stands still."""


WIZARDS: Mapping[School, WizardSpec] = {
    School.BASIC: WizardSpec(ActorKind.BASIC_WIZARD, Missile.LASER, fears=School.WATER),
    School.ICE: WizardSpec(ActorKind.ICE_WIZARD, Missile.ICE_BOLT, fears=School.FIRE),
    School.FIRE: WizardSpec(ActorKind.FIRE_WIZARD, Missile.FIRE_BOLT, fears=School.ICE),
    School.MAGIC: WizardSpec(ActorKind.MAGIC_WIZARD, Missile.MAGIC_BOLT, fears=School.DARK, teleports=True),
    School.DARK: WizardSpec(
        ActorKind.DARK_WIZARD, Missile.DARK_BOLT, fears=School.FIRE, aim=seconds(1), uses_voodoo=True
    ),
    School.EARTH: WizardSpec(ActorKind.EARTH_WIZARD, Missile.EARTH_BOLT, fears=School.MAGIC),
    School.WATER: WizardSpec(ActorKind.WATER_WIZARD, Missile.WATER_BOLT, fears=School.EARTH),
}


def affinity(wizard: School, shot: School, relics: Collection[Relic] = ()) -> float:
    """What a shot of one school deals to a wizard of another, as a multiple of its usual damage."""
    if shot is WIZARDS[wizard].fears:
        return 2 if Relic.DREAD_MASK in relics else 1.5
    shrugged_off = shot is wizard and shot is not School.BASIC and Relic.SKELETON_KEY not in relics
    return 1 / 3 if shrugged_off else 1


def wizard_health(level: int) -> int:
    """In points."""
    return 15 + 5 * (level - 1)
