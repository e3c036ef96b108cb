"""Draws how the scenery hurts, and its warnings: presses, lasers, urns, stacks, carts and searchlights."""

import math

from triplebill.engine.draw.commands import INK
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.space.geometry import Point, ahead
from triplebill.engine.space.grid import TILE, centre
from triplebill.engine.space.rect import Rect
from triplebill.games.post_office.content.devices import (
    LASER_WARNS,
    PRESS_BEAT,
    PRESS_WARNS,
    SEARCHLIGHT_LOCKS_IN,
    SEARCHLIGHT_RADIUS,
    STACK_TEETERS,
    URN_RADIUS,
    URN_RATTLES,
    Device,
)
from triplebill.games.post_office.content.placed import PlacedDevice
from triplebill.games.post_office.content.props import PROPS
from triplebill.games.post_office.rules.mechanics.beats import ticks_to_shine, ticks_to_stamp
from triplebill.games.post_office.rules.mechanics.carts import HARMLESS_BELOW
from triplebill.games.post_office.rules.mechanics.timers import fall_of
from triplebill.games.post_office.rules.state import Searchlight, World
from triplebill.games.post_office.view.camera import Camera
from triplebill.games.post_office.view.dangers import draw_beam
from triplebill.games.post_office.view.looks import DANGER
from triplebill.games.post_office.view.tells import draw_blast_circle

_PRESS_FALLS_FOR, _PRESS_STAYS_FOR, _PRESS_RISES_FOR = 8, 8, 10
"""Ticks."""
_PRESS_HEIGHT = 26
_BEAM_WIDTH, _BEAM_GLOW = 12, 34
_MOST_LASERS, _MOST_SET_OFF = 120, 16
_CART_CHEVRONS = 34, 54
_LAMP = 0xFFF6C8
_HELICOPTER_AT = 150, -110
_HELICOPTER_ALPHA = 0.16
_ROTOR_STEP = 30


def draw_hazard_warnings(frame: Frame, world: World, camera: Camera) -> None:
    """On the floor, under everyone's feet."""
    floor = world.floor
    for explosive in camera.nearest([each for each in floor.explosives if each.fuse], _MOST_SET_OFF):
        frame.circle(explosive.x, explosive.y, PROPS[explosive.kind].blast, DANGER, alpha=0.25)
    going = [each for each in floor.devices if each.timer and each.kind in (Device.URN, Device.STACK)]
    for device in camera.nearest(going, _MOST_SET_OFF):
        if device.kind is Device.URN:
            draw_blast_circle(frame, device, URN_RADIUS, 1 - device.timer / URN_RATTLES)
        else:
            for cell in fall_of(world, device, device.falls):
                alpha = 0.6 - 0.3 * device.timer / STACK_TEETERS
                frame.box(*Rect.around(*centre(cell), TILE, TILE), DANGER, alpha=alpha)
                frame.sprite("chevron", *centre(cell), angle=device.falls, scale=0.75)
    for cart in camera.nearest([each for each in floor.carts if each.speed >= HARMLESS_BELOW], _MOST_SET_OFF):
        for along in _CART_CHEVRONS if cart.pushed_by.seat is None else ():
            frame.sprite("chevron", *ahead(cart.x, cart.y, cart.angle, along), angle=cart.angle, scale=0.75)
    for press in camera.shown(world.plan.devices_of(Device.PRESS)):
        wait = ticks_to_stamp(floor, press)
        if wait is not None and wait <= PRESS_WARNS:
            side = TILE * (1 - 0.8 * wait / PRESS_WARNS)
            frame.box(*Rect.around(press.x, press.y, side, side), DANGER, alpha=0.6)
            frame.box(*Rect.around(press.x, press.y, TILE, TILE), DANGER, edge=4)
    for light in camera.shown(floor.searchlights, SEARCHLIGHT_RADIUS):
        _draw_searchlight(frame, light)


def draw_hazards(frame: Frame, world: World, camera: Camera, time: float) -> None:
    """Over everyone's heads."""
    for press in camera.shown(world.plan.devices_of(Device.PRESS)):
        _draw_press(frame, press, ticks_to_stamp(world.floor, press))
    lasers = [each for each in world.plan.devices_of(Device.LASER) if _beam_shows(world, camera, each)]
    for laser in camera.nearest(lasers, _MOST_LASERS, margin=math.inf):
        _draw_laser(frame, world, laser, time)
    for light in camera.shown(world.floor.searchlights, 2 * _HELICOPTER_AT[0])[:1]:
        x, y = light.x + _HELICOPTER_AT[0], light.y + _HELICOPTER_AT[1]
        frame.sprite("helicopter", x, y, angle=144, alpha=_HELICOPTER_ALPHA)
        for blade in (0, 90):
            angle = (time * 800 + blade) // _ROTOR_STEP * _ROTOR_STEP % 180
            frame.sprite("rotor-blades", x, y, angle=angle, alpha=_HELICOPTER_ALPHA / 2)


def _draw_press(frame: Frame, press: PlacedDevice, wait: int | None) -> None:
    """Between stamps it is up out of sight, so that it hides nobody."""
    if wait is None:
        return
    since = -wait % PRESS_BEAT
    height = min(wait / _PRESS_FALLS_FOR, max(0, since - _PRESS_STAYS_FOR) / _PRESS_RISES_FOR)
    if height < 1:
        frame.sprite(
            "press-head", press.x, press.y - _PRESS_HEIGHT * height, scale=1 + height / 4, alpha=1 - height**2
        )


def _beam_ends(world: World, laser: PlacedDevice) -> tuple[Point, Point]:
    length = TILE * (len(world.survey.beams[laser.cell]) + 0.5)
    return ahead(laser.x, laser.y, laser.facing, TILE / 2), ahead(laser.x, laser.y, laser.facing, length)


def _beam_shows(world: World, camera: Camera, laser: PlacedDevice) -> bool:
    cells = world.survey.beams[laser.cell]
    return camera.shows(laser.x, laser.y, len(cells) * TILE + TILE)


def _draw_laser(frame: Frame, world: World, laser: PlacedDevice, time: float) -> None:
    """While it waits, a faint line shows where it will shine."""
    wait, ends = ticks_to_shine(world.floor, laser), _beam_ends(world, laser)
    if wait == 0:
        draw_beam(frame, *ends, _BEAM_WIDTH + 2 * math.sin(time * 40))
        frame.glow(*ends[1], _BEAM_GLOW, DANGER)
    elif wait is not None and wait <= LASER_WARNS:
        frame.line(ends, DANGER, 5 - 2 * wait // LASER_WARNS, alpha=0.9)
    elif wait is not None:
        frame.line(ends, DANGER, 2, alpha=0.3)
    if wait is not None and wait <= LASER_WARNS:
        frame.glow(*ends[0], _BEAM_GLOW * (1 - 0.7 * wait / LASER_WARNS), DANGER)


def _draw_searchlight(frame: Frame, light: Searchlight) -> None:
    x, y, radius = light.x, light.y, SEARCHLIGHT_RADIUS
    if light.resting:
        frame.circle(x, y, radius, _LAMP, alpha=0.2)
        return
    frame.circle(x, y, radius, _LAMP, alpha=0.5)
    if light.strafing or light.held:
        draw_blast_circle(frame, light, radius, 1 if light.strafing else light.held / SEARCHLIGHT_LOCKS_IN)
        frame.sprite("reticle", x, y, scale=1.5)
    else:
        frame.circle(x, y, radius + 2, INK, alpha=0.4, edge=2)
        frame.circle(x, y, radius, WHITE, edge=4)
        frame.sprite("searchlight", x, y)
