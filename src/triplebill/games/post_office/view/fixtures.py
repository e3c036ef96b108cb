"""The parts of a floor that change: doors, glass, explosives, pickups and the elevator."""

import math

from triplebill.engine.draw.commands import INK
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.widgets import GREEN, RED
from triplebill.engine.space.geometry import clamp
from triplebill.engine.space.grid import TILE, Cell, centre
from triplebill.games.post_office.content.plan import Plan
from triplebill.games.post_office.content.props import PROPS
from triplebill.games.post_office.content.tiles import Wall
from triplebill.games.post_office.rules.state import Explosive, Item, World
from triplebill.games.post_office.view.building import runs_across
from triplebill.games.post_office.view.camera import Camera
from triplebill.games.post_office.view.looks import DANGER, PICKUP_LOOKS, SHADOW_ALPHA, SHADOW_OFFSET
from triplebill.games.post_office.view.stand_ins import or_else

# Shares of the way from shut to open, each tick.
_DOOR_SPEED = 0.2
_ELEVATOR_OPENS, _ELEVATOR_SHUTS = 0.03, 0.04
_LAST_PICTURE = 0.99
"""A phase of 1 would loop round to the first."""
_PICKUP_GLOW, _ELEVATOR_GLOW = 44, 90
_PICKUP_BOB = 2.5
_SWOLLEN = 1.12
_PART_USED = 0.7
"""The scale of a pickup of which some has been taken."""


class Fixtures:
    def __init__(self, world: World, camera: Camera) -> None:
        plan = world.plan
        self._camera = camera
        # The angle of each.
        self._panes = {cell: 0 if runs_across(plan, cell) else 90 for cell in plan.cells_of(Wall.GLASS)}
        self._doors = {cell: _hinge(plan, cell) for cell in plan.cells_of(Wall.DOOR)}
        self._tiles_shown = range(0), range(0)
        self._panes_shown: list[tuple[Cell, int]] = []
        self._doors_shown: list[tuple[Cell, int]] = []
        # How far open each is.
        self._ajar: dict[Cell, float] = dict.fromkeys(world.floor.open_doors, 1)
        self._elevator = float(_elevator_is_open(world))

    def update(self, world: World) -> None:
        open_doors = world.floor.open_doors
        for cell in {*open_doors, *self._ajar}:
            change = _DOOR_SPEED if cell in open_doors else -_DOOR_SPEED
            self._ajar[cell] = clamp(self._ajar.get(cell, 0) + change, 0, 1)
        self._ajar = {cell: share for cell, share in self._ajar.items() if share}
        change = _ELEVATOR_OPENS if _elevator_is_open(world) else -_ELEVATOR_SHUTS
        self._elevator = clamp(self._elevator + change, 0, 1)

    def draw(self, frame: Frame, world: World, time: float) -> None:
        floor, elevator = world.floor, world.plan.elevator
        self._cull()
        for cell, angle in self._panes_shown:
            if floor.grid.stops(*cell):
                frame.sprite("glass", *centre(cell), angle=angle)
        for cell, angle in self._doors_shown:
            frame.sprite("door", *centre(cell), angle=angle, phase=self._ajar.get(cell, 0) * _LAST_PICTURE)
        for explosive in self._camera.shown(floor.explosives):
            _draw_explosive(frame, explosive)
        for item in self._camera.shown(floor.items):
            _draw_item(frame, item, time)
        if self._camera.shows(elevator.x, elevator.y, 3 * TILE):
            x, y, pulse = elevator.x, elevator.y, 0.3 + 0.12 * math.sin(time * 5)
            frame.sprite("elevator", x, y, angle=elevator.rotation, phase=self._elevator * _LAST_PICTURE)
            frame.glow(x, y, _ELEVATOR_GLOW, RED if floor.boss else GREEN, pulse)

    def _cull(self) -> None:
        """Picks out the panes and doors on the screen, whenever it has moved by a tile."""
        if (shown := self._camera.tiles_shown()) != self._tiles_shown:
            self._tiles_shown = columns, rows = shown
            self._panes_shown, self._doors_shown = (
                [(cell, angle) for cell, angle in each.items() if cell[0] in columns and cell[1] in rows]
                for each in (self._panes, self._doors)
            )


def _elevator_is_open(world: World) -> bool:
    return not (world.floor.boss or world.floor.card)


def _hinge(plan: Plan, door: Cell) -> int:
    """The way that a door slides shut: away from the wall, and so toward its other leaf."""
    column, row = door
    if runs_across(plan, door):
        return 180 if (column - 1, row) in plan.doors else 0
    return 270 if (column, row - 1) in plan.doors else 90


def _draw_explosive(frame: Frame, explosive: Explosive) -> None:
    x, y, sprite, angle, fuse = explosive.x, explosive.y, explosive.kind, explosive.rotation, explosive.fuse
    if fuse:
        frame.circle(x, y, PROPS[explosive.kind].blast, DANGER, alpha=0.25)
    blinking = fuse and fuse.ticks_left % 8 > 4
    frame.sprite(
        sprite, x + SHADOW_OFFSET[0], y + SHADOW_OFFSET[1], angle=angle, fill=INK, alpha=SHADOW_ALPHA
    )
    frame.sprite(sprite, x, y, angle=angle, fill=WHITE if blinking else None, scale=_SWOLLEN if fuse else 1)


def _draw_item(frame: Frame, item: Item, time: float) -> None:
    scale, bob = _PART_USED if item.taken else 1, _PICKUP_BOB * math.sin(time * 4 + item.x)
    frame.glow(item.x, item.y, _PICKUP_GLOW * scale, PICKUP_LOOKS[item.kind].glow)
    frame.sprite("pickup-ring", item.x, item.y, phase=time * 0.8, scale=scale)
    frame.sprite(or_else(frame, "pickup-" + item.kind, "pickup-ring"), item.x, item.y + bob, scale=scale)
