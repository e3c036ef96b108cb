"""A picture of each kind of tile and thing, drawn around (0, 0), for the editor and for Tiled."""

from triplebill.engine.draw.commands import INK
from triplebill.engine.draw.frame import Frame
from triplebill.engine.levels.faults import kind_of
from triplebill.engine.levels.tiled import Thing, TileKind, TileMap
from triplebill.engine.space.grid import TILE, Cell
from triplebill.engine.space.rect import Rect
from triplebill.games.post_office.content.bodies import ENEMIES
from triplebill.games.post_office.content.props import Prop
from triplebill.games.post_office.content.tiles import WALLS, Wall
from triplebill.games.post_office.levels.reading import GROUND_NAMED, WALL_NAMED, floor_number
from triplebill.games.post_office.levels.things import ThingClass
from triplebill.games.post_office.levels.tilesets import THINGS
from triplebill.games.post_office.view.looks import decor_of
from triplebill.games.post_office.view.stand_ins import or_else

_SQUARE = Rect.around(0, 0, TILE, TILE)
_COSTUMES: dict[str, str] = {
    ThingClass.START: "courier-handgun",
    ThingClass.INNOCENT: "worker-clerk",
    **{kind: kind for kind in ENEMIES},
}
_SHRUNK: dict[str, float] = {Prop.RUG: 0.7, Prop.CREST: 0.7, Prop.PUTTING_GREEN: 0.6}
_SOLID = frozenset(wall for wall, spec in WALLS.items() if spec.solid)
_BARE = 0x332B4D
_OUTLINE = 3
_FACE = 11
"""Pixels of a wall's side that show below its top."""


def draw_swatch(frame: Frame, tile: TileKind) -> None:
    """Unturned: people face up, and furniture faces down."""
    match tile.type:
        case wall if wall in _SOLID:
            frame.box(*_SQUARE, decor_of(1).wall)
            frame.box(*_SQUARE, INK, edge=2)
            if wall != Wall.PLAIN:
                frame.sprite(wall, 0, 0)
        case ground if ground in GROUND_NAMED:
            frame.sprite(f"ground-{ground}", 0, 0)
        case person if person in _COSTUMES:
            frame.sprite(or_else(frame, f"{_COSTUMES[person]}-idle", "soldier-idle"), 0, 0, angle=-90)
        case ThingClass.BOSS:
            frame.sprite(f"boss-{tile.kind}-idle", 0, 0, angle=-90)
        case ThingClass.PICKUP:
            frame.sprite(or_else(frame, f"pickup-{tile.kind}", "pickup-ring"), 0, 0)
        case name:
            frame.sprite(or_else(frame, tile.kind or name, "wet-sign"), 0, 0, scale=_SHRUNK.get(tile.kind, 1))


def draw_thing(frame: Frame, thing: Thing) -> None:
    if thing.type != ThingClass.ROUTE:
        draw_swatch(frame, THINGS.nearest(thing.type, kind_of(thing)))
    else:
        frame.sprite("aim-dot", 0, 0)


def tile_look(level: TileMap, cell: Cell) -> tuple[str, ...]:
    """Its ground, its wall and, if it has one, the walls to its north, east, south and west."""
    x, y = cell
    ground, wall = level.layers["floor"][y * level.width + x], level.layers["walls"][y * level.width + x]
    around = ((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)) if wall else ()
    return ground, wall, *[level.tile_at("walls", other) for other in around]


def draw_tile(frame: Frame, level: TileMap, cell: Cell) -> None:
    ground, wall, *around = tile_look(level, cell)
    if wall in _SOLID:
        decor = decor_of(floor_number(level) or 1)
        north, east, south, west = (0 if other in _SOLID else _OUTLINE for other in around)
        left, top, width = _SQUARE.x + west, _SQUARE.y + north, TILE - west - east
        frame.box(*_SQUARE, INK)
        frame.box(left, top, width, TILE - north - south, decor.trim)
        frame.box(left, top, width, TILE - north - (_FACE if south else 0), decor.wall)
    elif ground in GROUND_NAMED:
        draw_swatch(frame, TileKind(ground))
    else:
        frame.box(*_SQUARE, _BARE)
    if wall in WALL_NAMED and wall != Wall.PLAIN:
        north, east, south, west = map(bool, around)
        frame.sprite(or_else(frame, wall, "door"), 0, 0, angle=0 if east + west >= north + south else 90)
