"""The dark arts."""

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import clamp
from triplebill.games.zombie_wizards.rules.arena import LEFT, RIGHT
from triplebill.games.zombie_wizards.rules.chambers import wizard_health
from triplebill.games.zombie_wizards.rules.effects import afflict
from triplebill.games.zombie_wizards.rules.events import Raised
from triplebill.games.zombie_wizards.rules.formation import enlist
from triplebill.games.zombie_wizards.rules.world import Body, Corpse, World
from triplebill.games.zombie_wizards.rules.zones import open_zone

RITE = 5
"""The seconds that a resurrection takes. A wizard spends them winding up."""


def voodoo(world: World, caster: Body) -> None:
    """A wizard's binds the player for as long as he lives; `harm` deals the backlash."""
    afflict(world, world.player, (("voodoo", seconds(6)),) if caster.friendly else (("bound", seconds(3)),))


def blindness(world: World, caster: Body) -> None:
    if not caster.friendly:
        afflict(world, world.player, (("blind", seconds(4)),))
        return
    rows = world.room.back_rows()
    for foe in world.room.foes():
        if foe.row in rows:
            afflict(world, foe, (("blind", seconds(6)),))


def unclaimed(world: World) -> Corpse | None:
    """The latest corpse that can still be raised."""
    return next((it for it in reversed(world.room.corpses) if not it.spent and it.claimed_by is None), None)


def resurrect(world: World, caster: Body) -> None:
    room = world.room
    claimed = next((it for it in room.corpses if it.claimed_by == caster.id), None)
    if not (corpse := claimed or unclaimed(world)):
        return
    room.corpses.remove(corpse)
    if caster.friendly:
        open_zone(world, caster, "rite", (corpse.x, corpse.y), (60, 60), life=1, warning=RITE)
        return
    dx = room.formation.dx
    slot = clamp(corpse.slot[0] + dx, LEFT + 20, RIGHT - 20) - dx, corpse.slot[1]
    wizard = enlist(world, corpse.school, slot, corpse.row, wizard_health(world.level))
    wizard.x, wizard.y, wizard.risen = corpse.x, corpse.y, True
    wizard.health //= 2
    world.emit(Raised(wizard.x, wizard.y, wizard.kind))
