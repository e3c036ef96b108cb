"""Dan's attacks, and everything that flies across a room."""

from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.events import PLAYER
from triplebill.engine.space.geometry import Point, ahead, turn_between
from triplebill.engine.space.grid import SIGHT
from triplebill.games.before_the_sun.content.foes import FOES, Blow, FoeKind
from triplebill.games.before_the_sun.content.noises import NOISES, NoiseKind
from triplebill.games.before_the_sun.content.tools import Tool
from triplebill.games.before_the_sun.content.weapons import (
    MISSILES,
    WEAPONS,
    MissileKind,
    Weapon,
    best_weapon,
)
from triplebill.games.before_the_sun.rules.controllers import Flying
from triplebill.games.before_the_sun.rules.damage import hit_foe, hurt_dan
from triplebill.games.before_the_sun.rules.entities import Foe, Gadget, Missile
from triplebill.games.before_the_sun.rules.events import Attacked
from triplebill.games.before_the_sun.rules.hearing import make_noise, sound_off
from triplebill.games.before_the_sun.rules.sack import put_down
from triplebill.games.before_the_sun.rules.state import World

_COOLDOWN = seconds(0.6)
_PEBBLE_SPEED = 14
_PEBBLE_HITS_WITHIN = 26
_SWING, _AIM = 110, 35
"""The degrees to either side within which a blow lands, and a pebble is aimed for him."""


def attack(world: World) -> None:
    """Dan uses whatever he has that suits whoever is nearest."""
    dan = world.dan
    dan.cooldown = _COOLDOWN
    for foe in sorted(_targets(world), key=dan.distance_to):
        weapon = best_weapon(dan.power_ups, foe.kind)
        if _within(world, foe, WEAPONS[weapon].reach, _SWING):
            dan.facing = dan.bearing_to(foe)
            world.emit(Attacked(dan.id, PLAYER, weapon))
            hit_foe(world, foe, weapon)
            sound_off(world, dan.room, dan, PLAYER, NoiseKind.FIGHT)
            return
    if WEAPONS[Weapon.CATAPULT].needs in dan.power_ups:
        _shoot_pebble(world)
        weapon = Weapon.CATAPULT
    else:
        weapon = best_weapon(dan.power_ups)
    world.emit(Attacked(dan.id, PLAYER, weapon))
    sound_off(world, dan.room, dan, PLAYER, NoiseKind.SCUFFLE)


def _targets(world: World) -> list[Foe]:
    return [foe for foe in world.foes_here if FOES[foe.kind].blow]


def _shoot_pebble(world: World) -> None:
    dan, reach = world.dan, WEAPONS[Weapon.CATAPULT].reach
    aimed = [foe for foe in _targets(world) if _within(world, foe, reach, _AIM)]
    angle = dan.bearing_to(min(aimed, key=dan.distance_to)) if aimed else dan.facing
    flight = Flying(*ahead(0, 0, angle, _PEBBLE_SPEED), ticks=0, lasts=round(reach / _PEBBLE_SPEED))
    world.house.missiles.append(Missile(kind=MissileKind.PEBBLE, x=dan.x, y=dan.y, controller=flight))


def _within(world: World, foe: Foe, reach: float, arc: float) -> bool:
    dan = world.dan
    return (
        dan.distance_to(foe) <= reach
        and abs(turn_between(dan.facing, dan.bearing_to(foe))) <= arc
        and world.room.wall_grid.clear(dan.x, dan.y, foe.x, foe.y)
    )


def fly(world: World, missile: Missile) -> None:
    """Loot stops at furniture, so that it can be fetched. A pebble stops at whoever it meets."""
    flight = missile.controller
    flight.ticks += 1
    x, y, grid = missile.x + flight.dx, missile.y + flight.dy, world.room.grid
    struck = None
    if missile.kind is MissileKind.PEBBLE:
        struck = next(
            (foe for foe in _targets(world) if missile.distance_to(foe) < _PEBBLE_HITS_WITHIN), None
        )
        stopped = struck is not None or not grid.clear(missile.x, missile.y, x, y, SIGHT)
    else:
        stopped = missile.hitbox is not None and not grid.fits(x, y, missile.hitbox.radius)
    if not stopped:
        missile.x, missile.y = x, y
    if struck:
        hit_foe(world, struck, Weapon.CATAPULT)
        sound_off(world, world.dan.room, struck, PLAYER, NoiseKind.FIGHT)
    if stopped or flight.ticks >= flight.lasts:
        land(world, missile, quietly=struck is not None)


def land(world: World, missile: Missile, *, quietly: bool = False) -> None:
    dan, spec = world.dan, MISSILES[missile.kind]
    world.house.missiles = [other for other in world.house.missiles if other is not missile]
    if missile.item:
        put_down(world, missile.item, missile)
    elif missile.kind is MissileKind.SAUSAGE:
        world.house.gadgets.append(Gadget(kind=Tool.SAUSAGE, room=dan.room, x=missile.x, y=missile.y))
    if quietly:
        return
    thrower = FoeKind.POLTERGEIST if missile.kind is MissileKind.CROCKERY else PLAYER
    make_noise(
        world, dan.room, missile, thrower, spec.lands_with, NOISES[spec.lands_with].carries * spec.volume
    )
    if missile.distance_to(dan) < spec.hurts_within:
        hurt_dan(world, thrower, Blow.CROCKERY, missile)


def landing_of(missile: Missile) -> Point:
    """Where it will come down if nothing stops it."""
    flight = missile.controller
    left = flight.lasts - flight.ticks
    return missile.x + flight.dx * left, missile.y + flight.dy * left
