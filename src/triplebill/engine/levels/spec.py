"""What a game whose levels are files tells the editor, `validate`, `generate` and the site's build."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from triplebill.engine.draw.frame import Frame
from triplebill.engine.levels.faults import Fault
from triplebill.engine.levels.format import LevelFormat
from triplebill.engine.levels.tiled import Thing, TileKind, TileMap
from triplebill.engine.levels.tiled.model import Properties
from triplebill.engine.sim.setup import Setup
from triplebill.engine.space.geometry import Point
from triplebill.engine.space.grid import Cell

World = TypeVar("World")


class PaletteTab(NamedTuple):
    """A page of the palette."""

    name: str
    layer: str
    """`floor`, `walls` or `things`."""
    items: Sequence[TileKind]


class PropertyField(NamedTuple):
    """A property that the panel offers: one of some choices, a number in a range, or else any text."""

    name: str
    choices: Sequence[str] | range = ()


@dataclass(frozen=True)
class LiveEditing(Generic[World]):
    """For a game whose levels can be edited in the middle of play."""

    file_of: Callable[[World, Setup], Path]
    """The level that the player is in."""
    apply: Callable[[World, TileMap, str | None], bool]
    """Puts a level, with its file's name if it has one, in that one's place. True if anything changed.

    Raises `BadInputError`, having changed nothing, if it cannot be played there.
    """


@dataclass(frozen=True, kw_only=True)
class LevelSpec(Generic[World]):
    format: LevelFormat
    noun: str
    """What the game calls a level."""

    # What may be placed.
    tabs: Sequence[PaletteTab]
    level_fields: Sequence[PropertyField]
    thing_fields: Callable[[Thing], Sequence[PropertyField]]
    size: Callable[[Thing], tuple[int, int]]
    """The tiles that a thing covers, as it is turned."""
    only_one: Sequence[str]
    """Classes of which placing a second moves the first."""
    blank: Callable[[Properties], TileMap]
    """A bare level with no faults, and with these properties."""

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
    playtest_world: Callable[[TileMap, Point | None], World]
    """A world of just this level, with the player at a place if it is one where they can stand."""
    player_position: Callable[[World], Point | None]
    """Where the player is, until they leave the level."""
    live: LiveEditing[World] | None = None

    # Where it is kept.
    export: Callable[[], Mapping[str, bytes]]
    """The game data as files by name, in a form that the browser can read."""
    other_faults: Callable[[Path], list[Fault] | None] = lambda _: None
    """Checks a file of the game's that is not a map. None if the file is no such thing."""
    file_name: Callable[[TileMap], str]
    numbered_by: str = ""
    """The property that puts levels in order, and that no two in the game data may share."""
    admit: Callable[[TileMap, Path, Path], None] = lambda level, path, game_data: None
    """Readies the game data for a level to be saved in it, or raises an error that says why not."""

    # What only some games have.
    generate: Callable[[int, int], TileMap] | None = None
    """A random level, from its number and a seed."""
    numbers: range = range(0)
    """What `numbered_by` may be."""
    anchor: Callable[[Thing], Thing] = lambda thing: thing
    """Moves a thing that may only stand in certain places to the nearest."""
    tile_look: Callable[[TileMap, Cell], Hashable] | None = None
    """Tiles for which this is equal are drawn alike, which makes a large map quick to draw."""
    headroom: float = 0
    """How far above its tiles a thing can be clicked on, in a game whose things stand upright."""
    resizes: bool = False
    turns: bool = False


AnyLevelSpec = LevelSpec[Any]


def label(item: TileKind) -> str:
    return (item.kind or item.type or "no class").replace("-", " ").capitalize()
