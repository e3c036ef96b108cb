"""A picture of each kind of tile and thing, drawn around (0, 0), for the editor and for Tiled."""

from collections.abc import Mapping

from triplebill.engine.draw.commands import INK, WIDTH
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import GOLD
from triplebill.engine.levels.faults import kind_of
from triplebill.engine.levels.tiled import Thing, TileKind, TileMap
from triplebill.engine.levels.tiled.model import TILE_LAYERS
from triplebill.engine.space.grid import TILE, Cell, centre
from triplebill.engine.space.rect import Rect
from triplebill.games.zombie_wizards.content.arena import FRONT, GROUND
from triplebill.games.zombie_wizards.content.chambers import cover_at
from triplebill.games.zombie_wizards.content.furniture import Patch, Prop
from triplebill.games.zombie_wizards.levels.reading import PROP_FOOT, look_of, wave_of
from triplebill.games.zombie_wizards.levels.things import BLOCK_OF, COURSES, KINDS, THINGS, ThingClass
from triplebill.games.zombie_wizards.view.decor import DECOR
from triplebill.games.zombie_wizards.view.looks import BLOCK_LOOKS
from triplebill.games.zombie_wizards.view.palette import FIGURE_SCALE, shaded
from triplebill.games.zombie_wizards.view.scenery import WALL_FOOT, draw_prop

_SQUARE = Rect.around(0, 0, TILE, TILE)
_SHRUNK: Mapping[str, float] = {Prop.SIGIL: 0.5, Prop.PILLAR: 0.8}
_LATER_WAVE = 0.55
"""The alpha of a wizard who is not there at first."""
_BADGE = 20, 22


def draw_swatch(frame: Frame, tile: TileKind) -> None:
    """Each fits the tileset's square."""
    if tile.type == ThingClass.PROP:
        flat = tile.kind == Prop.SIGIL
        frame.sprite(tile.kind, 0, 0 if flat else 42, scale=_SHRUNK.get(tile.kind, 0.9))
    elif tile.type == ThingClass.GRANDMASTER:
        frame.sprite("grandmaster-idle", 0, 12, scale=0.62)
    else:
        _draw(frame, tile, 1)


def draw_thing(frame: Frame, thing: Thing) -> None:
    wave = wave_of(thing) if thing.type == ThingClass.WIZARD else 1
    if thing.type in KINDS:
        _draw(frame, THINGS.nearest(thing.type, kind_of(thing)), 1 if wave == 1 else _LATER_WAVE)
    if wave != 1:
        frame.text(str(wave or "?"), *_BADGE, 20, GOLD)


def draw_tile(frame: Frame, level: TileMap, cell: Cell) -> None:
    """With the room's walls, the HUD's strip and the line of the players' ground, to build by."""
    decor, (x, y) = DECOR[look_of(level)], centre(cell)
    is_wall = y < WALL_FOOT or not TILE < x < WIDTH - TILE
    frame.box(*_SQUARE, shaded(decor.wall if is_wall else decor.floor, 1 + 0.08 * ((cell[0] + cell[1]) % 2)))
    if y > FRONT + TILE / 2:
        frame.box(*_SQUARE, INK, alpha=0.6)
    for layer in TILE_LAYERS:
        _draw(frame, TileKind(level.tile_at(layer, cell)), 1)
    if abs(y - GROUND) < TILE / 2:
        frame.box(-12, GROUND - y - 2, 24, 4, GOLD, alpha=0.4)


def _draw(frame: Frame, tile: TileKind, alpha: float) -> None:
    match tile.type:
        case ThingClass.WIZARD:
            frame.sprite(f"wizard-{tile.kind}-walk", 0, 0, scale=FIGURE_SCALE, alpha=alpha)
        case ThingClass.GRANDMASTER:
            frame.sprite("grandmaster-idle", 0, 0)
        case ThingClass.PROP:
            draw_prop(frame, Prop(tile.kind), 0, PROP_FOOT)
        case block if block in BLOCK_OF:
            frame.sprite(BLOCK_LOOKS[BLOCK_OF[block]].whole, 0, 0)
        case cover if cover in COURSES:
            for _, (x, y) in cover_at(0, -2, COURSES[cover]):
                frame.sprite("brick-whole", x, y)
        case patch if patch in [*Patch]:
            frame.sprite(f"patch-{patch}", 0, 0)
