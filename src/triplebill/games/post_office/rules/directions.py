"""Following a field of `distances`, as the map's dots do."""

from collections.abc import Iterator, Mapping
from enum import StrEnum

from triplebill.engine.space.grid import Cell
from triplebill.engine.space.paths import SIDES, distances
from triplebill.games.post_office.rules.state import Floor, Player, World

_LONGEST_DETOUR = 30


class Destination(StrEnum):
    ELEVATOR = "elevator"
    BOSS = "boss"


def downhill(field: Mapping[Cell, int], start: Cell) -> Iterator[Cell]:
    """The path from a cell to where some `distances` were measured from, without that first cell."""
    column, row = start
    while steps := field.get((column, row)):
        closer = [
            (column + dx, row + dy) for dx, dy in SIDES if field.get((column + dx, row + dy)) == steps - 1
        ]
        column, row = closer[(column + row) % len(closer)]  # Taking turns gives a diagonal, not an L.
        yield column, row


def path_to(field: Mapping[Cell, int], goal: Cell) -> list[Cell]:
    """The path from where some `distances` were measured from to a cell, without the first cell."""
    path_back = [goal, *downhill(field, goal)]
    return list(reversed(path_back[:-1]))


def destination(floor: Floor) -> Destination | None:
    """The elevator, unless it has been found locked. Then the boss, and nothing until it has been seen."""
    if not (floor.boss and floor.elevator_tried):
        return Destination.ELEVATOR
    return Destination.BOSS if floor.boss.met or floor.has_seen(floor.boss.post) else None


def map_dots(world: World, player: Player) -> Iterator[Cell]:
    """The path that the map shows to the `destination`."""
    goal, here = destination(world.floor), player.cell
    if not goal:
        return
    steps = world.plan.steps_to_boss if goal is Destination.BOSS else world.plan.steps_to_elevator
    if here not in steps:
        # The player has blasted or smashed a way to somewhere that the plan has no route to.
        around = distances(world.floor.grid, [here], _LONGEST_DETOUR)
        here = next((cell for cell in around if cell in steps), here)
        yield from path_to(around, here)
    yield from downhill(steps, here)
