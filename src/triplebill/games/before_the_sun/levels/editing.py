"""What the editor, `validate` and the site's build are told about rooms."""

import math
from functools import lru_cache
from pathlib import Path

from msgspec.structs import replace

from triplebill.engine.draw.frame import Frame
from triplebill.engine.errors import BadInputError
from triplebill.engine.files import read_text, write_atomically
from triplebill.engine.levels.campaign import RoomGrid
from triplebill.engine.levels.faults import kind_of
from triplebill.engine.levels.files import FORMAT, files_in, game_data, levels_in
from triplebill.engine.levels.spec import LevelSpec, LiveEditing, PaletteTab, PropertyField, RoomGridSpec
from triplebill.engine.levels.tiled import Thing, TileKind, TileMap, encode_map, encode_tileset, whole_number
from triplebill.engine.levels.tiled.model import Properties
from triplebill.engine.space.geometry import Point
from triplebill.engine.space.grid import TILE, Cell, block, centre
from triplebill.games.before_the_sun.content.doorways import SIDES, Side
from triplebill.games.before_the_sun.content.furniture import CONTAINERS, FIXTURES
from triplebill.games.before_the_sun.content.plans import COLUMNS, DEEPEST, ROWS, WIDEST, RoomPlan
from triplebill.games.before_the_sun.content.tiles import INDOOR_KINDS, Ground, RoomKind, Wallpaper
from triplebill.games.before_the_sun.levels import files, grids, houses, live
from triplebill.games.before_the_sun.levels.campaigns import CAMPAIGNS
from triplebill.games.before_the_sun.levels.checks import faults_in
from triplebill.games.before_the_sun.levels.reading import (
    CHOICES,
    GROUND_IDS,
    KINDS,
    PROPERTIES,
    WALL_IDS,
    ThingClass,
    by_id,
    plan_of,
    room_kind,
    setting,
    side_of,
    size_of,
)
from triplebill.games.before_the_sun.levels.tilesets import THINGS, TILESETS
from triplebill.games.before_the_sun.rules.layout import fits_anywhere
from triplebill.games.before_the_sun.rules.movement import standing_room
from triplebill.games.before_the_sun.rules.state import World
from triplebill.games.before_the_sun.view.decor import EDITORS_DECOR
from triplebill.games.before_the_sun.view.scenery import paint_room
from triplebill.games.before_the_sun.view.swatches import draw_swatch

_BACK_WALL = 3  # Rows.
_BLANK_COLUMNS = 5, 10, 22, 27
_FURNITURE = THINGS.of_class(ThingClass.FURNITURE)
_FIELDS = (
    PropertyField("always", CHOICES["always"], "Otherwise each night decides whether it is there.", "false"),
    PropertyField(
        "contents", CHOICES["contents"], "The first listed are prizes. A house has one.", "by chance"
    ),
    PropertyField("guard", CHOICES["guard"], "What stands between Dan and a prize in here.", "the usual"),
)


def _size(thing: Thing) -> tuple[int, int]:
    if thing.type == ThingClass.DOOR:
        return SIDES[side_of(thing) or Side.NORTH].size
    width, height = size_of(thing) if thing.type == ThingClass.FURNITURE else (1, 1)
    return width or 1, height or 1


def _anchor(thing: Thing) -> Thing:
    if thing.type != ThingClass.DOOR:
        return thing
    x, y = min((side.door for side in SIDES.values()), key=lambda door: math.dist(door, (thing.x, thing.y)))
    return replace(thing, x=x, y=y)


def _blank(properties: Properties) -> TileMap:
    inside = (0 < x < COLUMNS - 1 and _BACK_WALL <= y < ROWS - 1 for x, y in block(0, 0, COLUMNS, ROWS))
    things = [Thing(ThingClass.DOOR.value, *side.door) for side in SIDES.values()]
    things += [
        Thing(ThingClass.FURNITURE.value, column * TILE, (_BACK_WALL + 0.5) * TILE)
        for column in _BLANK_COLUMNS
    ]
    return TileMap(
        COLUMNS,
        ROWS,
        {"game": files.NAME, "format": FORMAT, "kind": RoomKind.PARLOUR.value, **properties},
        {
            "floor": [Ground.BOARDS.value] * (COLUMNS * ROWS),
            "walls": ["" if floor else Wallpaper.STRIPES.value for floor in inside],
        },
        [replace(thing, id=number) for number, thing in enumerate(things, 1)],
    )


def _draw_thing(frame: Frame, thing: Thing) -> None:
    draw_swatch(frame, THINGS.nearest(thing.type, kind_of(thing)))


def _draw_tile(frame: Frame, level: TileMap, cell: Cell) -> None:
    plan = _tiles_only(tuple(level.layers["floor"]), tuple(level.layers["walls"]), level.width)
    with frame.shifted(-centre(cell)[0], -centre(cell)[1]):
        paint_room(frame, plan, EDITORS_DECOR, cell[0] * TILE, cell[1] * TILE, span=1)


@lru_cache(maxsize=1)
def _tiles_only(floor: tuple[str, ...], walls: tuple[str, ...], width: int) -> RoomPlan:
    """Just enough of a plan to paint, whatever is wrong with the map."""

    def room_sized(tiles: tuple[str, ...]) -> list[str]:
        height = len(tiles) // width
        return [
            tiles[y * width + x] if x < width and y < height else "" for x, y in block(0, 0, COLUMNS, ROWS)
        ]

    ground = tuple(GROUND_IDS.get(tile, Ground.BOARDS) for tile in room_sized(floor))
    return RoomPlan("", RoomKind.PARLOUR, ground, tuple(map(WALL_IDS.get, room_sized(walls))))


def _put_player(world: World, place: Point) -> None:
    world.dan.x, world.dan.y = standing_room(world.room, *place)


def _place_in_the_house(world: World) -> Point | None:
    column, row = world.room.place
    return (column + world.dan.x / TILE / COLUMNS, row + world.dan.y / TILE / ROWS) if world.indoors else None


def _thing_fields(thing: Thing) -> list[PropertyField]:
    fields = [PropertyField("kind", KINDS.get(thing.type, ()), unset="any"), *_FIELDS]
    unused = () if kind_of(thing) in CONTAINERS else ("contents", "guard")
    return [it for it in fields if it.name in PROPERTIES.get(thing.type, ()) and it.name not in unused]


def _admit(level: TileMap, path: Path, folder: Path) -> None:
    """Houses must still be buildable. A folder with no rooms yet is first given the game's own."""
    own = {} if folder == files.FOLDER.resolve() else levels_in(folder, files.LEVEL_FORMAT)
    source = folder if own else files.FOLDER
    maps = own or levels_in(source, files.LEVEL_FORMAT)
    kept = {file: room for file, room in maps.items() if file.stem.lower() != path.stem.lower()}
    sound = {file: room for file, room in kept.items() if not faults_in(room)} | {path: level}
    rooms = {file: plan_of(room, file.stem.lower()) for file, room in sound.items()}
    if not any(map(fits_anywhere, rooms.values())):
        raise BadInputError("houses need at least one room with a door on every side")
    houses.load_houses(source, rooms)
    if not own:
        _stock(folder)


def _admit_house(house: RoomGrid, path: Path, folder: Path) -> None:
    stocked = bool(levels_in(folder, files.LEVEL_FORMAT))
    number = whole_number(house.properties.get("house")) or 0
    other = houses.number_taken_by(number, path, folder)
    if other := other or (None if stocked else houses.number_taken_by(number, path, files.FOLDER)):
        raise BadInputError(f"{other.name} is already house {number}, so give this one another number")
    if not stocked:
        _stock(folder)


def _stock(folder: Path) -> None:
    source = files.FOLDER
    if folder != source.resolve():
        for file in [*files_in(source), *source.glob("*.tsj"), *source.glob("*.png")]:
            if not (copy := folder / file.relative_to(source)).exists():
                write_atomically(copy, file.read_bytes())


def _export() -> dict[str, bytes]:
    """Folders are kept, so that a house still has its own rooms beside it."""
    folder, maps = game_data(files.LEVEL_FORMAT)
    tilesets = list(TILESETS.values())
    exported = {path.with_suffix(".tmj"): encode_map(tile_map, tilesets) for path, tile_map in maps.items()}
    exported |= {path: read_text(path).encode() for path in houses.house_files(folder)}
    exported |= {folder / name: encode_tileset(tileset) for name, tileset in TILESETS.items()}
    return {path.relative_to(folder).as_posix(): data for path, data in exported.items()}


LEVELS = LevelSpec(
    format=files.LEVEL_FORMAT,
    noun="room",
    tabs=[
        PaletteTab("Walls", "walls", [TileKind(wall) for wall in WALL_IDS]),
        PaletteTab("Ground", "floor", [TileKind(ground) for ground in GROUND_IDS]),
        PaletteTab("Fittings", "things", THINGS.of_class(ThingClass.DOOR, ThingClass.EXIT, ThingClass.LIGHT)),
        PaletteTab("Loot", "things", [tile for tile in _FURNITURE if tile.kind not in FIXTURES]),
        PaletteTab("Decor", "things", [tile for tile in _FURNITURE if tile.kind in FIXTURES]),
        PaletteTab(
            "Danger", "things", THINGS.of_class(ThingClass.HAZARD, ThingClass.ENEMY, ThingClass.ROAMER)
        ),
    ],
    level_fields=[
        PropertyField("kind", list(by_id(INDOOR_KINDS)), "A house fills its ? spots to suit this.")
    ],
    thing_fields=_thing_fields,
    size=_size,
    only_one=(),
    blank=_blank,
    draw_swatch=draw_swatch,
    draw_thing=_draw_thing,
    depth=lambda thing: thing.y,
    draw_tile=_draw_tile,
    tile_reach=_BACK_WALL + 1,
    campaigns=CAMPAIGNS,
    put_player=_put_player,
    player_position=lambda world: (world.dan.x, world.dan.y) if world.indoors else None,
    export=_export,
    other_faults=lambda path: houses.house_faults(path) if houses.is_house_file(path) else None,
    live=LiveEditing(live.file_of, live.apply),
    file_name=lambda level: f"my-{room_kind(level)}",
    admit=_admit,
    anchor=_anchor,
    caption=lambda thing: "always" if setting(thing, "always") == "true" else setting(thing, "contents"),
    headroom=1.25 * TILE,
    grids=RoomGridSpec(
        noun="house",
        size=(WIDEST, DEEPEST),
        fields=[
            PropertyField("name", help="On its gate."),
            PropertyField(
                "house", CAMPAIGNS.numbers, "How far down the street: further is richer, and worse."
            ),
        ],
        blank=RoomGrid({"game": files.NAME, "format": FORMAT, "house": 2, "name": "My House"}),
        library=grids.library,
        faults=grids.house_faults,
        joins=grids.joins,
        player_position=_place_in_the_house,
        admit=_admit_house,
    ),
)
