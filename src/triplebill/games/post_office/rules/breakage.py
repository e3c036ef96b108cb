"""What a blow does to a wall, an explosive or a device.

Nothing here hurts anyone: it only sets things going, so no blow is ever resolved inside another.
"""

from collections.abc import Callable, Iterable, Mapping

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import direction
from triplebill.engine.space.grid import TILE, Cell, centre
from triplebill.games.post_office.content.devices import STACK_TEETERS, TARGETS, URN_RATTLES, Device
from triplebill.games.post_office.content.modes import Stuck
from triplebill.games.post_office.content.tiles import WALLS, Wall
from triplebill.games.post_office.rules.blows import Blow, Force
from triplebill.games.post_office.rules.bosses.arena import use_up
from triplebill.games.post_office.rules.events import (
    Cracked,
    Crumbled,
    DeviceSpent,
    DeviceStruck,
    FuseLit,
    Shattered,
    Teetered,
)
from triplebill.games.post_office.rules.mechanics.channels import flip_switch, trip_breaker
from triplebill.games.post_office.rules.mechanics.telephones import set_ringing
from triplebill.games.post_office.rules.state import DeviceState, Fuse, World, cells_of

_FUSE = seconds(0.35)
_WALKED_INTO = Device.SWITCH, Device.BREAKER, Device.TELEPHONE


def strike(world: World, cell: Cell, blow: Blow) -> bool:
    """False if there is nothing in that cell that a blow does anything to."""
    floor = world.floor
    if wall := world.plan.wall_at(*cell):
        if WALLS[wall].shots_to_break and floor.grid.stops(*cell):
            return _break_wall(world, cell, wall, blow)
    elif (device := floor.device_at.get(cell)) and device.kind in STRUCK and not device.spent:
        STRUCK[device.kind](world, device, blow)
        return True
    return _light_fuse(world, cell, blow)


def bump(world: World, cell: Cell, blow: Blow) -> None:
    """A player has walked into whatever is there."""
    if (device := world.floor.device_at.get(cell)) and device.kind in _WALKED_INTO:
        STRUCK[device.kind](world, device, blow)


def cut_tape(world: World, cells: Iterable[Cell], angle: float) -> bool:
    """It frees whoever was tangled there. False if there is none."""
    devices = (world.floor.device_at.get(cell) for cell in cells)
    tapes = [each for each in devices if each and each.kind is Device.RED_TAPE and not each.spent]
    for tape in tapes:
        spend(world, tape, angle)
        for body in world.bodies_near(tape, TILE / 2):
            if body.stuck is Stuck.TANGLED:
                body.stuck = None
    return bool(tapes)


def spend(world: World, device: DeviceState, angle: float) -> None:
    """What is left of it is in nobody's way."""
    device.spent = True
    for cell in cells_of(device):
        world.floor.grid.put(cell, 0)
    world.emit(DeviceSpent(device.x, device.y, device.kind, angle))
    if device.kind not in (Device.ALARM, *TARGETS):
        use_up(world, device)


def _break_wall(world: World, cell: Cell, wall: Wall, blow: Blow) -> bool:
    """The army's stray shots smash glass, but give away no secrets."""
    floor = world.floor
    if wall is Wall.THIN and blow.force is Force.SHOT:
        if not blow.by_player:
            return False
        floor.cracks.append(cell)
        if floor.cracks.count(cell) < WALLS[wall].shots_to_break:
            world.emit(Cracked(*centre(cell), blow.angle))
            return True
    floor.cracks = [other for other in floor.cracks if other != cell]
    floor.grid.put(cell, 0)
    world.emit((Crumbled if wall is Wall.THIN else Shattered)(*centre(cell), blow.angle))
    return True


def _light_fuse(world: World, cell: Cell, blow: Blow) -> bool:
    x, y = centre(cell)
    explosive = next((each for each in world.floor.explosives if each.x == x and each.y == y), None)
    if explosive and not explosive.fuse:
        explosive.fuse = Fuse(_FUSE, blow.attacker)
        world.emit(FuseLit(x, y))
    return explosive is not None


def _dent(world: World, device: DeviceState, blow: Blow) -> None:
    if blow.by_player:
        device.health = max(0, device.health - blow.damage)
    if device.health:
        world.emit(DeviceStruck(device.x, device.y, device.kind, blow.angle))
    else:
        spend(world, device, blow.angle)


def _rattle_urn(world: World, urn: DeviceState, blow: Blow) -> None:
    if not urn.timer:
        urn.timer, urn.set_off_by = URN_RATTLES, blow.attacker
        world.emit(DeviceStruck(urn.x, urn.y, urn.kind, blow.angle))


def _rock_stack(world: World, stack: DeviceState, blow: Blow) -> None:
    """It can only fall forward or backward, and goes whichever way is away from the blow."""
    if stack.timer:
        return
    stack.health = max(0, stack.health - blow.damage)
    if stack.health:
        world.emit(DeviceStruck(stack.x, stack.y, stack.kind, blow.angle))
        return
    across, down = direction(blow.angle)
    stack.falls = (0 if across > 0 else 180) if stack.rotation % 180 else (90 if down > 0 else 270)
    stack.timer, stack.set_off_by = STACK_TEETERS, blow.attacker
    world.emit(Teetered(stack.x, stack.y, stack.falls))


def _turn_mirror(world: World, mirror: DeviceState, blow: Blow) -> None:
    if blow.force is Force.HAMMER:
        mirror.rotation = (mirror.rotation + 90) % 180
        world.emit(DeviceStruck(mirror.x, mirror.y, mirror.kind, blow.angle))


STRUCK: Mapping[Device, Callable[[World, DeviceState, Blow], None]] = {
    Device.SWITCH: flip_switch,
    Device.ALARM: _dent,
    **dict.fromkeys(TARGETS, _dent),
    Device.TELEPHONE: set_ringing,
    Device.URN: _rattle_urn,
    Device.STACK: _rock_stack,
    Device.BREAKER: trip_breaker,
    Device.MIRROR: _turn_mirror,
}
