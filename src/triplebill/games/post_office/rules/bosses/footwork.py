"""Where a boss walks: near its post, and clear of presses, beams and tape if that leaves it a shot."""

import math
from collections.abc import Sequence

from triplebill.engine.space.grid import FEET, SIGHT, Cell, Grid, block, centre, tiles
from triplebill.engine.space.paths import distances, route
from triplebill.games.post_office.content.devices import Device
from triplebill.games.post_office.rules.mechanics.beats import ticks_to_harm
from triplebill.games.post_office.rules.state import Boss, Player, World

_RANGE = tiles(8)
_LEASH = 4
"""How many steps from its post it will go."""
_SPOTS_CONSIDERED = 14
_SEARCH = 150


def can_hit(world: World, player: Player, x: float, y: float) -> bool:
    """From that place."""
    return (
        not player.down
        and math.hypot(player.x - x, player.y - y) <= _RANGE
        and world.floor.grid.clear(x, y, player.x, player.y, SIGHT)
    )


def head_for_a_shot(world: World, boss: Boss, player: Player) -> bool:
    """False if there is no spot with one. A player who leaves it no safe spot lures it into danger."""
    for grid in (_with_hazards_closed(world, boss), world.floor.grid):
        if spots := [cell for cell in _spots(world, boss, grid) if can_hit(world, player, *centre(cell))]:
            boss.path = route(grid, boss.cell, world.rng.pick(spots[:_SPOTS_CONSIDERED]), _SEARCH)
            return True
    return False


def head_for_cover(world: World, boss: Boss, player: Player) -> None:
    grid = _with_hazards_closed(world, boss)
    hidden = (
        cell for cell in _spots(world, boss, grid) if not grid.clear(*centre(cell), player.x, player.y, SIGHT)
    )
    boss.path = route(grid, boss.cell, next(hidden, boss.post), _SEARCH)


def _spots(world: World, boss: Boss, grid: Grid) -> Sequence[Cell]:
    """Those that it can walk to on that grid, nearest first."""
    leashed = distances(world.floor.grid, [boss.post], _LEASH)
    within_reach = distances(grid, [boss.cell], 3 * _LEASH)
    cells = [cell for cell in leashed if cell in within_reach and not grid.stops(*cell)]
    return sorted(cells, key=lambda cell: math.dist(centre(cell), (boss.x, boss.y)))


def _with_hazards_closed(world: World, boss: Boss) -> Grid:
    floor, (column, row), span = world.floor, boss.post, _LEASH + 2
    grid = Grid(floor.grid.width, floor.grid.height, floor.grid.cells.copy())
    for cell in block(column - span, row - span, 2 * span + 1, 2 * span + 1) if world.plan.devices else ():
        tape = floor.device_at.get(cell)
        if (tape and tape.kind is Device.RED_TAPE and not tape.spent) or ticks_to_harm(
            world, cell
        ) is not None:
            grid.put(cell, FEET)
    return grid
