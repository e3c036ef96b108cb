"""Stage magic: tricks of place, and one very large star."""

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import clamp
from triplebill.games.zombie_wizards.content.actors import ActorKind
from triplebill.games.zombie_wizards.content.arena import MIDDLE
from triplebill.games.zombie_wizards.content.effects import Effect
from triplebill.games.zombie_wizards.content.missiles import Missile
from triplebill.games.zombie_wizards.content.schools import School
from triplebill.games.zombie_wizards.rules.events import Teleported
from triplebill.games.zombie_wizards.rules.formation import somewhere_near
from triplebill.games.zombie_wizards.rules.shots import throw
from triplebill.games.zombie_wizards.rules.spawn import spawn_ally, spawn_wizard
from triplebill.games.zombie_wizards.rules.state import Body, Caster, Duel, Player, Wizard, World
from triplebill.games.zombie_wizards.rules.zones import is_master

_BLINK = 240
_MASTERS_SPARKS = -30, -10, 10, 30
_SAFE_AFTER_BLINK = seconds(0.8)
_PLAYERS_DECOY_LASTS = seconds(7)
_WIZARDS_DECOYS, _WIZARDS_DECOYS_LAST = 2, seconds(8)


def teleport(world: World, caster: Body) -> None:
    x, y = caster.x, caster.y
    if isinstance(caster, Caster):
        caster.x, caster.y = caster.bound_for or somewhere_near(world, caster)
        caster.bound_for = None
    elif isinstance(caster, Player):
        if is_master(world, caster.source, School.MAGIC):
            for turn in _MASTERS_SPARKS:
                throw(world, caster, Missile.MAGIC_BULLET, turn)
        caster.x = _out_of_danger(world, caster)
        caster.effects[Effect.SAFE] = _SAFE_AFTER_BLINK
        caster.effects.pop(Effect.FISH, None)
    world.emit(Teleported(x, y, caster.x, caster.y))


def _out_of_danger(world: World, player: Player) -> float:
    """The way that they are moving, or else toward the middle; the other way if a zone is there."""
    way = 1 if (player.dx or MIDDLE - player.x) >= 0 else -1
    places = [clamp(player.x + side * _BLINK, *world.room.walls()) for side in (way, -way)]
    dangers = [zone for zone in world.room.zones if not zone.friendly]
    return min(places, key=lambda x: any(zone.covers(x, player.y, player.radius) for zone in dangers))


def giant_star(world: World, caster: Body) -> None:
    star = throw(world, caster, Missile.PLAYER_STAR if caster.friendly else Missile.WIZARD_STAR)
    star.bounces = is_master(world, caster.source, School.MAGIC)


def decoy(world: World, caster: Body) -> None:
    if isinstance(caster, Player):
        ally = spawn_ally(world, ActorKind.DECOY, caster.seat, (caster.x, caster.y), _PLAYERS_DECOY_LASTS)
        ally.shoots = is_master(world, caster.source, School.MAGIC)
    elif isinstance(caster, Wizard):
        for _ in range(_WIZARDS_DECOYS):
            double = spawn_wizard(world, caster.school, (0, 0), caster.row, 1)
            double.x, double.y = somewhere_near(world, caster)
            double.health, double.max_health, double.is_decoy = caster.health, caster.max_health, True
            if caster.duel:
                double.kind, double.y, double.duel = caster.kind, caster.y, Duel(double.x)
            double.effects[Effect.FADING] = _WIZARDS_DECOYS_LAST
            world.emit(Teleported(caster.x, caster.y, double.x, double.y))
