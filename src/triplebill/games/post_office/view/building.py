"""Paints what never changes on a floor: the city outside, the ground, the walls and the furniture."""

from collections.abc import Iterator

from triplebill.engine.draw.commands import CHUNK, INK
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.space.grid import TILE, Cell, block, centre
from triplebill.games.post_office.rules.plan import Plan, Spot
from triplebill.games.post_office.rules.scenery import FURNITURE
from triplebill.games.post_office.view.looks import decor_of

_SPAN = CHUNK // TILE
_LARGEST_PROP = 5 * TILE


def variety(x: float, y: float) -> float:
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
        and not FURNITURE[prop.kind].explodes
    ]
    for prop in sorted(
        props, key=lambda prop: (prop.kind not in ("rug", "crest", "mat"), FURNITURE[prop.kind].stops)
    ):
        paint_prop(frame, prop)
    walls = [cell for cell in cells if _is_wall(plan, *cell)]
    for column, row in walls:
        frame.box(column * TILE + 5, row * TILE + 8, TILE, TILE, INK, alpha=0.2)
    for colour, inset, foot in ((INK, 0, 0), (decor.trim, 2, 2), (INK, 2, 11), (decor.wall, 2, 13)):
        for cell in walls:
            for area in _wall_pieces(plan, cell, inset, foot):
                frame.box(*area, colour)
    for cell in walls:
        if plan.wall_at(*cell) == "window":
            across = runs_across(plan, cell)
            frame.sprite("window", centre(cell)[0], centre(cell)[1] - 5 * across, angle=0 if across else 90)


def paint_prop(frame: Frame, prop: Spot) -> None:
    if prop.kind == "sign" and prop.text:
        width = frame.atlas.width(prop.text, 16) + 24
        frame.box(prop.x - width / 2, prop.y - 14, width, 28, INK, alpha=0.45, radius=8)
        frame.text(prop.text, prop.x, prop.y, 16, WHITE, alpha=0.9, outlined=False)
        return
    phase = variety(prop.x, prop.y)
    if FURNITURE[prop.kind].stops or prop.kind in ("chair", "bin"):
        frame.sprite(
            prop.kind, prop.x + 3, prop.y + 5, phase=phase, angle=prop.rotation, fill=INK, alpha=0.22
        )
    frame.sprite(prop.kind, prop.x, prop.y, phase=phase, angle=prop.rotation)


def _paint_ground(frame: Frame, plan: Plan, cell: Cell) -> None:
    column, row = cell
    ground = plan.ground[row * plan.width + column]
    if ground or cell in plan.steps_to_elevator:
        # Of a ground's four pictures, the first two are the light squares of its check.
        phase = ((column + row) % 2 + variety(column, row)) / 2
        frame.sprite(f"ground-{ground or 'concrete'}", *centre(cell), phase=phase)
    if plan.wall_at(*cell) in ("door", "glass"):
        frame.sprite("sill", *centre(cell), angle=0 if runs_across(plan, cell) else 90)


def _is_wall(plan: Plan, column: int, row: int) -> bool:
    return plan.wall_at(column, row) in ("wall", "window")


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
