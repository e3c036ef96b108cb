"""What a floor is built of. The values are the classes of tiles in a level file."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from triplebill.engine.space.grid import EVERYTHING, FEET, SHOTS, SIGHT
from triplebill.games.post_office.content.pickups import Pickup


class Wall(StrEnum):
    PLAIN = "wall"
    WINDOW = "window"
    GLASS = "glass"
    DOOR = "door"
    RED_DOOR = "red-door"
    BLUE_DOOR = "blue-door"
    THIN = "thin-wall"


@dataclass(frozen=True, kw_only=True)
class WallSpec:
    stops: int
    shots_to_break: int = 0
    """The hammer or a blast breaks it at once. With 0, nothing does."""
    keycard: Pickup | None = None
    """The one that unlocks it for good."""

    @property
    def solid(self) -> bool:
        """Whether it stops everything, and always will."""
        return self.stops == EVERYTHING and not (self.shots_to_break or self.keycard)


WALLS: Mapping[Wall, WallSpec] = {
    Wall.PLAIN: WallSpec(stops=EVERYTHING),
    Wall.WINDOW: WallSpec(stops=EVERYTHING),
    Wall.GLASS: WallSpec(stops=FEET | SHOTS, shots_to_break=1),
    # While shut. It never stops feet, so it cannot trap or crush anyone.
    Wall.DOOR: WallSpec(stops=SHOTS | SIGHT),
    Wall.RED_DOOR: WallSpec(stops=EVERYTHING, keycard=Pickup.RED_KEYCARD),
    Wall.BLUE_DOOR: WallSpec(stops=EVERYTHING, keycard=Pickup.BLUE_KEYCARD),
    Wall.THIN: WallSpec(stops=EVERYTHING, shots_to_break=4),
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
