"""Paints what hardly changes on a floor: the city outside, the ground, wires, walls and furniture."""

from collections import Counter
from collections.abc import Iterator, Sequence

from triplebill.engine.draw.atlas import Atlas
from triplebill.engine.draw.backdrop import Backdrop
from triplebill.engine.draw.commands import CHUNK, INK
from triplebill.engine.draw.context import ViewContext
from triplebill.engine.draw.frame import Frame
from triplebill.engine.space.grid import TILE, Cell, block, centre
from triplebill.engine.space.rect import Rect
from triplebill.games.post_office.content.jobs import Job
from triplebill.games.post_office.content.placed import Placed
from triplebill.games.post_office.content.plan import Plan
from triplebill.games.post_office.content.props import PROPS, Prop
from triplebill.games.post_office.content.tiles import Ground, Wall
from triplebill.games.post_office.view.looks import MASONRY, SHADOW_ALPHA, SHADOW_OFFSET, decor_of
from triplebill.games.post_office.view.wires import wires_of

_SPAN = CHUNK // TILE
_LARGEST_PROP, _LARGEST_FURNITURE = 5 * TILE, 2.5 * TILE
"""From the middle."""
_WALL_SHADOW = 5, 8
_OUTLINE, _FACE = 2, 11
"""Pixels: a wall's ink line, and how much of its side shows below its top."""
_SIGN_SIZE, _SIGN_HEIGHT, _SIGN_PADDING = 16, 26, 10
_SIGN = 0xFBF6E9
"""Pale, so that a sign is not taken for a hint."""
_MOST_WIRES, _MOST_LOOSE, _MOST_FLAT = 10, 80, 16
"""In one chunk: wires, props that are in nobody's way, and signs and rugs."""


def variety(x: float, y: float) -> float:
    """A number from 0 to 1 that is always the same for one place."""
    return (int(x) * 7349 + int(y) * 9151 + int(x * y)) % 97 / 97


def runs_across(plan: Plan, cell: Cell) -> bool:
    """Whether the wall that a door, pane or window is set in runs east to west."""
    column, row = cell
    across = bool(plan.wall_at(column - 1, row)) + bool(plan.wall_at(column + 1, row))
    return across >= bool(plan.wall_at(column, row - 1)) + bool(plan.wall_at(column, row + 1))


class Building:
    def __init__(self, context: ViewContext, plan: Plan) -> None:
        self.plan = plan
        self.backdrop = Backdrop(context, INK, self._paint_chunk)
        self.wires = wires_of(plan)
        self._props = _props_by_chunk(plan)
        self._decor = decor_of(plan.look)
        self._breaches: set[Cell] = set()
        self._atlas = context.atlas

    def has_sign_at(self, x: float, y: float) -> bool:
        props = self._props.get((int(x // CHUNK), int(y // CHUNK)), ())
        signs = (_sign_area(self._atlas, prop) for prop in props if prop.kind is Prop.SIGN)
        return any(sign.grown(_SIGN_PADDING).contains((x, y)) for sign in signs)

    def breach(self, cell: Cell) -> None:
        """Paints over a thin wall that has been broken, and closes off the walls around it."""
        self._breaches.add(cell)
        sprite, phase = self._ground(cell)
        self.backdrop.stamp(sprite, *centre(cell), phase=phase)
        walls = [each for each in block(cell[0] - 1, cell[1] - 1, 3, 3) if self._is_wall(*each)]
        for area, colour in self._coats(walls):
            self.backdrop.fill(*area, colour)
        for x, y, angle in self._windows(walls):
            self.backdrop.stamp("window", x, y, angle)

    def _paint_chunk(self, frame: Frame, x: int, y: int) -> None:
        plan, chunk = self.plan, Rect(x, y, CHUNK, CHUNK)
        frame.sprite(f"outside-{self._decor.outside}", x, y)
        nearby = block(x // TILE - 1, y // TILE - 1, _SPAN + 1, _SPAN + 1)
        cells = [
            (column, row) for column, row in nearby if 0 <= column < plan.width and 0 <= row < plan.height
        ]
        for cell in cells:
            self._paint_ground(frame, cell)
        props = self._props.get((x // CHUNK, y // CHUNK), [])
        for prop in props:
            if PROPS[prop.kind].underfoot:
                _paint_prop(frame, prop)
        for wire in [each for each in self.wires if each.crosses(chunk.grown(TILE))][:_MOST_WIRES]:
            wire.draw(frame)
        for job in plan.jobs:
            if job.kind is Job.ESCORT and chunk.grown(TILE).contains((job.x, job.y)):
                frame.sprite("fire-exit", job.x, job.y)
        for prop in sorted(props, key=lambda prop: PROPS[prop.kind].stops):
            if not PROPS[prop.kind].underfoot:
                _paint_prop(frame, prop)
        self._paint_walls(frame, [cell for cell in cells if self._is_wall(*cell)])

    def _paint_ground(self, frame: Frame, cell: Cell) -> None:
        plan = self.plan
        if plan.ground[cell[1] * plan.width + cell[0]] or cell in plan.steps_to_elevator:
            sprite, phase = self._ground(cell)
            frame.sprite(sprite, *centre(cell), phase=phase)
        if (wall := plan.wall_at(*cell)) and wall not in MASONRY:
            frame.sprite("sill", *centre(cell), angle=0 if runs_across(plan, cell) else 90)

    def _ground(self, cell: Cell) -> tuple[str, float]:
        """Its sprite and phase. Of a ground's four pictures, the first two are its check's light squares."""
        column, row = cell
        ground = self.plan.ground[row * self.plan.width + column] or Ground.CONCRETE
        return f"ground-{ground}", ((column + row) % 2 + variety(column, row)) / 2

    def _paint_walls(self, frame: Frame, walls: Sequence[Cell]) -> None:
        for column, row in walls:
            frame.box(
                column * TILE + _WALL_SHADOW[0], row * TILE + _WALL_SHADOW[1], TILE, TILE, INK, alpha=0.2
            )
        for area, colour in self._coats(walls):
            frame.box(*area, colour)
        for x, y, angle in self._windows(walls):
            frame.sprite("window", x, y, angle=angle)

    def _coats(self, walls: Sequence[Cell]) -> Iterator[tuple[Rect, int]]:
        for colour, inset, foot in (
            (INK, 0, 0),
            (self._decor.trim, _OUTLINE, _OUTLINE),
            (INK, _OUTLINE, _FACE),
            (self._decor.wall, _OUTLINE, _FACE + _OUTLINE),
        ):
            for cell in walls:
                yield from ((area, colour) for area in self._wall_pieces(cell, inset, foot) if area.height)

    def _windows(self, walls: Sequence[Cell]) -> Iterator[tuple[float, float, int]]:
        for cell in walls:
            if self.plan.wall_at(*cell) is Wall.WINDOW:
                (x, y), across = centre(cell), runs_across(self.plan, cell)
                yield x, y - 5 * across, 0 if across else 90

    def _is_wall(self, column: int, row: int) -> bool:
        return self.plan.wall_at(column, row) in MASONRY and (column, row) not in self._breaches

    def _wall_pieces(self, cell: Cell, inset: int, foot: int) -> Iterator[Rect]:
        """A wall tile drawn in from its open sides, as rectangles that join up with its neighbours'."""
        column, row = cell
        x, y, is_wall = column * TILE, row * TILE, self._is_wall
        for dy, top, height in ((-1, 0, inset), (0, inset, TILE - inset - foot), (1, TILE - foot, foot)):
            if is_wall(column, row + dy):
                left, right = (
                    0 if is_wall(column + dx, row) and is_wall(column + dx, row + dy) else inset
                    for dx in (-1, 1)
                )
                yield Rect(x + left, y + top, TILE - left - right, height)


def _props_by_chunk(plan: Plan) -> dict[Cell, list[Placed[Prop]]]:
    """Whatever is solid is always painted. Of a heap of anything else, only so much is."""
    found: dict[Cell, list[Placed[Prop]]] = {}
    loose: Counter[Cell] = Counter()
    flat: Counter[Cell] = Counter()
    for prop in plan.props:
        spec = PROPS[prop.kind]
        is_flat = spec.underfoot or prop.kind is Prop.SIGN
        reach = _LARGEST_PROP if is_flat else _LARGEST_FURNITURE
        count, most = (flat, _MOST_FLAT) if is_flat else (loose, _MOST_LOOSE)
        left, top, right, bottom = (
            int((middle + side) // CHUNK) for side in (-reach, reach) for middle in (prop.x, prop.y)
        )
        for chunk in () if spec.blast else block(left, top, right - left + 1, bottom - top + 1):
            if spec.stops or count[chunk] < most:
                count[chunk] += not spec.stops
                found.setdefault(chunk, []).append(prop)
    return found


def _sign_area(atlas: Atlas, sign: Placed[Prop]) -> Rect:
    return Rect.around(sign.x, sign.y, atlas.width(sign.text, _SIGN_SIZE) + 2 * _SIGN_PADDING, _SIGN_HEIGHT)


def _paint_prop(frame: Frame, prop: Placed[Prop]) -> None:
    if prop.kind is Prop.SIGN and prop.text:
        frame.box(*_sign_area(frame.atlas, prop), _SIGN, alpha=0.55, radius=2)
        frame.text(prop.text, prop.x, prop.y, _SIGN_SIZE, INK, alpha=0.8, outlined=False)
        return
    phase = variety(prop.x, prop.y)
    if PROPS[prop.kind].casts_shadow:
        x, y = prop.x + SHADOW_OFFSET[0], prop.y + SHADOW_OFFSET[1]
        frame.sprite(prop.kind, x, y, phase=phase, angle=prop.rotation, fill=INK, alpha=SHADOW_ALPHA)
    frame.sprite(prop.kind, prop.x, prop.y, phase=phase, angle=prop.rotation)
