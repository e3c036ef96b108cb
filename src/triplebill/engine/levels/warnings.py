"""What is probably a mistake in a level, though it can be played."""

import unicodedata
from collections import Counter
from collections.abc import Collection, Iterator
from difflib import get_close_matches

from triplebill.engine.draw.commands import HEIGHT, WIDTH
from triplebill.engine.levels.faults import place_of
from triplebill.engine.levels.format import LevelFormat
from triplebill.engine.levels.tiled import TileMap
from triplebill.engine.levels.tiled.model import Properties
from triplebill.engine.sim.arithmetic import total
from triplebill.engine.space.grid import block

_SCREEN_PARTS = 4
"""Crowds are counted in a window the size of the screen, which moves by this fraction of itself."""


def warnings_in(tile_map: TileMap, level_format: LevelFormat) -> list[str]:
    longest = level_format.shown_text
    return [
        *tile_map.warnings,
        *_unread_properties(tile_map, level_format),
        *(
            f"{place}: its {name!r} has {len(words)} letters, and only {longest[name]} are shown"
            for place, name, words in shown_text(tile_map, level_format)
            if len(words) > longest[name]
        ),
        *_crowds(tile_map, level_format),
    ]


def shown_text(tile_map: TileMap, level_format: LevelFormat) -> Iterator[tuple[str, str, str]]:
    """The place, the property's name and the words of all that a player may read."""
    for place, properties, read in _owners(tile_map, level_format):
        for name in level_format.shown_text:
            if name in properties and name in read:
                yield place, name, unicodedata.normalize("NFC", " ".join(str(properties[name]).split()))


def _owners(
    tile_map: TileMap, level_format: LevelFormat
) -> Iterator[tuple[str, Properties, Collection[str]]]:
    """Whatever has properties, with the names of those that the game reads from it."""
    yield "the map", tile_map.properties, ("game", "format", *level_format.map_properties)
    for thing in tile_map.things:
        if thing.properties and thing.type in level_format.thing_classes:
            yield place_of(thing), thing.properties, level_format.thing_classes[thing.type]


def _unread_properties(tile_map: TileMap, level_format: LevelFormat) -> Iterator[str]:
    """Each name is given once, however many things have it."""
    found: dict[str, list[str]] = {}
    for place, properties, read in _owners(tile_map, level_format):
        for name in (name for name, value in properties.items() if name not in read and value != ""):
            nearest = "".join(
                f" (the nearest is {each!r})" for each in get_close_matches(name, list(read), 1)
            )
            found.setdefault(f"the game does not read the property {name!r}{nearest}", []).append(place)
    for words, places in found.items():
        others = f" and {len(places) - 1} more" if len(places) > 1 else ""
        yield f"{places[0]}{others}: {words}"


def _crowds(tile_map: TileMap, level_format: LevelFormat) -> Iterator[str]:
    for name, limit in level_format.crowd_limits.items():
        parts = Counter(
            (int(thing.x * _SCREEN_PARTS // WIDTH), int(thing.y * _SCREEN_PARTS // HEIGHT))
            for thing in tile_map.things
            if thing.type == name
        )
        if parts.total() > limit:
            corners = {
                corner for x, y in parts for corner in block(x - _SCREEN_PARTS + 1, y, _SCREEN_PARTS, 1)
            }
            most = max(
                total(parts[part] for part in block(*at, _SCREEN_PARTS, _SCREEN_PARTS)) for at in corners
            )
            if most > limit:
                yield f"one screen holds {most:,} of class '{name}', and the game is made for {limit}"
