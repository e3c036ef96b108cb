"""What a game whose levels are files tells the editor, `validate`, `generate` and the site's build."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from triplebill.engine.draw.frame import Frame
from triplebill.engine.levels.campaign import Campaign, Level, RoomGrid
from triplebill.engine.levels.faults import Fault
from triplebill.engine.levels.format import LevelFormat
from triplebill.engine.levels.tiled import Thing, TileKind, TileMap, whole_number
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
    help: str = ""
    unset: str = ""
    """What it is taken to be when it is left blank. With no such words, a number cannot be."""
    many: bool = False
    """Whether it lists any of its choices, in order, with commas between."""


class Wiring(NamedTuple):
    """For a game whose things work each other, and walk routes."""

    tie: Callable[[Thing, Thing, str], tuple[Thing, Thing] | None]
    """Two things once they are wired, on the given channel if neither has one. None if they cannot be."""
    wires: Callable[[Sequence[Thing]], Iterable[tuple[Thing, Thing]]]
    route_class: str
    on_route: Callable[[Thing, str], Thing | None]
    """A thing once it follows the route of that name. None if it follows none."""


class Playable(NamedTuple, Generic[World]):
    """A campaign's stand-ins for `Game.start` and `SaveSpec.resume`."""

    start: Callable[[Setup], World]
    resume: Callable[[Any, Setup], World]


@dataclass(frozen=True, kw_only=True)
class CampaignSpec(Generic[World]):
    load: Callable[[Campaign, Sequence[int]], Playable[World]]
    """Given the number that each of its levels is played under."""
    numbered_by: str
    numbers: range
    kit: Sequence[str]
    """All that a kit may hold."""
    usual_kit: Callable[[Level, int], Sequence[str]]
    """For a game that begins on a level with that number."""
    finds: Callable[[Level, int], Sequence[str]]
    """What a player can be expected to add to it there."""
    ends_the_game: Callable[[Level], bool] = lambda _: False


class Joins(NamedTuple):
    way_in: Cell | None
    doors: Sequence[tuple[Cell, Cell]]


@dataclass(frozen=True, kw_only=True)
class RoomGridSpec(Generic[World]):
    """For a game whose maps are rooms, which are laid on a grid to make a level."""

    noun: str
    size: tuple[int, int]
    fields: Sequence[PropertyField]
    blank: RoomGrid
    library: Callable[[], Mapping[str, TileMap]]
    """The game's rooms, by name."""
    faults: Callable[[RoomGrid], list[Fault]]
    """A fault's cell is a place on the grid."""
    joins: Callable[[RoomGrid], Joins]
    player_position: Callable[[World], Point | None]
    """In rooms from the grid's top left."""
    admit: Callable[[RoomGrid, Path, Path], None]
    """As for a map."""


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
    campaigns: CampaignSpec[World]
    put_player: Callable[[World, Point], None]
    """Moves the player to a place, if it is one where they can stand."""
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
    caption: Callable[[Thing], str] = lambda thing: str(thing.properties.get("text", ""))
    """Words to show on a thing, for what its picture does not."""
    headroom: float = 0
    """How far above its tiles a thing can be clicked on, in a game whose things stand upright."""
    spacing: Callable[[Thing], int] = lambda _: 0
    """Tiles that are left between things in a row."""
    wiring: Wiring | None = None
    grids: RoomGridSpec[World] | None = None
    resizes: bool = False
    turns: bool = False

    def can_draw(self, thing: Thing) -> bool:
        return any(
            item.type == thing.type for tab in self.tabs if tab.layer == "things" for item in tab.items
        )

    def world_of(self, level: TileMap) -> World:
        """A game of just this level, which must be one that can run."""
        number = whole_number(level.properties.get(self.campaigns.numbered_by)) or 1
        return self.campaigns.load(Campaign(self.format.game, (level,)), [number]).start(Setup())


AnyLevelSpec = LevelSpec[Any]


def label(item: TileKind) -> str:
    return (item.kind or item.type or "no class").replace("-", " ").capitalize()
