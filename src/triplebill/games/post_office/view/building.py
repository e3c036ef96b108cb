"""Paints what never changes on a floor: the city outside, the ground, the walls and the furniture."""

from collections.abc import Iterator

from triplebill.engine.draw.commands import CHUNK, INK
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.space.grid import TILE, Cell, block, centre
from triplebill.engine.space.rect import Rect
from triplebill.games.post_office.content.placed import Placed
from triplebill.games.post_office.content.plan import Plan
from triplebill.games.post_office.content.props import PROPS, Prop
from triplebill.games.post_office.content.tiles import WALLS, Ground, Wall
from triplebill.games.post_office.view.looks import SHADOW_ALPHA, SHADOW_OFFSET, decor_of

_SPAN = CHUNK // TILE
_LARGEST_PROP = 5 * TILE
_SOLID = frozenset(wall for wall, spec in WALLS.items() if spec.solid)
_WALL_SHADOW = 5, 8
_OUTLINE, _FACE = 2, 11
"""Pixels: a wall's ink line, and how much of its side shows below its top."""
_SIGN_SIZE, _SIGN_HEIGHT, _SIGN_PADDING = 16, 28, 12


def _variety(x: float, y: float) -> float:
    """A number from 0 to 1 that is always the same for one place."""
    return (int(x) * 7349 + int(y) * 9151 + int(x * y)) % 97 / 97


def runs_across(plan: Plan, cell: Cell) -> bool:
    """Whether the wall that a door, pane or window is set in runs east to west."""
    column, row = cell
    across = bool(plan.wall_at(column - 1, row)) + bool(plan.wall_at(column + 1, row))
    return across >= bool(plan.wall_at(column, row - 1)) + bool(plan.wall_at(column, row + 1))


def paint_chunk(plan: Plan, frame: Frame, x: int, y: int) -> None:
    decor = decor_of(plan.number)
    frame.sprite(f"outside-{decor.outside}", x, y)
    nearby = block(x // TILE - 1, y // TILE - 1, _SPAN + 1, _SPAN + 1)
    cells = [(column, row) for column, row in nearby if 0 <= column < plan.width and 0 <= row < plan.height]
    for cell in cells:
        _paint_ground(frame, plan, cell)
    props = [
        prop
        for prop in plan.props
        if max(abs(prop.x - x - CHUNK / 2), abs(prop.y - y - CHUNK / 2)) < CHUNK / 2 + _LARGEST_PROP
        and not PROPS[prop.kind].blast
    ]
    for prop in sorted(props, key=lambda prop: (not PROPS[prop.kind].underfoot, PROPS[prop.kind].stops)):
        _paint_prop(frame, prop)
    walls = [cell for cell in cells if _is_wall(plan, *cell)]
    for column, row in walls:
        frame.box(column * TILE + _WALL_SHADOW[0], row * TILE + _WALL_SHADOW[1], TILE, TILE, INK, alpha=0.2)
    coats = (
        (INK, 0, 0),
        (decor.trim, _OUTLINE, _OUTLINE),
        (INK, _OUTLINE, _FACE),
        (decor.wall, _OUTLINE, _FACE + _OUTLINE),
    )
    for colour, inset, foot in coats:
        for cell in walls:
            for area in _wall_pieces(plan, cell, inset, foot):
                frame.box(*area, colour)
    for cell in walls:
        if plan.wall_at(*cell) is Wall.WINDOW:
            across = runs_across(plan, cell)
            frame.sprite("window", centre(cell)[0], centre(cell)[1] - 5 * across, angle=0 if across else 90)


def _paint_prop(frame: Frame, prop: Placed[Prop]) -> None:
    if prop.kind is Prop.SIGN and prop.text:
        width = frame.atlas.width(prop.text, _SIGN_SIZE) + 2 * _SIGN_PADDING
        frame.box(*Rect.around(prop.x, prop.y, width, _SIGN_HEIGHT), INK, alpha=0.45, radius=8)
        frame.text(prop.text, prop.x, prop.y, _SIGN_SIZE, WHITE, alpha=0.9, outlined=False)
        return
    phase = _variety(prop.x, prop.y)
    if PROPS[prop.kind].casts_shadow:
        x, y = prop.x + SHADOW_OFFSET[0], prop.y + SHADOW_OFFSET[1]
        frame.sprite(prop.kind, x, y, phase=phase, angle=prop.rotation, fill=INK, alpha=SHADOW_ALPHA)
    frame.sprite(prop.kind, prop.x, prop.y, phase=phase, angle=prop.rotation)


def _paint_ground(frame: Frame, plan: Plan, cell: Cell) -> None:
    column, row = cell
    ground = plan.ground[row * plan.width + column]
    if ground or cell in plan.steps_to_elevator:
        # Of a ground's four pictures, the first two are the light squares of its check.
        phase = ((column + row) % 2 + _variety(column, row)) / 2
        frame.sprite("ground-" + (ground or Ground.CONCRETE), *centre(cell), phase=phase)
    if (wall := plan.wall_at(*cell)) and wall not in _SOLID:
        frame.sprite("sill", *centre(cell), angle=0 if runs_across(plan, cell) else 90)


def _is_wall(plan: Plan, column: int, row: int) -> bool:
    return plan.wall_at(column, row) in _SOLID


def _wall_pieces(plan: Plan, cell: Cell, inset: int, foot: int) -> Iterator[tuple[int, int, int, int]]:
    """A wall tile drawn in from its open sides, as rectangles that join up with its neighbours'."""
    column, row = cell
    x, y = column * TILE, row * TILE
    for dy, top, height in ((-1, 0, inset), (0, inset, TILE - inset - foot), (1, TILE - foot, foot)):
        if _is_wall(plan, column, row + dy):
            left, right = (
                0 if _is_wall(plan, column + dx, row) and _is_wall(plan, column + dx, row + dy) else inset
                for dx in (-1, 1)
            )
            yield x + left, y + top, TILE - left - right, height
