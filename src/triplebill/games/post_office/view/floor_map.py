"""The map of what has been seen, with the way to the elevator: small in the HUD, and large on a key."""

from triplebill.engine.draw.backdrop import Backdrop
from triplebill.engine.draw.context import ViewContext
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.widgets import GOLD, GREEN, RED
from triplebill.engine.space.geometry import clamp
from triplebill.engine.space.grid import TILE, Cell, block
from triplebill.games.post_office.rules.directions import way_to_elevator
from triplebill.games.post_office.rules.screen import ACROSS, DOWN
from triplebill.games.post_office.rules.world import World

SMALL, LARGE = 4, 14
"""Pixels to a tile."""
_UNSEEN, _OPEN, _FURNISHED = 0x1A1528, 0x4E4573, 0x6B6196
_WALLS = {"wall": 0xCFC7EC, "window": 0xCFC7EC, "glass": 0x7FD4F0, "door": 0xC98A4B}
_PICKUPS = {"first-aid": GREEN, "armour": 0x6DB6FF}


class FloorMap:
    def __init__(self, context: ViewContext, world: World) -> None:
        self.seen: set[Cell] = set()
        self._sheets = {scale: Backdrop(context, _UNSEEN, lambda *_: None) for scale in (SMALL, LARGE)}
        self._from: Cell | None = None
        self._way: list[Cell] = []
        self.update(world)

    def update(self, world: World) -> None:
        if world.player.cell == self._from:
            return
        self._from = column, row = world.player.cell
        self._way = list(way_to_elevator(world))
        across, down = ACROSS // TILE + 1, DOWN // TILE + 1
        for cell in block(column - across, row - down, 2 * across + 1, 2 * down + 1):
            if cell not in self.seen and world.floor.grid.contains(cell):
                self.seen.add(cell)
                self._chart(world, cell)

    def _chart(self, world: World, cell: Cell) -> None:
        plan, (column, row) = world.plan, cell
        if wall := plan.wall_at(*cell):
            colour = _WALLS[wall]
        elif plan.ground[row * plan.width + column] or cell in plan.steps_to_elevator:
            colour = _FURNISHED if world.floor.grid.stops(*cell) else _OPEN
        else:
            return
        for scale, sheet in self._sheets.items():
            sheet.fill(column * scale, row * scale, scale, scale, colour)

    def draw(
        self, frame: Frame, world: World, area: tuple[int, int, int, int], scale: int, time: float
    ) -> None:
        left, top, width, height = area
        player, plan, zoom = world.player, world.plan, scale / TILE
        x = _scrolled(player.x * zoom, plan.width * scale, width)
        y = _scrolled(player.y * zoom, plan.height * scale, height)
        dot = max(2, scale // 3)
        with frame.clipped(*area), frame.shifted(left - x, top - y):
            self._sheets[scale].draw(frame)
            for column, row in self._way[1 - int(time * 5) % 2 :: 2][: 20 if scale == SMALL else None]:
                frame.box((column + 0.5) * scale - dot / 2, (row + 0.5) * scale - dot / 2, dot, dot, GOLD)
            for pickup in world.floor.pickups:
                if pickup.cell in self.seen and scale == LARGE:
                    frame.sprite(f"pickup-{pickup.kind}", pickup.x * zoom, pickup.y * zoom, scale=0.55)
                elif pickup.cell in self.seen:
                    frame.box(
                        pickup.x * zoom - 1, pickup.y * zoom - 1, 3, 3, _PICKUPS.get(pickup.kind, WHITE)
                    )
            lift_x = clamp(plan.elevator.x * zoom, x + 8, x + width - 8)
            lift_y = clamp(plan.elevator.y * zoom, y + 8, y + height - 8)
            size = 0.7 if scale == SMALL else 1.4
            frame.circle(lift_x, lift_y, 11 * size, RED if world.floor.boss else GREEN)
            frame.sprite("map-elevator", lift_x, lift_y, scale=size)
            frame.sprite("map-courier", player.x * zoom, player.y * zoom, angle=player.angle, scale=size)


def _scrolled(player: float, whole: float, window: float) -> float:
    """Where a window onto the map begins: on the player, or centred if all of it fits."""
    return (whole - window) / 2 if whole <= window else clamp(player - window / 2, 0, whole - window)
