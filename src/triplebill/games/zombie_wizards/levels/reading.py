"""From a Tiled map to the chamber that the rules play."""

from triplebill.engine.levels.faults import kind_of
from triplebill.engine.levels.tiled import Thing, TileMap, whole_number
from triplebill.engine.space.grid import TILE, Cell, centre
from triplebill.games.zombie_wizards.content.chambers import Chamber, Look, Wave, WizardStart, cover_at
from triplebill.games.zombie_wizards.content.furniture import Patch, Prop
from triplebill.games.zombie_wizards.content.manoeuvres import Manoeuvre
from triplebill.games.zombie_wizards.content.schools import School
from triplebill.games.zombie_wizards.levels.things import (
    BLOCK_OF,
    COURSES,
    DIALS,
    LONGEST_NAME,
    WAVES,
    ThingClass,
)

PROP_FOOT = 20
"""A prop stands on the bottom edge of the tile whose middle is its place."""


def level_number(tile_map: TileMap) -> int | None:
    return whole_number(tile_map.properties.get("level", ""))


def wave_of(thing: Thing) -> int | None:
    return whole_number(thing.properties.get("wave") or 1)


def listed(tile_map: TileMap, name: str) -> list[str]:
    """The words of a property, which commas or spaces keep apart."""
    return str(tile_map.properties.get(name, "")).lower().replace(",", " ").split()


def dial(tile_map: TileMap, name: str) -> int | None:
    value = tile_map.properties.get(name, "")
    return DIALS[name].usual if value == "" else whole_number(value)


def look_of(tile_map: TileMap) -> Look:
    named = "-".join(listed(tile_map, "look"))
    return next((look for look in Look if look == named), Look.CELLAR)


def things_of(tile_map: TileMap, *classes: str) -> list[Thing]:
    """From the back of the room to the front, whatever their order in the file."""
    return sorted(
        (it for it in tile_map.things if it.type in classes), key=lambda it: (it.y, it.x, kind_of(it))
    )


def tiles_of(tile_map: TileMap, layer: str) -> list[tuple[str, Cell]]:
    return [
        (name, (place % tile_map.width, place // tile_map.width))
        for place, name in enumerate(tile_map.layers[layer])
        if name
    ]


def chamber_of(tile_map: TileMap) -> Chamber:
    """The map must have no faults."""
    wizards = things_of(tile_map, ThingClass.WIZARD)
    waves = [[it for it in wizards if wave_of(it) == number] for number in WAVES]
    cover = [
        it for name, cell in tiles_of(tile_map, "walls") for it in cover_at(*centre(cell), COURSES[name])
    ]
    return Chamber(
        name=" ".join(str(tile_map.properties.get("name", "")).split())[:LONGEST_NAME] or "The Chamber",
        look=look_of(tile_map),
        waves=tuple(_wave(wave) for wave in waves if wave),
        blocks=(*cover, *((BLOCK_OF[it.type], (it.x, it.y)) for it in things_of(tile_map, *BLOCK_OF))),
        props=tuple(
            (Prop(kind_of(it)), (it.x, it.y + PROP_FOOT)) for it in things_of(tile_map, ThingClass.PROP)
        ),
        patches=tuple((Patch(name), cell) for name, cell in tiles_of(tile_map, "floor")),
        manoeuvres=tuple(map(Manoeuvre, listed(tile_map, "manoeuvres"))),
        grants=tuple(dict.fromkeys(map(School, listed(tile_map, "orb")))),
        lull=(dial(tile_map, "lull") or 0) / 1000,
        march=dial(tile_map, "march") or 0,
        at_once=dial(tile_map, "at-once") or 0,
        has_grandmaster=bool(things_of(tile_map, ThingClass.GRANDMASTER)),
    )


def _wave(wizards: list[Thing]) -> Wave:
    """Those in one row of tiles are one rank."""
    ranks = sorted({it.y // TILE for it in wizards})
    return tuple(WizardStart(School(kind_of(it)), (it.x, it.y), ranks.index(it.y // TILE)) for it in wizards)
