"""Draws the devices that lie or stand on the floor, each in the state that it is in."""

import math
from collections.abc import Sequence

from triplebill.engine.draw.commands import INK
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.widgets import GOLD, RED, bar, eased
from triplebill.engine.sim.clock import TICKS_PER_SECOND
from triplebill.engine.sim.dispatch import dispatch, handler
from triplebill.engine.sim.events import Event
from triplebill.engine.space.geometry import ahead, clamp
from triplebill.engine.space.grid import TILE, Cell, cell_at, centre
from triplebill.engine.space.rect import Rect
from triplebill.games.post_office.content.devices import (
    BELT_SPEED,
    BREAKER_RECHARGES,
    DEVICES,
    STACK_TEETERS,
    TARGETS,
    Device,
)
from triplebill.games.post_office.content.placed import PlacedDevice
from triplebill.games.post_office.rules.events import DeviceSpent, DeviceStruck, Restocked
from triplebill.games.post_office.rules.mechanics.timers import fall_of
from triplebill.games.post_office.rules.mechanics.underfoot import belt_angle
from triplebill.games.post_office.rules.state import Cart, DeviceState, Floor, World
from triplebill.games.post_office.view.animation import FLASH, LAST_PICTURE
from triplebill.games.post_office.view.building import runs_across, variety
from triplebill.games.post_office.view.camera import Camera
from triplebill.games.post_office.view.looks import SHADOW_ALPHA, SHADOW_OFFSET
from triplebill.games.post_office.view.tells import draw_dial

_SHUTTER_OPENS, _SHUTTER_SLAMS = 0.06, 0.2
"""Shares of the way, each tick."""
_JOLT = 10
"""Ticks that a device takes to settle after a blow, to turn, or to land."""
_RATTLE = 3
_LEAN = 12
_FALLEN_LENGTH = 80
"""Of the picture of a stack, which is stretched to the room that it had."""
_RECHARGE_DIAL = 25
_HEALTH_BAR = Rect(-16, -29, 32, 5)
_CART_WOBBLE = 4
_CORNER_PULL, _CORNER_SCALE = 6, 0.8


class Devices:
    def __init__(self, world: World, camera: Camera) -> None:
        self._camera = camera
        self._tiles_shown = range(0), range(0)
        self._belts: list[PlacedDevice] = []
        self._lasers: list[PlacedDevice] = []
        self._plates: list[Cell] = []
        self._puddles: list[Cell] = []
        self._standing: list[DeviceState] = []
        self._shutters: dict[Cell, float] = {}
        """How far open each one on the screen is."""
        self._jolts: dict[Cell, int] = {}
        """Ticks since each that is still settling was struck."""
        self._cull(world)

    def update(self, world: World, events: Sequence[Event]) -> None:
        self._cull(world)
        self._jolts = {cell: since + 1 for cell, since in self._jolts.items() if since < _JOLT}
        self._shutters = {
            each.cell: clamp(
                self._shutters.get(each.cell, each.spent)
                + (_SHUTTER_OPENS if each.spent else -_SHUTTER_SLAMS),
                0,
                1,
            )
            for each in self._standing
            if each.kind is Device.SHUTTER
        }
        dispatch(self, events, world)

    def draw_underfoot(self, frame: Frame, world: World, time: float) -> None:
        floor = world.floor
        for device in self._standing:
            if device.spent and device.kind is not Device.SHUTTER:
                self._draw_spent(frame, world, device)
        _draw_puddles(frame, "water", self._puddles)
        _draw_puddles(
            frame, "soup", sorted(cell for cell in floor.spills if self._camera.shows(*centre(cell)))
        )
        rolled = time * TICKS_PER_SECOND * BELT_SPEED / TILE
        for belt in self._belts:
            frame.sprite("belt", belt.x, belt.y, angle=belt_angle(floor, belt) + 90, phase=rolled)
        for cell in self._plates:
            frame.sprite("press-plate", *centre(cell))

    def draw(self, frame: Frame, world: World, blend: float, time: float) -> None:
        for device in self._standing:
            if device.kind is Device.SHUTTER:
                phase = self._shutters.get(device.cell, device.spent) * LAST_PICTURE
                angle = 0 if _shutter_runs_across(world, device.cell) else 90
                frame.sprite("shutter", device.x, device.y, angle=angle, phase=phase)
            elif not device.spent:
                self._draw_whole(frame, world.floor, device, time)
        for laser in self._lasers:
            sprite = "laser-off" if world.floor.is_flipped(laser.channel) else "laser-on"
            frame.sprite(sprite, laser.x, laser.y, angle=laser.rotation)
        for cart in self._camera.shown(world.floor.carts):
            _draw_cart(frame, cart, blend, time)

    @handler
    def _jolted(self, event: DeviceStruck | DeviceSpent | Restocked, _: World) -> None:
        self._jolts[cell_at(event.x, event.y)] = 0

    def _cull(self, world: World) -> None:
        """Picks out what is on the screen, whenever that has moved by a tile."""
        if (shown := self._camera.tiles_shown()) == self._tiles_shown or not world.plan.devices:
            return
        self._tiles_shown, survey, device_at = shown, world.survey, world.floor.device_at
        cells = [(column, row) for row in shown[1] for column in shown[0]]
        self._belts = [survey.belts[cell] for cell in cells if cell in survey.belts]
        self._lasers = self._camera.shown(world.plan.devices_of(Device.LASER), 2 * TILE)
        self._plates = [cell for cell in cells if cell in survey.presses]
        self._puddles = [cell for cell in cells if cell in survey.puddles]
        self._standing = [
            *{id(device_at[cell]): device_at[cell] for cell in cells if cell in device_at}.values()
        ]

    def _draw_spent(self, frame: Frame, world: World, device: DeviceState) -> None:
        if device.kind is Device.STACK:
            landed = eased(0.4 + self._jolts.get(device.cell, _JOLT) / FLASH)
            room = [cell for cell in fall_of(world, device, device.falls) if not world.plan.wall_at(*cell)]
            length = landed * (TILE * len(room) / 2 + _LEAN + TILE / 2)
            foot = ahead(device.x, device.y, device.falls, -_LEAN)
            frame.sprite("stack-fallen", *foot, angle=device.falls, stretch=length / _FALLEN_LENGTH)
        else:
            frame.sprite(
                f"{device.kind}-{'cut' if device.kind is Device.RED_TAPE else 'broken'}", device.x, device.y
            )

    def _draw_whole(self, frame: Frame, floor: Floor, device: DeviceState, time: float) -> None:
        kind, x, y, angle = device.kind, device.x, device.y, 0.0
        since = self._jolts.get(device.cell, _JOLT)
        if kind is Device.MIRROR:
            angle = device.rotation - 90 * (1 - eased(since / _JOLT))
        elif kind is Device.STACK:
            angle = device.rotation
            x, y = ahead(
                x, y, device.falls, _LEAN * (1 - device.timer / STACK_TEETERS) if device.timer else 0
            )
        if since < _JOLT or (device.timer and kind in (Device.URN, Device.STACK)):
            x += _RATTLE * math.sin(time * 70)
        sprite, rate = _sprite_of(floor, device)
        if kind is not Device.RED_TAPE:
            _draw_shadow(frame, sprite, x, y, angle)
        frame.sprite(sprite, x, y, angle=angle, phase=time * rate, fill=WHITE if since < FLASH else None)
        if kind is Device.BREAKER and device.timer:
            draw_dial(frame, x, y, _RECHARGE_DIAL, 1 - device.timer / BREAKER_RECHARGES, GOLD)
        elif kind in (Device.ALARM, *TARGETS) and device.health < DEVICES[kind].health:
            bar(frame, *_HEALTH_BAR.moved(x, y), device.health / DEVICES[kind].health, RED)


def _sprite_of(floor: Floor, device: DeviceState) -> tuple[str, float]:
    """With its cycles a second."""
    match device.kind:
        case Device.SWITCH:
            return "switch-off" if device.channel in floor.flipped else "switch-on", 0
        case Device.BREAKER:
            return "breaker-off" if device.timer else "breaker-on", 0
        case Device.ALARM:
            return "alarm-ringing" if device.rung and floor.alarm else "alarm-idle", 6
        case Device.TELEPHONE:
            return "telephone-ringing" if device.timer else "telephone-idle", 7
        case Device.STACK | Device.MIRROR:
            return device.kind, 0
        case kind:
            return f"{kind}-whole", 1


def _shutter_runs_across(world: World, cell: Cell) -> bool:
    """In the middle of a wide gap it has other shutters beside it, and no walls."""
    (column, row), device_at = cell, world.floor.device_at
    across, down = (
        any(other in device_at and device_at[other].kind is Device.SHUTTER for other in pair)
        for pair in (((column - 1, row), (column + 1, row)), ((column, row - 1), (column, row + 1)))
    )
    return across if across != down else runs_across(world.plan, cell)


def _draw_shadow(frame: Frame, sprite: str, x: float, y: float, angle: float) -> None:
    frame.sprite(
        sprite, x + SHADOW_OFFSET[0], y + SHADOW_OFFSET[1], angle=angle, fill=INK, alpha=SHADOW_ALPHA
    )


def _draw_puddles(frame: Frame, liquid: str, cells: Sequence[Cell]) -> None:
    """A tile at a corner is drawn in a little, so that a spill is round and not square."""
    wet, blobs = set(cells), []
    for column, row in cells:
        across = ((column + 1, row) in wet) - ((column - 1, row) in wet)
        down = ((column, row + 1) in wet) - ((column, row - 1) in wet)
        (x, y), pull = centre((column, row)), _CORNER_PULL * abs(across * down)
        blobs.append((x + across * pull, y + down * pull, variety(column, row), _CORNER_SCALE if pull else 1))
    for coat in ("rim", "pool"):
        for x, y, phase, scale in blobs:
            frame.sprite(f"puddle-{liquid}-{coat}", x, y, phase=phase, scale=scale)


def _draw_cart(frame: Frame, cart: Cart, blend: float, time: float) -> None:
    x, y = ahead(cart.x, cart.y, cart.angle, cart.speed * (blend - 1))
    angle = cart.angle % 180 + 90 + (_CART_WOBBLE * math.sin(time * 30) if cart.speed > 1 else 0)
    _draw_shadow(frame, "mail-cart", x, y, angle)
    frame.sprite("mail-cart", x, y, angle=angle)
