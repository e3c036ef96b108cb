"""Draws what can hurt, and the warnings that come before it."""

import math

from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.space.geometry import Point, ahead, mix
from triplebill.engine.space.grid import FEET, SHOTS, Grid
from triplebill.games.post_office.rules.boss import WARNING
from triplebill.games.post_office.rules.bosses import BOSSES
from triplebill.games.post_office.rules.signatures import CHARGE_LENGTH, WEDGE, WEDGE_LENGTH
from triplebill.games.post_office.rules.soldiers import AIMING
from triplebill.games.post_office.rules.weapons import LOBS, WEAPONS
from triplebill.games.post_office.rules.world import Boss, Place, Soldier, World
from triplebill.games.post_office.view.looks import DANGER

_UPRIGHT = ("ring-tone", "bubble", "golf-ball", "coin")


def draw_warnings(frame: Frame, world: World, time: float) -> None:
    """On the floor, under everyone's feet."""
    floor = world.floor
    for zone in floor.zones:
        thing = LOBS[zone.kind]
        if zone.age < thing.flight:
            frame.circle(zone.x, zone.y, thing.radius * zone.age / thing.flight, DANGER, alpha=0.35)
            frame.circle(zone.x, zone.y, thing.radius, DANGER, edge=4)
        else:
            left = thing.flight + thing.lingers - zone.age
            frame.sprite("puddle", zone.x, zone.y, phase=time + zone.x, alpha=min(1, 0.4 + left / 30))
    for enemy in floor.enemies:
        if isinstance(enemy, Soldier | Boss) and enemy.mode == "aiming":
            _draw_sight_line(frame, floor.grid, enemy, enemy.angle, 1 - min(1, enemy.timer / AIMING))
    if floor.boss and floor.boss.mode == "warning":
        _draw_tell(frame, floor.grid, floor.boss, 1 - floor.boss.timer / WARNING)


def draw_shots(frame: Frame, world: World, blend: float, time: float) -> None:
    floor = world.floor
    for shot in floor.shots:
        x, y = ahead(shot.x, shot.y, shot.angle, shot.speed * (blend - 1))
        phase = time * 4 + shot.id * 0.3
        if shot.source == "player":
            frame.sprite(f"shot-{shot.kind}", x, y, angle=shot.angle, phase=phase)
        else:
            frame.glow(x, y, 28, DANGER, 0.7)
            name = f"enemy-shot-{shot.kind}" if shot.kind in WEAPONS else shot.kind
            frame.sprite(name, x, y, angle=0 if shot.kind in _UPRIGHT else shot.angle, phase=phase)
    for zone in floor.zones:
        share = (zone.age - 1 + blend) / LOBS[zone.kind].flight
        if share < 1:
            x, y = mix(zone.thrown_from.x, zone.x, share), mix(zone.thrown_from.y, zone.y, share)
            height = math.sin(share * math.pi)
            frame.sprite("shadow", x, y, scale=0.6)
            frame.sprite(f"lob-{zone.kind}", x, y - 90 * height, angle=share * 400, scale=1 + height / 2)
    if (boss := floor.boss) and boss.beam:
        ends = [ahead(boss.x, boss.y, boss.angle, 26), ahead(boss.x, boss.y, boss.angle, max(27, boss.beam))]
        frame.line(ends, DANGER, 16 + 3 * math.sin(time * 40), alpha=0.7)
        frame.line(ends, WHITE, 6)
        frame.glow(*ends[1], 60, DANGER)


def _ray_end(grid: Grid, start: Place, angle: float, length: float, what: int = SHOTS) -> Point:
    wall = grid.cast(start.x, start.y, *ahead(0, 0, angle, length), what)
    return ahead(start.x, start.y, angle, length * (wall[0] if wall else 1))


def _draw_sight_line(frame: Frame, grid: Grid, enemy: Place, angle: float, ready: float) -> None:
    length = math.dist((enemy.x, enemy.y), _ray_end(grid, enemy, angle, 70 + 110 * ready))
    for along in range(48, int(length), 14):
        frame.sprite("aim-dot", *ahead(enemy.x, enemy.y, angle, along), alpha=0.4 + 0.6 * ready)
    frame.glow(*ahead(enemy.x, enemy.y, angle, 38), 12 + 20 * ready, DANGER)


def _draw_tell(frame: Frame, grid: Grid, boss: Boss, ready: float) -> None:
    """The shape of what is coming, filling up as it is about to."""
    here = (boss.x, boss.y)
    match BOSSES[boss.character].tell:
        case "lane":
            length = math.dist(here, _ray_end(grid, boss, boss.line, CHARGE_LENGTH, FEET))
            frame.line([here, ahead(*here, boss.line, length)], DANGER, 2 * boss.hit_radius, alpha=0.3)
            for along in range(50, int(50 + (length - 40) * min(1, ready * 1.5)), 34):
                frame.sprite("chevron", *ahead(*here, boss.line, along), angle=boss.line)
        case "wedge":
            rim = [
                _ray_end(grid, boss, boss.line + WEDGE * step / 12, WEDGE_LENGTH) for step in range(-12, 13)
            ]
            frame.polygon([here, *rim], DANGER, alpha=0.15 + 0.25 * ready)
            frame.line([rim[0], here, rim[-1]], DANGER, 3)
        case "ring":
            frame.circle(*here, 44 + 70 * ready, DANGER, alpha=0.25)
            for spoke in range(0, 360, 45):
                frame.sprite("chevron", *ahead(*here, spoke, 56 + 60 * ready), angle=spoke, scale=0.75)
        case "overhead":
            frame.circle(*here, 120 - 76 * ready, DANGER, edge=5)
