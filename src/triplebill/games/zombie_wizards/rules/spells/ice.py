"""Ice, which takes away control."""

from triplebill.engine.sim.clock import seconds
from triplebill.games.zombie_wizards.content.effects import Effect
from triplebill.games.zombie_wizards.content.missiles import Missile
from triplebill.games.zombie_wizards.content.spells import Spell
from triplebill.games.zombie_wizards.rules.effects import afflict
from triplebill.games.zombie_wizards.rules.shots import throw
from triplebill.games.zombie_wizards.rules.spells.basic import raise_shield
from triplebill.games.zombie_wizards.rules.state import Body, World

_WIZARDS_SLIP_FOR = seconds(6)
_PLAYERS_SLIP_FOR = seconds(3.5)


def freeze(world: World, caster: Body) -> None:
    throw(world, caster, Missile.PLAYER_FREEZE if caster.friendly else Missile.WIZARD_FREEZE)


def slip(world: World, caster: Body) -> None:
    for body in world.opponents(caster.friendly):
        afflict(world, body, {Effect.SLIPPING: _WIZARDS_SLIP_FOR if caster.friendly else _PLAYERS_SLIP_FOR})


def ice_shield(world: World, caster: Body) -> None:
    raise_shield(caster, Spell.ICE_SHIELD)
