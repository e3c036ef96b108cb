"""Whatever would stop a chamber from being started or finished."""

from collections.abc import Iterator

from triplebill.engine.levels.faults import Fault, fault_at, kind_of, misnamed, unknown_choice, unknown_tiles
from triplebill.engine.levels.tiled import TileMap
from triplebill.engine.space.grid import TILE, centre
from triplebill.games.zombie_wizards.content.arena import BACK_ROW, LEFT, RIGHT
from triplebill.games.zombie_wizards.content.chambers import Look
from triplebill.games.zombie_wizards.content.furniture import Patch
from triplebill.games.zombie_wizards.content.manoeuvres import Manoeuvre
from triplebill.games.zombie_wizards.content.schools import School
from triplebill.games.zombie_wizards.content.wizards import WIZARDS
from triplebill.games.zombie_wizards.levels.reading import (
    dial,
    level_number,
    listed,
    things_of,
    tiles_of,
    wave_of,
)
from triplebill.games.zombie_wizards.levels.things import (
    BLOCK_OF,
    COLUMNS,
    COURSES,
    DIALS,
    KINDS,
    NUMBERS,
    ROWS,
    WAVES,
    ThingClass,
)

_LOWEST_WIZARD, _LOWEST_DARK_WIZARD = 340, 290
_BLOCKS_BETWEEN = 320, 440
_WIDEST_FORMATION = RIGHT - LEFT - 2 * TILE
_MOST_IN_A_WAVE, _MOST_MIRRORS, _MOST_BLOCKS = 40, 5, 40


def faults_in(tile_map: TileMap) -> list[Fault]:
    if (tile_map.width, tile_map.height) != (COLUMNS, ROWS):
        return [
            Fault(f"a chamber is {COLUMNS} x {ROWS} tiles, and this is {tile_map.width} x {tile_map.height}")
        ]
    faults = [
        *_of_properties(tile_map),
        *unknown_tiles(tile_map, floor=[it.value for it in Patch], walls=COURSES),
        *(fault_at(it, words) for it in tile_map.things if (words := misnamed(it, KINDS))),
    ]
    return faults or [*_of_places(tile_map), *_of_the_fight(tile_map)]


def _of_properties(tile_map: TileMap) -> Iterator[Fault]:
    if level_number(tile_map) not in NUMBERS:
        yield Fault(f"the map's 'level' property must be a whole number from 1 to {NUMBERS[-1]}")
    for name, (allowed, *_) in DIALS.items():
        if not allowed[0] <= (dial(tile_map, name) or 0) <= allowed[-1]:
            yield Fault(
                f"the map's {name!r} property must be a whole number from {allowed[0]} to {allowed[-1]}"
            )
    for what, words, kind in (
        ("look", filter(None, ["-".join(listed(tile_map, "look"))]), Look),
        ("school in the orb", listed(tile_map, "orb"), School),
        ("manoeuvre", listed(tile_map, "manoeuvres"), Manoeuvre),
    ):
        known = [str(it) for it in kind]
        yield from (Fault(unknown_choice(what, word, known)) for word in words if word not in known)


def _of_places(tile_map: TileMap) -> Iterator[Fault]:
    top, bottom = _BLOCKS_BETWEEN
    rows = f"rows {top // TILE} to {bottom // TILE - 1}"
    for wizard in things_of(tile_map, ThingClass.WIZARD):
        is_dark = WIZARDS[School(kind_of(wizard))].uses_voodoo
        if not (LEFT <= wizard.x <= RIGHT and BACK_ROW <= wizard.y <= _LOWEST_WIZARD):
            yield fault_at(wizard, "a wizard must start in columns 2 to 29 and rows 3 to 8")
        elif is_dark and wizard.y > _LOWEST_DARK_WIZARD:
            yield fault_at(
                wizard, "a dark wizard must start in rows 3 to 6, where a mirror can reach him", runs=True
            )
        if wave_of(wizard) not in WAVES:
            yield fault_at(wizard, f"its 'wave' must be a whole number from 1 to {WAVES[-1]}")
    for thing in things_of(tile_map, *BLOCK_OF):
        if not (LEFT <= thing.x <= RIGHT and top <= thing.y < bottom):
            yield fault_at(thing, f"a {thing.type} must stand in columns 2 to 29 and {rows}")
    for _, cell in tiles_of(tile_map, "walls"):
        if not top <= centre(cell)[1] < bottom:
            yield Fault(f"layer 'walls' at tile {cell}: cover must stand in {rows}", cell, runs=True)


def _of_the_fight(tile_map: TileMap) -> Iterator[Fault]:
    wizards, mirrors = things_of(tile_map, ThingClass.WIZARD), things_of(tile_map, ThingClass.MIRROR)
    masters = things_of(tile_map, ThingClass.GRANDMASTER)
    if not (wizards or masters):
        yield Fault("there is nobody to fight: place a wizard, or the grandmaster", runs=True)
    if masters and (others := [*masters[1:], *wizards]):
        yield fault_at(others[0], "the grandmaster begins alone, and summons his own minions")
    if masters and listed(tile_map, "orb"):
        yield Fault("the grandmaster's chamber cannot have an orb")
    if not masters and Manoeuvre.ORBIT in listed(tile_map, "manoeuvres"):
        yield Fault("only the grandmaster's minions can make the manoeuvre 'orbit'")
    if not mirrors and (dark := [it for it in wizards if WIZARDS[School(kind_of(it))].uses_voodoo]):
        yield fault_at(dark[0], "dark wizards need a mirror, as shooting them hurts the player", runs=True)
    if len(mirrors) > _MOST_MIRRORS:
        yield fault_at(
            mirrors[-1], f"more than {_MOST_MIRRORS} mirrors would leave too little room to shoot", runs=True
        )
    if len(blocks := things_of(tile_map, *BLOCK_OF)) > _MOST_BLOCKS:
        yield fault_at(blocks[-1], f"a chamber holds at most {_MOST_BLOCKS} urns, kegs and mirrors")
    for number in WAVES:
        wave = sorted((it for it in wizards if wave_of(it) == number), key=lambda it: it.x)
        if len(wave) > _MOST_IN_A_WAVE:
            yield fault_at(
                wave[-1], f"wave {number} has {len(wave)} wizards, and the most is {_MOST_IN_A_WAVE}"
            )
        elif wave and wave[-1].x - wave[0].x > _WIDEST_FORMATION:
            yield fault_at(
                wave[-1], f"wave {number} is too wide to march: leave it three columns free", runs=True
            )
