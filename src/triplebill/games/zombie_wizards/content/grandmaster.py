"""The numbers of the last fight, and its phases."""

from dataclasses import dataclass

from triplebill.engine.sim.clock import seconds
from triplebill.games.zombie_wizards.content.schools import School
from triplebill.games.zombie_wizards.content.spells import BOLT, Spell
from triplebill.games.zombie_wizards.content.units import THIRDS

HEALTH = 100 * THIRDS
RETREATS_AFTER = 19 * THIRDS
"""How much he loses before he calls for minions again."""
SWIG = 15
"""The points that his flask heals."""
POINTS = 5000
AIM = seconds(0.5)
WARD_FADES = seconds(1)
STANDS_AT = 168
REINFORCES_WITHIN = seconds(11)
"""Whenever a retreat's minions all fall so soon, he calls another rank. No build cuts the fight short."""
MINION_HEALTH = 30
"""In points."""

DONNY_HEALTH = 10 * THIRDS
DONNY_HANGS_AT = STANDS_AT + 44
DONNY_POSTS = (72, 0, -72, 0)
"""Where Donny is held in turn, to the right of the grandmaster's middle."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Phase:
    above: int
    """It lasts while he has more points of health than this."""
    attacks: tuple[Spell | None, ...]
    """He goes round these in order."""
    fan: tuple[float, ...]
    """The angles of the skulls in a volley."""
    rest: float
    """Seconds between attacks."""
    minions: tuple[School, ...]


# fmt: off
PHASES = (
    Phase(
        above=67,
        attacks=(BOLT, Spell.SHIELDING, Spell.KANEHANEHA, BOLT, Spell.TELEPORT, BOLT, Spell.KANEHANEHA),
        fan=(-20, 0, 20),
        rest=0.7,
        minions=(School.BASIC, School.ICE, School.BASIC, School.ICE),
    ),
    Phase(
        above=34,
        attacks=(Spell.REGENERATION, BOLT, Spell.KANEHANEHA, Spell.SHIELDING, BOLT, Spell.KANEHANEHA,
                 Spell.TELEPORT),
        fan=(-32, -16, 0, 16, 32),
        rest=0.5,
        minions=(School.FIRE, School.EARTH, School.BASIC, School.EARTH, School.FIRE),
    ),
    Phase(
        above=1,
        attacks=(Spell.FULL_BLINDNESS, BOLT, Spell.KANEHANEHA, Spell.REGENERATION, Spell.SHIELDING,
                 Spell.KANEHANEHA, Spell.TELEPORT, BOLT),
        fan=(-36, -18, 0, 18, 36),
        rest=0.4,
        minions=(School.WATER, School.ICE, School.MAGIC, School.FIRE, School.WATER),
    ),
)
# fmt: on
LAST_PHASE = len(PHASES) - 1
