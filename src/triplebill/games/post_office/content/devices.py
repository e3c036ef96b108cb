"""The things on a floor that do something. What each does is in `rules.mechanics`."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.grid import EVERYTHING, FEET, SHOTS, tiles
from triplebill.games.post_office.content.props import Shape


class Device(StrEnum):
    """The value is its `kind` in a level file, or else its class, and its sprite's name."""

    SWITCH = "switch"
    SHUTTER = "shutter"
    ALARM = "alarm"
    # What a job may ask to have wrecked.
    SHREDDER = "shredder"
    TILL = "till"
    HARD_DRIVE = "hard-drive"
    # The floors' mechanics, from the lobby up.
    MAIL_CART = "mail-cart"
    BELT = "belt"
    PRESS = "press"
    TELEPHONE = "telephone"
    URN = "urn"
    PUDDLE = "puddle"
    STACK = "stack"
    BREAKER = "breaker"
    RED_TAPE = "red-tape"
    LASER = "laser"
    MIRROR = "mirror"
    SEARCHLIGHT = "searchlight"


@dataclass(frozen=True, kw_only=True)
class DeviceSpec(Shape):
    health: int = 0
    """The damage that wrecks or topples it. With 0, it cannot be worn down."""
    damage: int = 0
    """To whoever it catches."""


_WAIST_HIGH = FEET | SHOTS
_TARGET = DeviceSpec(stops=_WAIST_HIGH, health=100)
DEVICES: Mapping[Device, DeviceSpec] = {
    Device.SWITCH: DeviceSpec(stops=_WAIST_HIGH),
    Device.SHUTTER: DeviceSpec(stops=EVERYTHING),
    Device.ALARM: DeviceSpec(stops=_WAIST_HIGH, health=50),
    Device.SHREDDER: _TARGET,
    Device.TILL: _TARGET,
    Device.HARD_DRIVE: _TARGET,
    # A cart is nudged aside, so that it can never block the way.
    Device.MAIL_CART: DeviceSpec(stops=0, damage=140),
    Device.BELT: DeviceSpec(stops=0),
    Device.PRESS: DeviceSpec(stops=0, damage=160),
    Device.TELEPHONE: DeviceSpec(stops=_WAIST_HIGH),
    Device.URN: DeviceSpec(stops=_WAIST_HIGH, damage=100),
    Device.PUDDLE: DeviceSpec(stops=0),
    Device.STACK: DeviceSpec(stops=EVERYTHING, width=2, health=50, damage=200),
    Device.BREAKER: DeviceSpec(stops=_WAIST_HIGH),
    Device.RED_TAPE: DeviceSpec(stops=0),
    Device.LASER: DeviceSpec(stops=_WAIST_HIGH, damage=100),
    Device.MIRROR: DeviceSpec(stops=_WAIST_HIGH),
    Device.SEARCHLIGHT: DeviceSpec(stops=0, damage=60),
}
TARGETS = Device.SHREDDER, Device.TILL, Device.HARD_DRIVE
CONTROLS = Device.SWITCH, Device.BREAKER
"""These flip a channel."""
WIRED = Device.BELT, Device.PRESS, Device.LASER, Device.SHUTTER
"""These answer when theirs is flipped, as turrets do."""
PHASES = 4
"""A press's or a laser's `phase` sets it back by so many quarters of its beat."""

BELT_SPEED = 1.5
CART_RADIUS = 16
URN_RADIUS = tiles(2)
STACK_FALLS = 2
"""The rows that it lands on."""
LONGEST_BEAM = 20
"""Tiles."""
SEARCHLIGHT_RADIUS = tiles(1.5)
DARK_SIGHT = tiles(2.5)
"""How far an enemy sees in a blackout."""
# In ticks.
PRESS_BEAT, PRESS_WARNS = seconds(2.4), seconds(0.7)
LASER_BEAT, LASER_WARNS, LASER_SHINES = seconds(3), seconds(0.6), seconds(1.1)
URN_RATTLES = seconds(0.3)
STACK_TEETERS = seconds(0.45)
RINGS_FOR = seconds(5)
BLACKOUT_LASTS, BREAKER_RECHARGES = seconds(8), seconds(14)
SEARCHLIGHT_LOCKS_IN = seconds(1)
