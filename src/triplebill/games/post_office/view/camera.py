"""The camera eases after the player and looks ahead of the aim, within what `rules.screen` promises."""

from triplebill.engine.draw.commands import HEIGHT, WIDTH
from triplebill.engine.space.geometry import Point, clamp, direction, mix
from triplebill.engine.space.grid import TILE, cell_at
from triplebill.games.post_office.rules.plan import Plan
from triplebill.games.post_office.rules.screen import ACROSS, DOWN
from triplebill.games.post_office.rules.world import World

HUD_HEIGHT = 96
VIEW_HEIGHT = HEIGHT - HUD_HEIGHT
_SLACK = WIDTH / 2 - ACROSS - 16, VIEW_HEIGHT / 2 - DOWN - 16
_LOOK_AHEAD = 70, 46
_EASE = 0.08
_PAST_THE_EDGE = 1.5 * TILE


class Camera:
    def __init__(self, world: World) -> None:
        self._at: Point = (world.player.x, world.player.y)
        self.update(world)
        self._before = self._at

    def update(self, world: World) -> None:
        player, plan = world.player, world.plan
        self._before = self._at
        across, down = direction(player.angle)
        self._at = (
            self._eased(0, player.x, across, plan.width * TILE, WIDTH),
            self._eased(1, player.y, down, plan.height * TILE, VIEW_HEIGHT),
        )

    def offset(self, blend: float = 1) -> Point:
        """What to add to a place on the floor to get its place on the screen."""
        return (
            WIDTH / 2 - mix(self._before[0], self._at[0], blend),
            VIEW_HEIGHT / 2 - mix(self._before[1], self._at[1], blend),
        )

    def shows(self, x: float, y: float, margin: float = 60) -> bool:
        return abs(x - self._at[0]) < WIDTH / 2 + margin and abs(y - self._at[1]) < HEIGHT / 2 + margin

    def tiles_shown(self) -> tuple[range, range]:
        """The columns and the rows, with one to spare all round."""
        x, y = self.offset()
        (left, top), (right, bottom) = cell_at(-x, -y), cell_at(WIDTH - x, VIEW_HEIGHT - y)
        return range(left - 1, right + 2), range(top - 1, bottom + 2)

    def _eased(self, axis: int, player: float, looking: float, floor: float, view: float) -> float:
        at = mix(self._at[axis], player + looking * _LOOK_AHEAD[axis], _EASE)
        at = clamp(at, player - _SLACK[axis], player + _SLACK[axis])
        return _kept_on_the_floor(at, floor, view)


def first_sight_of(plan: Plan) -> Point:
    """The top left of what is on the screen as a floor begins."""
    return (
        _kept_on_the_floor(plan.start.x, plan.width * TILE, WIDTH) - WIDTH / 2,
        _kept_on_the_floor(plan.start.y, plan.height * TILE, VIEW_HEIGHT) - VIEW_HEIGHT / 2,
    )


def _kept_on_the_floor(middle: float, floor: float, view: float) -> float:
    nearest = min(view / 2 - _PAST_THE_EDGE, floor / 2)
    return clamp(middle, nearest, floor - nearest)
