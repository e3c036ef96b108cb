"""Which way to step: toward where the bot wants to be, unless something is about to hurt it there."""

import math
from dataclasses import dataclass

from triplebill.engine.space.geometry import Point, bearing, clamp, direction, turn_between
from triplebill.engine.space.grid import FEET, Grid
from triplebill.games.post_office.bots.observation import Figure, Hazard, Missile, Self
from triplebill.games.post_office.rules.courier import SPEED
from triplebill.games.post_office.rules.signatures import CHARGE_LENGTH, WEDGE, WEDGE_LENGTH
from triplebill.games.post_office.rules.world import Player

_KEYS = ["east", "east south", "south", "south west", "west", "west north", "north", "north east"]
_STEPS = [(frozenset(keys.split()), direction(45 * place)) for place, keys in enumerate(_KEYS)]
_STRIDE = 56
_FORESIGHT = 36
_BERTH = 9


@dataclass
class Threats:
    missiles: list[Missile]
    hazards: list[Hazard]
    bosses: list[Figure]


def is_incoming(me: Self, missile: Missile) -> bool:
    """Whether it could reach anywhere that the bot might step to."""
    across, down = direction(missile.angle)
    dx, dy = me.x - missile.x, me.y - missile.y
    along, aside = dx * across + dy * down, abs(dx * down - dy * across)
    return -20 < along < missile.speed * _FORESIGHT + _STRIDE and aside < _STRIDE + 30


def choose_step(grid: Grid, me: Self, wish: Point | None, threats: Threats) -> frozenset[str]:
    """The keys to hold. `wish` is the direction that it would go in if all were calm."""
    calm = not (threats.missiles or threats.hazards or threats.bosses)
    best: frozenset[str] = frozenset()
    best_worth = 0.0 if calm else -_danger(me, (0, 0), 0, threats)
    for keys, (dx, dy) in _STEPS:
        worth = dx * wish[0] + dy * wish[1] if wish else -0.3
        if not calm:
            worth -= _danger(me, (dx, dy), _room(grid, me, dx, dy), threats)
        if worth > best_worth:
            best, best_worth = keys, worth
    return best


def _room(grid: Grid, me: Self, dx: float, dy: float) -> float:
    """How far the bot can go in a direction, up to a stride."""
    reach, side = _STRIDE + Player.radius, Player.radius - 4
    walls = [grid.cast(me.x - dy * s, me.y + dx * s, dx * reach, dy * reach, FEET) for s in (-side, side)]
    return max(0, min(wall[0] if wall else 1 for wall in walls) * reach - Player.radius)


def _danger(me: Self, way: Point, room: float, threats: Threats) -> float:
    x, y = me.x + way[0] * room, me.y + way[1] * room
    danger = 0.0
    for missile in threats.missiles:
        danger += _missile_danger(me, way, room / SPEED, missile)
    for hazard in threats.hazards:
        depth = hazard.radius + 22 - math.hypot(x - hazard.x, y - hazard.y)
        danger += 2 + depth / 12 if depth > 0 else 0
    for boss in threats.bosses:
        danger += _marked_danger(boss, x - boss.x, y - boss.y)
    return danger


def _missile_danger(me: Self, way: Point, walking: float, missile: Missile) -> float:
    """How near it passes, first while the bot walks and then while it stands."""
    across, down = direction(missile.angle)
    x, y, elapsed, danger = missile.x - me.x, missile.y - me.y, 0.0, 0.0
    for pace, ticks in ((SPEED, walking), (0, _FORESIGHT - walking)):
        dx, dy = across * missile.speed - way[0] * pace, down * missile.speed - way[1] * pace
        when = clamp(-(x * dx + y * dy) / (dx * dx + dy * dy or 1), 0, ticks)
        depth = Player.hit_radius + missile.radius + _BERTH - math.hypot(x + dx * when, y + dy * when)
        if depth > 0:
            danger = max(danger, (2 + depth / 3) / (1 + (elapsed + when) / 30))
        x, y, elapsed = x + dx * ticks, y + dy * ticks, ticks
    return danger


def _marked_danger(boss: Figure, dx: float, dy: float) -> float:
    across, down = direction(boss.line)
    if boss.signature == "charge" and -20 < dx * across + dy * down < CHARGE_LENGTH + 40:
        return max(0, 55 - abs(dx * down - dy * across)) / 8
    if boss.signature == "laser" and math.hypot(dx, dy) < WEDGE_LENGTH + 20:
        return max(0, WEDGE + 10 - abs(turn_between(boss.line, bearing(dx, dy)))) / 4
    return 0
