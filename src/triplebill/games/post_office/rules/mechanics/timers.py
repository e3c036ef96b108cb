"""Devices that have been set going: an urn bursts, a stack lands, a telephone rings, a shutter drops."""

from collections.abc import Callable, Mapping

from triplebill.engine.space.geometry import direction
from triplebill.engine.space.grid import SIGHT, TILE, Cell, block, centre, tiles
from triplebill.games.post_office.content.devices import DEVICES, STACK_FALLS, URN_RADIUS, Device
from triplebill.games.post_office.content.modes import Stuck
from triplebill.games.post_office.rules.blows import Blow, Force
from triplebill.games.post_office.rules.breakage import spend, strike
from triplebill.games.post_office.rules.damage import hurt
from triplebill.games.post_office.rules.explosions import blast
from triplebill.games.post_office.rules.footing import get_stuck
from triplebill.games.post_office.rules.hearing import make_noise
from triplebill.games.post_office.rules.mechanics.channels import close_shutter
from triplebill.games.post_office.rules.mechanics.telephones import ring
from triplebill.games.post_office.rules.state import DeviceState, World, cells_of, middle_of

_SCALD_KNOCKBACK = 5
_CRASH_NOISE = tiles(8)
_MOST_AT_ONCE = 4
"""That finish in one tick. Any others wait their turn."""


def run_timers(world: World) -> None:
    finished = 0
    for device in [each for each in world.floor.devices if each.timer]:
        if device.timer > 1 or device.kind not in _WHEN_DONE:
            device.timer -= 1
            if device.kind is Device.TELEPHONE:
                ring(world, device)
        elif device.kind is Device.SHUTTER or (finished := finished + 1) <= _MOST_AT_ONCE:
            device.timer = 0
            _WHEN_DONE[device.kind](world, device)


def fall_of(world: World, stack: DeviceState, angle: float, rows: int = STACK_FALLS) -> list[Cell]:
    """The tiles that a stack would land on, as far as the first thing in each file that is too tall."""
    (dx, dy), cells = map(round, direction(angle)), []
    for column, row in cells_of(stack):
        for step in range(1, rows + 1):
            cells.append((column + dx * step, row + dy * step))
            if world.floor.grid.stops(*cells[-1], SIGHT):
                break
    return cells


def _burst(world: World, urn: DeviceState) -> None:
    floor, (column, row) = world.floor, urn.cell
    spend(world, urn, 0)
    floor.spills |= {
        cell
        for cell in block(column - 1, row - 1, 3, 3)
        if not floor.grid.stops(*cell) and floor.grid.clear(urn.x, urn.y, *centre(cell), SIGHT)
    }
    soup = Blow(urn.set_off_by, Device.URN, DEVICES[Device.URN].damage, 0, _SCALD_KNOCKBACK, Force.OTHER)
    blast(world, urn, URN_RADIUS, soup)
    make_noise(world, urn, _CRASH_NOISE)


def _land(world: World, stack: DeviceState) -> None:
    """Its top just reaches whatever stands in the row beyond those that it covers."""
    blow = Blow(stack.set_off_by, Device.STACK, DEVICES[Device.STACK].damage, stack.falls, 0, Force.OTHER)
    covered, touched = (fall_of(world, stack, stack.falls, rows) for rows in (STACK_FALLS, STACK_FALLS + 1))
    spend(world, stack, stack.falls)
    for cell in covered:
        for body in world.bodies_near(middle_of(cell), TILE / 2):
            if body.cell == cell and hurt(world, body, blow):
                get_stuck(world, body, Stuck.FALLEN)
    for cell in touched:
        if world.floor.grid.stops(*cell):
            strike(world, cell, blow)
    make_noise(world, stack, _CRASH_NOISE)


_WHEN_DONE: Mapping[Device, Callable[[World, DeviceState], None]] = {
    Device.URN: _burst,
    Device.STACK: _land,
    Device.SHUTTER: close_shutter,
}
