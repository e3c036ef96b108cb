"""Draws what can hurt, and the warnings that come before it."""

import math

from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.space.geometry import Point, ahead, mix
from triplebill.engine.space.grid import FEET, SHOTS, Grid
from triplebill.games.post_office.content.modes import BossMode, EnemyMode
from triplebill.games.post_office.content.projectiles import LOBS
from triplebill.games.post_office.content.signatures import (
    LANE_LENGTH,
    SIGNATURES,
    WEDGE_ANGLE,
    WEDGE_LENGTH,
    Tell,
)
from triplebill.games.post_office.rules.bosses.mind import AIMS_FOR, WARNS_FOR
from triplebill.games.post_office.rules.state import Boss, Place, World
from triplebill.games.post_office.view.looks import DANGER, PROJECTILE_LOOKS

_AIMING = EnemyMode.AIMING, BossMode.AIMING
_PUDDLE_FADES = 30
"""Ticks."""
_SHOT_GLOW = 28
_LOB_HEIGHT, _LOB_SPIN = 90, 400
_BEAM_FROM, _BEAM_WIDTH, _BEAM_CORE, _BEAM_GLOW = 26, 16, 6, 60
_MUZZLE = 38
_FIRST_DOT, _DOT_GAP = 48, 14
_SIGHT_LINE = 70, 180
"""Its length as someone begins to aim, and as they fire."""
_FIRST_CHEVRON, _CHEVRON_GAP = 50, 34
_WEDGE_RAYS = 12
"""To each side."""


def draw_warnings(frame: Frame, world: World, time: float) -> None:
    """On the floor, under everyone's feet."""
    floor = world.floor
    for zone in floor.zones:
        spec = LOBS[zone.kind]
        if zone.age < spec.flight:
            frame.circle(zone.x, zone.y, spec.radius * zone.age / spec.flight, DANGER, alpha=0.35)
            frame.circle(zone.x, zone.y, spec.radius, DANGER, edge=4)
        else:
            left = spec.flight + spec.lingers - zone.age
            frame.sprite(
                "scalding-soup", zone.x, zone.y, phase=time + zone.x, alpha=min(1, 0.4 + left / _PUDDLE_FADES)
            )
    for enemy in floor.hostiles:
        if enemy.mode in _AIMING:
            _draw_sight_line(frame, floor.grid, enemy, enemy.angle, 1 - min(1, enemy.timer / AIMS_FOR))
    if floor.boss and floor.boss.mode is BossMode.WARNING:
        _draw_tell(frame, floor.grid, floor.boss, 1 - floor.boss.timer / WARNS_FOR)


def draw_shots(frame: Frame, world: World, blend: float, time: float) -> None:
    floor = world.floor
    for shot in floor.shots:
        x, y = ahead(shot.x, shot.y, shot.angle, shot.speed * (blend - 1))
        look, phase = PROJECTILE_LOOKS[shot.kind], time * 4 + shot.id * 0.3
        if shot.attacker.seat is not None:
            frame.sprite(look.player_sprite, x, y, angle=shot.angle, phase=phase)
        else:
            frame.glow(x, y, _SHOT_GLOW, DANGER, 0.7)
            frame.sprite(look.enemy_sprite, x, y, angle=0 if look.upright else shot.angle, phase=phase)
    for zone in floor.zones:
        share = (zone.age - 1 + blend) / LOBS[zone.kind].flight
        if share < 1:
            x, y = mix(zone.thrown_from.x, zone.x, share), mix(zone.thrown_from.y, zone.y, share)
            height = math.sin(share * math.pi)
            frame.sprite("shadow", x, y, scale=0.6)
            frame.sprite(
                f"lob-{zone.kind}", x, y - _LOB_HEIGHT * height, angle=share * _LOB_SPIN, scale=1 + height / 2
            )
    if (boss := floor.boss) and boss.beam:
        ends = [
            ahead(boss.x, boss.y, boss.angle, along) for along in (_BEAM_FROM, max(_BEAM_FROM + 1, boss.beam))
        ]
        frame.line(ends, DANGER, _BEAM_WIDTH + 3 * math.sin(time * 40), alpha=0.7)
        frame.line(ends, WHITE, _BEAM_CORE)
        frame.glow(*ends[1], _BEAM_GLOW, DANGER)


def _ray_end(grid: Grid, start: Place, angle: float, length: float, what: int = SHOTS) -> Point:
    wall = grid.cast(start.x, start.y, *ahead(0, 0, angle, length), what)
    return ahead(start.x, start.y, angle, length * (wall[0] if wall else 1))


def _draw_sight_line(frame: Frame, grid: Grid, enemy: Place, angle: float, ready: float) -> None:
    length = math.dist((enemy.x, enemy.y), _ray_end(grid, enemy, angle, mix(*_SIGHT_LINE, ready)))
    for along in range(_FIRST_DOT, int(length), _DOT_GAP):
        frame.sprite("aim-dot", *ahead(enemy.x, enemy.y, angle, along), alpha=0.4 + 0.6 * ready)
    frame.glow(*ahead(enemy.x, enemy.y, angle, _MUZZLE), 12 + 20 * ready, DANGER)


def _draw_tell(frame: Frame, grid: Grid, boss: Boss, ready: float) -> None:
    """The shape of what is coming, filling up as it is about to."""
    here = (boss.x, boss.y)
    match SIGNATURES[boss.signature].tell:
        case Tell.LANE:
            length = math.dist(here, _ray_end(grid, boss, boss.line, LANE_LENGTH, FEET))
            frame.line([here, ahead(*here, boss.line, length)], DANGER, 2 * boss.spec.hit_radius, alpha=0.3)
            for along in range(
                _FIRST_CHEVRON, int(mix(_FIRST_CHEVRON, length + 10, min(1, ready * 1.5))), _CHEVRON_GAP
            ):
                frame.sprite("chevron", *ahead(*here, boss.line, along), angle=boss.line)
        case Tell.WEDGE:
            rim = [
                _ray_end(grid, boss, boss.line + WEDGE_ANGLE * ray / _WEDGE_RAYS, WEDGE_LENGTH)
                for ray in range(-_WEDGE_RAYS, _WEDGE_RAYS + 1)
            ]
            frame.polygon([here, *rim], DANGER, alpha=0.15 + 0.25 * ready)
            frame.line([rim[0], here, rim[-1]], DANGER, 3)
        case Tell.RING:
            frame.circle(*here, 44 + 70 * ready, DANGER, alpha=0.25)
            for spoke in range(0, 360, 45):
                frame.sprite("chevron", *ahead(*here, spoke, 56 + 60 * ready), angle=spoke, scale=0.75)
        case Tell.OVERHEAD:
            frame.circle(*here, 120 - 76 * ready, DANGER, edge=5)
