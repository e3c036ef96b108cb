"""The camera eases after the players, and looks ahead of a lone one's aim, as `rules.screen` allows."""

import math
from collections.abc import Iterable
from heapq import nsmallest
from typing import TypeVar

from triplebill.engine.draw.commands import HEIGHT, WIDTH
from triplebill.engine.space.geometry import Point, clamp, direction, mix
from triplebill.engine.space.grid import TILE, cell_at
from triplebill.engine.space.rect import Rect
from triplebill.games.post_office.content.placed import Spot
from triplebill.games.post_office.content.plan import Plan
from triplebill.games.post_office.rules.screen import ACROSS, DOWN
from triplebill.games.post_office.rules.state import Place, Player, World

SCENE = Rect(0, 0, WIDTH, HEIGHT - 96)
"""The part of the screen above the HUD."""
_SHAKE = 16
_SLACK = SCENE.width / 2 - ACROSS - _SHAKE, SCENE.height / 2 - DOWN - _SHAKE
"""How far from `World.middle` the camera can be."""
_LOOK_AHEAD = 70, 46
_EASE = 0.08
_PAST_THE_EDGE = 1.5 * TILE
_WIDEST_SPRITE, _LONGEST_TELL = 60, 4 * TILE
_CROWD = 300
"""Of more than this many on the screen, only one in each tile is drawn."""
Somewhere = Place | Spot
Thing = TypeVar("Thing", bound=Somewhere)


def guided(world: World) -> Player:
    """The player from whom the map's dots lead, and for whom things are pointed out."""
    return (world.standing or world.in_play)[0]


class Camera:
    def __init__(self, world: World) -> None:
        self._at: Point = (world.middle.x, world.middle.y)
        self.update(world)
        self._before = self._at

    def update(self, world: World) -> None:
        middle, plan, players = world.middle, world.plan, world.in_play
        self._before = self._at
        across, down = direction(players[0].angle) if len(players) == 1 else (0, 0)
        self._at = (
            self._eased(0, middle.x, across, plan.width * TILE, SCENE.width),
            self._eased(1, middle.y, down, plan.height * TILE, SCENE.height),
        )

    def offset(self, blend: float = 1) -> Point:
        """What to add to a place on the floor to get its place on the screen."""
        return (
            SCENE.width / 2 - mix(self._before[0], self._at[0], blend),
            SCENE.height / 2 - mix(self._before[1], self._at[1], blend),
        )

    def shows(self, x: float, y: float, margin: float = _WIDEST_SPRITE) -> bool:
        return abs(x - self._at[0]) < WIDTH / 2 + margin and abs(y - self._at[1]) < HEIGHT / 2 + margin

    def shown(self, things: Iterable[Thing], margin: float = _WIDEST_SPRITE) -> list[Thing]:
        near = self._within(things, margin)
        if len(near) <= _CROWD:
            return near
        in_each_tile: dict[Point, Thing] = {}
        for thing in near:
            in_each_tile.setdefault((thing.x // TILE, thing.y // TILE), thing)
        return [*in_each_tile.values()]

    def nearest(self, things: Iterable[Thing], most: int, margin: float = _LONGEST_TELL) -> list[Thing]:
        """For what is costly to draw: of those about the screen, the nearest to its middle."""
        near = self._within(things, margin)
        if len(near) <= most:
            return near
        return nsmallest(most, near, key=lambda thing: math.dist(self._at, (thing.x, thing.y)))

    def tiles_shown(self) -> tuple[range, range]:
        """The columns and the rows, with one to spare all round."""
        x, y = self.offset()
        (left, top), (right, bottom) = cell_at(-x, -y), cell_at(SCENE.width - x, SCENE.height - y)
        return range(left - 1, right + 2), range(top - 1, bottom + 2)

    def _within(self, things: Iterable[Thing], margin: float) -> list[Thing]:
        (x, y), across, down = self._at, WIDTH / 2 + margin, HEIGHT / 2 + margin
        return [thing for thing in things if abs(thing.x - x) < across and abs(thing.y - y) < down]

    def _eased(self, axis: int, middle: float, looking: float, floor: float, view: float) -> float:
        at = mix(self._at[axis], middle + looking * _LOOK_AHEAD[axis], _EASE)
        at = clamp(at, middle - _SLACK[axis], middle + _SLACK[axis])
        return _kept_on_the_floor(at, floor, view)


def first_sight_of(plan: Plan) -> Point:
    """The top left of what is on the screen as a floor begins."""
    return (
        _kept_on_the_floor(plan.start.x, plan.width * TILE, SCENE.width) - SCENE.width / 2,
        _kept_on_the_floor(plan.start.y, plan.height * TILE, SCENE.height) - SCENE.height / 2,
    )


def _kept_on_the_floor(middle: float, floor: float, view: float) -> float:
    nearest = min(view / 2 - _PAST_THE_EDGE, floor / 2)
    return clamp(middle, nearest, floor - nearest)
