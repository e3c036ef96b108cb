"""Ice, which takes away control."""

from triplebill.engine.sim.clock import seconds
from triplebill.games.zombie_wizards.rules.arena import per_second
from triplebill.games.zombie_wizards.rules.effects import afflict
from triplebill.games.zombie_wizards.rules.shots import throw
from triplebill.games.zombie_wizards.rules.spells.basic import raise_shield
from triplebill.games.zombie_wizards.rules.world import Body, Missile, World

_THROWN = Missile(
    "freeze",
    per_second(700),
    radius=14,
    effects=(("frozen", seconds(2)), ("frostbite", seconds(2))),
    burst=130,
)
_LOBBED = Missile(
    "freeze",
    per_second(260),
    radius=14,
    effects=(("frozen", seconds(1)), ("frostbite", seconds(1))),
    burst=70,
)


def freeze(world: World, caster: Body) -> None:
    throw(world, caster, _THROWN if caster.friendly else _LOBBED, lands=True)


def slip(world: World, caster: Body) -> None:
    for body in world.opponents(caster.friendly):
        afflict(world, body, (("slipping", seconds(6 if caster.friendly else 3.5)),))


def ice_shield(world: World, caster: Body) -> None:
    raise_shield(caster, 5, icy=True)
