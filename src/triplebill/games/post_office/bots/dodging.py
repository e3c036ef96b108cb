"""Which way to step: toward where the bot wants to be, unless something is about to hurt it there."""

import math
from typing import NamedTuple

from triplebill.engine.space.geometry import Point, bearing, clamp, direction, turn_between
from triplebill.engine.space.grid import FEET, Grid
from triplebill.games.post_office.bots.observation import Circle, Me, Observation, SeenNpc, SeenShot
from triplebill.games.post_office.content.actions import Action
from triplebill.games.post_office.content.bodies import BODIES, BodyKind
from triplebill.games.post_office.content.signatures import (
    LANE_LENGTH,
    SIGNATURES,
    WEDGE_ANGLE,
    WEDGE_LENGTH,
    Tell,
)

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
    hazards: list[Circle]
    tells: list[tuple[SeenNpc, Tell]]
    """Of the attacks that strike whoever stands within them."""


def threats_to(me: Me, seen: Observation, shots_watched: int) -> Threats:
    shots = sorted((shot for shot in seen.shots if _is_incoming(me, shot)), key=me.distance_to)
    attacks = [(npc, SIGNATURES[npc.signature]) for npc in seen.npcs if npc.signature]
    return Threats(shots[:shots_watched], seen.hazards, [(npc, it.tell) for npc, it in attacks if it.strikes])


def choose_step(grid: Grid, me: Me, wish: Point | None, threats: Threats) -> frozenset[str]:
    """The keys to hold. `wish` is the direction that it would go in if all were calm."""
    calm = not any(threats)
    best: frozenset[str] = frozenset()
    best_worth = 0.0 if calm else -_danger(me, (0, 0), 0, threats)
    for keys, (dx, dy) in _STEPS:
        worth = dx * wish[0] + dy * wish[1] if wish else _FIDGETING
        if not calm:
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
    for hazard in threats.hazards:
        depth = hazard.radius + 22 - math.hypot(x - hazard.x, y - hazard.y)
        danger += 2 + depth / 12 if depth > 0 else 0
    for boss, tell in threats.tells:
        danger += _tell_danger(tell, boss.line, x - boss.x, y - boss.y)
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


def _tell_danger(tell: Tell, line: float, dx: float, dy: float) -> float:
    across, down = direction(line)
    if tell is Tell.LANE and -20 < dx * across + dy * down < LANE_LENGTH + 40:
        return max(0, 55 - abs(dx * down - dy * across)) / 8
    if tell is Tell.WEDGE and math.hypot(dx, dy) < WEDGE_LENGTH + 20:
        return max(0, WEDGE_ANGLE + 10 - abs(turn_between(line, bearing(dx, dy)))) / 4
    return 0
