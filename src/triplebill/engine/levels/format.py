"""What a game's level files may hold, and where they are."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from triplebill.engine.levels.faults import Fault
from triplebill.engine.levels.tiled import Known, TileMap, Tileset


@dataclass(frozen=True, kw_only=True)
class LevelFormat:
    game: str
    folder: Path
    """The levels that ship with the game."""
    tilesets: Mapping[str, Tileset]
    """By file name."""
    tile_classes: Mapping[str, Collection[str]]
    """For `floor` and for `walls`."""
    map_properties: Collection[str]
    """Besides `game` and `format`."""
    thing_classes: Mapping[str, Collection[str]]
    """Each with the properties that are read from it."""
    shown_text: Mapping[str, int] = field(default_factory=dict)
    """The properties whose words a player sees, and how many letters of each."""
    crowd_limits: Mapping[str, int] = field(default_factory=dict)
    """How many things of a class one screen can hold before the game slows, or leaves some out."""
    faults: Callable[[TileMap], list[Fault]]
    """Whatever would stop a level from being started or finished."""
    checked: str = ""
    """The `checksum` of the shipped maps, which a test finds faultless. They are not checked again."""

    @property
    def known(self) -> Known:
        return Known(self.tilesets, {self.game: self})
