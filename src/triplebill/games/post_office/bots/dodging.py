"""Which way to step: toward where the bot wants to be, unless something is about to hurt it there."""

import math
from typing import NamedTuple

from triplebill.engine.space.geometry import Point, bearing, clamp, direction, mix, turn_between
from triplebill.engine.space.grid import FEET, Grid
from triplebill.games.post_office.bots.seen import Lane, Marks, Me, Observation, SeenShot, Wedge
from triplebill.games.post_office.content.actions import Action
from triplebill.games.post_office.content.bodies import BODIES, BodyKind

_CLOCKWISE = (
    (Action.EAST,),
    (Action.EAST, Action.SOUTH),
    (Action.SOUTH,),
    (Action.SOUTH, Action.WEST),
    (Action.WEST,),
    (Action.WEST, Action.NORTH),
    (Action.NORTH,),
    (Action.NORTH, Action.EAST),
)
_STEPS = [(frozenset[str](keys), direction(45 * index)) for index, keys in enumerate(_CLOCKWISE)]
_COURIER = BODIES[BodyKind.PLAYER]
_STRIDE = 56
"""Pixels: how far it imagines each step going."""
_FORESIGHT = 36
"""Ticks."""
_BERTH = 9
"""Pixels by which it likes a shot to miss."""
_FIDGETING = -0.3
"""The worth of a step when it has nowhere to go."""


class Threats(NamedTuple):
    shots: list[SeenShot]
    marks: Marks


def threats_to(me: Me, seen: Observation, shots_watched: int) -> Threats | None:
    """None if nothing is near enough to matter."""
    shots = sorted((shot for shot in seen.shots if _is_incoming(me, shot)), key=me.distance_to)
    near = Marks(
        [it for it in seen.marks.circles if me.distance_to(it) < it.radius + 2 * _STRIDE],
        [it for it in seen.marks.lanes if _depth_in(it, me.x, me.y) > -_STRIDE],
        seen.marks.wedges,
        [it for it in seen.marks.barriers if _depth_in(it, me.x, me.y) > -_STRIDE],
    )
    is_calm = not (shots or near.circles or near.lanes or near.wedges or near.barriers)
    return None if is_calm else Threats(shots[:shots_watched], near)


def choose_step(grid: Grid, me: Me, wish: Point | None, threats: Threats | None) -> frozenset[str]:
    """The keys to hold. `wish` is the direction that it would go in if all were calm."""
    best: frozenset[str] = frozenset()
    best_worth = -_danger(me, (0, 0), 0, threats) if threats else 0.0
    for keys, (dx, dy) in _STEPS:
        worth = dx * wish[0] + dy * wish[1] if wish else _FIDGETING
        if threats:
            worth -= _danger(me, (dx, dy), _room(grid, me, dx, dy), threats)
        if worth > best_worth:
            best, best_worth = keys, worth
    return best


def _is_incoming(me: Me, shot: SeenShot) -> bool:
    """Whether it could reach anywhere that the bot might step to."""
    across, down = direction(shot.angle)
    dx, dy = me.x - shot.x, me.y - shot.y
    along, aside = dx * across + dy * down, abs(dx * down - dy * across)
    return -20 < along < shot.speed * _FORESIGHT + _STRIDE and aside < _STRIDE + 30


def _room(grid: Grid, me: Me, dx: float, dy: float) -> float:
    """How far the bot can go in a direction, up to a stride."""
    reach, side = _STRIDE + _COURIER.radius, _COURIER.radius - 4
    walls = [grid.cast(me.x - dy * s, me.y + dx * s, dx * reach, dy * reach, FEET) for s in (-side, side)]
    return max(0, min(wall[0] if wall else 1 for wall in walls) * reach - _COURIER.radius)


def _danger(me: Me, way: Point, room: float, threats: Threats) -> float:
    """On the scale where a step straight toward the bot's wish is worth 1."""
    x, y = me.x + way[0] * room, me.y + way[1] * room
    danger = 0.0
    for shot in threats.shots:
        danger += _shot_danger(me, way, room / _COURIER.speed, shot)
    for circle in threats.marks.circles:
        depth = circle.radius + 22 - math.hypot(x - circle.x, y - circle.y)
        danger += 2 + depth / 12 if depth > 0 else 0
    for lane in threats.marks.lanes:
        depth = _depth_in(lane, x, y)
        danger += 1 + depth / 8 if depth > 0 else 0
    for wedge in threats.marks.wedges:
        danger += _wedge_danger(wedge, x - wedge.x, y - wedge.y)
    for barrier in threats.marks.barriers:
        # From inside one, only getting out matters.
        shares = (1,) if _depth_in(barrier, me.x, me.y) > _BERTH else (0.3, 0.65, 1)
        depth = max(_depth_in(barrier, mix(me.x, x, share), mix(me.y, y, share)) for share in shares)
        danger += 2 + depth / 6 if depth > 0 else 0
    return danger


def _shot_danger(me: Me, way: Point, walking: float, shot: SeenShot) -> float:
    """How near it passes, first while the bot walks and then while it stands."""
    across, down = direction(shot.angle)
    x, y, elapsed, danger = shot.x - me.x, shot.y - me.y, 0.0, 0.0
    for pace, ticks in ((_COURIER.speed, walking), (0, _FORESIGHT - walking)):
        dx, dy = across * shot.speed - way[0] * pace, down * shot.speed - way[1] * pace
        when = clamp(-(x * dx + y * dy) / (dx * dx + dy * dy or 1), 0, ticks)
        depth = _COURIER.hit_radius + shot.radius + _BERTH - math.hypot(x + dx * when, y + dy * when)
        if depth > 0:
            danger = max(danger, (2 + depth / 3) / (1 + (elapsed + when) / 30))
        x, y, elapsed = x + dx * ticks, y + dy * ticks, ticks
    return danger


def _depth_in(lane: Lane, x: float, y: float) -> float:
    """How far a courier there would have to step to be well clear of it. Negative if they are."""
    across, down = direction(lane.angle)
    along, aside = (
        (x - lane.x) * across + (y - lane.y) * down,
        abs((x - lane.x) * down - (y - lane.y) * across),
    )
    return min(lane.half_width + _COURIER.hit_radius - aside, along, lane.length - along) + _BERTH


def _wedge_danger(wedge: Wedge, dx: float, dy: float) -> float:
    if math.hypot(dx, dy) > wedge.length + 20:
        return 0
    return max(0, wedge.half_angle + 10 - abs(turn_between(wedge.angle, bearing(dx, dy)))) / 4
