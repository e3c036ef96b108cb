"""Fire, which deals only ticks."""

from triplebill.games.zombie_wizards.rules.arena import BACK, COVER, FRONT, GROUND, per_second
from triplebill.games.zombie_wizards.rules.arms import BURNING
from triplebill.games.zombie_wizards.rules.shots import throw
from triplebill.games.zombie_wizards.rules.world import Body, Missile, World
from triplebill.games.zombie_wizards.rules.zones import open_zone

_THROWN = Missile("fireball", per_second(620), radius=16, effects=(BURNING,), burst=170)
_LOBBED = Missile("fireball", per_second(250), radius=16, effects=(BURNING,), burst=80)


def fireball(world: World, caster: Body) -> None:
    throw(world, caster, _THROWN if caster.friendly else _LOBBED, lands=True)


def pyro_shot(world: World, caster: Body) -> None:
    tip = BACK - 20 if caster.friendly else FRONT + 26
    place, size = (caster.x, (caster.y + tip) / 2), (40, abs(caster.y - tip))
    beam = open_zone(world, caster, "pyro-shot", place, size, life=2, warning=0 if caster.friendly else 0.7)
    beam.owner = caster.id


def firewall(world: World, caster: Body) -> None:
    place = (caster.x, GROUND - 8) if caster.friendly else (world.lure().x, COVER - 40)
    open_zone(world, caster, "firewall", place, (560, 32), life=9)
