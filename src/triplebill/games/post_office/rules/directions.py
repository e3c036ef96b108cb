"""Following a field of `distances`, as the map does to show the way to the elevator."""

from collections.abc import Iterator

from triplebill.engine.space.grid import Cell
from triplebill.engine.space.paths import SIDES, distances
from triplebill.games.post_office.rules.world import World


def downhill(field: dict[Cell, int], start: Cell) -> Iterator[Cell]:
    """The way from a cell to where some `distances` were measured from, without that first cell."""
    column, row = start
    while steps := field.get((column, row)):
        closer = [
            (column + dx, row + dy) for dx, dy in SIDES if field.get((column + dx, row + dy)) == steps - 1
        ]
        column, row = closer[(column + row) % len(closer)]  # Taking turns gives a diagonal, not an L.
        yield column, row


def way_to(field: dict[Cell, int], goal: Cell) -> list[Cell]:
    """The way from where some `distances` were measured from to a cell, without the first cell."""
    way_back = [goal, *downhill(field, goal)]
    return list(reversed(way_back[:-1]))


def way_to_elevator(world: World) -> Iterator[Cell]:
    steps, here = world.plan.steps_to_elevator, world.player.cell
    if here not in steps:
        # The player has blasted or smashed a way to somewhere that the plan has no route to.
        around = distances(world.floor.grid, [here], most=30)
        here = next((cell for cell in around if cell in steps), here)
        yield from way_to(around, here)
    yield from downhill(steps, here)
