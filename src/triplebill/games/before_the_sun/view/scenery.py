"""Paints a room's tiles: the floor from above, and the walls behind it from the front."""

from triplebill.engine.draw.commands import CHUNK, INK
from triplebill.engine.draw.frame import Frame
from triplebill.engine.space.grid import TILE, block, centre
from triplebill.games.before_the_sun.content.plans import COLUMNS, ROWS, RoomPlan
from triplebill.games.before_the_sun.content.tiles import GROUNDS, Ground
from triplebill.games.before_the_sun.view.decor import Decor
from triplebill.games.before_the_sun.view.dressing import Piece, dressing_of

_COURSES = ("dado", "", "frieze")
"""What is laid over the wallpaper, from the floor up."""
_CAP = 0xC8C4DC
_SIDES = ((0, -1), (0, 1), (-1, 0), (1, 0))
_REACH = 112
"""The farthest that a piece of dressing is drawn from its place."""


def ground_sprite(ground: Ground, decor: Decor) -> str:
    """A loud floor looks the same in every house, so that it is learnt once."""
    return f"loud-{ground}" if GROUNDS[ground].is_loud else f"ground-{ground}-{decor.style}"


def paint_room(frame: Frame, plan: RoomPlan, decor: Decor, x: int, y: int, span: int) -> None:
    """The tiles of a square `span` tiles across whose top left is at pixel (x, y)."""
    for column, row in block(x // TILE, y // TILE, span, span):
        if not (0 <= column < COLUMNS and 0 <= row < ROWS):
            continue
        if not _is_wall(plan, column, row):
            _paint_ground(frame, plan, decor, column, row)
        elif (course := _course(plan, column, row)) is not None:
            _paint_face(frame, plan, decor, column, row, course)
        else:
            _paint_top(frame, plan, decor, column, row)


class RoomPainter:
    """Paints a room's chunks, which are asked for one after another, and so dresses it only once."""

    def __init__(self, decor: Decor) -> None:
        self._decor = decor
        self._plan: RoomPlan | None = None
        self._pieces: list[Piece] = []

    def paint_chunk(self, plan: RoomPlan, frame: Frame, x: int, y: int) -> None:
        if plan is not self._plan:
            self._plan, self._pieces = plan, dressing_of(plan, self._decor)
        paint_room(frame, plan, self._decor, x, y, CHUNK // TILE)
        for piece in self._pieces:
            if -_REACH < piece.x - x < CHUNK + _REACH and -_REACH < piece.y - y < CHUNK + _REACH:
                frame.sprite(*piece)


def _paint_face(frame: Frame, plan: RoomPlan, decor: Decor, column: int, row: int, course: int) -> None:
    frame.sprite(f"wall-{plan.walls[row * COLUMNS + column]}-{decor.style}", *centre((column, row)))
    if trim := _COURSES[course]:
        frame.sprite(f"{trim}-{decor.style}", *centre((column, row)))
    for dx in (-1, 1):
        if not _is_wall(plan, column + dx, row):
            _edge(frame, column, row, dx, 0, 3, INK)


def _paint_top(frame: Frame, plan: RoomPlan, decor: Decor, column: int, row: int) -> None:
    """A wall that stands out on the floor has a pale cap. A dark one would look like a pit."""
    has_a_face = _is_wall(plan, column, row + 1) and _course(plan, column, row + 1) is not None
    capped = has_a_face and not _is_wall(plan, column, row - 1)
    frame.box(column * TILE, row * TILE, TILE, TILE, _CAP if capped else decor.wall_top)
    for dx, dy in _SIDES:
        if not _is_wall(plan, column + dx, row + dy) or _course(plan, column + dx, row + dy) is not None:
            _edge(frame, column, row, dx, dy, 7, decor.wall_rim)
            _edge(frame, column, row, dx, dy, 3, INK)


def _paint_ground(frame: Frame, plan: RoomPlan, decor: Decor, column: int, row: int) -> None:
    ground = plan.ground_at((column, row))
    phase = ((column + row) % 2 + (column * 7 + row * 13) % 5 / 5) / 2
    frame.sprite(ground_sprite(ground, decor), *centre((column, row)), phase=phase)
    if GROUNDS[ground].is_carpet:
        for dx, dy in _SIDES:
            if (
                not _is_wall(plan, column + dx, row + dy)
                and plan.ground_at((column + dx, row + dy)) is not ground
            ):
                _edge(frame, column, row, dx, dy, 6, decor.carpet_trim)
                _edge(frame, column, row, dx, dy, 2, INK)
    if _is_wall(plan, column, row - 1):
        frame.box(column * TILE, row * TILE, TILE, 9, INK, alpha=0.3)


def _edge(frame: Frame, column: int, row: int, dx: int, dy: int, thickness: int, colour: int) -> None:
    inset = TILE - thickness
    x, y = column * TILE + inset * (dx > 0), row * TILE + inset * (dy > 0)
    frame.box(x, y, thickness if dx else TILE, thickness if dy else TILE, colour)


def _is_wall(plan: RoomPlan, column: int, row: int) -> bool:
    return not (0 <= column < COLUMNS and 0 <= row < ROWS) or plan.walls[row * COLUMNS + column] is not None


def _course(plan: RoomPlan, column: int, row: int) -> int | None:
    """How many tiles above the floor a wall tile is, if its face shows. The top of a wall shows none."""
    if 0 <= row < ROWS and _is_wall(plan, column, row - 1):
        return next((up for up in range(len(_COURSES)) if not _is_wall(plan, column, row + up + 1)), None)
    return None
