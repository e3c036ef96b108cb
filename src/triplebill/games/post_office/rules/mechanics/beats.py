"""When presses stamp and lasers shine. It follows from the floor's clock and its switches alone."""

from triplebill.engine.space.grid import Cell
from triplebill.games.post_office.content.devices import LASER_BEAT, LASER_SHINES, PHASES, PRESS_BEAT
from triplebill.games.post_office.content.placed import PlacedDevice
from triplebill.games.post_office.rules.state import Floor, World

_TIME_TO_CROSS = 60
"""Ticks that a stroll through one tile takes, with some to spare."""


def ticks_to_stamp(floor: Floor, press: PlacedDevice) -> int | None:
    """0 as it lands. None while it is switched off."""
    return None if floor.is_flipped(press.channel) else -_into_beat(floor, press, PRESS_BEAT) % PRESS_BEAT


def ticks_to_shine(floor: Floor, laser: PlacedDevice) -> int | None:
    """0 for as long as it is shining. None while it is switched off."""
    if floor.is_flipped(laser.channel):
        return None
    into = _into_beat(floor, laser, LASER_BEAT)
    return 0 if into < LASER_SHINES else LASER_BEAT - into


def begins_to_shine(floor: Floor, laser: PlacedDevice) -> bool:
    return not (_into_beat(floor, laser, LASER_BEAT) or floor.is_flipped(laser.channel))


def ticks_to_harm(world: World, cell: Cell) -> int | None:
    """Until a press or a beam strikes that tile. None if none will."""
    survey, floor = world.survey, world.floor
    waits = [ticks_to_shine(floor, laser) for laser in survey.lasers_across.get(cell, ())]
    if press := survey.presses.get(cell):
        waits.append(ticks_to_stamp(floor, press))
    return min((wait for wait in waits if wait is not None), default=None) if waits else None


def too_late_to_cross(world: World, cell: Cell) -> bool:
    wait = ticks_to_harm(world, cell)
    return wait is not None and wait < _TIME_TO_CROSS


def _into_beat(floor: Floor, device: PlacedDevice, beat: int) -> int:
    return (floor.tally.ticks - device.phase * beat // PHASES) % beat
