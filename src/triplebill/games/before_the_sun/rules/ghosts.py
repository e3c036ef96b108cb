"""Ghosts are blind, and hunt by ear. Each kind does something else about what it hears."""

import math

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import bearing
from triplebill.engine.space.grid import tiles
from triplebill.games.before_the_sun.content.foes import FOES, ROUSED
from triplebill.games.before_the_sun.content.power_ups import PowerUp
from triplebill.games.before_the_sun.rules.controllers import Haunting
from triplebill.games.before_the_sun.rules.entities import Foe
from triplebill.games.before_the_sun.rules.movement import rush_of, walk_to
from triplebill.games.before_the_sun.rules.sight import out_of_reach
from triplebill.games.before_the_sun.rules.state import World
from triplebill.games.before_the_sun.rules.strikes import wind_up

_CALMS = 16 / seconds(1)
"""The unrest that a ghost loses each tick."""
_FLUX_CALMS = 1.5 * _CALMS
_WANDERS = tiles(2)
_BRUSHES = tiles(0.8)
"""A ghost feels Dan at this distance, however quiet he is."""
_CLOSES_TO = 0.9
"""The share of its reach at which one that must close in attacks."""


def haunt(world: World, ghost: Foe, haunting: Haunting) -> None:
    dan, spec = world.dan, FOES[ghost.kind]
    if ghost.unrest:
        ghost.unrest = max(0, ghost.unrest - (_FLUX_CALMS if PowerUp.PK_FLUX in dan.power_ups else _CALMS))
    gap = math.inf if out_of_reach(world) else ghost.distance_to(dan)
    if gap < _BRUSHES:
        ghost.unrest = max(ghost.unrest, ROUSED)
        haunting.x, haunting.y = dan.x, dan.y
    angry = ghost.unrest >= ROUSED
    if angry and not ghost.cooldown and (spec.attacks_from_afar or gap < spec.reach * _CLOSES_TO):
        ghost.facing = bearing(haunting.x - ghost.x, haunting.y - ghost.y)
        wind_up(world, ghost, then=haunting)
        return
    drift = spec.stroll if ghost.unrest else spec.stroll / 2
    speed = rush_of(ghost.kind, world.level) if angry else drift
    if walk_to(world, ghost, haunting.x, haunting.y, speed) and not ghost.unrest:
        _, x, y = ghost.home
        haunting.x, haunting.y = x + world.rng.within(_WANDERS), y + world.rng.within(_WANDERS / 2)
        ghost.path = []
