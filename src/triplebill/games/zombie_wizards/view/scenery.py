"""Paints each room's floor, walls, furniture and light."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from msgspec.structs import replace

from triplebill.engine.draw.backdrop import Backdrop, Backdrops
from triplebill.engine.draw.commands import CHUNK, HEIGHT, INK, WIDTH, Box, DrawCommand, Glow, Sprite
from triplebill.engine.draw.context import ViewContext
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.space.geometry import Point
from triplebill.engine.space.grid import TILE, Cell, centre
from triplebill.engine.space.rect import Rect
from triplebill.games.zombie_wizards.content.arena import DOORS, GROUND, MIDDLE
from triplebill.games.zombie_wizards.content.dungeon import door_places, passage_below
from triplebill.games.zombie_wizards.content.furniture import Patch, Prop
from triplebill.games.zombie_wizards.content.rooms import BLADE_ROWS, SIDE_ROOMS, Scene, SideRoom
from triplebill.games.zombie_wizards.rules.state import World
from triplebill.games.zombie_wizards.view.decor import DECOR, SIDE_DECOR, Decor
from triplebill.games.zombie_wizards.view.palette import NIGHT, TORCHLIGHT, shaded

WALL_FOOT = 90
_SIDE = 52
"""The thickness of a chamber's side walls."""
_TORCHES = (356, 524, 756, 924)
_SIDE_ROOM_SIDE = 220
_ALONG_THE_SIDES = 96, 210, 340, 470, 600
_LARGEST_SPRITE = 160
_LITTER = 26
_KERBS = {
    Patch.CARPET: 0x8A6A3A,
    Patch.PLANKS: 0x2E2434,
    Patch.POOL: 0x5C6684,
    Patch.GRATE: 0x2A2438,
    Patch.ICE: 0x5F86AC,
    Patch.EMBERS: 0x554A58,
}


@dataclass(frozen=True, eq=False)
class _Setting:
    """All that is painted once, and never changes."""

    decor: Decor
    props: Sequence[tuple[Prop, Point]]
    patches: Sequence[tuple[Patch, Cell]]
    doors: Sequence[float]
    side_room: SideRoom | None
    """If it is one of the narrow ones."""


class Scenery:
    def __init__(self, context: ViewContext) -> None:
        self._context = context
        self._plan = lru_cache(maxsize=1)(self._planned)
        self._backdrops = Backdrops(context, self._paint)
        self._settings: dict[tuple[int, SideRoom | None], _Setting] = {}
        self._ready: tuple[int, SideRoom | None, tuple[SideRoom, ...]] | None = None

    def draw(self, frame: Frame, world: World, time: float) -> None:
        self._backdrop(world, world.level, world.room.side_room).draw(frame)
        for x in _TORCHES:
            frame.glow(x, 34, 68 + 8 * math.sin(time * 9 + x), TORCHLIGHT, 0.45)
            frame.sprite("torch", x, 44, phase=time * 1.6 + x / 100)

    def prepare(self, frame: Frame, world: World) -> bool:
        """Gets a little of the rooms that may be seen next ready, and the edges that a shake would show.

        False once they all are.
        """
        room = world.room
        if room.scene is Scene.MAP:
            return self._backdrop(world, world.content.below(world.level) or world.level, None).prepare(frame)
        if self._ready != (wanted := (world.level, room.side_room, room.doors)):
            if self._backdrop(world, world.level, room.side_room).prepare(frame, margin=1) or any(
                self._backdrop(world, world.level, door).prepare(frame) for door in room.doors
            ):
                return True
            self._ready = wanted
        return False

    def _backdrop(self, world: World, level: int, side_room: SideRoom | None) -> Backdrop:
        if (level, side_room) not in self._settings:
            self._settings = {key: it for key, it in self._settings.items() if key[0] >= world.level}
            self._settings[level, side_room] = _setting_of(world, level, side_room)
        return self._backdrops.of(self._settings[level, side_room])

    def _planned(self, setting: _Setting) -> list[DrawCommand]:
        plan = self._context.new_frame()
        _furnish(plan, setting)
        return plan.commands

    def _paint(self, setting: _Setting, frame: Frame, left: int, top: int) -> None:
        frame.commands += [
            moved for command in self._plan(setting) if (moved := _into_chunk(command, left, top))
        ]
        torches = [Glow(x, 60, 260, TORCHLIGHT, 0.55) for x in _TORCHES]
        frame.lighting(0xA09CB8, [Glow(MIDDLE, 340, 760, 0x8A8470), *torches])


def draw_prop(frame: Frame, prop: Prop, x: float, y: float) -> None:
    frame.sprite(prop, x, y, scale=2 if prop is Prop.SIGIL else 1)


def _setting_of(world: World, level: int, side_room: SideRoom | None) -> _Setting:
    """No kind of side room comes twice between two chambers."""
    tiers = passage_below(world.seed, level)
    tier = next((number + 1 for number, rooms in enumerate(tiers) if side_room in rooms), 0)
    doors = door_places(min(len(DOORS), len(tiers[tier])) if tier < len(tiers) else 0)
    if side_room and not SIDE_ROOMS[side_room].is_fight:
        decor, furniture, *_ = SIDE_DECOR[side_room]
        props = [
            (it, (x, y)) for it, y in zip(furniture, _ALONG_THE_SIDES, strict=False) for x in (276, 1004)
        ]
        return _Setting(decor, props, (), doors, side_room)
    chamber = world.chamber_at(level, side_room)
    return _Setting(DECOR[chamber.look], chamber.props, chamber.patches, doors, None)


def _furnish(frame: Frame, setting: _Setting) -> None:
    decor, side_room = setting.decor, setting.side_room
    rng = random.Random(decor.floor)
    frame.box(-20, -20, WIDTH + 40, HEIGHT + 40, shaded(decor.floor, 0.72))
    _lay(frame, rng, decor.floor, decor.slab, (-20, WALL_FOOT, WIDTH + 20, HEIGHT), chequered=decor.chequered)
    if decor.inlay:
        decor.inlay(frame, decor.floor)
    if decor.carpet:
        frame.box(MIDDLE - 110, WALL_FOOT, 220, HEIGHT, shaded(decor.carpet, 0.8))
        frame.box(MIDDLE - 100, WALL_FOOT, 200, HEIGHT, decor.carpet)
        for x in (MIDDLE - 92, MIDDLE + 89):
            frame.box(x, WALL_FOOT, 3, HEIGHT, 0xD9962E, alpha=0.5)
    for patch, cell in setting.patches:
        frame.sprite(f"patch-{patch}", *centre(cell), stretch=rng.choice((1, -1)))
    _edge_patches(frame, setting.patches)
    for _ in range(_LITTER):
        litter = f"litter-{rng.choice(decor.litter)}"
        frame.sprite(litter, rng.uniform(90, WIDTH - 90), rng.uniform(130, 630), stretch=rng.choice((1, -1)))
    if not side_room:
        frame.box(0, GROUND, WIDTH, HEIGHT - GROUND, WHITE, alpha=0.05)
        for x in range(_SIDE + 10, WIDTH - _SIDE, 42):
            frame.box(x, GROUND - 2, 24, 4, 0xFFE9B0, alpha=0.25, radius=2)
    for trap in SIDE_ROOMS[side_room].traps if side_room else ():
        frame.sprite("spikes-down", *trap)
    for y in BLADE_ROWS if side_room is SideRoom.TRAP_RUN else ():
        frame.box(_SIDE_ROOM_SIDE, y - 17, WIDTH - 2 * _SIDE_ROOM_SIDE, 34, INK, alpha=0.35)
        frame.box(_SIDE_ROOM_SIDE, y - 3, WIDTH - 2 * _SIDE_ROOM_SIDE, 6, INK)
    _build_walls(frame, rng, decor.wall, _SIDE_ROOM_SIDE if side_room else _SIDE)
    for prop, place in sorted(setting.props, key=lambda it: (it[0] is not Prop.SIGIL, it[1][1])):
        draw_prop(frame, prop, *place)
    for door in setting.doors:
        frame.sprite("door-shut", door, WALL_FOOT)


def _edge_patches(frame: Frame, patches: Sequence[tuple[Patch, Cell]]) -> None:
    """A kerb, wherever one ends."""
    laid = set(patches)
    for patch, (column, row) in patches:
        x, y = centre((column, row))
        for across, down in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            if (patch, (column + across, row + down)) not in laid:
                edge = Rect.around(
                    x + across * TILE / 2, y + down * TILE / 2, 5 + TILE * abs(down), 5 + TILE * abs(across)
                )
                frame.box(*edge, _KERBS[patch], radius=2)


def _build_walls(frame: Frame, rng: random.Random, colour: int, side: int) -> None:
    frame.box(0, WALL_FOOT, WIDTH, 16, INK, alpha=0.3)
    frame.box(-20, -20, WIDTH + 40, WALL_FOOT + 22, shaded(colour, 0.45))
    _lay(frame, rng, colour, (58, 30), (-20, 0, WIDTH + 20, WALL_FOOT))
    for left in (-20, WIDTH - side):
        frame.box(left, -20, side + 20, HEIGHT + 40, NIGHT)
    for left in (side - _SIDE - 20, WIDTH - side):
        frame.box(left - 10, 0, _SIDE + 40, HEIGHT, INK, alpha=0.3)
        frame.box(left - 2, 0, _SIDE + 24, HEIGHT, INK)
        for y in range(-10, HEIGHT, 46):
            frame.box(left, y, _SIDE + 20, 43, shaded(colour, rng.uniform(0.68, 0.86)), radius=5)
            frame.box(left + 4, y + 3, _SIDE + 12, 4, WHITE, alpha=0.1, radius=2)
    frame.sprite("cobweb", side + 2, 0)
    frame.sprite("cobweb", WIDTH - side - 2, 0, stretch=-1)


def _lay(
    frame: Frame,
    rng: random.Random,
    colour: int,
    slab: tuple[int, int],
    bounds: tuple[int, int, int, int],
    *,
    chequered: bool = False,
) -> None:
    """Courses of slabs: staggered like brickwork, or square and in two tones."""
    (width, height), (left, top, right, bottom) = slab, bounds
    for row, y in enumerate(range(top, bottom, height)):
        start = left - (0 if chequered else row % 2 * width // 2)
        for column, x in enumerate(range(start, right, width)):
            tone = rng.choice((0.93, 1, 1, 1.07)) + (0.16 * ((row + column) % 2) if chequered else 0)
            frame.box(x + 1, y + 1, width - 3, height - 3, shaded(colour, tone), radius=4)
            frame.box(x + 5, y + 3, width - 11, 2, shaded(colour, tone * 1.14))


def _into_chunk(command: DrawCommand, left: int, top: int) -> DrawCommand | None:
    """The command as placed in a chunk, if it shows there."""
    assert isinstance(command, Box | Sprite)
    x, y = command.x - left, command.y - top
    width, height, margin = (
        (command.width, command.height, 0) if isinstance(command, Box) else (0, 0, _LARGEST_SPRITE)
    )
    shows = -width - margin < x < CHUNK + margin and -height - margin < y < CHUNK + margin
    return replace(command, x=x, y=y) if shows else None
