"""A foe's attack: a wind-up that the player can see, and then the blow."""

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.grid import tiles
from triplebill.games.before_the_sun.content.foes import FOES, ROUSED, Blow
from triplebill.games.before_the_sun.content.modes import DIFFICULTIES
from triplebill.games.before_the_sun.content.noises import NoiseKind
from triplebill.games.before_the_sun.content.weapons import MissileKind
from triplebill.games.before_the_sun.rules.controllers import Feeding, Flying, Haunting, Hunting, Striking
from triplebill.games.before_the_sun.rules.damage import hurt_dan
from triplebill.games.before_the_sun.rules.entities import Foe, Missile
from triplebill.games.before_the_sun.rules.events import Attacked, WoundUp
from triplebill.games.before_the_sun.rules.hearing import sound_off
from triplebill.games.before_the_sun.rules.movement import grid_for, move, rush_of
from triplebill.games.before_the_sun.rules.sight import sees_dan
from triplebill.games.before_the_sun.rules.state import World

_COOLDOWN = seconds(1.1)
_WINDED = seconds(1.2)
"""Someone who has landed a blow stands getting their breath, which is Dan's chance to get away."""
_LUNGE = 0.9
"""The share of their speed that they keep."""
_CROWDS_HIM = tiles(0.9)
_WORRIES_HIS_TROUSERS = seconds(3)
"""An animal that has had a piece of Dan is content with that for a while."""
_WAIL_COOLDOWN = seconds(6)
_CROCKERY_FLIGHT = seconds(0.75)
_THROW_VENTS = ROUSED / 3
"""The unrest that a poltergeist loses with each plate."""


def wind_up(world: World, foe: Foe, then: Hunting | Haunting) -> None:
    foe.controller = Striking(FOES[foe.kind].wind_up, then)
    world.emit(WoundUp(foe.id, foe.kind))


def is_winded(foe: Foe) -> bool:
    return foe.cooldown > _COOLDOWN


def strike(world: World, foe: Foe, striking: Striking) -> None:
    """The living keep coming as they wind up, so Dan must run from a blow, or get his own in first."""
    dan, spec = world.dan, FOES[foe.kind]
    assert spec.blow
    striking.ticks -= 1
    if striking.ticks:
        if sees_dan(world, foe) and foe.distance_to(dan) > _CROWDS_HIM:
            foe.facing = foe.bearing_to(dan)
            move(grid_for(world, foe), foe, foe.facing, _LUNGE * rush_of(world, foe.kind))
        return
    foe.controller, foe.cooldown = striking.then, _COOLDOWN
    world.emit(Attacked(foe.id, foe.kind, spec.blow))
    if spec.blow is Blow.CROCKERY:
        _throw_crockery(world, foe, striking.then.x, striking.then.y)
        return
    if spec.blow is Blow.WAIL:
        sound_off(world, foe.room, foe, foe.kind, NoiseKind.WAIL)
        foe.unrest, foe.cooldown = 0, _WAIL_COOLDOWN
    in_reach = foe.room == dan.room and foe.distance_to(dan) <= spec.reach
    if in_reach and world.room.wall_grid.clear(foe.x, foe.y, dan.x, dan.y):
        health = dan.health
        hurt_dan(world, foe.kind, spec.blow, foe)
        if dan.health < health and spec.is_animal and foe.routine:
            foe.controller = Feeding(_WORRIES_HIS_TROUSERS)
        elif dan.health < health and not spec.is_ghost:
            foe.cooldown = _COOLDOWN + round(_WINDED * DIFFICULTIES[world.difficulty].stuns)


def _throw_crockery(world: World, ghost: Foe, x: float, y: float) -> None:
    dx, dy = (x - ghost.x) / _CROCKERY_FLIGHT, (y - ghost.y) / _CROCKERY_FLIGHT
    flight = Flying(dx, dy, ticks=0, lasts=_CROCKERY_FLIGHT)
    world.open_house.missiles.append(
        Missile(kind=MissileKind.CROCKERY, x=ghost.x, y=ghost.y, controller=flight)
    )
    ghost.unrest = max(0, ghost.unrest - _THROW_VENTS)
