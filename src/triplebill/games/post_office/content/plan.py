"""A floor as it was designed, before anyone has set foot on it."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

import msgspec
from msgspec import Struct

from triplebill.engine.space.grid import Cell, Grid
from triplebill.engine.space.paths import distances
from triplebill.games.post_office.content.bosses import BossKind
from triplebill.games.post_office.content.devices import DEVICES, Device
from triplebill.games.post_office.content.pickups import Pickup
from triplebill.games.post_office.content.placed import (
    Placed,
    PlacedDevice,
    PlacedEnemy,
    PlacedInnocent,
    PlacedJob,
    PlacedWave,
    Route,
    Spot,
    cells_under,
)
from triplebill.games.post_office.content.props import ELEVATOR, PROPS, Prop
from triplebill.games.post_office.content.tiles import WALLS, Ground, Wall

TOP_FLOOR = 99
"""The highest number that a floor in a file can have."""
Key = str
"""What opens a lock: the id of a keycard, or "channel" and the name of one."""


def channel_key(channel: str) -> Key:
    return f"channel {channel}"


class Plan(Struct, frozen=True, dict=True, kw_only=True):
    number: int
    """Its place in the order."""
    danger: int
    """The number of the tower's floor whose people, boss's gun and usual kit it has."""
    look: int
    """The number of the floor whose walls and view it has."""
    name: str
    width: int
    height: int
    ground: tuple[Ground | None, ...]
    walls: tuple[Wall | None, ...]
    """Like the ground, row by row."""
    start: Spot
    elevator: Spot
    boss: Placed[BossKind]
    enemies: tuple[PlacedEnemy, ...]
    innocents: tuple[PlacedInnocent, ...]
    props: tuple[Placed[Prop], ...]
    pickups: tuple[Placed[Pickup], ...]
    devices: tuple[PlacedDevice, ...]
    waves: tuple[PlacedWave, ...]
    secrets: tuple[Spot, ...]
    jobs: tuple[PlacedJob, ...]
    routes: Mapping[str, Route]

    def wall_at(self, column: int, row: int) -> Wall | None:
        inside = 0 <= column < self.width and 0 <= row < self.height
        return self.walls[row * self.width + column] if inside else None

    def cells_of(self, kind: Wall) -> Sequence[Cell]:
        return self._wall_cells.get(kind, ())

    def devices_of(self, kind: Device) -> Sequence[PlacedDevice]:
        return self._devices.get(kind, ())

    def new_grid(self) -> Grid:
        """What is in the way when the floor begins."""
        return Grid(self.width, self.height, bytearray(self._stops))

    def unlocked_grid(self, keys: Iterable[Key]) -> Grid:
        grid = self.new_grid()
        for key in keys:
            for cell in self.locks.get(key, ()):
                grid.put(cell, 0)
        return grid

    @cached_property
    def locks(self) -> Mapping[Key, Sequence[Cell]]:
        """The locked doors and the shut shutters, by what opens them."""
        locks = {str(spec.keycard): [*self.cells_of(wall)] for wall, spec in WALLS.items() if spec.keycard}
        for shutter in self.devices_of(Device.SHUTTER):
            if not shutter.open:
                locks.setdefault(channel_key(shutter.channel), []).append(shutter.cell)
        return {key: cells for key, cells in locks.items() if cells}

    @cached_property
    def doors(self) -> frozenset[Cell]:
        return frozenset(self.cells_of(Wall.DOOR))

    @cached_property
    def elevator_cells(self) -> tuple[Cell, ...]:
        """Without any that are in a wall."""
        return tuple(cell for cell in cells_under(self.elevator, ELEVATOR) if not self.wall_at(*cell))

    @cached_property
    def steps_to_elevator(self) -> Mapping[Cell, int]:
        """With every lock open."""
        return distances(self.unlocked_grid(self.locks), self.elevator_cells)

    @cached_property
    def fingerprint(self) -> str:
        """A hash of the whole design."""
        return hashlib.sha256(msgspec.json.encode(self)).hexdigest()[:16]

    @cached_property
    def _stops(self) -> bytes:
        grid = solid_grid(self.width, self.height, self.walls, self.props)
        for device in self.devices:
            _add_stops(grid, device.cells, 0 if device.open else DEVICES[device.kind].stops)
        for cell in self.elevator_cells:
            grid.put(cell, ELEVATOR.stops)
        return bytes(grid.cells)

    @cached_property
    def _wall_cells(self) -> Mapping[Wall, Sequence[Cell]]:
        found: dict[Wall, list[Cell]] = {}
        for index, wall in enumerate(self.walls):
            if wall:
                found.setdefault(wall, []).append((index % self.width, index // self.width))
        return found

    @cached_property
    def _devices(self) -> Mapping[Device, Sequence[PlacedDevice]]:
        found: dict[Device, list[PlacedDevice]] = {}
        for device in self.devices:
            found.setdefault(device.kind, []).append(device)
        return found


def solid_grid(width: int, height: int, walls: Iterable[Wall | None], props: Iterable[Placed[Prop]]) -> Grid:
    grid = Grid(width, height, bytearray(WALLS[wall].stops if wall else 0 for wall in walls))
    for prop in props:
        _add_stops(grid, cells_under(prop, PROPS[prop.kind]), PROPS[prop.kind].stops)
    return grid


def _add_stops(grid: Grid, cells: Iterable[Cell], stops: int) -> None:
    for column, row in cells:
        if grid.contains((column, row)):
            grid.cells[row * grid.width + column] |= stops
