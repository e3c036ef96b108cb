"""Draws the shape of each attack before it lands, on the floor under everyone's feet."""

import math
from collections.abc import Callable, Mapping
from itertools import pairwise

from triplebill.engine.draw.commands import INK
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.space.geometry import ahead, mix
from triplebill.engine.space.grid import FEET, SHOTS, Grid, centre
from triplebill.games.post_office.content.bodies import TURRET_ARC, BodyKind
from triplebill.games.post_office.content.bosses import SHOVE_RADIUS
from triplebill.games.post_office.content.modes import BossMode, EnemyMode
from triplebill.games.post_office.content.signatures import (
    LANE_LENGTH,
    SIGNATURES,
    WEDGE_ANGLE,
    WEDGE_LENGTH,
    Tell,
)
from triplebill.games.post_office.rules.bosses.mind import AIMS_FOR, SHOVES_IN, WARNS_FOR
from triplebill.games.post_office.rules.state import Arrival, Boss, Enemy, Place, World
from triplebill.games.post_office.rules.waves import ANNOUNCED_FOR
from triplebill.games.post_office.view.camera import Camera
from triplebill.games.post_office.view.looks import DANGER, ENEMY_LOOKS

_MUZZLE = 38
_FIRST_DOT, _DOT_GAP = 48, 14
_SIGHT_LINE = 70, 180
"""Its length as someone begins to aim, and as they fire."""
_CHEVRON_GAP, _CHEVRON_WIDTH = 34, 54
"""At full size, and the width of lane that they then suit."""
_RAY_EVERY = 4
"""Degrees, across a wedge."""
_LUNGE_REACH = 20
"""Pixels beyond where a lunge stops."""
_DIAL_RADIUS, _DIAL_STEPS = 31, 24
_TRAIL_GAP, _TRAIL_MARCH = 20, 50
"""Pixels, and pixels a second."""
_MOST_SHOWN = 16
_BUSY = EnemyMode.AIMING, EnemyMode.ATTACKING, EnemyMode.RUNNING


def draw_tells(frame: Frame, world: World, camera: Camera, time: float) -> None:
    floor, boss = world.floor, world.floor.boss
    for arrival in camera.shown(floor.arrivals)[:_MOST_SHOWN]:
        _draw_arrival(frame, arrival)
    for enemy in camera.nearest([each for each in floor.enemies if each.mode in _BUSY], _MOST_SHOWN):
        if enemy.mode is EnemyMode.RUNNING:
            _draw_trail(frame, enemy, time)
        elif enemy.mode is EnemyMode.AIMING or enemy.kind is BodyKind.TURRET:
            TELLS[enemy.kind](frame, floor.grid, enemy)
    if boss and boss.mode is BossMode.AIMING:
        _draw_sight_line(frame, floor.grid, boss, 1 - min(1, boss.timer / AIMS_FOR))
    elif boss and boss.mode is BossMode.WARNING:
        _draw_signature(frame, floor.grid, boss, 1 - boss.timer / WARNS_FOR)
    elif boss and boss.mode is BossMode.SHOVING:
        draw_blast_circle(frame, boss, SHOVE_RADIUS, 1 - boss.timer / SHOVES_IN)


def draw_blast_circle(frame: Frame, at: Place, radius: float, ready: float, colour: int = DANGER) -> None:
    frame.circle(at.x, at.y, radius * ready, colour, alpha=0.35)
    frame.circle(at.x, at.y, radius, colour, edge=4)


def draw_dial(frame: Frame, x: float, y: float, radius: float, share: float, colour: int) -> None:
    """A ring that fills clockwise from the top."""
    frame.circle(x, y, radius + 5, INK, alpha=0.6, edge=10)
    steps = range(math.ceil(share * _DIAL_STEPS) + 1)
    if len(steps) > 1:
        frame.line(
            [ahead(x, y, 360 * min(share, step / _DIAL_STEPS) - 90, radius) for step in steps], colour, 6
        )


def _reach(grid: Grid, start: Place, angle: float, length: float, what: int = SHOTS) -> float:
    wall = grid.cast(start.x, start.y, *ahead(0, 0, angle, length), what)
    return length * (wall[0] if wall else 1)


def _draw_sight_line(frame: Frame, grid: Grid, enemy: Enemy | Boss, ready: float) -> None:
    for along in range(_FIRST_DOT, int(_reach(grid, enemy, enemy.angle, mix(*_SIGHT_LINE, ready))), _DOT_GAP):
        frame.sprite("aim-dot", *ahead(enemy.x, enemy.y, enemy.angle, along), alpha=0.4 + 0.6 * ready)
    frame.glow(*ahead(enemy.x, enemy.y, enemy.angle, _MUZZLE), 12 + 20 * ready, DANGER)


def _draw_lane(frame: Frame, at: Place, angle: float, length: float, width: float, ready: float) -> None:
    scale = max(0.5, min(1, width / _CHEVRON_WIDTH))
    first, gap = width / 2 + 23, _CHEVRON_GAP * scale
    frame.line([(at.x, at.y), ahead(at.x, at.y, angle, length)], DANGER, width, alpha=0.4)
    for along in range(int(first), int(mix(first + 1, length + 10, min(1, ready * 1.5))), int(gap)):
        frame.sprite("chevron", *ahead(at.x, at.y, angle, along), angle=angle, scale=scale)


def _draw_wedge(
    frame: Frame, grid: Grid, at: Place, middle: float, half: float, length: float, alpha: float
) -> None:
    rays, here = round(half / _RAY_EVERY), (at.x, at.y)
    angles = (middle + half * ray / rays for ray in range(-rays, rays + 1))
    rim = [ahead(*here, angle, _reach(grid, at, angle, length)) for angle in angles]
    frame.polygon([here, *rim], DANGER, alpha=alpha)
    frame.line([rim[0], here, rim[-1]], DANGER, 3)


def _soldier(frame: Frame, grid: Grid, soldier: Enemy) -> None:
    _draw_sight_line(frame, grid, soldier, soldier.wound_up)


def _lunge(frame: Frame, grid: Grid, enemy: Enemy) -> None:
    spec = enemy.spec
    if spec.lunge:
        length = spec.lunge.speed * spec.attacks_for + _LUNGE_REACH
        length = _reach(grid, enemy, enemy.angle, length, SHOTS if spec.flies else FEET)
        width = 2 * (spec.radius if spec.flies else spec.hit_radius)
        _draw_lane(frame, enemy, enemy.angle, length, width, enemy.wound_up)


def _pull(frame: Frame, _: Grid, supervisor: Enemy) -> None:
    if supervisor.errand:
        draw_dial(frame, *centre(supervisor.errand), _DIAL_RADIUS, supervisor.wound_up, DANGER)


def _laser_sight(frame: Frame, grid: Grid, sniper: Enemy) -> None:
    """Thin while it tracks, and thick with a white core once it has locked."""
    start, end = ENEMY_LOOKS[sniper.kind].muzzle, _reach(grid, sniper, sniper.angle, sniper.spec.sight)
    ends = [ahead(sniper.x, sniper.y, sniper.angle, along) for along in (min(start, end - 1), end)]
    if sniper.aim_is_locked:
        frame.line(ends, DANGER, 9)
        frame.line(ends, WHITE, 3)
    else:
        frame.line(ends, DANGER, 3, alpha=0.55 + 0.45 * sniper.wound_up)
    for point in ends:
        frame.glow(*point, 16 + 24 * sniper.wound_up, DANGER)


def _arc(frame: Frame, grid: Grid, turret: Enemy) -> None:
    """It stays, fainter, for as long as the burst does."""
    alpha = 0.15 + 0.25 * turret.wound_up if turret.mode is EnemyMode.AIMING else 0.12
    _draw_wedge(frame, grid, turret, turret.watching, TURRET_ARC, turret.spec.range, alpha)


TELLS: Mapping[BodyKind, Callable[[Frame, Grid, Enemy], None]] = {
    BodyKind.SOLDIER: _soldier,
    BodyKind.RIOT_GUARD: _lunge,
    BodyKind.GUARD_DOG: _lunge,
    BodyKind.SUPERVISOR: _pull,
    BodyKind.DRONE: _lunge,
    BodyKind.SNIPER: _laser_sight,
    BodyKind.TURRET: _arc,
}


def _draw_trail(frame: Frame, supervisor: Enemy, time: float) -> None:
    """Dots that march along his way to the alarm."""
    if not supervisor.errand:
        return
    way = [*map(centre, [supervisor.errand, *reversed(supervisor.path)]), (supervisor.x, supervisor.y)]
    along = (
        -time * _TRAIL_MARCH % _TRAIL_GAP
    )  # Counted back from the alarm, so that they do not move with him.
    for start, end in pairwise(way):
        length = math.dist(start, end)
        while along < length:
            x, y = mix(start[0], end[0], along / length), mix(start[1], end[1], along / length)
            frame.sprite("aim-dot", x, y, scale=1.75)
            along += _TRAIL_GAP
        along -= length
    frame.sprite("reticle", *centre(supervisor.errand), scale=1.25)


def _draw_arrival(frame: Frame, arrival: Arrival) -> None:
    """A shadow grows as someone comes down through the ceiling."""
    if (left := arrival.ticks_left / ANNOUNCED_FOR) <= 1:
        step = round(left * 8) / 8
        frame.sprite("shadow", arrival.x, arrival.y, scale=1.1 - 0.8 * step)
        frame.sprite("reticle", arrival.x, arrival.y, scale=1 + 0.6 * step, angle=90 * step)


def _draw_signature(frame: Frame, grid: Grid, boss: Boss, ready: float) -> None:
    """The shape of what is coming, filling up as it is about to."""
    here = (boss.x, boss.y)
    match SIGNATURES[boss.signature].tell:
        case Tell.LANE:
            length = _reach(grid, boss, boss.line, LANE_LENGTH, FEET)
            _draw_lane(frame, boss, boss.line, length, 2 * boss.spec.hit_radius, ready)
        case Tell.WEDGE:
            _draw_wedge(frame, grid, boss, boss.line, WEDGE_ANGLE, WEDGE_LENGTH, 0.15 + 0.25 * ready)
        case Tell.RING:
            frame.circle(*here, 44 + 70 * ready, DANGER, alpha=0.25)
            for spoke in range(0, 360, 45):
                frame.sprite("chevron", *ahead(*here, spoke, 56 + 60 * ready), angle=spoke, scale=0.75)
        case Tell.OVERHEAD:
            frame.circle(*here, 120 - 76 * ready, DANGER, edge=5)
