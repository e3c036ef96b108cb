"""The way to the elevator, as the map shows it."""

from collections.abc import Iterator

from triplebill.engine.grid import Cell
from triplebill.engine.paths import distances, downhill
from triplebill.games.post_office.rules.world import World


def way_to_elevator(world: World) -> Iterator[Cell]:
    steps, here = world.plan.steps_to_elevator, world.player.cell
    if (
        here not in steps
    ):  # The player has blasted or smashed a way to somewhere that the plan has no route to.
        around = distances(world.floor.grid, [here], most=30)
        here = next((cell for cell in around if cell in steps), here)
        yield from [here, *downhill(around, here)][-2::-1]
    yield from downhill(steps, here)
