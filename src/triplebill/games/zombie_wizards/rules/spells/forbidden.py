"""The spells that only the grandmaster knows."""

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import clamp
from triplebill.games.zombie_wizards.rules.arena import FRONT, LEFT, MIDDLE, RIGHT
from triplebill.games.zombie_wizards.rules.effects import afflict
from triplebill.games.zombie_wizards.rules.events import Raised, Teleported
from triplebill.games.zombie_wizards.rules.formation import enlist
from triplebill.games.zombie_wizards.rules.world import Body, Formation, Grandmaster, World
from triplebill.games.zombie_wizards.rules.zones import open_zone

MINIONS = (
    ("basic", "ice", "basic", "ice"),
    ("fire", "earth", "basic", "earth", "fire"),
    ("water", "ice", "magic", "fire", "water"),
)
"""For each phase."""
_MINION_HEALTH = 30
_MINION_ROW = 300


def full_blindness(world: World, caster: Body) -> None:
    afflict(world, world.player, (("darkness", seconds(4.5)),))


def kanehaneha(world: World, caster: Body) -> None:
    """He appears above his mark, and then charges the beam in full view."""
    x = clamp(world.lure().x, LEFT + 70, RIGHT - 70)
    world.emit(Teleported(caster.x, caster.y, x, caster.y))
    caster.x = x
    top, tip = caster.y + 70, FRONT + 26
    place, size = (x, (top + tip) / 2), (204, tip - top)
    beam = open_zone(world, caster, "kanehaneha", place, size, life=1.2, warning=1.2)
    beam.owner = caster.id


def summon(world: World, caster: Body) -> None:
    """Minions keep up his ward for as long as one of them stands."""
    assert isinstance(caster, Grandmaster)
    schools = MINIONS[caster.phase]
    world.room.formation = Formation(heading=caster.heading, strength=len(schools))
    for place, school in enumerate(schools):
        slot = MIDDLE + 150 * (place - (len(schools) - 1) / 2), _MINION_ROW
        minion = enlist(world, school, slot, 2, _MINION_HEALTH)
        world.emit(Raised(minion.x, minion.y, minion.kind))
    caster.wants_minions = caster.regenerated = False


def regeneration(world: World, caster: Body) -> None:
    assert isinstance(caster, Grandmaster)
    caster.regenerated = True
    aura = open_zone(world, caster, "regeneration", (caster.x, caster.y), (90, 90), life=3.6)
    aura.owner = caster.id
