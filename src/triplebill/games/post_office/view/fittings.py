"""The parts of a floor that change: doors, glass, explosives, pickups and the elevator."""

import math

from triplebill.engine.draw.commands import INK
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.widgets import GREEN, RED
from triplebill.engine.space.geometry import clamp
from triplebill.engine.space.grid import Cell, block, centre
from triplebill.games.post_office.rules.world import World
from triplebill.games.post_office.rules.wreckage import PROP_BLAST
from triplebill.games.post_office.view.building import runs_across
from triplebill.games.post_office.view.camera import Camera
from triplebill.games.post_office.view.looks import DANGER

_PICKUP_GLOWS = {"first-aid": 0x1F7A45, "armour": 0x1F5A9A, "life": 0x8A3A55}


class Fittings:
    def __init__(self, world: World, camera: Camera) -> None:
        plan = world.plan
        self._camera = camera
        walls = dict(zip(block(0, 0, plan.width, plan.height), plan.walls, strict=True))
        self._panes = {cell: 0 if runs_across(plan, cell) else 90 for cell in walls if walls[cell] == "glass"}
        self._doors = {cell: self._hinge(world, cell) for cell in walls if walls[cell] == "door"}
        self._ajar: dict[Cell, float] = {}
        self._elevator = 0.0

    @staticmethod
    def _hinge(world: World, cell: Cell) -> int:
        """The way that a door slides shut: away from the wall, and so toward its other leaf."""
        column, row = cell
        if runs_across(world.plan, cell):
            return 180 if world.plan.wall_at(column - 1, row) == "door" else 0
        return 270 if world.plan.wall_at(column, row - 1) == "door" else 90

    def update(self, world: World) -> None:
        floor = world.floor
        for cell in {*floor.open_doors, *self._ajar}:
            self._ajar[cell] = clamp(
                self._ajar.get(cell, 0) + (0.2 if cell in floor.open_doors else -0.2), 0, 1
            )
        self._ajar = {cell: share for cell, share in self._ajar.items() if share}
        self._elevator = clamp(self._elevator + (-0.04 if floor.boss or floor.card else 0.03), 0, 1)

    def draw(self, frame: Frame, world: World, time: float) -> None:
        floor, shows = world.floor, self._camera.shows
        columns, rows = self._camera.tiles_shown()
        for cell, angle in self._panes.items():
            if cell[0] in columns and cell[1] in rows and floor.grid.stops(*cell):
                frame.sprite("glass", *centre(cell), angle=angle)
        for cell, angle in self._doors.items():
            if cell[0] in columns and cell[1] in rows:
                frame.sprite("door", *centre(cell), angle=angle, phase=self._ajar.get(cell, 0) * 0.99)
        for each in floor.explosives:
            if shows(each.x, each.y):
                if each.fuse:
                    frame.circle(each.x, each.y, PROP_BLAST, DANGER, alpha=0.25)
                fill = WHITE if each.fuse % 8 > 4 else None
                frame.sprite(each.kind, each.x + 3, each.y + 5, angle=each.rotation, fill=INK, alpha=0.22)
                frame.sprite(
                    each.kind, each.x, each.y, angle=each.rotation, fill=fill, scale=1.12 if each.fuse else 1
                )
        for pickup in floor.pickups:
            if shows(pickup.x, pickup.y):
                frame.glow(pickup.x, pickup.y, 44, _PICKUP_GLOWS.get(pickup.kind, 0x7A6A20))
                frame.sprite("pickup-ring", pickup.x, pickup.y, phase=time * 0.8)
                frame.sprite(
                    f"pickup-{pickup.kind}", pickup.x, pickup.y + 2.5 * math.sin(time * 4 + pickup.x)
                )
        elevator = world.plan.elevator
        if shows(elevator.x, elevator.y, 120):
            frame.sprite(
                "elevator", elevator.x, elevator.y, angle=elevator.rotation, phase=self._elevator * 0.99
            )
            frame.glow(
                elevator.x, elevator.y, 90, RED if floor.boss else GREEN, 0.3 + 0.12 * math.sin(time * 5)
            )
