"""Ice, which takes away control."""

from triplebill.engine.sim.clock import seconds
from triplebill.games.zombie_wizards.content.effects import Effect
from triplebill.games.zombie_wizards.content.missiles import Missile
from triplebill.games.zombie_wizards.content.schools import School
from triplebill.games.zombie_wizards.content.spells import Spell
from triplebill.games.zombie_wizards.rules.damage import interrupt
from triplebill.games.zombie_wizards.rules.effects import afflict
from triplebill.games.zombie_wizards.rules.shots import throw
from triplebill.games.zombie_wizards.rules.spells.basic import raise_shield
from triplebill.games.zombie_wizards.rules.state import Body, Caster, World
from triplebill.games.zombie_wizards.rules.zones import is_master

_WIZARDS_SLIP_FOR = seconds(6)
_PLAYERS_SLIP_FOR = seconds(3.5)
_ICICLES = range(-24, 25, 8)


def freeze(world: World, caster: Body) -> None:
    throw(world, caster, Missile.PLAYER_FREEZE if caster.friendly else Missile.WIZARD_FREEZE)


def slip(world: World, caster: Body) -> None:
    for body in world.opponents(caster.friendly):
        afflict(world, body, {Effect.SLIPPING: _WIZARDS_SLIP_FOR if caster.friendly else _PLAYERS_SLIP_FOR})
        if isinstance(body, Caster) and is_master(world, caster.source, School.ICE):
            interrupt(world, body)
            afflict(world, body, {Effect.CHILLED: _WIZARDS_SLIP_FOR})


def ice_shield(world: World, caster: Body) -> None:
    raise_shield(caster, Spell.ICE_SHIELD)
    if is_master(world, caster.source, School.ICE):
        for turn in _ICICLES:
            throw(world, caster, Missile.ICE_BULLET, turn)
