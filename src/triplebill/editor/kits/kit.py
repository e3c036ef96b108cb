"""The table that a game fills in to have its levels edited."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from triplebill.engine.events import Event
from triplebill.engine.frame import Frame
from triplebill.engine.game import AnyGame
from triplebill.engine.geometry import Point
from triplebill.engine.grid import Cell
from triplebill.engine.levels import Fault
from triplebill.engine.tiled import Thing, TileKind, TileMap, Tileset
from triplebill.engine.tiled.model import Properties


class Shelf(NamedTuple):
    """A page of the palette."""

    name: str
    layer: str
    """`floor`, `walls` or `things`."""
    items: Sequence[TileKind]


class Field(NamedTuple):
    """A property that the panel offers: one of some choices, a number in a range, or else any text."""

    name: str
    choices: Sequence[str] | range = ()


@dataclass(frozen=True)
class Kit:
    game: AnyGame
    noun: str
    """What the game calls a level."""

    # What may be placed.
    shelves: Sequence[Shelf]
    level_fields: Sequence[Field]
    thing_fields: Callable[[Thing], Sequence[Field]]
    size: Callable[[Thing], tuple[int, int]]
    """The tiles that a thing covers, as it is turned."""
    only_one: Sequence[str]
    """Classes of which placing a second moves the first."""
    blank: Callable[[Properties], TileMap]
    """A bare level with no faults, and with these properties."""
    faults: Callable[[TileMap], list[Fault]]

    # How it is drawn: around (0, 0), at the game's own scale.
    draw_swatch: Callable[[Frame, TileKind], None]
    draw_thing: Callable[[Frame, Thing], None]
    depth: Callable[[Thing], float]
    """Things are drawn in order of this."""
    draw_tile: Callable[[Frame, TileMap, Cell], None]
    """Its ground and its wall, joined up with those around. It covers its square and no more."""
    tile_reach: int
    """How many tiles away a change can alter the look of one."""

    # How it is played.
    rehearse: Callable[[TileMap, Point | None], Any]
    """A world of just this level, with the player at a place if it is one where they can stand."""
    whereabouts: Callable[[Any], Point | None]
    """Where the player is, until they leave the level."""
    hurts: Callable[[Event], bool]

    # Where it is kept.
    tilesets: Mapping[str, Tileset]
    home: Path
    file_name: Callable[[TileMap], str]
    numbered_by: str = ""
    """The property that puts levels in order, and that no two in the game data may share."""
    admit: Callable[[TileMap, Path, Path], None] = lambda level, path, game_data: None
    """Readies the game data for a level to be saved in it, or raises an error that says why not."""

    # What only some games have.
    generate: Callable[[TileMap, int], TileMap] | None = None
    """From a seed, a random level to stand in for this one."""
    anchor: Callable[[Thing], Thing] = lambda thing: thing
    """Moves a thing that may only stand in certain places to the nearest."""
    tile_look: Callable[[TileMap, Cell], Hashable] | None = None
    """Tiles for which this is equal are drawn alike, which makes a large map quick to draw."""
    headroom: float = 0
    """How far above its tiles a thing can be clicked on, in a game whose things stand upright."""
    resizes: bool = False
    turns: bool = False


def label(item: TileKind) -> str:
    return (item.kind or item.type or "no class").replace("-", " ").capitalize()
