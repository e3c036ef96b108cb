"""The map of what has been seen, with dots that show the way: small in the HUD, and whole on a key."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, islice

from triplebill.engine.draw.backdrop import Backdrop
from triplebill.engine.draw.context import ViewContext
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.seats import seat_marker
from triplebill.engine.draw.widgets import GOLD, GREEN, RED, panel, prompt
from triplebill.engine.space.geometry import clamp
from triplebill.engine.space.grid import FEET, TILE, Cell
from triplebill.engine.space.rect import Rect
from triplebill.games.post_office.content.devices import Device
from triplebill.games.post_office.content.jobs import Job
from triplebill.games.post_office.content.pickups import KEYCARDS
from triplebill.games.post_office.content.tiles import Wall
from triplebill.games.post_office.rules.directions import Destination, Goal, goal_of, map_dots
from triplebill.games.post_office.rules.jobs import job_marks, secret_marks
from triplebill.games.post_office.rules.state import Item, World, middle_of
from triplebill.games.post_office.rules.waves import members_of
from triplebill.games.post_office.view.camera import Somewhere, guided
from triplebill.games.post_office.view.hud import small_map
from triplebill.games.post_office.view.looks import PICKUP_LOOKS, WALLS_ON_THE_MAP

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
_ICON, _SMALL_ICONS = 0.6, 0.7
_REDRAWN_EVERY = 10
"""Ticks."""
_MOST_ITEMS, _MOST_MARKS = 300, 80
_UNSEEN, _OPEN, _FURNISHED, _SHUTTER = 0x1A1528, 0x4E4573, 0x6B6196, 0xFF8C3A
_LEADS_TO: Mapping[Destination, str] = {
    Destination.ELEVATOR: "the elevator",
    Destination.BOSS: "the boss",
    Destination.KEYCARD: "a keycard that you need",
    Destination.SWITCH: "a switch that you need",
    Destination.WAVE: "whoever keeps this room sealed",
}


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
        self._charted_stops = bytes(world.floor.grid.cells)
        self._goal: Goal | None = None
        self.dots: list[Cell] = []
        self._items_seen: list[Item] = []
        self._marks: list[tuple[str, Somewhere]] = []
        self._redraw(world)

    def update(self, world: World) -> None:
        if world.floor.tally.ticks % _REDRAWN_EVERY == 1:
            self._redraw(world)

    def draw_small(self, frame: Frame, world: World, time: float) -> None:
        self._draw(
            frame, world, small_map(world), _SMALL_SCALE, _SMALL_MARKERS, self.dots[:_SMALL_DOTS], time
        )

    def draw_whole(self, frame: Frame, world: World, time: float) -> None:
        panel(frame, *WHOLE_MAP.grown(_BORDER))
        self._draw(frame, world, WHOLE_MAP, self._whole_scale, _LARGE_MARKERS, self.dots, time)
        if self._goal:
            words = f"The gold dots lead to {_LEADS_TO[self._goal.kind]}"
            prompt(frame, words, WHOLE_MAP.centre[0], WHOLE_MAP.bottom + _BORDER, 16)

    def _redraw(self, world: World) -> None:
        player, floor, width = guided(world), world.floor, world.plan.width
        goal = goal_of(world, player)
        if goal != self._goal or self.dots[:1] != [player.cell]:
            self._goal, self.dots = goal, list(map_dots(world, player))
        self._items_seen = [item for item in floor.items if floor.has_seen(item.cell)][:_MOST_ITEMS]
        self._marks = list(islice(_marks(world, goal), _MOST_MARKS))
        seen, stops = floor.seen, floor.grid.cells
        if seen != self._charted or stops != self._charted_stops:
            for start in range(0, len(seen), width):
                row = slice(start, start + width)
                if seen[row] != self._charted[row] or stops[row] != self._charted_stops[row]:
                    self._chart_row(world, start // width)
            self._charted, self._charted_stops = bytes(seen), bytes(stops)

    def _chart_row(self, world: World, row: int) -> None:
        """Adds the tiles that are newly seen or have changed, with one box for each run of a colour."""
        width, seen, charted = world.plan.width, world.floor.seen, self._charted
        stops, before = world.floor.grid.cells, self._charted_stops
        colours = [
            _colour_of(world, column, row)
            if seen[index] and (not charted[index] or (stops[index] ^ before[index]) & FEET)
            else None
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
        middle, plan, floor, zoom = world.middle, world.plan, world.floor, scale / TILE
        x = _scrolled(middle.x * zoom, plan.width * scale, area.width)
        y = _scrolled(middle.y * zoom, plan.height * scale, area.height)
        dot, icons = max(2, scale // 3), 1 if scale >= _ICONS_FROM_SCALE else _SMALL_ICONS
        with frame.clipped(*area), frame.shifted(area.x - x, area.y - y):
            self._sheets[scale].draw(frame)
            for column, row in dots[1 - int(time * _DOTS_MARCH) % 2 :: 2]:
                frame.box((column + 0.5) * scale - dot / 2, (row + 0.5) * scale - dot / 2, dot, dot, GOLD)
            for item in self._items_seen:
                colour = PICKUP_LOOKS[item.kind].on_the_map
                if colour is None or scale >= _ICONS_FROM_SCALE:
                    frame.sprite("pickup-" + item.kind, item.x * zoom, item.y * zoom, scale=_ICON * icons)
                else:
                    frame.box(item.x * zoom - 1, item.y * zoom - 1, 3, 3, colour)
            for sprite, at in self._marks:
                frame.sprite(sprite, at.x * zoom, at.y * zoom, scale=_ICON * icons)
            # An elevator that is beyond the edge is shown at the edge.
            radius = _MARKER_RADIUS * markers
            elevator_x = clamp(plan.elevator.x * zoom, x + radius, x + area.width - radius)
            elevator_y = clamp(plan.elevator.y * zoom, y + radius, y + area.height - radius)
            frame.circle(elevator_x, elevator_y, radius, RED if floor.boss else GREEN)
            frame.sprite("map-elevator", elevator_x, elevator_y, scale=markers)
            if self._goal and self._goal.kind is Destination.BOSS:
                boss_x, boss_y = plan.boss.x * zoom, plan.boss.y * zoom
                frame.sprite(
                    f"boss-{plan.boss.kind}-idle", boss_x, boss_y, angle=-90, scale=_BOSS_MARKER * markers
                )
            for each in world.in_play:
                if world.for_two:
                    seat_marker(frame, each.seat, each.x * zoom, each.y * zoom, 2 * radius)
                else:
                    frame.sprite("map-courier", each.x * zoom, each.y * zoom, angle=each.angle, scale=markers)


def _marks(world: World, goal: Goal | None) -> Iterator[tuple[str, Somewhere]]:
    """Each sprite with its place: what the dots lead to, jobs, secrets, and the locks that have been seen."""
    floor, player = world.floor, guided(world)
    if goal and goal.kind is Destination.SWITCH:
        yield "switch-on", middle_of(goal.cells[0])
    for enemy in floor.enemies:
        if enemy.carries in KEYCARDS and floor.has_seen(enemy.cell):
            yield f"pickup-{enemy.carries}", enemy
    for seal in (each for each in floor.seals if each.shut):
        yield from (("reticle", member) for member in members_of(world, seal))
    yield from (("secret", secret) for secret in secret_marks(world, player))
    yield from (("tick", world.plan.secrets[index]) for index in floor.secrets_found)
    for index, job in enumerate(floor.jobs):
        sprite = "pickup-lost-parcel" if job.kind is Job.COLLECT else f"job-{job.kind}"
        yield from ((sprite, place) for place in job_marks(world, player, index))
    for door in (Wall.RED_DOOR, Wall.BLUE_DOOR):
        shut = {
            cell for cell in world.plan.cells_of(door) if floor.has_seen(cell) and floor.grid.stops(*cell)
        }
        for column, row in sorted(shut):
            if shut.isdisjoint({(column - 1, row), (column, row - 1)}):
                yield f"map-{door}", middle_of((column, row))


def _colour_of(world: World, column: int, row: int) -> int | None:
    """None outside the building."""
    plan, blocked = world.plan, world.floor.grid.stops(column, row)
    if wall := plan.wall_at(column, row):
        return WALLS_ON_THE_MAP[wall] if blocked or wall is Wall.DOOR else _OPEN
    if blocked and (device := world.floor.device_at.get((column, row))) and device.kind is Device.SHUTTER:
        return _SHUTTER
    if plan.ground[row * plan.width + column] or (column, row) in plan.steps_to_elevator:
        return _FURNISHED if blocked else _OPEN
    return None


def _scrolled(player: float, whole: float, window: float) -> float:
    """Where a window onto the map begins: on the player, or centred if all of it fits."""
    return (whole - window) / 2 if whole <= window else clamp(player - window / 2, 0, whole - window)
