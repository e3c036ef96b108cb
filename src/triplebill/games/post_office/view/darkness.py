"""Light and its lack: a blackout, with the army's torches, and the red wash of an alarm."""

import math

from triplebill.engine.draw.commands import Glow
from triplebill.engine.draw.frame import Frame
from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import ahead, mix
from triplebill.engine.space.grid import SIGHT
from triplebill.games.post_office.content.devices import BLACKOUT_LASTS, DARK_SIGHT, Device
from triplebill.games.post_office.content.modes import EnemyMode
from triplebill.games.post_office.rules.state import Boss, Enemy, Floor, World
from triplebill.games.post_office.view.actors import is_lurking
from triplebill.games.post_office.view.camera import SCENE, Camera

_NIGHT = 0x2C, 0x2E, 0x54
_FALLS_IN, _LIFTS_IN = seconds(0.15), seconds(0.7)
_AROUND_A_PLAYER, _MUZZLE_FLASH, _EYES = 190, 300, 0xC8C8E0
_FLASH_COLOUR, _STANDBY, _AROUND_A_BREAKER = 0xFFE0A0, 0x4070A0, 70
_TORCH, _TORCH_SPREAD, _TORCH_RAYS = 0xFFF0B8, 24, 2
_MOST_TORCHES = 20
_ALARM, _ALARM_BANDS, _ALARM_BAND = 0xE23B48, 3, 9
_ALARM_FADES = seconds(1)


def darkness(floor: Floor) -> float:
    """From 0, with the lights on, to 1."""
    return min(1, (BLACKOUT_LASTS + 1 - floor.blackout) / _FALLS_IN, floor.blackout / _LIFTS_IN)


def draw_blackout(frame: Frame, world: World, camera: Camera) -> None:
    """Darkens all that is drawn so far. A torch reaches as far as its owner can see."""
    floor, dark = world.floor, darkness(world.floor)
    awake = [
        each
        for each in camera.nearest(floor.hostiles, _MOST_TORCHES)
        if not is_lurking(each) and each.mode is not EnemyMode.SWITCHED_OFF
    ]
    lights = [
        Glow(each.x, each.y, *((_MUZZLE_FLASH, _FLASH_COLOUR) if each.flash else (_AROUND_A_PLAYER, _EYES)))
        for each in world.players
    ]
    lights += [
        Glow(*ahead(each.x, each.y, each.angle, DARK_SIGHT / 4), DARK_SIGHT, _TORCH, 0.8) for each in awake
    ]
    lights += [
        Glow(each.x, each.y, _AROUND_A_BREAKER, _STANDBY)
        for each in camera.nearest(world.plan.devices_of(Device.BREAKER), _MOST_TORCHES)
    ]
    red, green, blue = (round(mix(0xFF, level, dark)) for level in _NIGHT)
    frame.lighting(red << 16 | green << 8 | blue, lights)
    for enemy in awake:
        _draw_torch(frame, floor, enemy, dark)


def draw_alarm(frame: Frame, floor: Floor, time: float) -> None:
    """Round the edge of the scene, and slow enough not to flash."""
    strength = min(1, floor.alarm / _ALARM_FADES) * (0.6 + 0.4 * math.sin(time * 7))
    for band in range(_ALARM_BANDS):
        area, alpha = SCENE.grown(-band * _ALARM_BAND), strength * 0.9 / (band + 1)
        for y in (area.y, area.bottom - _ALARM_BAND):
            frame.box(area.x, y, area.width, _ALARM_BAND, _ALARM, alpha=alpha)
        for x in (area.x, area.right - _ALARM_BAND):
            frame.box(
                x, area.y + _ALARM_BAND, _ALARM_BAND, area.height - 2 * _ALARM_BAND, _ALARM, alpha=alpha
            )


def _draw_torch(frame: Frame, floor: Floor, enemy: Enemy | Boss, dark: float) -> None:
    rim = []
    for ray in range(-_TORCH_RAYS, _TORCH_RAYS + 1):
        angle = enemy.angle + _TORCH_SPREAD * ray / _TORCH_RAYS
        wall = floor.grid.cast(enemy.x, enemy.y, *ahead(0, 0, angle, DARK_SIGHT), SIGHT)
        rim.append(ahead(enemy.x, enemy.y, angle, DARK_SIGHT * (wall[0] if wall else 1)))
    frame.polygon([ahead(enemy.x, enemy.y, enemy.angle, enemy.spec.radius), *rim], _TORCH, alpha=0.25 * dark)
