"""Paints each room's floor, walls, furniture and light."""

import math
import random
from functools import lru_cache

from msgspec.structs import replace

from triplebill.engine.draw.backdrop import Backdrops
from triplebill.engine.draw.commands import CHUNK, HEIGHT, INK, WIDTH, Box, DrawCommand, Glow, Sprite
from triplebill.engine.draw.context import ViewContext
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.games.zombie_wizards.content.arena import DOORS, GROUND, MIDDLE
from triplebill.games.zombie_wizards.content.rooms import SIDE_ROOMS, Scene, SideRoom
from triplebill.games.zombie_wizards.rules.state import World
from triplebill.games.zombie_wizards.view.decor import DECOR, SIDE_DECOR, Decor, decor_of
from triplebill.games.zombie_wizards.view.palette import NIGHT, TORCHLIGHT, shaded

WALL_FOOT = 90
_SIDE = 52
"""The thickness of a chamber's side walls."""
_TORCHES = (356, 524, 756, 924)
_SIDE_ROOM_SIDE = 220
_ALONG_THE_BACK = [(x, WALL_FOOT + 4) for x in (110, 196, 282, 640, 998, 1084, 1170)]
_ALONG_THE_SIDES = [(440, 94), (840, 94), *((x, y) for y in (170, 310, 450, 590) for x in (276, 1004))]
_LARGEST_SPRITE = 130


class Scenery:
    def __init__(self, context: ViewContext) -> None:
        self._context = context
        self._plan = lru_cache(maxsize=1)(self._planned)
        self._backdrops = Backdrops(context, self._paint)

    def draw(self, frame: Frame, decor: Decor, time: float) -> None:
        self._backdrops.of(decor).draw(frame)
        for x in _TORCHES:
            frame.glow(x, 34, 68 + 8 * math.sin(time * 9 + x), TORCHLIGHT, 0.45)
            frame.sprite("torch", x, 44, phase=time * 1.6 + x / 100)

    def prepare(self, frame: Frame, world: World) -> None:
        """Gets a little of the rooms that may be seen next ready, and the edges that a shake would show."""
        if world.room.scene is Scene.MAP:
            self._backdrops.of(DECOR[world.level]).prepare(frame)
        elif not self._backdrops.of(decor_of(world)).prepare(frame, margin=1):
            any(self._backdrops.of(SIDE_DECOR[door]).prepare(frame) for door in world.room.doors)

    def _planned(self, decor: Decor) -> list[DrawCommand]:
        plan = self._context.new_frame()
        _furnish(plan, decor)
        return plan.commands

    def _paint(self, decor: Decor, frame: Frame, left: int, top: int) -> None:
        frame.commands += [
            moved for command in self._plan(decor) if (moved := _into_chunk(command, left, top))
        ]
        torches = [Glow(x, 60, 260, TORCHLIGHT, 0.55) for x in _TORCHES]
        frame.lighting(0xA09CB8, [Glow(MIDDLE, 340, 760, 0x8A8470), *torches])


def _side_room_of(decor: Decor) -> SideRoom | None:
    return next((room for room, its_decor in SIDE_DECOR.items() if its_decor is decor), None)


def _furnish(frame: Frame, decor: Decor) -> None:
    rng, side_room = random.Random(decor.floor), _side_room_of(decor)
    frame.box(-20, -20, WIDTH + 40, HEIGHT + 40, shaded(decor.floor, 0.72))
    _lay(frame, rng, decor.floor, decor.slab, (-20, WALL_FOOT, WIDTH + 20, HEIGHT), chequered=decor.chequered)
    if decor.inlay:
        decor.inlay(frame, decor.floor)
    if decor.carpet:
        frame.box(MIDDLE - 110, WALL_FOOT, 220, HEIGHT, shaded(decor.carpet, 0.8))
        frame.box(MIDDLE - 100, WALL_FOOT, 200, HEIGHT, decor.carpet)
        for x in (MIDDLE - 92, MIDDLE + 89):
            frame.box(x, WALL_FOOT, 3, HEIGHT, 0xD9962E, alpha=0.5)
    for _ in range(14):
        litter = f"litter-{rng.choice(decor.litter)}"
        frame.sprite(litter, rng.uniform(90, WIDTH - 90), rng.uniform(130, 630), stretch=rng.choice((1, -1)))
    if not side_room:
        frame.box(0, GROUND, WIDTH, HEIGHT - GROUND, WHITE, alpha=0.05)
        for x in range(_SIDE + 10, WIDTH - _SIDE, 42):
            frame.box(x, GROUND - 2, 24, 4, 0xFFE9B0, alpha=0.25, radius=2)
    for trap in SIDE_ROOMS[side_room].traps if side_room else ():
        frame.sprite("spikes-down", *trap)
    _build_walls(frame, rng, decor.wall, _SIDE_ROOM_SIDE if side_room else _SIDE)
    for place, piece in zip(_ALONG_THE_SIDES if side_room else _ALONG_THE_BACK, decor.furniture, strict=True):
        if piece:
            frame.sprite(piece, *place)
    for x in (MIDDLE,) if side_room else DOORS:
        frame.sprite("door-open" if side_room else "door-shut", x, WALL_FOOT)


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
