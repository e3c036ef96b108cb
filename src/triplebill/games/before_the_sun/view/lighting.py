"""The dark, and the pools of light in it."""

import math
from typing import NamedTuple

from triplebill.engine.draw.commands import LIGHT_SCALE, Glow
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import blended
from triplebill.games.before_the_sun.content.doorways import SIDES
from triplebill.games.before_the_sun.content.foes import FOES
from triplebill.games.before_the_sun.content.furniture import LIGHTS
from triplebill.games.before_the_sun.content.gaits import Gait
from triplebill.games.before_the_sun.content.power_ups import PowerUp
from triplebill.games.before_the_sun.rules.entities import Door, Entity
from triplebill.games.before_the_sun.rules.state import World
from triplebill.games.before_the_sun.view.decor import DECORS
from triplebill.games.before_the_sun.view.outside import dawn_of

_GOGGLES, _FIRST_LIGHT = 0xB4D2DC, 0xA890B0


class _Halo(NamedTuple):
    height: float
    radius: float
    colour: int


_CANDLE = _Halo(height=30, radius=150, colour=0xE0B070)
_ROUND_AN_ANIMAL = _Halo(height=25, radius=120, colour=0x908878)
_ROUND_AN_EXIT = _Halo(height=30, radius=110, colour=0x70C090)
_ROUND_A_CONTAINER = _Halo(height=25, radius=100, colour=0x605848)
_ROUND_DAN = _Halo(height=30, radius=170, colour=0x808078)
_POOL_LIFT, _POOL_SPREAD = 10, 2.1
"""A glow fades toward its rim, so it is drawn wider than the pool that Dan is seen in."""
_DOORWAY_RADIUS, _DOORWAY_GROWS = 90, 200
_DOORWAY_DARK, _DOORWAY_LIT = 0x505060, 0xFFC060
_CANDLE_SHOWS_WITHIN = 420
_NEARNESS_STEPS = 10
"""Soft lights move and grow in steps, since a host lights again only what has changed."""


def darken(frame: Frame, world: World, lights: list[Glow]) -> None:
    if not world.daylight:
        goggled = PowerUp.GOGGLES in world.dan.power_ups
        frame.lighting(
            _GOGGLES if goggled else blended(DECORS[world.level].dark, _FIRST_LIGHT, dawn_of(world)), lights
        )


def lights_of(world: World, index: int, dx: float = 0, dy: float = 0) -> list[Glow]:
    """Those of a room that is drawn (dx, dy) out of place."""
    room = world.house.rooms[index]

    def halo(entity: Entity, row: _Halo) -> Glow:
        x, y = entity.x, entity.y - row.height
        return Glow(x - x % LIGHT_SCALE + dx, y - y % LIGHT_SCALE + dy, row.radius, row.colour)

    lights = []
    for light in room.burning:
        spec = LIGHTS[light.kind]
        y = light.y + spec.falls_below - _POOL_LIFT
        lights.append(Glow(light.x + dx, y + dy, spec.radius * _POOL_SPREAD, spec.colour))
    here = (each for each in world.house.roamers if each.room == index and each.health)
    lights += [halo(each, _ROUND_AN_ANIMAL if FOES[each.kind].is_animal else _CANDLE) for each in here]
    lights += [halo(each, _ROUND_A_CONTAINER) for each in room.clues]
    lights += [halo(each, _ROUND_AN_EXIT) for each in room.exits]
    lights += [halo(each, _ROUND_A_CONTAINER) for each in room.containers if each.item]
    if world.dan.room == index:
        lights.append(halo(world.dan, _ROUND_DAN))
    for door in room.doors:
        nearness = _nearness_beyond(world, door)
        radius, colour = (
            _DOORWAY_RADIUS + _DOORWAY_GROWS * nearness,
            _DOORWAY_LIT if nearness else _DOORWAY_DARK,
        )
        lights.append(Glow(door.x + dx, door.y + dy, radius, colour))
    return lights


def _nearness_beyond(world: World, door: Door) -> float:
    """A roamer who is walking near in the next room shows as a glow in the doorway. From 0 to 1."""
    x, y = SIDES[door.side].far_landing
    gaps = [
        abs(each.x - x) + abs(each.y - y)
        for each in world.house.roamers
        if each.room == door.leads_to and each.gait is not Gait.STILL
    ]
    nearness = max(0, 1 - min(gaps) / _CANDLE_SHOWS_WITHIN) if gaps else 0
    return math.ceil(nearness * _NEARNESS_STEPS) / _NEARNESS_STEPS
