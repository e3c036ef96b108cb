"""Solves a floor's locks: where a player can get to, and which keys that takes.

Whatever is opened stays open, so the order in which keys are fetched can never spoil a floor.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from triplebill.engine.space.grid import Cell
from triplebill.engine.space.paths import SIDES, distances
from triplebill.games.post_office.content.devices import CONTROLS, Device
from triplebill.games.post_office.content.pickups import KEYCARDS
from triplebill.games.post_office.content.placed import PlacedEnemy
from triplebill.games.post_office.content.plan import Key, Plan, channel_key
from triplebill.games.post_office.content.tiles import WALLS

_FORCE: Key = "force"
"""What opens glass, thin walls and stacks."""


class Errand(NamedTuple):
    """A key, and where the first source of it was placed: a card, its carrier or a switch."""

    key: Key
    source: Cell


class Solution:
    """`by_force` lets the player break whatever can be broken."""

    def __init__(self, plan: Plan, *, by_force: bool = False) -> None:
        self._plan = plan
        self._grid = plan.new_grid()
        self._locks = {cell: key for key, cells in plan.locks.items() for cell in cells}
        self._sources: dict[Cell, list[Errand]] = {}
        for cell, errand in _key_sources(plan):
            self._sources.setdefault(cell, []).append(errand)
        self._fetched: list[Errand] = []
        self._found: dict[Key, Cell] = {}
        if by_force:
            self._locks |= dict.fromkeys(_breakable(plan), _FORCE)
            self._found[_FORCE] = plan.start.cell
        self._entered_by: dict[Cell, Cell | None] = {}
        """Each cell that is reached, and the last lock on the way there."""
        self._opened_from: dict[Cell, Cell] = {}
        self._waiting: dict[Key, list[tuple[Cell, Cell]]] = {}
        self._openable: deque[tuple[Cell, Cell]] = deque()
        """Locks whose key has been found, each with the cell in front of it."""
        self._solve()

    @property
    def missing_keys(self) -> list[Key]:
        """For the locks that are reached and stay shut."""
        return list(self._waiting)

    def reaches(self, cell: Cell) -> bool:
        return cell in self._entered_by

    def beside(self, cells: Iterable[Cell]) -> Cell | None:
        """A cell that is reached, and shares a side with one of these."""
        return next((side for cell in cells for side in _sides(cell) if self.reaches(side)), None)

    def errands(self, goals: Iterable[Cell]) -> list[Errand]:
        """The keys that it takes to reach these, in an order in which they can be fetched."""
        needed: set[Key] = set()
        passed: set[Cell] = set()
        pending = list(goals)
        while pending:
            lock = self._entered_by.get(pending.pop())
            if lock and lock not in passed:
                passed.add(lock)
                needed.add(self._locks[lock])
                pending += [self._opened_from[lock], self._found[self._locks[lock]]]
        return [errand for errand in self._fetched if errand.key in needed]

    def _solve(self) -> None:
        """Goes everywhere that it can before it opens each lock, so that none is opened needlessly."""
        self._flood(self._plan.start.cell, None)
        while self._openable:
            lock, outside = self._openable.popleft()
            if not self.reaches(lock):
                self._opened_from[lock] = outside
                self._flood(lock, lock)

    def _flood(self, start: Cell, lock: Cell | None) -> None:
        reached, stops = self._entered_by, self._grid.stops
        reached[start] = lock
        queue = [start]
        for cell in queue:
            for errand in self._sources.get(cell, ()):
                if errand.key not in self._found:
                    self._found[errand.key] = cell
                    self._fetched.append(errand)
                    self._openable += self._waiting.pop(errand.key, [])
            for side in _sides(cell):
                if side in reached:
                    continue
                if not stops(*side):
                    reached[side] = lock
                    queue.append(side)
                elif (needs := self._locks.get(side)) in self._found:
                    self._openable.append((side, cell))
                elif needs:
                    self._waiting.setdefault(needs, []).append((side, cell))


def is_sure_to_come(plan: Plan, enemy: PlacedEnemy) -> bool:
    """False for reinforcements and for a boss's guards, whom a player may never meet."""
    return not enemy.wave or any(wave.channel == enemy.wave for wave in plan.waves)


def elevator_doors(plan: Plan) -> list[Cell]:
    """The cells of the elevator that are joined to its middle."""
    cabin = plan.new_grid()
    for cell in plan.elevator_cells:
        cabin.put(cell, 0)
    return [cell for cell in distances(cabin, [plan.elevator.cell], most=2) if cell in plan.elevator_cells]


def _key_sources(plan: Plan) -> Iterator[tuple[Cell, Errand]]:
    """Where to stand for each. A switch is walked up to, as there may be nothing to shoot it with."""
    for pickup in plan.pickups:
        if pickup.kind in KEYCARDS:
            yield pickup.cell, Errand(str(pickup.kind), pickup.cell)
    for enemy in plan.enemies:
        if enemy.carries in KEYCARDS and is_sure_to_come(plan, enemy):
            yield enemy.cell, Errand(str(enemy.carries), enemy.cell)
    for control in (each for kind in CONTROLS for each in plan.devices_of(kind)):
        yield from (
            (side, Errand(channel_key(control.channel), control.cell)) for side in _sides(control.cell)
        )


def _breakable(plan: Plan) -> Iterator[Cell]:
    for wall, spec in WALLS.items():
        yield from plan.cells_of(wall) if spec.shots_to_break else ()
    for stack in plan.devices_of(Device.STACK):
        yield from stack.cells


def _sides(cell: Cell) -> list[Cell]:
    return [(cell[0] + dx, cell[1] + dy) for dx, dy in SIDES]
