"""Draws what is in the air: shots, whatever is lobbed, and a boss's beam."""

import math

from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.space.geometry import Point, ahead, mix
from triplebill.games.post_office.content.projectiles import LOBS
from triplebill.games.post_office.rules.state import World
from triplebill.games.post_office.view.camera import Camera
from triplebill.games.post_office.view.looks import DANGER, PROJECTILE_LOOKS
from triplebill.games.post_office.view.tells import draw_blast_circle

_SOUP_FADES = 30
"""Ticks."""
_SHOT_GLOW = 28
_SPIN_STEP = 30
_LOB_HEIGHT, _LOB_SPIN = 90, 400
_BEAM_FROM, _BEAM_WIDTH, _BEAM_GLOW = 26, 16, 60
_MOST_ZONES = 24


def draw_zones(frame: Frame, world: World, camera: Camera, time: float) -> None:
    """Where things will land, or have."""
    for zone in camera.nearest(world.floor.zones, _MOST_ZONES):
        spec = LOBS[zone.kind]
        if zone.age < spec.flight:
            draw_blast_circle(frame, zone, spec.radius, zone.age / spec.flight)
        else:
            alpha = min(1, 0.4 + (spec.flight + spec.lingers - zone.age) / _SOUP_FADES)
            frame.sprite("scalding-soup", zone.x, zone.y, phase=time + zone.x, alpha=alpha)


def draw_shots(frame: Frame, world: World, camera: Camera, blend: float, time: float) -> None:
    floor = world.floor
    for shot in camera.shown(floor.shots):
        x, y = ahead(shot.x, shot.y, shot.angle, shot.speed * (blend - 1))
        look, phase = PROJECTILE_LOOKS[shot.kind], time * 4 + shot.id * 0.3
        angle = (
            time * look.spin // _SPIN_STEP * _SPIN_STEP if look.spin else 0 if look.upright else shot.angle
        )
        if not shot.attacker.hostile:
            frame.sprite(look.player_sprite, x, y, angle=angle, phase=phase)
        else:
            frame.glow(x, y, _SHOT_GLOW, DANGER, 0.7)
            frame.sprite(look.enemy_sprite, x, y, angle=angle, phase=phase)
    for zone in camera.nearest(floor.zones, _MOST_ZONES):
        share = (zone.age - 1 + blend) / LOBS[zone.kind].flight
        if share < 1:
            x, y = mix(zone.thrown_from.x, zone.x, share), mix(zone.thrown_from.y, zone.y, share)
            height = math.sin(share * math.pi)
            frame.sprite("shadow", x, y, scale=0.6)
            frame.sprite(
                f"lob-{zone.kind}", x, y - _LOB_HEIGHT * height, angle=share * _LOB_SPIN, scale=1 + height / 2
            )
    if (boss := floor.boss) and boss.beam:
        start, end = (
            ahead(boss.x, boss.y, boss.angle, at) for at in (_BEAM_FROM, max(_BEAM_FROM + 1, boss.beam))
        )
        draw_beam(frame, start, end, _BEAM_WIDTH + 3 * math.sin(time * 40))
        frame.glow(*end, _BEAM_GLOW, DANGER)


def draw_beam(frame: Frame, start: Point, end: Point, width: float) -> None:
    frame.line([start, end], DANGER, width, alpha=0.7)
    frame.line([start, end], WHITE, width * 0.38)
