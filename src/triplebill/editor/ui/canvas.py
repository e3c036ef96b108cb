"""The map as the designer sees it: tiles, things, faults, the bot's route and what a click would do."""

from itertools import islice

from triplebill.editor.model import tools
from triplebill.editor.state import EditorState
from triplebill.editor.ui.drawings import Piece, drawing, placed, scaled
from triplebill.editor.ui.harm import draw_harm
from triplebill.editor.ui.layout import CANVAS
from triplebill.editor.ui.tiles import Tiles
from triplebill.engine.draw.commands import INK
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.widgets import GOLD, GREEN, RED
from triplebill.engine.levels.tiled import Thing
from triplebill.engine.space.geometry import Point
from triplebill.engine.space.grid import TILE, Cell, cell_at, centre

_DETAIL_FROM = 20  # The zoom from which grid lines and signs' words show.
_OVERHANG = 3 * TILE
_MOST_MARKED = 200
_WIRE = 0xFF8A3D


class Canvas:
    def __init__(self, state: EditorState) -> None:
        self.spec = state.spec
        self._state = state
        self._tiles = Tiles(state.app.atlas, state.spec)
        self._looks: dict[object, list[Piece]] = {}
        self._things: list[Thing] = []
        self._back_to_front: list[Thing] = []
        self._wires: list[tuple[Thing, Thing]] = []

    def draw(self, frame: Frame, hover: Point | None) -> None:
        """`hover` is the place on the map that the pointer is over."""
        state = self._state
        with frame.clipped(*CANVAS):
            self._tiles.draw(frame, state.buffer.level, state.camera)
            if state.camera.tile >= _DETAIL_FROM:
                self._draw_grid(frame)
            self._draw_things(frame)
            self._draw_wires(frame)
            if state.bot_playtest:
                draw_harm(frame, state.bot_playtest, state.camera.to_screen, state.camera.tile)
            for cell in [fault.cell for fault in state.checker.faults if fault.cell][:_MOST_MARKED]:
                x, y = state.camera.to_screen(centre(cell))
                frame.circle(x, y, max(13, state.camera.tile * 0.75), RED, edge=3)
                aside = max(11, state.camera.tile * 0.6)
                frame.sprite("editor-fault", x + aside, y - aside)
            self._draw_work_in_hand(frame)
            if state.stroke and state.stroke.outlined:
                self._draw_span(frame, cell_at(*state.stroke.start), cell_at(*state.pointer))
            elif hover and not state.stroke:
                self._draw_hint(frame, hover)

    def _draw_grid(self, frame: Frame) -> None:
        camera, level = self._state.camera, self._state.buffer.level
        width, height = level.width * camera.tile, level.height * camera.tile
        for x in range(camera.x, min(camera.x + width, int(CANVAS.right)), camera.tile):
            if x >= CANVAS.x:
                frame.box(x, camera.y, 1, height, INK, alpha=0.13)
        for y in range(camera.y, min(camera.y + height, int(CANVAS.bottom)), camera.tile):
            if y >= CANVAS.y:
                frame.box(camera.x, y, width, 1, INK, alpha=0.13)

    def _draw_things(self, frame: Frame) -> None:
        buffer, camera = self._state.buffer, self._state.camera
        if buffer.level.things is not self._things:
            self._things = buffer.level.things
            self._back_to_front = sorted(self._things, key=self.spec.depth)
            wires = self.spec.wiring.wires(self._things) if self.spec.wiring else ()
            self._wires = list(islice(wires, _MOST_MARKED))
        left, top = camera.to_map((CANVAS.x - _OVERHANG * camera.scale, CANVAS.y - _OVERHANG * camera.scale))
        right = left + CANVAS.width / camera.scale + 2 * _OVERHANG
        bottom = top + CANVAS.height / camera.scale + 2 * _OVERHANG
        shown = [
            each
            for each in self._back_to_front
            if each.points or (left < each.x < right and top < each.y < bottom)
        ]
        for thing in shown:
            x, y = camera.to_screen((thing.x, thing.y))
            if thing.points:
                self._draw_line(frame, thing)
                continue
            frame.commands += placed(self._look(thing, 1), x, y)
        for thing in shown if camera.tile >= _DETAIL_FROM else ():
            x, y = camera.to_screen((thing.x, thing.y + TILE / 2))
            frame.text(self.spec.caption(thing)[:40], x, y + 4, 14)
        for thing in [each for each in shown if each.id in buffer.selected and not each.points][
            :_MOST_MARKED
        ]:
            self._outline(frame, thing, GOLD)

    def _draw_line(self, frame: Frame, thing: Thing) -> None:
        """With its name at its start."""
        camera, chosen = self._state.camera, thing.id in self._state.buffer.selected
        corners = [camera.to_screen(corner) for corner in thing.corners]
        width = 3 if chosen or camera.tile >= _DETAIL_FROM else 1
        frame.line(corners, INK, width + 2, alpha=0.6)
        frame.line(corners, GOLD if chosen else GREEN, width)
        for corner in corners:
            frame.circle(*corner, width + 1, GOLD if chosen else GREEN)
        if camera.tile >= _DETAIL_FROM:
            frame.text(thing.name[:40], corners[0][0], corners[0][1] - 16, 14, GREEN)

    def _look(self, thing: Thing, alpha: float) -> list[Piece]:
        camera, spec = self._state.camera, self.spec
        key = thing.type, tuple(thing.properties.items()), thing.rotation, camera.tile, alpha
        if key not in self._looks:

            def draw(frame: Frame) -> None:
                if spec.can_draw(thing):
                    spec.draw_thing(frame, thing)
                else:
                    frame.sprite("editor-fault", 0, 0, scale=2)

            pieces = drawing(self._state.app.atlas, spec.format.game, draw)
            self._looks[key] = list(scaled(pieces, camera.scale, thing.rotation if spec.turns else 0, alpha))
        return self._looks[key]

    def _outline(self, frame: Frame, thing: Thing, colour: int) -> None:
        camera = self._state.camera
        width, height = (side * camera.tile + 6 for side in self.spec.size(thing))
        x, y = camera.to_screen((thing.x, thing.y))
        frame.box(x - width / 2, y - height / 2, width, height, colour, radius=4, edge=2)

    def _draw_wires(self, frame: Frame) -> None:
        """Faintly, unless they are being worked on."""
        state = self._state
        for one, other in self._wires:
            lit = state.tool is tools.wire or not state.buffer.selected.isdisjoint((one.id, other.id))
            ends = [state.camera.to_screen((end.x, end.y)) for end in (one, other)]
            frame.line(ends, _WIRE, 3 if lit else 2, alpha=1 if lit else 0.45)
            frame.circle(*ends[1], 4 if lit else 3, _WIRE)

    def _draw_work_in_hand(self, frame: Frame) -> None:
        """The selected tiles, and the wire or the next leg of the route that is being drawn."""
        state, camera, pointer = self._state, self._state.camera, self._state.app.devices.pointer
        if area := state.buffer.area:
            corner = area.left, area.top
            self._draw_span(frame, corner, (area.left + area.width - 1, area.top + area.height - 1))
        if state.stroke and state.stroke.tethered:
            frame.line([camera.to_screen(state.stroke.start), pointer], _WIRE, 3)
        if state.buffer.corners and state.hover:
            leg = state.buffer.corners[-1], centre(cell_at(*state.pointer))
            frame.line(map(camera.to_screen, leg), GREEN, 3, alpha=0.6)

    def _draw_span(self, frame: Frame, start: Cell, end: Cell) -> None:
        camera = self._state.camera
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
        state, buffer = self._state, self._state.buffer
        if not state.tool or not buffer.level.contains(cell_at(*hover)):
            return
        if state.tool in tools.PLACING and buffer.tab.layer == "things":
            thing = buffer.in_hand(hover)
            frame.commands += placed(self._look(thing, 0.7), *state.camera.to_screen((thing.x, thing.y)))
            self._outline(frame, thing, WHITE)
        elif state.tool not in tools.PLACING and (under := buffer.thing_at(hover)):
            self._outline(frame, under, WHITE)
        else:
            x, y = state.camera.to_screen(centre(cell_at(*hover)))
            side = state.camera.tile + 4
            frame.box(x - side / 2, y - side / 2, side, side, WHITE, edge=2)
