"""The map as the designer sees it: tiles, things, faults, the bot's route and what a click would do."""

from triplebill.editor.desk import Desk
from triplebill.editor.model import edits, tools
from triplebill.editor.ui.drawings import Piece, drawing, placed, scaled
from triplebill.editor.ui.layout import CANVAS
from triplebill.editor.ui.tiles import Tiles
from triplebill.engine.frame import WHITE, Frame
from triplebill.engine.geometry import Point
from triplebill.engine.grid import TILE, Cell, cell_at, centre
from triplebill.engine.marks import INK
from triplebill.engine.tiled import Thing
from triplebill.engine.widgets import BLUE, GOLD, RED

_DETAIL_FROM = 20  # The zoom from which grid lines and signs' words show.
_OVERHANG = 3 * TILE
_MOST_MARKED = 200


class Canvas:
    def __init__(self, desk: Desk) -> None:
        self.kit = desk.kit
        self._desk = desk
        self._tiles = Tiles(desk.app.atlas, desk.kit)
        self._classes = {
            item.type for shelf in self.kit.shelves if shelf.layer == "things" for item in shelf.items
        }
        self._looks: dict[object, list[Piece]] = {}
        self._things: list[Thing] = []
        self._back_to_front: list[Thing] = []

    def draw(self, frame: Frame, hover: Point | None) -> None:
        """`hover` is the place on the map that the pointer is over."""
        desk = self._desk
        with frame.clipped(*CANVAS):
            self._tiles.draw(frame, desk.bench.level, desk.camera)
            if desk.camera.tile >= _DETAIL_FROM:
                self._draw_grid(frame)
            self._draw_things(frame)
            self._draw_trial(frame)
            for cell in [fault.cell for fault in desk.checker.faults if fault.cell][:_MOST_MARKED]:
                x, y = desk.camera.to_screen(centre(cell))
                frame.circle(x, y, max(13, desk.camera.tile * 0.75), RED, edge=3)
                aside = max(11, desk.camera.tile * 0.6)
                frame.sprite("editor-fault", x + aside, y - aside)
            if desk.stroke and desk.stroke.outlined:
                self._draw_span(frame, cell_at(*desk.stroke.start), cell_at(*desk.pointer))
            elif hover and not desk.stroke:
                self._draw_hint(frame, hover)

    def _draw_grid(self, frame: Frame) -> None:
        camera, level = self._desk.camera, self._desk.bench.level
        width, height = level.width * camera.tile, level.height * camera.tile
        for x in range(camera.x, min(camera.x + width, CANVAS.x + CANVAS.width), camera.tile):
            if x >= CANVAS.x:
                frame.box(x, camera.y, 1, height, INK, alpha=0.13)
        for y in range(camera.y, min(camera.y + height, CANVAS.y + CANVAS.height), camera.tile):
            if y >= CANVAS.y:
                frame.box(camera.x, y, width, 1, INK, alpha=0.13)

    def _draw_things(self, frame: Frame) -> None:
        bench, camera = self._desk.bench, self._desk.camera
        if bench.level.things is not self._things:
            self._things = bench.level.things
            self._back_to_front = sorted(self._things, key=self.kit.depth)
        left, top = camera.to_map((CANVAS.x - _OVERHANG * camera.scale, CANVAS.y - _OVERHANG * camera.scale))
        right = left + CANVAS.width / camera.scale + 2 * _OVERHANG
        bottom = top + CANVAS.height / camera.scale + 2 * _OVERHANG
        shown = [each for each in self._back_to_front if left < each.x < right and top < each.y < bottom]
        for thing in shown:
            x, y = camera.to_screen((thing.x, thing.y))
            frame.marks += placed(self._look(thing, 1), x, y)
            if camera.tile >= _DETAIL_FROM and "text" in thing.properties:
                frame.text(str(thing.properties["text"])[:40], x, y, 14)
        for thing in [each for each in shown if each.id in bench.selected][:_MOST_MARKED]:
            self._outline(frame, thing, GOLD)

    def _look(self, thing: Thing, alpha: float) -> list[Piece]:
        camera, kit = self._desk.camera, self.kit
        key = thing.type, thing.properties.get("kind"), thing.rotation, camera.tile, alpha
        if key not in self._looks:

            def draw(frame: Frame) -> None:
                if thing.type in self._classes:
                    kit.draw_thing(frame, thing)
                else:
                    frame.sprite("editor-fault", 0, 0, scale=2)

            pieces = drawing(self._desk.app.atlas, kit.game.name, draw)
            self._looks[key] = list(scaled(pieces, camera.scale, thing.rotation if kit.turns else 0, alpha))
        return self._looks[key]

    def _outline(self, frame: Frame, thing: Thing, colour: int) -> None:
        camera = self._desk.camera
        width, height = (side * camera.tile + 6 for side in self.kit.size(thing))
        x, y = camera.to_screen((thing.x, thing.y))
        frame.box(x - width / 2, y - height / 2, width, height, colour, radius=4, edge=2)

    def _draw_trial(self, frame: Frame) -> None:
        if trial := self._desk.trial:
            for route in trial.routes:
                frame.line(map(self._desk.camera.to_screen, route), BLUE, 4)
            for place in trial.wounds[-_MOST_MARKED:]:
                frame.sprite("editor-wound", *self._desk.camera.to_screen(place))

    def _draw_span(self, frame: Frame, start: Cell, end: Cell) -> None:
        camera = self._desk.camera
        x, y = camera.to_screen((min(start[0], end[0]) * TILE, min(start[1], end[1]) * TILE))
        columns, rows = abs(end[0] - start[0]) + 1, abs(end[1] - start[1]) + 1
        width, height = columns * camera.tile, rows * camera.tile
        for side in (
            (x, y, width, 2),
            (x, y + height - 2, width, 2),
            (x, y, 2, height),
            (x + width - 2, y, 2, height),
        ):
            frame.box(*side, GOLD)
        frame.text(f"{columns} x {rows}", x + width / 2, y - 12, 16)

    def _draw_hint(self, frame: Frame, hover: Point) -> None:
        desk, bench = self._desk, self._desk.bench
        if not desk.tool or not edits.holds(bench.level, cell_at(*hover)):
            return
        if desk.tool in tools.PLACING and bench.shelf.layer == "things":
            thing = bench.in_hand(hover)
            frame.marks += placed(self._look(thing, 0.7), *desk.camera.to_screen((thing.x, thing.y)))
            self._outline(frame, thing, WHITE)
        elif desk.tool not in tools.PLACING and (under := bench.thing_at(hover)):
            self._outline(frame, under, WHITE)
        else:
            x, y = desk.camera.to_screen(centre(cell_at(*hover)))
            side = desk.camera.tile + 4
            frame.box(x - side / 2, y - side / 2, side, side, WHITE, edge=2)
