"""Each kind of zone, and its warning. Whatever can hurt a player is marked in red."""

import math
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from triplebill.engine.draw.commands import INK
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.widgets import GREEN
from triplebill.engine.space.geometry import clamp
from triplebill.engine.space.rect import Rect
from triplebill.games.zombie_wizards.content.arena import BEAM_BOTTOM, GROUND, LEFT, RIGHT
from triplebill.games.zombie_wizards.content.schools import School
from triplebill.games.zombie_wizards.content.zones import ZONES, ZoneKind
from triplebill.games.zombie_wizards.rules.state import Zone
from triplebill.games.zombie_wizards.view.palette import DANGER, SCHOOL_COLOURS

_FIRE, _DARK = SCHOOL_COLOURS[School.FIRE], SCHOOL_COLOURS[School.DARK]
_FLAME_BANDS = 0xFFB13D, 0xFFF3B0
_OWN_ALPHA = 0.6
"""The players' own fire is fainter than any that can hurt them."""
_BEAM_BLUE = 0x6CC4F5
_KANEHANEHA_BANDS = DANGER, 0x3F8CFF, _BEAM_BLUE, 0xC9F3FF, WHITE, WHITE


def draw_danger_ring(frame: Frame, x: float, y: float, half_width: float, half_height: float) -> None:
    frame.oval(x, y, half_width, half_height, DANGER, alpha=0.2)
    frame.oval(x, y, half_width, half_height, DANGER, edge=3)


def _outline(frame: Frame, zone: Zone, time: float) -> None:
    """The warning that a wizard's zone gives."""
    area = zone.x - zone.half_width, zone.y - zone.half_height, 2 * zone.half_width, 2 * zone.half_height
    frame.box(*area, DANGER, alpha=0.2 + 0.07 * math.sin(time * 12))
    frame.box(*area, DANGER, edge=3, radius=6)


def _beam(frame: Frame, zone: Zone, colours: tuple[int, ...], root: float, tip: float) -> None:
    """Bands of colour from its edge to its core. `root` and `tip` are shares of the zone's width."""
    start, end = zone.y - zone.half_height, zone.y + zone.half_height
    if zone.friendly:
        start, end = end - 40, start
    swell = clamp(min(zone.age + 2, zone.life + 1) / 5, 0, 1) * (1 + 0.06 * math.sin(zone.age * 0.9))
    for band, colour in enumerate(colours):
        half = zone.half_width * swell * (1 - band / len(colours))
        corners = [(-root, start), (root, start), (tip, end), (-tip, end)]
        frame.polygon([(zone.x + side * half, y) for side, y in corners], colour)
    for band, colour in enumerate(colours):
        frame.circle(zone.x, start, zone.half_width * root * swell * (1.1 - band / len(colours)), colour)
    frame.glow(zone.x, start, zone.half_width + 70, colours[0], 0.7)


def _laser(frame: Frame, zone: Zone, time: float) -> None:
    _beam(frame, zone, (SCHOOL_COLOURS[School.BASIC], WHITE), 1, 1)


def _pyro_shot(frame: Frame, zone: Zone, time: float) -> None:
    if zone.warning:
        _outline(frame, zone, time)
        return
    _beam(frame, zone, (_FIRE if zone.friendly else DANGER, *_FLAME_BANDS), 1.1, 0.7)
    way = -1 if zone.friendly else 1
    for lick in range(9):
        along = (lick + time * 7 % 1) / 9
        x, y = zone.x + 12 * (-1) ** lick, zone.y + way * (zone.half_height - 20) * (2 * along - 1)
        frame.sprite("flames", x, y, phase=time * 2 + lick / 3, angle=90 + 90 * way, scale=0.85 - lick * 0.05)


def _kanehaneha(frame: Frame, zone: Zone, time: float) -> None:
    if zone.warning:
        _outline(frame, zone, time)
        radius = max(8, 56 - zone.warning * 0.6)
        frame.glow(zone.x, zone.y - zone.half_height, 140, _BEAM_BLUE, 0.9)
        frame.circle(zone.x, zone.y - zone.half_height, radius, WHITE)
        frame.circle(zone.x, zone.y - zone.half_height, radius + 4, _BEAM_BLUE, edge=6)
    else:
        _beam(frame, zone, _KANEHANEHA_BANDS, 0.62, 1.04)


def _firewall(frame: Frame, zone: Zone, time: float) -> None:
    alpha = clamp(min(zone.age, zone.life) / 15, 0, 1) * (_OWN_ALPHA if zone.friendly else 1)
    if not zone.friendly:
        frame.box(zone.x - zone.half_width, zone.y + 22, 2 * zone.half_width, 5, DANGER, alpha=alpha)
    for place, x in enumerate(range(int(zone.x - zone.half_width) + 12, int(zone.x + zone.half_width), 24)):
        if place % 4 == 1:
            frame.glow(x, zone.y, 80, _FIRE if zone.friendly else DANGER, 0.5 * alpha)
        frame.sprite("flames", x, zone.y + place % 2 * 6, phase=time * 1.8 + place * 0.37, alpha=alpha)


def _pit(frame: Frame, zone: Zone, time: float) -> None:
    scale, stretch = zone.half_height / 42, zone.half_width / 110 / (zone.half_height / 42)
    if not zone.warning:
        frame.glow(zone.x, zone.y, zone.half_width + 50, _FIRE, 0.5)
        alpha = min(1, zone.life / 10) * (_OWN_ALPHA if zone.friendly else 1)
        frame.sprite("pit", zone.x, zone.y, phase=time * 2, scale=scale, stretch=stretch, alpha=alpha)
        if not zone.friendly:
            frame.box(
                *Rect.around(zone.x, zone.y, 2 * zone.half_width, 2 * zone.half_height),
                DANGER,
                edge=3,
                radius=14,
            )
        return
    if not zone.friendly:
        _outline(frame, zone, time)
    frame.sprite("cracks", zone.x + 2 * math.sin(time * 50), zone.y, scale=scale, stretch=stretch)


def _stone(frame: Frame, zone: Zone, time: float) -> None:
    if not zone.friendly:
        draw_danger_ring(frame, zone.x, zone.y, zone.half_width + 4, zone.half_height + 2)
    if zone.warning < ZONES[zone.kind].fills_over:
        frame.oval(
            zone.x,
            zone.y,
            zone.half_width - zone.warning / 2,
            zone.half_height - zone.warning / 2,
            INK,
            alpha=0.5,
        )
        frame.sprite("boulder", zone.x, zone.y - 10 - zone.warning**2 * 0.4, angle=zone.id * 40)


def _hex(frame: Frame, zone: Zone, time: float) -> None:
    draw_danger_ring(frame, zone.x, zone.y, zone.half_width + 10, zone.half_height + 7)
    frame.sprite("rune", zone.x, zone.y, phase=time * 2, fill=_DARK)
    if not zone.warning:
        frame.box(
            zone.x - zone.half_width, zone.y - 110, 2 * zone.half_width, 130, _DARK, alpha=0.7, radius=30
        )


def _blade(frame: Frame, zone: Zone, time: float) -> None:
    frame.glow(zone.x, zone.y, 50, DANGER, 0.8)
    frame.sprite("blade", zone.x, zone.y, angle=time * 540 % 45 * (1 if zone.dx > 0 else -1))


def _blast(frame: Frame, zone: Zone, time: float) -> None:
    frame.glow(zone.x, zone.y, zone.half_width * 1.6, _FIRE)


def _spikes(frame: Frame, zone: Zone, time: float) -> None:
    if zone.warning:
        _outline(frame, zone, time)
    else:
        frame.sprite("spikes-up", zone.x, zone.y)


def _wave(frame: Frame, zone: Zone, time: float) -> None:
    left, width = zone.x - zone.half_width, 2 * zone.half_width
    alpha = 0.45 if zone.warning else min(1, zone.life / 8)
    with frame.clipped(left, zone.y - 60, width, 120):
        for place, x in enumerate(range(int(left) + 30, int(left + width) + 30, 60)):
            frame.sprite(
                "breaker", x, zone.y, phase=time * 2 + place / 3, angle=180 * zone.friendly, alpha=alpha
            )
    if not zone.friendly:
        frame.box(left, zone.y + 26, width, 4, DANGER, alpha=alpha)


def draw_gaps(frame: Frame, zones: Sequence[Zone]) -> None:
    """Marks in green the ground that the nearest of the wizards' waves will spare."""
    waves = [zone for zone in zones if zone.kind is ZoneKind.WIZARD_WAVE]
    if not waves:
        return
    front = max(zone.y for zone in waves)
    parts = sorted((it.x - it.half_width, it.x + it.half_width) for it in waves if it.y == front)
    top = max(GROUND, front)
    for (_, start), (end, _) in pairwise([(LEFT, LEFT), *parts, (RIGHT, RIGHT)]):
        frame.box(start, top, end - start, BEAM_BOTTOM - top, GREEN, alpha=0.2)
        for x in (start, end - 3) if start < end else ():
            frame.box(x, top, 3, BEAM_BOTTOM - top, GREEN)


def _fish(frame: Frame, zone: Zone, time: float) -> None:
    if not zone.friendly:
        draw_danger_ring(frame, zone.x, zone.y + 4, 28, 18)
    flop = math.sin(time * 7 + zone.id)
    frame.sprite("fish", zone.x, zone.y - 12 * abs(flop), phase=time * 4, angle=30 * flop)


def _blessing(frame: Frame, zone: Zone, time: float) -> None:
    frame.glow(zone.x, zone.y, zone.half_width * 2, GREEN, 0.5)
    frame.sprite(
        "rune", zone.x, zone.y + zone.half_height, phase=time, scale=zone.half_width / 26, fill=GREEN
    )


class ZoneLook(NamedTuple):
    draw: Callable[[Frame, Zone, float], None]
    on_the_floor: bool = False
    """Whether it is drawn under those who stand in it."""


ZONE_LOOKS: Mapping[ZoneKind, ZoneLook] = {
    ZoneKind.LASER: ZoneLook(_laser),
    ZoneKind.PLAYER_PYRO_SHOT: ZoneLook(_pyro_shot),
    ZoneKind.WIZARD_PYRO_SHOT: ZoneLook(_pyro_shot),
    ZoneKind.FIREWALL: ZoneLook(_firewall),
    ZoneKind.HEX: ZoneLook(_hex, on_the_floor=True),
    ZoneKind.RITE: ZoneLook(_blessing, on_the_floor=True),
    ZoneKind.STONE: ZoneLook(_stone),
    ZoneKind.PLAYER_PIT: ZoneLook(_pit, on_the_floor=True),
    ZoneKind.WIZARD_PIT: ZoneLook(_pit, on_the_floor=True),
    ZoneKind.FISH: ZoneLook(_fish, on_the_floor=True),
    ZoneKind.PLAYER_WAVE: ZoneLook(_wave),
    ZoneKind.WIZARD_WAVE: ZoneLook(_wave),
    ZoneKind.KANEHANEHA: ZoneLook(_kanehaneha),
    ZoneKind.WARNING_SHOT: ZoneLook(_kanehaneha),
    ZoneKind.BLADE: ZoneLook(_blade),
    ZoneKind.ROLLING_FIREWALL: ZoneLook(_firewall),
    ZoneKind.PLAYER_STONE: ZoneLook(_stone),
    ZoneKind.BLAST: ZoneLook(_blast),
    ZoneKind.REGENERATION: ZoneLook(_blessing, on_the_floor=True),
    ZoneKind.SPIKES: ZoneLook(_spikes, on_the_floor=True),
}
