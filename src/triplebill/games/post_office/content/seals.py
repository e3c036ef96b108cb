"""The rooms that shut a player in with a wave."""

from typing import NamedTuple

from triplebill.engine.space.grid import FEET, Cell, Grid
from triplebill.engine.space.paths import distances
from triplebill.games.post_office.content.devices import Device
from triplebill.games.post_office.content.placed import PlacedWave
from triplebill.games.post_office.content.plan import Plan
from triplebill.games.post_office.content.tiles import WALLS

MOST_SEALS = 12
"""On one floor."""
LONGEST_ROOM = 40
"""Steps from the wave."""
_WELL_INSIDE = 3
"""Steps from the nearest shutter."""


class SealedRoom(NamedTuple):
    shutters: list[Cell]
    cells: dict[Cell, int]
    """All that its walls and shutters enclose, with the steps from the wave."""
    walkable: frozenset[Cell]
    """Where someone can walk to from the wave, while it is shut."""
    triggers: frozenset[Cell]
    """Where a player sets it off."""


def sealed_room(plan: Plan, wave: PlacedWave) -> SealedRoom:
    every_shutter = plan.devices_of(Device.SHUTTER)
    shutters = [each.cell for each in every_shutter if each.open and each.channel == wave.channel]
    stops = bytearray(WALLS[wall].stops if wall else 0 for wall in plan.walls)
    bare, furnished = Grid(plan.width, plan.height, stops), plan.new_grid()
    for shutter in every_shutter:
        bare.put(shutter.cell, FEET)
        furnished.put(shutter.cell, FEET)
    walkable = frozenset(distances(furnished, [wave.cell], 4 * LONGEST_ROOM))
    thresholds = distances(bare, shutters, _WELL_INSIDE - 1)
    triggers = walkable.difference(thresholds) | {wave.cell}
    return SealedRoom(shutters, distances(bare, [wave.cell], LONGEST_ROOM + 1), walkable, triggers)
