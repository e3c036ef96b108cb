"""The kinds of room, and what their floors and walls are made of."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum


class RoomKind(StrEnum):
    HALL = "hall"
    KITCHEN = "kitchen"
    PARLOUR = "parlour"
    BEDROOM = "bedroom"
    STUDY = "study"
    BATHROOM = "bathroom"
    CELLAR = "cellar"
    CONSERVATORY = "conservatory"
    STREET = "street"


INDOOR_KINDS = tuple(kind for kind in RoomKind if kind is not RoomKind.STREET)


class Ground(StrEnum):
    BOARDS = "boards"
    CREAKY_BOARDS = "creaky-boards"
    TILES = "tiles"
    FLAGSTONES = "flagstones"
    RED_CARPET = "red-carpet"
    GREEN_CARPET = "green-carpet"
    BLUE_CARPET = "blue-carpet"
    PAVEMENT = "pavement"
    CRACKED_TILES = "cracked-tiles"
    GRAVEL = "gravel"
    MATTING = "matting"


@dataclass(frozen=True)
class GroundSpec:
    loudness: float
    """How far a footstep carries on it, against bare boards."""
    is_carpet: bool = False

    @property
    def is_loud(self) -> bool:
        """Whether it is worth going round, or creeping over."""
        return self.loudness > 2


GROUNDS: Mapping[Ground, GroundSpec] = {
    Ground.BOARDS: GroundSpec(loudness=1.0),
    Ground.CREAKY_BOARDS: GroundSpec(loudness=3.2),
    Ground.TILES: GroundSpec(loudness=1.25),
    Ground.FLAGSTONES: GroundSpec(loudness=1.25),
    Ground.RED_CARPET: GroundSpec(loudness=0.6, is_carpet=True),
    Ground.GREEN_CARPET: GroundSpec(loudness=0.6, is_carpet=True),
    Ground.BLUE_CARPET: GroundSpec(loudness=0.6, is_carpet=True),
    Ground.PAVEMENT: GroundSpec(loudness=1.0),
    Ground.CRACKED_TILES: GroundSpec(loudness=3.2),
    Ground.GRAVEL: GroundSpec(loudness=3.2),
    Ground.MATTING: GroundSpec(loudness=0.6, is_carpet=True),
}


class Wallpaper(StrEnum):
    """Walls differ only in their look."""

    PLAIN = "wall"
    STRIPES = "stripes"
    ROSES = "roses"
    PANELLING = "panelling"
    GLAZED_TILES = "glazed-tiles"
    BRICKS = "bricks"
    GLASSHOUSE = "glasshouse"
    DAMASK = "damask"
