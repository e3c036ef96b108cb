"""The map of what has been seen, with dots that show the way: small in the HUD, and whole on a key."""

from collections.abc import Sequence
from itertools import groupby

from triplebill.engine.draw.backdrop import Backdrop
from triplebill.engine.draw.context import ViewContext
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import GOLD, GREEN, RED, panel
from triplebill.engine.space.geometry import clamp
from triplebill.engine.space.grid import TILE, Cell
from triplebill.engine.space.rect import Rect
from triplebill.games.post_office.rules.directions import Destination, destination, map_dots
from triplebill.games.post_office.rules.state import Item, World
from triplebill.games.post_office.view.camera import viewer
from triplebill.games.post_office.view.hud import SMALL_MAP
from triplebill.games.post_office.view.looks import PICKUP_LOOKS, WALLS_ON_THE_MAP
from triplebill.games.post_office.view.stand_ins import or_else

WHOLE_MAP = Rect(140, 30, 1000, 564)
_BORDER = 12
# Pixels to a tile.
_SMALL_SCALE, _LARGEST_SCALE = 4, 14
_ICONS_FROM_SCALE = 8
_SMALL_DOTS = 40
_DOTS_MARCH = 5
"""Steps a second."""
_SMALL_MARKERS, _LARGE_MARKERS = 0.7, 1.4
_MARKER_RADIUS = 11
_BOSS_MARKER = 0.4
_UNSEEN, _OPEN, _FURNISHED = 0x1A1528, 0x4E4573, 0x6B6196


class FloorMap:
    def __init__(self, context: ViewContext, world: World) -> None:
        plan = world.plan
        self._whole_scale = int(
            min(_LARGEST_SCALE, WHOLE_MAP.width / plan.width, WHOLE_MAP.height / plan.height)
        )
        self._sheets = {
            scale: Backdrop(context, _UNSEEN, lambda *_: None) for scale in (_SMALL_SCALE, self._whole_scale)
        }
        self._charted = bytes(len(world.floor.seen))
        self._dots_between: tuple[Cell, Destination | None] | None = None
        self._dots: list[Cell] = []
        self._items: list[Item] = []
        self._items_seen: list[Item] = []
        self.update(world)

    def update(self, world: World) -> None:
        player, seen, width = viewer(world), world.floor.seen, world.plan.width
        if (ends := (player.cell, destination(world, viewer(world)))) != self._dots_between:
            self._dots_between, self._dots = ends, list(map_dots(world, player))
        if seen != self._charted or world.floor.items != self._items:
            self._items = list(world.floor.items)
            self._items_seen = [item for item in self._items if world.floor.has_seen(item.cell)]
            for start in range(0, len(seen), width):
                if seen[start : start + width] != self._charted[start : start + width]:
                    self._chart_row(world, start // width)
            self._charted = bytes(seen)

    def draw_small(self, frame: Frame, world: World, time: float) -> None:
        self._draw(frame, world, SMALL_MAP, _SMALL_SCALE, _SMALL_MARKERS, self._dots[:_SMALL_DOTS], time)

    def draw_whole(self, frame: Frame, world: World, time: float) -> None:
        panel(frame, *WHOLE_MAP.grown(_BORDER))
        self._draw(frame, world, WHOLE_MAP, self._whole_scale, _LARGE_MARKERS, self._dots, time)

    def _chart_row(self, world: World, row: int) -> None:
        """Adds the tiles that are newly seen, with one box for each run of a colour."""
        width, seen, charted = world.plan.width, world.floor.seen, self._charted
        colours = [
            _colour_of(world, column, row) if seen[index] and not charted[index] else None
            for column, index in enumerate(range(row * width, (row + 1) * width))
        ]
        column = 0
        for colour, run in groupby(colours):
            length = len(list(run))
            if colour:
                for scale, sheet in self._sheets.items():
                    sheet.fill(column * scale, row * scale, length * scale, scale, colour)
            column += length

    def _draw(
        self,
        frame: Frame,
        world: World,
        area: Rect,
        scale: int,
        markers: float,
        dots: Sequence[Cell],
        time: float,
    ) -> None:
        player, plan, floor, zoom = viewer(world), world.plan, world.floor, scale / TILE
        x = _scrolled(player.x * zoom, plan.width * scale, area.width)
        y = _scrolled(player.y * zoom, plan.height * scale, area.height)
        dot = max(2, scale // 3)
        with frame.clipped(*area), frame.shifted(area.x - x, area.y - y):
            self._sheets[scale].draw(frame)
            for column, row in dots[1 - int(time * _DOTS_MARCH) % 2 :: 2]:
                frame.box((column + 0.5) * scale - dot / 2, (row + 0.5) * scale - dot / 2, dot, dot, GOLD)
            for item in self._items_seen:
                if scale >= _ICONS_FROM_SCALE:
                    frame.sprite(
                        or_else(frame, "pickup-" + item.kind, "pickup-ring"),
                        item.x * zoom,
                        item.y * zoom,
                        scale=0.55,
                    )
                else:
                    frame.box(item.x * zoom - 1, item.y * zoom - 1, 3, 3, PICKUP_LOOKS[item.kind].on_the_map)
            # An elevator that is beyond the edge is shown at the edge.
            radius = _MARKER_RADIUS * markers
            elevator_x = clamp(plan.elevator.x * zoom, x + radius, x + area.width - radius)
            elevator_y = clamp(plan.elevator.y * zoom, y + radius, y + area.height - radius)
            frame.circle(elevator_x, elevator_y, radius, RED if floor.boss else GREEN)
            frame.sprite("map-elevator", elevator_x, elevator_y, scale=markers)
            if destination(world, player) is Destination.BOSS:
                boss_x, boss_y = plan.boss.x * zoom, plan.boss.y * zoom
                frame.sprite(
                    f"boss-{plan.boss.kind}-idle", boss_x, boss_y, angle=-90, scale=_BOSS_MARKER * markers
                )
            for each in world.players:
                if each.lives:
                    frame.sprite("map-courier", each.x * zoom, each.y * zoom, angle=each.angle, scale=markers)


def _colour_of(world: World, column: int, row: int) -> int | None:
    """None outside the building."""
    plan = world.plan
    if wall := plan.wall_at(column, row):
        return WALLS_ON_THE_MAP[wall]
    if plan.ground[row * plan.width + column] or (column, row) in plan.steps_to_elevator:
        return _FURNISHED if world.floor.grid.stops(column, row) else _OPEN
    return None


def _scrolled(player: float, whole: float, window: float) -> float:
    """Where a window onto the map begins: on the player, or centred if all of it fits."""
    return (whole - window) / 2 if whole <= window else clamp(player - window / 2, 0, whole - window)
