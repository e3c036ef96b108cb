"""Ghosts are blind, and hunt by ear. Each kind does something else about what it hears."""

import math

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import bearing
from triplebill.engine.space.grid import tiles
from triplebill.games.before_the_sun.content.foes import FOES, ROUSED
from triplebill.games.before_the_sun.content.minds import Giveaway
from triplebill.games.before_the_sun.content.power_ups import PowerUp
from triplebill.games.before_the_sun.rules.controllers import Haunting
from triplebill.games.before_the_sun.rules.cover import salt_at
from triplebill.games.before_the_sun.rules.entities import Foe
from triplebill.games.before_the_sun.rules.events import GhostReturned
from triplebill.games.before_the_sun.rules.movement import grid_for, move, rush_of, walk_to
from triplebill.games.before_the_sun.rules.sight import out_of_reach
from triplebill.games.before_the_sun.rules.state import World
from triplebill.games.before_the_sun.rules.stocking import new_foe
from triplebill.games.before_the_sun.rules.strikes import wind_up

_CALMS = 16 / seconds(1)
"""The unrest that a ghost loses each tick."""
_FLUX_CALMS = 1.5 * _CALMS
_GATHERS_ITSELF = seconds(1.5)
"""A ghost that has come back cannot attack for this long."""
_WANDERS = tiles(2)
_BRUSHES = tiles(0.8)
"""A ghost feels Dan at this distance, however quiet he is."""
_CLOSES_TO = 0.9
"""The share of its reach at which one that must close in attacks."""


def haunt(world: World, ghost: Foe, haunting: Haunting) -> None:
    dan, spec = world.dan, FOES[ghost.kind]
    if ghost.unrest:
        ghost.unrest = max(0, ghost.unrest - (_FLUX_CALMS if PowerUp.PK_FLUX in dan.power_ups else _CALMS))
    if ring := salt_at(world.house, ghost.room, ghost):
        move(grid_for(world, ghost), ghost, ring.bearing_to(ghost), spec.rush)
        haunting.x, haunting.y, ghost.path = ghost.x, ghost.y, []
        return
    gap = math.inf if out_of_reach(world) or salt_at(world.house, dan.room, dan) else ghost.distance_to(dan)
    if gap < _BRUSHES:
        ghost.unrest, ghost.giveaway = max(ghost.unrest, ROUSED), Giveaway.BUMP
        haunting.x, haunting.y = dan.x, dan.y
    angry = ghost.unrest >= ROUSED
    if angry and not ghost.cooldown and (spec.attacks_from_afar or gap < spec.reach * _CLOSES_TO):
        ghost.facing = bearing(haunting.x - ghost.x, haunting.y - ghost.y)
        wind_up(world, ghost, then=haunting)
        return
    drift = spec.stroll if ghost.unrest else spec.stroll / 2
    speed = rush_of(world, ghost.kind) if angry else drift
    if walk_to(world, ghost, haunting.x, haunting.y, speed) and not ghost.unrest:
        _, x, y = ghost.home
        haunting.x, haunting.y = x + world.rng.within(_WANDERS), y + world.rng.within(_WANDERS / 2)
        ghost.path = []


def bring_back(world: World) -> None:
    """A beaten ghost soon returns to its place, so force buys only a moment."""
    house = world.open_house
    for banished in house.banished:
        banished.ticks -= 1
        if not banished.ticks:
            spot = banished.spot
            ghost = new_foe(world, world.dan.room, spot, Haunting(spot.x, spot.y))
            ghost.cooldown = _GATHERS_ITSELF
            house.ghosts.append(ghost)
            world.emit(GhostReturned(ghost.id, ghost.x, ghost.y))
    house.banished = [each for each in house.banished if each.ticks]
