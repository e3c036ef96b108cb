"""Lays a wire on the floor from each switch to whatever it works."""

import math
from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

from triplebill.engine.draw.commands import INK
from triplebill.engine.draw.frame import Frame
from triplebill.engine.space.geometry import Point
from triplebill.engine.space.grid import Cell, block, centre
from triplebill.engine.space.rect import Rect
from triplebill.games.post_office.content.devices import CONTROLS, WIRED
from triplebill.games.post_office.content.placed import PlacedDevice, PlacedEnemy
from triplebill.games.post_office.content.plan import Plan

_COLOURS = 0x2FD5C8, 0xA4EC5A, 0xC9A0FF, 0xFFD23F
_MOST_ENDS = 16
"""On one channel."""
_WIDTH, _CORE = 6, 3
_ASIDE = 17
"""From the middles of tiles, so that a wire is seen to pass by whatever is not on it."""


class Wire(NamedTuple):
    channel: str
    colour: int
    corners: Sequence[Point]

    def crosses(self, area: Rect) -> bool:
        xs, ys = [x for x, _ in self.corners], [y for _, y in self.corners]
        return min(xs) < area.right and area.x < max(xs) and min(ys) < area.bottom and area.y < max(ys)

    def draw(self, frame: Frame) -> None:
        frame.line(self.corners, INK, _WIDTH)
        frame.line(self.corners, self.colour, _CORE)


def wires_of(plan: Plan) -> list[Wire]:
    switches: dict[str, list[Cell]] = {}
    for device in plan.devices:
        if device.kind in CONTROLS and device.channel:
            switches.setdefault(device.channel, []).append(device.cell)
    worked: dict[str, list[Cell]] = {channel: [] for channel in switches}
    things: list[PlacedDevice | PlacedEnemy] = [*plan.enemies]
    things += [each for each in plan.devices if each.kind in WIRED and not each.open]
    for thing in things:
        if thing.channel in worked:
            worked[thing.channel].append(thing.cell)
    return [
        Wire(channel, colour, _bent(plan, *ends))
        for (channel, cells), colour in zip(switches.items(), cycle(_COLOURS))
        for ends in _joined(cells[0], [*cells[1:], *_one_of_each_clump(worked[channel], cells[0])])
    ]


def _one_of_each_clump(cells: Sequence[Cell], switch: Cell) -> list[Cell]:
    """A whole belt needs only one wire, to its nearest tile."""
    left, found = set(cells), []
    for cell in sorted(cells, key=lambda cell: math.dist(cell, switch)):
        if cell in left:
            found.append(cell)
            clump = [cell]
            for column, row in clump:
                touching = left.intersection(block(column - 1, row - 1, 3, 3))
                left -= touching
                clump += touching
    return found


def _joined(first: Cell, others: Sequence[Cell]) -> list[tuple[Cell, Cell]]:
    """Joins each to the nearest that is joined already, which takes the least wire."""
    joined, waiting, pairs = [first], list(others[:_MOST_ENDS]), []
    while waiting:
        start, end = min(((a, b) for a in joined for b in waiting), key=lambda pair: math.dist(*pair))
        waiting.remove(end)
        joined.append(end)
        pairs.append((start, end))
    return pairs


def _bent(plan: Plan, start: Cell, end: Cell) -> list[Point]:
    """With one right angle, on the side where less of it is hidden under walls."""
    (left, right), (top, bottom) = sorted((start[0], end[0])), sorted((start[1], end[1]))

    def hidden(bend: Cell) -> int:
        cells = (*block(left, bend[1], right - left + 1, 1), *block(bend[0], top, 1, bottom - top + 1))
        return sum(plan.wall_at(*cell) is not None for cell in cells)

    corners = map(centre, (start, min((end[0], start[1]), (start[0], end[1]), key=hidden), end))
    return [centre(start), *((x + _ASIDE, y + _ASIDE) for x, y in corners), centre(end)]
