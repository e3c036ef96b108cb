"""A picture of each kind of tile and thing, drawn around (0, 0), for the editor and for Tiled."""

from triplebill.engine.draw.commands import INK
from triplebill.engine.draw.frame import Frame
from triplebill.engine.levels.faults import kind_of
from triplebill.engine.levels.tiled import Thing, TileKind, TileMap
from triplebill.engine.space.grid import TILE, Cell
from triplebill.engine.space.rect import Rect
from triplebill.games.post_office.content.bodies import ENEMIES, BodyKind, Order
from triplebill.games.post_office.content.devices import TARGETS, Device
from triplebill.games.post_office.content.jobs import Job
from triplebill.games.post_office.content.pickups import Pickup
from triplebill.games.post_office.content.props import Prop
from triplebill.games.post_office.content.tiles import Wall
from triplebill.games.post_office.levels.reading import GROUND_NAMED, WALL_NAMED, look_of
from triplebill.games.post_office.levels.things import ThingClass
from triplebill.games.post_office.levels.tilesets import THINGS
from triplebill.games.post_office.view.looks import MASONRY, decor_of

_SQUARE = Rect.around(0, 0, TILE, TILE)
_COSTUMES: dict[str, str] = {
    ThingClass.START: "courier-handgun",
    ThingClass.INNOCENT: "worker-clerk",
    **{kind: kind for kind in ENEMIES},
}
_DEVICES: dict[str, tuple[str, ...]] = {
    Device.SWITCH: ("switch-on",),
    Device.ALARM: ("alarm-idle",),
    Device.PRESS: ("press-plate",),
    Device.TELEPHONE: ("telephone-idle",),
    Device.PUDDLE: ("puddle-water-rim", "puddle-water-pool"),
    Device.BREAKER: ("breaker-on",),
    Device.LASER: ("laser-on",),
    **{kind: (f"{kind}-whole",) for kind in (*TARGETS, Device.URN, Device.RED_TAPE)},
}
"""Those whose sprites are not just their names."""
_WALLS: dict[str, tuple[str, ...]] = {
    Wall.PLAIN: (),
    Wall.THIN: ("cracks",),
    **{door: (f"locked-{door}", f"lock-{door}") for door in (Wall.RED_DOOR, Wall.BLUE_DOOR)},
}
_SHRUNK: dict[str, float] = {Prop.RUG: 0.7, Prop.CREST: 0.7, Prop.PUTTING_GREEN: 0.6, Prop.HELIPAD: 0.42}
_BARE = 0x332B4D
_OUTLINE = 3
_FACE = 11
"""Pixels of a wall's side that show below its top."""
_NOT_YET_THERE = 0.5
"""The alpha of an open shutter, and of an enemy who waits to be called."""
_CORNER, _SMALL = 16, 0.6


def draw_swatch(frame: Frame, tile: TileKind, alpha: float = 1) -> None:
    """Unturned: people face up, and furniture faces down."""
    match tile.type:
        case wall if wall in WALL_NAMED:
            if wall in MASONRY:
                frame.box(*_SQUARE, decor_of(1).wall)
                frame.box(*_SQUARE, INK, edge=2)
            for sprite in _WALLS.get(wall, (wall,)):
                frame.sprite(sprite, 0, 0)
        case ground if ground in GROUND_NAMED:
            frame.sprite(f"ground-{ground}", 0, 0)
        case person if person in _COSTUMES:
            if person == BodyKind.TURRET:
                frame.sprite("turret-base", 0, 0, alpha=alpha)
            frame.sprite(f"{_COSTUMES[person]}-idle", 0, 0, angle=-90, alpha=alpha)
        case ThingClass.BOSS:
            frame.sprite(f"boss-{tile.kind}-idle", 0, 0, angle=-90)
        case ThingClass.JOB if tile.kind == Job.ESCORT:
            frame.sprite("fire-exit", 0, 0)
        case ThingClass.PICKUP | ThingClass.JOB:
            frame.sprite(f"{tile.type}-{tile.kind}", 0, 0)
        case name:
            for sprite in _DEVICES.get(tile.kind or name, (tile.kind or name,)):
                frame.sprite(sprite, 0, 0, scale=_SHRUNK.get(tile.kind, 1), alpha=alpha)


def draw_thing(frame: Frame, thing: Thing) -> None:
    """With what its properties add: whether it is there at first, lies in wait, or carries something."""
    properties = thing.properties
    absent = properties.get("wave") or str(properties.get("open")).lower() == "true"
    draw_swatch(frame, THINGS.nearest(thing.type, kind_of(thing)), _NOT_YET_THERE if absent else 1)
    if properties.get("order") == Order.AMBUSH:
        frame.sprite("hiding-box-peeking", -_CORNER, _CORNER, angle=-90, scale=_SMALL)
    if (carried := properties.get("carries")) in [*Pickup]:
        frame.sprite(f"pickup-{carried}", _CORNER, _CORNER, scale=_SMALL)


def tile_look(level: TileMap, cell: Cell) -> tuple[str, ...]:
    """Its ground, its wall and, if it has one, the walls to its north, east, south and west."""
    x, y = cell
    ground, wall = level.layers["floor"][y * level.width + x], level.layers["walls"][y * level.width + x]
    around = ((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)) if wall else ()
    return ground, wall, *[level.tile_at("walls", other) for other in around]


def draw_tile(frame: Frame, level: TileMap, cell: Cell) -> None:
    ground, wall, *around = tile_look(level, cell)
    if wall in MASONRY:
        decor = decor_of(look_of(level))
        north, east, south, west = (0 if other in MASONRY else _OUTLINE for other in around)
        left, top, width = _SQUARE.x + west, _SQUARE.y + north, TILE - west - east
        frame.box(*_SQUARE, INK)
        frame.box(left, top, width, TILE - north - south, decor.trim)
        frame.box(left, top, width, TILE - north - (_FACE if south else 0), decor.wall)
    elif ground in GROUND_NAMED:
        draw_swatch(frame, TileKind(ground))
    else:
        frame.box(*_SQUARE, _BARE)
    if wall in WALL_NAMED:
        north, east, south, west = map(bool, around)
        for sprite in _WALLS.get(wall, (wall,)):
            frame.sprite(sprite, 0, 0, angle=0 if east + west >= north + south else 90)
