"""Post Office's floors."""

import re

from triplebill.engine.draw.commands import INK
from triplebill.engine.draw.frame import Frame
from triplebill.engine.levels.faults import kind_of
from triplebill.engine.levels.files import FORMAT
from triplebill.engine.levels.spec import LevelSpec, PaletteTab, PropertyField
from triplebill.engine.levels.tiled import Thing, TileKind, TileMap
from triplebill.engine.levels.tiled.model import Properties
from triplebill.engine.space.geometry import Point
from triplebill.engine.space.grid import TILE, Cell, block, cell_at, centre
from triplebill.games.post_office.floors.checks import KINDS, TOP_FLOOR, faults_in
from triplebill.games.post_office.floors.files import LEVELS, NAME, export_campaign
from triplebill.games.post_office.floors.reading import floor_number, plan_of, spot_of
from triplebill.games.post_office.floors.tilesets import GROUNDS, THINGS, TILESETS
from triplebill.games.post_office.generator import generate_floor
from triplebill.games.post_office.rules.arrival import new_game
from triplebill.games.post_office.rules.plan import footprint
from triplebill.games.post_office.rules.scenery import ELEVATOR, FURNITURE, WALLS
from triplebill.games.post_office.rules.world import World
from triplebill.games.post_office.view.looks import decor_of
from triplebill.games.post_office.view.swatches import draw_swatch

_COLUMNS, _ROWS = 40, 30
_UNDERFOOT = ("rug", "crest", "mat", "putting-green")
_SOLID = ("wall", "window")
_BARE = 0x332B4D
_OUTLINE = 3
_FACE = 11  # Pixels of a wall's side that show below its top.


def _thing_fields(thing: Thing) -> list[PropertyField]:
    fields = [PropertyField("kind", [*filter(None, KINDS[thing.type])])] if KINDS.get(thing.type) else []
    return [*fields, PropertyField("text")] if kind_of(thing) == "sign" else fields


def _size(thing: Thing) -> tuple[int, int]:
    if thing.type == "prop" and kind_of(thing) in FURNITURE:
        return footprint(spot_of(thing), FURNITURE[kind_of(thing)])[2:]
    return (ELEVATOR.width, ELEVATOR.height) if thing.type == "elevator" else (1, 1)


def _blank(properties: Properties) -> TileMap:
    edges = (x in (0, _COLUMNS - 1) or y in (0, _ROWS - 1) for x, y in block(0, 0, _COLUMNS, _ROWS))
    return TileMap(
        _COLUMNS,
        _ROWS,
        {"game": NAME, "format": FORMAT, "floor": 1, "name": "Offices", **properties},
        {"floor": ["grey-carpet"] * (_COLUMNS * _ROWS), "walls": ["wall" if edge else "" for edge in edges]},
        [
            Thing("start", *centre((_COLUMNS // 2, _ROWS - 3)), id=1),
            Thing("elevator", _COLUMNS // 2 * TILE, 2 * TILE, id=2),
            Thing("boss", *centre((_COLUMNS // 2, 6)), rotation=180, id=3),
        ],
    )


def _draw_thing(frame: Frame, thing: Thing) -> None:
    draw_swatch(frame, THINGS.nearest(thing.type, kind_of(thing)))


def _depth(thing: Thing) -> int:
    if thing.type != "prop":
        return 1
    return -1 if thing.properties.get("kind") in _UNDERFOOT else 0


def _tile_look(level: TileMap, cell: Cell) -> tuple[str, ...]:
    """Its ground, its wall and, if it has one, the walls to its north, east, south and west."""
    x, y = cell
    ground, wall = level.layers["floor"][y * level.width + x], level.layers["walls"][y * level.width + x]
    around = ((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)) if wall else ()
    return ground, wall, *[level.tile_at("walls", other) for other in around]


def _draw_tile(frame: Frame, level: TileMap, cell: Cell) -> None:
    ground, wall, *around = _tile_look(level, cell)
    if wall in _SOLID:
        decor = decor_of(floor_number(level) or 1)
        north, east, south, west = (0 if other in _SOLID else _OUTLINE for other in around)
        left, top, width = west - TILE / 2, north - TILE / 2, TILE - west - east
        frame.box(-TILE / 2, -TILE / 2, TILE, TILE, INK)
        frame.box(left, top, width, TILE - north - south, decor.trim)
        frame.box(left, top, width, TILE - north - (_FACE if south else 0), decor.wall)
    elif ground in GROUNDS:
        draw_swatch(frame, TileKind(ground))
    else:
        frame.box(-TILE / 2, -TILE / 2, TILE, TILE, _BARE)
    if wall in ("window", "glass", "door"):
        north, east, south, west = map(bool, around)
        frame.sprite(wall, 0, 0, angle=0 if east + west >= north + south else 90)


def _playtest_world(level: TileMap, place: Point | None) -> World:
    world = new_game([plan_of(level)], seed=0, difficulty="normal")
    if place and not world.floor.grid.stops(*cell_at(*place)):
        world.player.x, world.player.y = centre(cell_at(*place))
    return world


def _file_name(level: TileMap) -> str:
    words = re.findall(r"\w+", str(level.properties.get("name", "")).lower())
    return "-".join([f"{floor_number(level) or 1:02}", *words])


FLOORS = LevelSpec(
    game=NAME,
    noun="floor",
    tabs=[
        PaletteTab("Walls", "walls", [TileKind(wall) for wall in WALLS if wall]),
        PaletteTab("Ground", "floor", [TileKind(ground) for ground in GROUNDS]),
        PaletteTab("People", "things", THINGS.of_class("start", "elevator", "soldier", "innocent", "boss")),
        PaletteTab("Pickups", "things", THINGS.of_class("pickup")),
        PaletteTab("Props", "things", THINGS.of_class("prop")),
    ],
    level_fields=[PropertyField("name"), PropertyField("floor", range(1, TOP_FLOOR + 1))],
    thing_fields=_thing_fields,
    size=_size,
    only_one=("start", "elevator", "boss"),
    blank=_blank,
    faults=faults_in,
    draw_swatch=draw_swatch,
    draw_thing=_draw_thing,
    depth=_depth,
    draw_tile=_draw_tile,
    tile_reach=1,
    tile_look=_tile_look,
    playtest_world=_playtest_world,
    player_position=lambda world: (world.player.x, world.player.y),
    tilesets=TILESETS,
    folder=LEVELS,
    export=export_campaign,
    file_name=_file_name,
    numbered_by="floor",
    generate=generate_floor,
    numbers=range(1, TOP_FLOOR + 1),
    resizes=True,
    turns=True,
)
