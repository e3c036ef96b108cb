"""A mirror turns a shot by a right angle, along the row or the column through its middle."""

from triplebill.engine.space.geometry import ahead
from triplebill.engine.space.grid import SHOTS, TILE, cell_at, tiles
from triplebill.games.post_office.rules.aiming import bent_toward_enemy
from triplebill.games.post_office.rules.events import Reflected
from triplebill.games.post_office.rules.state import DeviceState, Shot, World

_MOST_BANKS = 8
_REACH_GAINED = tiles(3)
_STEERS = 14
"""Degrees by which a player's shot bends toward an enemy as it leaves."""


def turned_by(rotation: float, angle: float) -> float:
    """Unturned, a mirror lies from south-west to north-east."""
    return ((90 if rotation % 180 else 270) - round(angle / 90) * 90) % 360


def bank(world: World, shot: Shot, mirror: DeviceState) -> bool:
    """False if it has nowhere to go."""
    angle = turned_by(mirror.rotation, shot.angle)
    x, y = ahead(mirror.x, mirror.y, angle, TILE / 2 + 1)
    if shot.banks == _MOST_BANKS or world.floor.grid.stops(*cell_at(x, y), SHOTS):
        return False
    shot.x, shot.y, shot.angle = x, y, angle
    shot.banks, shot.reach = shot.banks + 1, shot.reach + _REACH_GAINED
    if shot.attacker.seat is not None:
        shot.angle = bent_toward_enemy(world, shot, angle, _STEERS, shot.reach)
    world.emit(Reflected(mirror.x, mirror.y, shot.angle))
    return True
