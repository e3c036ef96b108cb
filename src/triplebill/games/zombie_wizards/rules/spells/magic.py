"""ViewContext magic: tricks of place, and one very large star."""

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import clamp
from triplebill.games.zombie_wizards.rules.arena import MIDDLE, per_second
from triplebill.games.zombie_wizards.rules.events import Teleported
from triplebill.games.zombie_wizards.rules.formation import enlist, somewhere_near
from triplebill.games.zombie_wizards.rules.shots import throw
from triplebill.games.zombie_wizards.rules.world import Body, Caster, Missile, World

_HURLED = Missile("giant-star", per_second(380), damage=15, radius=56, pierces=99, twist="ploughs")
_FIRED = Missile("giant-star", per_second(190), damage=8, radius=46, twist="ploughs")
_BLINK = 240


def teleport(world: World, caster: Body) -> None:
    if isinstance(caster, Caster):
        x, y = caster.bound_for or somewhere_near(world, caster)
        caster.bound_for = None
    else:
        x, y = _out_of_danger(world), caster.y
        caster.effects["safe"] = seconds(0.8)
        caster.effects.pop("fish", None)
    world.emit(Teleported(caster.x, caster.y, x, y))
    caster.x, caster.y = x, y


def _out_of_danger(world: World) -> float:
    """The way that the player is moving, or else toward the middle; the other way if a zone is there."""
    player = world.player
    way = 1 if (player.dx or MIDDLE - player.x) >= 0 else -1
    places = [clamp(player.x + side * _BLINK, *world.room.walls()) for side in (way, -way)]
    dangers = [zone for zone in world.room.zones if not zone.friendly]
    return min(places, key=lambda x: any(zone.covers(x, player.y, player.radius) for zone in dangers))


def giant_star(world: World, caster: Body) -> None:
    throw(world, caster, _HURLED if caster.friendly else _FIRED)


def decoy(world: World, caster: Body) -> None:
    if not isinstance(caster, Caster):
        world.call_up("decoy", caster.x, caster.y, seconds(7))
        return
    for _ in range(2):
        false = enlist(world, caster.school, (0, 0), caster.row, 1)
        false.x, false.y = somewhere_near(world, caster)
        false.health, false.most, false.false = caster.health, caster.most, True
        false.effects["fading"] = seconds(8)
        world.emit(Teleported(caster.x, caster.y, false.x, false.y))
