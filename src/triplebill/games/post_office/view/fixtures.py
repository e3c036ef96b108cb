"""What changes on a floor, apart from devices: doors, glass, thin walls, pickups and the elevator."""

import math

from triplebill.engine.draw.commands import INK
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.seats import seat_marker
from triplebill.engine.draw.widgets import GREEN, RED
from triplebill.engine.space.geometry import clamp
from triplebill.engine.space.grid import TILE, Cell, centre
from triplebill.games.post_office.content.jobs import Job
from triplebill.games.post_office.content.plan import Plan
from triplebill.games.post_office.content.tiles import WALLS, Wall
from triplebill.games.post_office.rules.state import Explosive, Item, JobStatus, World
from triplebill.games.post_office.view.animation import LAST_PICTURE
from triplebill.games.post_office.view.building import Building, runs_across
from triplebill.games.post_office.view.camera import Camera
from triplebill.games.post_office.view.looks import PICKUP_LOOKS, SHADOW_ALPHA, SHADOW_OFFSET

# Shares of the way from shut to open, each tick.
_DOOR_SPEED, _LOCKED_DOOR_SPEED = 0.2, 0.08
_ELEVATOR_OPENS, _ELEVATOR_SHUTS = 0.03, 0.04
_PICKUP_GLOW, _ELEVATOR_GLOW = 44, 90
_LETTER_GLOW = 0x8A7A30
_PICKUP_BOB = 2.5
_SWOLLEN = 1.12
_PART_USED = 0.7
"""The scale of a pickup of which some has been taken."""
_SHARES_APART = 7
_MOST_GLOWING = 40
_CHANGING = frozenset(wall for wall, spec in WALLS.items() if not spec.solid)


class Fixtures:
    def __init__(self, world: World, camera: Camera, building: Building) -> None:
        self._camera = camera
        self._building = building
        self._tiles_shown = range(0), range(0)
        self._shown: list[tuple[Wall, Cell, int]] = []
        """Each with its angle."""
        self._standing = set(world.plan.cells_of(Wall.THIN))
        # How far open each is.
        self._ajar: dict[Cell, float] = dict.fromkeys(world.floor.open_doors, 1)
        self._unlocked: dict[Cell, float] = {}
        self._elevator = float(_elevator_is_open(world))
        self._cull(world)
        self._update_walls(world)

    def update(self, world: World) -> None:
        open_doors = world.floor.open_doors
        for cell in {*open_doors, *self._ajar}:
            change = _DOOR_SPEED if cell in open_doors else -_DOOR_SPEED
            self._ajar[cell] = clamp(self._ajar.get(cell, 0) + change, 0, 1)
        self._ajar = {cell: share for cell, share in self._ajar.items() if share}
        change = _ELEVATOR_OPENS if _elevator_is_open(world) else -_ELEVATOR_SHUTS
        self._elevator = clamp(self._elevator + change, 0, 1)
        self._cull(world)
        self._update_walls(world)

    def draw(self, frame: Frame, world: World, time: float) -> None:
        floor, elevator = world.floor, world.plan.elevator
        for wall, cell, angle in self._shown:
            self._draw_wall(frame, world, wall, cell, angle)
        for explosive in self._camera.shown(floor.explosives):
            _draw_explosive(frame, explosive)
        items = self._camera.shown(floor.items)
        for item in items:
            _draw_item(frame, item, time, glowing=len(items) <= _MOST_GLOWING)
        for job, letter in zip(floor.jobs, world.plan.jobs, strict=True):
            if job.kind is Job.LETTER and job.status is JobStatus.OPEN and not job.done:
                _draw_prize(frame, "job-letter", letter.x, letter.y, time, _LETTER_GLOW, 1)
        if self._camera.shows(elevator.x, elevator.y, 3 * TILE):
            x, y, pulse = elevator.x, elevator.y, 0.3 + 0.12 * math.sin(time * 5)
            frame.sprite("elevator", x, y, angle=elevator.rotation, phase=self._elevator * LAST_PICTURE)
            frame.glow(x, y, _ELEVATOR_GLOW, RED if floor.boss else GREEN, pulse)

    def _cull(self, world: World) -> None:
        """Picks out the panes, doors and thin walls on the screen, whenever it has moved by a tile."""
        if (shown := self._camera.tiles_shown()) != self._tiles_shown:
            plan = world.plan
            self._tiles_shown = columns, rows = shown
            self._shown = [
                (wall, cell, _hinge(plan, cell))
                for wall in Wall
                if wall in _CHANGING
                for cell in plan.cells_of(wall)
                if cell[0] in columns and cell[1] in rows
            ]

    def _update_walls(self, world: World) -> None:
        grid = world.floor.grid
        for wall, cell, _ in self._shown:
            if wall is Wall.THIN and cell in self._standing and not grid.stops(*cell):
                self._standing.remove(cell)
                self._building.breach(cell)
            elif WALLS[wall].keycard:
                opened = min(1, self._unlocked.get(cell, 1) + _LOCKED_DOOR_SPEED)
                self._unlocked[cell] = 0 if grid.stops(*cell) else opened

    def _draw_wall(self, frame: Frame, world: World, wall: Wall, cell: Cell, angle: int) -> None:
        x, y = centre(cell)
        if wall is Wall.DOOR:
            frame.sprite("door", x, y, angle=angle, phase=self._ajar.get(cell, 0) * LAST_PICTURE)
        elif WALLS[wall].keycard:
            frame.sprite(f"locked-{wall}", x, y, angle=angle, phase=self._unlocked[cell] * LAST_PICTURE)
            if not self._unlocked[cell]:
                frame.sprite(f"lock-{wall}", x, y)
        elif wall is Wall.GLASS and world.floor.grid.stops(*cell):
            frame.sprite("glass", x, y, angle=angle % 180)
        elif cell in self._standing:
            frame.sprite("cracks", x, y, phase=world.floor.cracks.count(cell) / WALLS[wall].shots_to_break)


def _elevator_is_open(world: World) -> bool:
    return not (world.floor.boss or world.floor.card)


def _hinge(plan: Plan, door: Cell) -> int:
    """The way that a door slides shut: away from the wall, and so toward its other leaf."""
    (column, row), kind = door, plan.wall_at(*door)
    if runs_across(plan, door):
        return 180 if plan.wall_at(column - 1, row) is kind else 0
    return 270 if plan.wall_at(column, row - 1) is kind else 90


def _draw_explosive(frame: Frame, explosive: Explosive) -> None:
    x, y, sprite, angle, fuse = explosive.x, explosive.y, explosive.kind, explosive.rotation, explosive.fuse
    blinking = fuse and fuse.ticks_left % 8 > 4
    frame.sprite(
        sprite, x + SHADOW_OFFSET[0], y + SHADOW_OFFSET[1], angle=angle, fill=INK, alpha=SHADOW_ALPHA
    )
    frame.sprite(sprite, x, y, angle=angle, fill=WHITE if blinking else None, scale=_SWOLLEN if fuse else 1)


def _draw_item(frame: Frame, item: Item, time: float, *, glowing: bool) -> None:
    glow, scale = PICKUP_LOOKS[item.kind].glow * glowing, _PART_USED if item.taken else 1
    if item.kept_for is None:
        _draw_prize(frame, "pickup-" + item.kind, item.x, item.y, time, glow, scale)
    else:  # Both shares may lie there.
        side = 1 if item.kept_for else -1
        _draw_prize(frame, "pickup-" + item.kind, item.x + side * _SHARES_APART, item.y, time, glow, scale)
        seat_marker(frame, item.kept_for, item.x + side * 3 * _SHARES_APART, item.y - 2 * _SHARES_APART, 20)


def _draw_prize(frame: Frame, sprite: str, x: float, y: float, time: float, glow: int, scale: float) -> None:
    if glow:
        frame.glow(x, y, _PICKUP_GLOW * scale, glow)
    frame.sprite("pickup-ring", x, y, phase=time * 0.8, scale=scale)
    frame.sprite(sprite, x, y + _PICKUP_BOB * math.sin(time * 4 + x / TILE), scale=scale)
