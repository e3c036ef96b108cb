"""Light, dark, and who can see Dan."""

import math

from triplebill.engine.space.geometry import turn_between
from triplebill.engine.space.grid import SIGHT, tiles
from triplebill.games.before_the_sun.content.foes import FOES
from triplebill.games.before_the_sun.content.furniture import LIGHTS
from triplebill.games.before_the_sun.rules.controllers import DoorTransition, Hiding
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
        for light in world.room.lights
    )


def out_of_reach(world: World) -> bool:
    """Between rooms, or in a wardrobe that nobody saw him climb into."""
    controller = world.dan.controller
    return isinstance(controller, DoorTransition) or (
        isinstance(controller, Hiding) and not controller.watched
    )


def sees_dan(world: World, watcher: Foe) -> bool:
    dan, spec = world.dan, FOES[watcher.kind]
    if watcher.room != dan.room or out_of_reach(world):
        return False
    gap = watcher.distance_to(dan)
    return gap < _BUMPS_INTO or (
        gap < spec.sight * (1 if is_lit(world) else IN_THE_DARK)
        and abs(turn_between(watcher.facing, watcher.bearing_to(dan))) < spec.half_angle
        and world.room.grid.clear(watcher.x, watcher.y, dan.x, dan.y, SIGHT)
    )
