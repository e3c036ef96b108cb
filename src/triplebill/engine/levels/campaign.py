"""What a designer makes: a map, a grid of rooms, or a campaign of either. None is ever changed in place."""

import unicodedata
from collections.abc import Iterator

from msgspec import Struct

from triplebill.engine.errors import BadInputError
from triplebill.engine.levels.tiled.model import Properties, TileMap
from triplebill.engine.sim.arithmetic import total
from triplebill.engine.space.grid import Cell

LONGEST_TITLE, LONGEST_STORY = 40, 400
FILE_LIMIT = 200
_PARTS_OF_A_THING = 10
"""So many properties or corners count as one more."""
TILE_LIMIT, THING_LIMIT = 1_000_000, 50_000
"""In a whole campaign. Tiles compress so well that its size alone does not bound the work of checking it."""


class RoomGrid(Struct, frozen=True, tag=True):
    """A level that is made of maps, such as a house."""

    properties: Properties
    places: tuple[tuple[Cell, str], ...] = ()
    """The name of the room at each, row by row."""
    rooms: dict[str, TileMap] = {}
    """Its own, by name. Any other is the game's."""


Level = TileMap | RoomGrid


class Campaign(Struct, frozen=True, tag=True):
    game: str
    levels: tuple[Level, ...] = ()
    title: str = ""
    author: str = ""
    kit: tuple[str, ...] | None = None
    """What the player begins with. None gives the usual for the first level."""
    opening: str = ""
    ending: str = ""


Work = TileMap | RoomGrid | Campaign


class Allowance:
    """Counts a campaign's maps as they are read, so that it is refused before the rest are."""

    def __init__(self) -> None:
        self._maps = self._tiles = self._things = 0

    def spend(self, tile_map: TileMap) -> None:
        self._maps += 1
        self._tiles += tile_map.width * tile_map.height
        self._things += total(
            1 + (len(it.properties) + len(it.points)) // _PARTS_OF_A_THING for it in tile_map.things
        )
        for count, limit, what in (
            (self._maps, FILE_LIMIT, "files"),
            (self._tiles, TILE_LIMIT, "tiles"),
            (self._things, THING_LIMIT, "objects"),
        ):
            if count > limit:
                raise BadInputError(f"the campaign is over the limit of {limit:,} {what}")


def maps_of(work: Work) -> Iterator[TileMap]:
    match work:
        case TileMap():
            yield work
        case RoomGrid():
            yield from work.rooms.values()
        case Campaign():
            yield from (each for level in work.levels for each in maps_of(level))


def one_line_of(text: object, longest: int) -> str:
    """Words from a file, as they can be shown."""
    letters = unicodedata.normalize("NFC", str(text)[: 4 * longest])
    return " ".join("".join(each if each.isprintable() else " " for each in letters).split())[:longest]


def file_stem(words: str) -> str:
    """Words as a name that any system takes for a file in the folder at hand."""
    return "-".join("".join(each if each.isalnum() else " " for each in words.lower()).split())[:50]


def numbered_stem(level: Level, number: int) -> str:
    return file_stem(f"{number:02} {level.properties.get('name', '')}")
