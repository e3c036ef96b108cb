"""Where doors are, which is the same in every room, and the phases of going through one."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import Point
from triplebill.engine.space.grid import Cell

_THRESHOLD = 36
"""From the middle of a door to that of someone with their back to it."""


class Side(StrEnum):
    NORTH = "north"
    SOUTH = "south"
    WEST = "west"
    EAST = "east"


@dataclass(frozen=True)
class SideSpec:
    step: Cell
    """To the next room, on the house's grid."""
    opposite: Side
    door: Point
    """The middle of the two wall tiles that the door is set in."""
    landing: Point
    """Where someone stands who has just come through."""

    @property
    def size(self) -> tuple[int, int]:
        """Of the door, in tiles."""
        return (1, 2) if self.step[0] else (2, 1)

    @property
    def far_threshold(self) -> Point:
        """Just inside the next room, behind whoever stands at the far landing."""
        x, y = SIDES[self.opposite].door
        return x + self.step[0] * _THRESHOLD, y + self.step[1] * _THRESHOLD

    @property
    def far_landing(self) -> Point:
        """Where someone stands in the next room, having gone through."""
        return SIDES[self.opposite].landing


SIDES: Mapping[Side, SideSpec] = {
    Side.NORTH: SideSpec(step=(0, -1), opposite=Side.SOUTH, door=(640, 100), landing=(640, 156)),
    Side.SOUTH: SideSpec(step=(0, 1), opposite=Side.NORTH, door=(640, 620), landing=(640, 564)),
    Side.WEST: SideSpec(step=(-1, 0), opposite=Side.EAST, door=(20, 360), landing=(76, 360)),
    Side.EAST: SideSpec(step=(1, 0), opposite=Side.WEST, door=(1260, 360), landing=(1204, 360)),
}


def beyond(place: Cell, side: Side) -> Cell:
    """The place of the room next door."""
    across, down = SIDES[side].step
    return place[0] + across, place[1] + down


class DoorPhase(StrEnum):
    ENTER = "enter"
    SCROLL = "scroll"
    LEAVE = "leave"


PHASE_TICKS: Mapping[DoorPhase, int] = {
    DoorPhase.ENTER: seconds(0.2),
    DoorPhase.SCROLL: seconds(0.45),
    DoorPhase.LEAVE: seconds(0.25),
}
