"""Ghosts are blind, and hunt by ear. Each kind does something else about what it hears."""

import math

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import bearing
from triplebill.engine.space.grid import tiles
from triplebill.games.before_the_sun.rules.controllers import Flying, Haunting, Striking
from triplebill.games.before_the_sun.rules.entities import Entity, Foe
from triplebill.games.before_the_sun.rules.events import WoundUp
from triplebill.games.before_the_sun.rules.fighting import grid_for
from triplebill.games.before_the_sun.rules.hearing import make_noise
from triplebill.games.before_the_sun.rules.sight import out_of_reach
from triplebill.games.before_the_sun.rules.temper import ROUSED, TEMPERS, rush_of
from triplebill.games.before_the_sun.rules.walking import walk_to
from triplebill.games.before_the_sun.rules.world import World

_CALMS = 16 / seconds(1)
"""The unrest that a ghost loses each tick."""
_WANDERS = tiles(2)
_BRUSHES = tiles(0.8)
_CROCKERY_FLIGHT = seconds(0.75)
_WAIL_CARRIES = tiles(140)


def haunt(world: World, ghost: Foe, haunting: Haunting) -> None:
    dan, temper = world.dan, TEMPERS[ghost.kind]
    ghost.unrest = max(0, ghost.unrest - _CALMS * (1.5 if "pk-flux" in dan.kit else 1))
    gap = math.inf if out_of_reach(world) else ghost.distance_to(dan)
    if gap < _BRUSHES:
        ghost.unrest = max(ghost.unrest, ROUSED)
        haunting.x, haunting.y = dan.x, dan.y
    angry = ghost.unrest >= ROUSED
    if angry and not ghost.rest and (ghost.kind != "drifter" or gap < temper.reach * 0.9):
        ghost.facing = bearing(haunting.x - ghost.x, haunting.y - ghost.y)
        ghost.controller = Striking(temper.wind_up, then=haunting)
        world.emit(WoundUp(ghost.id, ghost.kind))
        return
    drift = temper.stroll if ghost.unrest else temper.stroll / 2
    speed = rush_of(ghost, world.level) if angry else drift
    if walk_to(grid_for(world, ghost), ghost, haunting.x, haunting.y, speed) and not ghost.unrest:
        _, x, y = ghost.home
        haunting.x, haunting.y = x + world.chance.within(_WANDERS), y + world.chance.within(_WANDERS / 2)
        ghost.way = []


def throw_crockery(world: World, ghost: Foe, at: Haunting) -> None:
    dx, dy = (at.x - ghost.x) / _CROCKERY_FLIGHT, (at.y - ghost.y) / _CROCKERY_FLIGHT
    flight = Flying(dx, dy, ticks=0, lasts=_CROCKERY_FLIGHT)
    crockery = Entity(kind="crockery", sprite="crockery", x=ghost.x, y=ghost.y, controller=flight)
    world.house.missiles.append(crockery)
    ghost.unrest -= ROUSED / 3


def wail(world: World, ghost: Foe) -> None:
    make_noise(world, ghost.room, ghost, ghost.kind, "wail", _WAIL_CARRIES)
    ghost.unrest, ghost.rest = 0, seconds(6)
