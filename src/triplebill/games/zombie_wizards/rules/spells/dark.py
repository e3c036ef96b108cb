"""The dark arts."""

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import clamp
from triplebill.games.zombie_wizards.content.arena import LEFT, RIGHT
from triplebill.games.zombie_wizards.content.effects import Effect
from triplebill.games.zombie_wizards.content.schools import School
from triplebill.games.zombie_wizards.content.wizards import wizard_health
from triplebill.games.zombie_wizards.content.zones import ZoneKind
from triplebill.games.zombie_wizards.rules.effects import afflict
from triplebill.games.zombie_wizards.rules.events import Raised
from triplebill.games.zombie_wizards.rules.spawn import spawn_wizard
from triplebill.games.zombie_wizards.rules.state import Body, World
from triplebill.games.zombie_wizards.rules.zones import is_master, open_zone

_VOODOO_LASTS = seconds(6)
_MASTERS_RITES = -120, 0, 120
_BOND_SHOWS_FOR = seconds(3)
_PLAYERS_BLIND_FOR = seconds(4)
_WIZARDS_BLIND_FOR = seconds(6)
_RISES_BETWEEN = LEFT + 20, RIGHT - 20


def voodoo(world: World, caster: Body) -> None:
    """A wizard's is always on, and casting it only shows the bond. `damage` deals the backlash."""
    if caster.friendly:
        lasts = 2 * _VOODOO_LASTS if is_master(world, caster.source, School.DARK) else _VOODOO_LASTS
        afflict(world, caster, {Effect.VOODOO: lasts})
        return
    for player in world.standing():
        afflict(world, player, {Effect.BOUND: _BOND_SHOWS_FOR})


def blindness(world: World, caster: Body) -> None:
    if not caster.friendly:
        for player in world.standing():
            afflict(world, player, {Effect.BLIND: _PLAYERS_BLIND_FOR})
        return
    rows = world.room.back_rows()
    for foe in world.room.foes():
        if is_master(world, caster.source, School.DARK):
            afflict(world, foe, dict.fromkeys((Effect.BLIND, Effect.CURSED), _WIZARDS_BLIND_FOR))
        elif foe.row in rows:
            afflict(world, foe, {Effect.BLIND: _WIZARDS_BLIND_FOR})


def resurrect(world: World, caster: Body) -> None:
    """A wizard has spent the rite winding up, and a player's begins now."""
    room = world.room
    claimed = next((it for it in room.corpses if it.claimed_by == caster.id), None)
    if not (corpse := claimed or room.raisable_corpse()):
        return
    room.corpses.remove(corpse)
    if caster.friendly:
        for aside in _MASTERS_RITES if is_master(world, caster.source, School.DARK) else (0,):
            open_zone(world, caster.source, ZoneKind.RITE, (corpse.x + aside, corpse.y))
        return
    dx = room.formation.dx
    slot = clamp(corpse.slot[0] + dx, *_RISES_BETWEEN) - dx, corpse.slot[1]
    wizard = spawn_wizard(world, corpse.school, slot, corpse.row, wizard_health(world.level))
    wizard.x, wizard.y, wizard.is_risen = corpse.x, min(corpse.y, wizard.y), True  # A diver may lie anywhere.
    wizard.health //= 2
    world.emit(Raised(wizard.x, wizard.y))
