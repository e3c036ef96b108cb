"""Light, dark, and who can see Dan."""

import math

from triplebill.engine.space.geometry import turn_between
from triplebill.engine.space.grid import SIGHT, tiles
from triplebill.games.before_the_sun.content.doorways import DoorPhase
from triplebill.games.before_the_sun.content.foes import FOES
from triplebill.games.before_the_sun.content.furniture import LIGHTS
from triplebill.games.before_the_sun.content.minds import Giveaway, Purpose
from triplebill.games.before_the_sun.rules.controllers import DoorTransition, Going, Hiding
from triplebill.games.before_the_sun.rules.entities import Foe
from triplebill.games.before_the_sun.rules.state import World

IN_THE_DARK = 0.5
"""The share of their usual distance at which Dan is seen when he is not lit."""
_BUMPS_INTO = tiles(1.1)


def is_lit(world: World) -> bool:
    dan = world.dan
    return world.daylight or any(
        math.hypot(dan.x - light.x, dan.y - light.y - LIGHTS[light.kind].falls_below)
        < LIGHTS[light.kind].radius
        for light in world.room.burning
    )


def out_of_reach(world: World) -> bool:
    return isinstance(world.dan.controller, DoorTransition) or _out_of_sight(world)


def _out_of_sight(world: World) -> bool:
    """Out of doors, between rooms, or hiding where nobody knows that he is."""
    match world.dan.controller:
        case DoorTransition(phase=phase):
            return phase is DoorPhase.SCROLL
        case Hiding(watched=watched):
            return not watched
    return not world.indoors


def sees_dan(world: World, watcher: Foe) -> bool:
    dan, spec = world.dan, FOES[watcher.kind]
    if watcher.room != dan.room or not spec.sight or _out_of_sight(world):
        return False
    gap = watcher.distance_to(dan)
    return gap < _BUMPS_INTO or (
        gap < spec.sight * (1 if is_lit(world) else IN_THE_DARK)
        and abs(turn_between(watcher.facing, watcher.bearing_to(dan))) < spec.half_angle
        and world.room.grid.clear(watcher.x, watcher.y, dan.x, dan.y, SIGHT)
    )


def giveaway_to(world: World, watcher: Foe) -> Giveaway:
    """Why someone who sees Dan does."""
    if isinstance(watcher.controller, Going) and watcher.controller.purpose is Purpose.SCENT:
        return Giveaway.SCENT
    if watcher.distance_to(world.dan) < _BUMPS_INTO:
        return Giveaway.BUMP
    return Giveaway.LIGHT if is_lit(world) else Giveaway.CLOSE
