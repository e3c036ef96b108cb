"""What a floor is built of. The values are the classes of tiles in a level file."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from triplebill.engine.space.grid import EVERYTHING, FEET, SHOTS, SIGHT


class Wall(StrEnum):
    PLAIN = "wall"
    WINDOW = "window"
    GLASS = "glass"
    DOOR = "door"


@dataclass(frozen=True, kw_only=True)
class WallSpec:
    stops: int
    shatters: bool = False

    @property
    def solid(self) -> bool:
        return self.stops == EVERYTHING


WALLS: Mapping[Wall, WallSpec] = {
    Wall.PLAIN: WallSpec(stops=EVERYTHING),
    Wall.WINDOW: WallSpec(stops=EVERYTHING),
    Wall.GLASS: WallSpec(stops=FEET | SHOTS, shatters=True),
    # While shut. It never stops feet, so it cannot trap or crush anyone.
    Wall.DOOR: WallSpec(stops=SHOTS | SIGHT),
}


class Ground(StrEnum):
    """These differ only in their pictures."""

    MARBLE = "marble"
    BLACK_MARBLE = "black-marble"
    TEAL_CARPET = "teal-carpet"
    BLUE_CARPET = "blue-carpet"
    RED_CARPET = "red-carpet"
    GREEN_CARPET = "green-carpet"
    PLUM_CARPET = "plum-carpet"
    GREY_CARPET = "grey-carpet"
    LINO = "lino"
    CHECKER = "checker"
    CONCRETE = "concrete"
    BOARDS = "boards"
    PARQUET = "parquet"
    RAISED_FLOOR = "raised-floor"
    LAB_TILES = "lab-tiles"
    BATHROOM_TILES = "bathroom-tiles"
    DECKING = "decking"
    LAWN = "lawn"
