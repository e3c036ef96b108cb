"""Before The Sun Comes Up's rooms."""

import math
from functools import lru_cache
from pathlib import Path

from msgspec.structs import replace

from triplebill.engine.draw.frame import Frame
from triplebill.engine.errors import BadInputError
from triplebill.engine.files import write_atomically
from triplebill.engine.levels.faults import kind_of
from triplebill.engine.levels.files import FORMAT, game_data, levels_in
from triplebill.engine.levels.spec import LevelSpec, LiveEditing, PaletteTab, PropertyField
from triplebill.engine.levels.tiled import Thing, TileKind, TileMap
from triplebill.engine.levels.tiled.model import Properties
from triplebill.engine.sim.setup import Setup
from triplebill.engine.space.geometry import Point
from triplebill.engine.space.grid import TILE, Cell, block, centre
from triplebill.games.before_the_sun.houses import files
from triplebill.games.before_the_sun.houses.checks import KINDS, faults_in
from triplebill.games.before_the_sun.houses.reading import plan_of, room_kind, side_of
from triplebill.games.before_the_sun.houses.tilesets import THINGS, TILESETS
from triplebill.games.before_the_sun.rules.furnishings import (
    CHESTS,
    FIXTURES,
    GROUND_NAMES,
    GROUNDS,
    ROOM_KINDS,
    WALLS,
    size_of,
)
from triplebill.games.before_the_sun.rules.layout import fits_anywhere
from triplebill.games.before_the_sun.rules.night import MODES, night_in_one_room
from triplebill.games.before_the_sun.rules.plan import COLUMNS, ROWS, SIDES, RoomPlan
from triplebill.games.before_the_sun.rules.rebuilding import layout_with, rebuild_room, standing_room
from triplebill.games.before_the_sun.rules.world import World
from triplebill.games.before_the_sun.view.scenery import paint_room
from triplebill.games.before_the_sun.view.swatches import draw_swatch

_BACK_WALL = 3  # Rows.
_FURNITURE = THINGS.of_class("furniture")


def _size(thing: Thing) -> tuple[int, int]:
    if thing.type == "door":
        return SIDES[side_of(thing) or "north"].size
    width, height = size_of(kind_of(thing)) if thing.type == "furniture" else (1, 1)
    return width or 1, height or 1


def _anchor(thing: Thing) -> Thing:
    if thing.type != "door":
        return thing
    x, y = min((side.door for side in SIDES.values()), key=lambda door: math.dist(door, (thing.x, thing.y)))
    return replace(thing, x=x, y=y)


def _blank(properties: Properties) -> TileMap:
    inside = (0 < x < COLUMNS - 1 and _BACK_WALL <= y < ROWS - 1 for x, y in block(0, 0, COLUMNS, ROWS))
    things = [Thing("door", *side.door) for side in SIDES.values()]
    things += [Thing("furniture", column * TILE, (_BACK_WALL + 0.5) * TILE) for column in (5, 10, 22, 27)]
    return TileMap(
        COLUMNS,
        ROWS,
        {"game": files.NAME, "format": FORMAT, "kind": "parlour", **properties},
        {"floor": ["boards"] * (COLUMNS * ROWS), "walls": ["" if floor else "stripes" for floor in inside]},
        [replace(thing, id=number) for number, thing in enumerate(things, 1)],
    )


def _draw_thing(frame: Frame, thing: Thing) -> None:
    draw_swatch(frame, THINGS.nearest(thing.type, kind_of(thing)))


def _draw_tile(frame: Frame, level: TileMap, cell: Cell) -> None:
    plan = _shell(tuple(level.layers["floor"]), tuple(level.layers["walls"]), level.width)
    with frame.shifted(-centre(cell)[0], -centre(cell)[1]):
        paint_room(frame, plan, cell[0] * TILE, cell[1] * TILE, span=1)


@lru_cache(maxsize=1)
def _shell(floor: tuple[str, ...], walls: tuple[str, ...], width: int) -> RoomPlan:
    """Just enough of a plan to paint, whatever is wrong with the map."""

    def coded(tiles: tuple[str, ...], known: list[str]) -> bytes:
        rows = [tiles[row * width : (row + 1) * width][:COLUMNS] for row in range(ROWS)]
        codes = [bytes(known.index(tile) if tile in known else 0 for tile in row) for row in rows]
        return b"".join(row.ljust(COLUMNS, b"\0") for row in codes)

    return RoomPlan("", "", coded(floor, GROUND_NAMES), coded(walls, WALLS))


def _playtest_world(level: TileMap, place: Point | None) -> World:
    library = [plan_of(_blank({}), "bare")]
    world = night_in_one_room(library, plan_of(level, "A room"), 0, "normal", MODES[0])
    if place:
        world.dan.x, world.dan.y = standing_room(world.room, *place)
    return world


def _admit(level: TileMap, path: Path, folder: Path) -> None:
    """Houses must still be buildable. A folder with no rooms yet is first given the game's own."""
    own = {} if folder == files.LEVELS.resolve() else levels_in(folder, files.NAME, TILESETS)
    source = folder if own else files.LEVELS
    maps = own or levels_in(source, files.NAME, TILESETS)
    sound = {file.stem.lower(): room for file, room in maps.items() if not faults_in(room)}
    rooms = [plan_of(room, name) for name, room in (sound | {path.stem.lower(): level}).items()]
    if not any(map(fits_anywhere, rooms)):
        raise BadInputError("houses need at least one room with a door on every side")
    files.load_houses(source, rooms)
    if not own and folder != files.LEVELS.resolve():
        for file in [*maps, *files.house_files(source), *source.glob("*.tsj"), *source.glob("*.png")]:
            if not (copy := folder / file.relative_to(source)).exists():
                write_atomically(copy, file.read_bytes())


def _room_index(world: World) -> int:
    """From the street, it is the first room of the next house."""
    return world.dan.room if world.indoors else 0


def _file_of(world: World, setup: Setup) -> Path:
    name = world.target.rooms[_room_index(world)].plan.name
    folder, rooms = game_data(files.NAME, files.LEVELS, TILESETS)
    played = [setup.level] if isinstance(setup.level, Path) else []
    named = (path for path in [*played, *rooms] if path.stem.lower() == name.lower())
    return next(named, folder / f"{name}.tmj")


def _apply(world: World, level: TileMap, name: str | None) -> bool:
    index = _room_index(world)
    old = world.target.rooms[index].plan
    plan = plan_of(level, name or old.name)
    if len(layout_with(world.target, index, plan).depths()) < len(world.target.rooms):
        raise BadInputError("this house needs a door that has been taken away")
    library = files.load_rooms()[1]
    changed = plan != old or library != world.library
    if plan != old:
        rebuild_room(world, index, plan)
    world.library = library
    return changed


ROOMS = LevelSpec(
    game=files.NAME,
    noun="room",
    tabs=[
        PaletteTab("Walls", "walls", [TileKind(wall) for wall in WALLS if wall]),
        PaletteTab("Ground", "floor", [TileKind(ground) for ground in GROUNDS]),
        PaletteTab("Fittings", "things", THINGS.of_class("door", "exit", "light")),
        PaletteTab("Loot", "things", [tile for tile in _FURNITURE if tile.kind in ("", *CHESTS)]),
        PaletteTab("Decor", "things", [tile for tile in _FURNITURE if tile.kind in FIXTURES]),
        PaletteTab("Danger", "things", THINGS.of_class("hazard", "enemy", "roamer")),
    ],
    level_fields=[PropertyField("kind", ROOM_KINDS)],
    thing_fields=lambda thing: (
        [PropertyField("kind", list(KINDS[thing.type]))] if KINDS.get(thing.type) else []
    ),
    size=_size,
    only_one=(),
    blank=_blank,
    faults=faults_in,
    draw_swatch=draw_swatch,
    draw_thing=_draw_thing,
    depth=lambda thing: thing.y,
    draw_tile=_draw_tile,
    tile_reach=_BACK_WALL + 1,
    playtest_world=_playtest_world,
    player_position=lambda world: (world.dan.x, world.dan.y) if world.indoors else None,
    tilesets=TILESETS,
    folder=files.LEVELS,
    export=files.export_rooms,
    other_faults=lambda path: files.house_faults(path) if files.is_house_file(path) else None,
    live=LiveEditing(_file_of, _apply),
    file_name=lambda level: f"my-{room_kind(level)}",
    admit=_admit,
    anchor=_anchor,
    headroom=1.25 * TILE,
)
