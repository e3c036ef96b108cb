"""Winding a spell up, and casting it."""

from collections.abc import Callable, Mapping

from triplebill.games.zombie_wizards.content import grandmaster
from triplebill.games.zombie_wizards.content.effects import Effect
from triplebill.games.zombie_wizards.content.spells import SPELLS, Spell
from triplebill.games.zombie_wizards.content.wizards import WIZARDS
from triplebill.games.zombie_wizards.rules.events import Cast, WoundUp
from triplebill.games.zombie_wizards.rules.spells import (
    basic,
    dark,
    earth,
    fire,
    forbidden,
    ice,
    magic,
    water,
)
from triplebill.games.zombie_wizards.rules.state import Body, Caster, Casting, Wizard, World

BEHAVIOURS: Mapping[Spell, Callable[[World, Body], None]] = {
    Spell.LASER: basic.laser,
    Spell.SHIELDING: basic.shielding,
    Spell.FREEZE: ice.freeze,
    Spell.SLIP: ice.slip,
    Spell.ICE_SHIELD: ice.ice_shield,
    Spell.FIREBALL: fire.fireball,
    Spell.PYRO_SHOT: fire.pyro_shot,
    Spell.FIREWALL: fire.firewall,
    Spell.TELEPORT: magic.teleport,
    Spell.GIANT_STAR: magic.giant_star,
    Spell.DECOY: magic.decoy,
    Spell.VOODOO: dark.voodoo,
    Spell.BLINDNESS: dark.blindness,
    Spell.RESURRECT: dark.resurrect,
    Spell.WALL: earth.wall,
    Spell.QUAKE: earth.quake,
    Spell.HELL: earth.hell,
    Spell.ATTACK: water.attack,
    Spell.HYDRATE: water.hydrate,
    Spell.FULL_BLINDNESS: forbidden.full_blindness,
    Spell.KANEHANEHA: forbidden.kanehaneha,
    Spell.SUMMON: forbidden.summon,
    Spell.REGENERATION: forbidden.regeneration,
}


def cast(world: World, caster: Body, spell: Spell) -> None:
    world.emit(Cast(caster.x, caster.y, caster.id, caster.kind, spell))
    BEHAVIOURS[spell](world, caster)


def wind_up(world: World, caster: Caster, spell: Spell | None) -> None:
    aim = WIZARDS[caster.school].aim if isinstance(caster, Wizard) else grandmaster.AIM
    ticks = SPELLS[spell].wind_up if spell else aim
    caster.casting = Casting(spell, ticks, ticks)
    world.emit(WoundUp(caster.x, caster.y, spell))


def finished_winding(world: World, caster: Caster) -> Casting | None:
    """Winds on by a tick, at half speed if he is chilled, and gives what he wound up once it is ready."""
    if not (casting := caster.casting) or (world.room.ticks % 2 and Effect.CHILLED in caster.effects):
        return None
    casting.left -= 1
    if casting.left > 0:
        return None
    caster.casting = None
    return casting
