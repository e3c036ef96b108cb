"""The spells that every apprentice knows."""

from triplebill.engine.sim.clock import seconds
from triplebill.games.zombie_wizards.content.arena import BEAM_TOP, DOWN, UP
from triplebill.games.zombie_wizards.content.effects import Effect
from triplebill.games.zombie_wizards.content.missiles import MISSILES, Missile
from triplebill.games.zombie_wizards.content.schools import School
from triplebill.games.zombie_wizards.content.spells import SPELLS, Spell
from triplebill.games.zombie_wizards.content.units import THIRDS
from triplebill.games.zombie_wizards.content.zones import ZoneKind
from triplebill.games.zombie_wizards.rules.events import Reflected
from triplebill.games.zombie_wizards.rules.shots import launch
from triplebill.games.zombie_wizards.rules.state import Body, World
from triplebill.games.zombie_wizards.rules.zones import is_master, open_beam

_PARRIES_FOR = seconds(0.6)
_MASTERS_BEAMS = -80, 0, 80


def laser(world: World, caster: Body) -> None:
    if caster.friendly:
        for aside in _MASTERS_BEAMS if is_master(world, caster.source, School.BASIC) else (0,):
            open_beam(world, caster, ZoneKind.LASER, caster.y, BEAM_TOP).x += aside
    else:
        launch(world, caster, Missile.LASER, DOWN)


def shielding(world: World, caster: Body) -> None:
    raise_shield(caster, Spell.SHIELDING)
    if is_master(world, caster.source, School.BASIC):
        for bolt in [it for it in world.room.shots if not it.friendly and MISSILES[it.missile].ordinary]:
            turned, bolt.spent = launch(world, caster, Missile.THRALL_BOLT, UP), True
            turned.x, turned.y = bolt.x, bolt.y
            world.emit(Reflected(bolt.x, bolt.y))


def raise_shield(caster: Body, spell: Spell) -> None:
    """Shields do not add up: the stronger one stands."""
    strength = SPELLS[spell].shield * THIRDS
    if strength >= caster.shield:
        caster.shield, caster.shield_is_ice = strength, spell is Spell.ICE_SHIELD
    if caster.friendly:
        caster.effects[Effect.PARRYING] = _PARRIES_FOR
