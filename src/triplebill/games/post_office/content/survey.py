"""What the rules look up about a floor's design. Each table is worked out when it is first needed."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from triplebill.engine.space.geometry import direction
from triplebill.engine.space.grid import SHOTS, Cell, Grid
from triplebill.games.post_office.content.devices import LONGEST_BEAM, Device
from triplebill.games.post_office.content.floods import Flood
from triplebill.games.post_office.content.locks import Errand, Solution, elevator_doors
from triplebill.games.post_office.content.placed import PlacedDevice
from triplebill.games.post_office.content.plan import Key, Plan
from triplebill.games.post_office.content.seals import SealedRoom, sealed_room

_FLOODS_KEPT = 4


class Survey:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._floods: dict[tuple[bytes, tuple[Cell, ...]], Flood] = {}
        self._opens: dict[tuple[Key, ...], bool] = {}

    @cached_property
    def belts(self) -> Mapping[Cell, PlacedDevice]:
        return {belt.cell: belt for belt in self._plan.devices_of(Device.BELT)}

    @cached_property
    def presses(self) -> Mapping[Cell, PlacedDevice]:
        return {press.cell: press for press in self._plan.devices_of(Device.PRESS)}

    @cached_property
    def puddles(self) -> frozenset[Cell]:
        return frozenset(puddle.cell for puddle in self._plan.devices_of(Device.PUDDLE))

    @cached_property
    def beams(self) -> Mapping[Cell, Sequence[Cell]]:
        """The cells that the laser in each cell shines across, nearest first."""
        grid = self._plan.new_grid()
        return {laser.cell: _beam(grid, laser) for laser in self._plan.devices_of(Device.LASER)}

    @cached_property
    def lasers_across(self) -> Mapping[Cell, Sequence[PlacedDevice]]:
        found: dict[Cell, list[PlacedDevice]] = {}
        for laser in self._plan.devices_of(Device.LASER):
            for cell in self.beams[laser.cell]:
                found.setdefault(cell, []).append(laser)
        return found

    @cached_property
    def sealed_rooms(self) -> Mapping[str, SealedRoom]:
        """By channel."""
        return {wave.channel: sealed_room(self._plan, wave) for wave in self._plan.waves}

    @cached_property
    def errands(self) -> Sequence[Errand]:
        """The keys that it takes to reach the boss and the elevator, in order."""
        if not self._plan.locks:
            return ()
        solution = Solution(self._plan)
        doorstep = solution.beside(elevator_doors(self._plan))
        return solution.errands([self._plan.boss.cell, *([doorstep] if doorstep else [])])

    def is_opened_by(self, keys: Sequence[Key]) -> bool:
        """Whether these are enough to reach the boss and the elevator, by any way."""
        if (held := tuple(keys)) not in self._opens:
            plan = self._plan
            flood = Flood(plan.unlocked_grid(held), [plan.start.cell])
            self._opens[held] = flood.reaches(plan.boss.cell) and any(
                map(flood.borders, elevator_doors(plan))
            )
        return self._opens[held]

    def flood(self, grid: Grid, goals: Sequence[Cell]) -> Flood:
        """The last few are kept, for as long as nothing that stops feet has changed."""
        key = Flood.obstacles(grid), tuple(goals)
        self._floods[key] = flood = self._floods.pop(key, None) or Flood(grid, goals)
        if len(self._floods) > _FLOODS_KEPT:
            del self._floods[next(iter(self._floods))]
        return flood


def _beam(grid: Grid, laser: PlacedDevice) -> list[Cell]:
    (column, row), (dx, dy) = laser.cell, map(round, direction(laser.facing))
    cells: list[Cell] = []
    while len(cells) < LONGEST_BEAM and not grid.stops(column := column + dx, row := row + dy, SHOTS):
        cells.append((column, row))
    return cells
