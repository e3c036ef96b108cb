"""Shots, zones and the lines that warn of them. Whatever can hurt the player is marked in red."""

import math
from collections.abc import Callable

from triplebill.engine.draw.commands import INK
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.widgets import GREEN
from triplebill.engine.space.geometry import Point, ahead, bearing, clamp, mix
from triplebill.games.zombie_wizards.rules.sight import visible_foes
from triplebill.games.zombie_wizards.rules.wizards import BOLT
from triplebill.games.zombie_wizards.rules.world import Shot, World, Zone
from triplebill.games.zombie_wizards.view.palette import DANGER, SCHOOL

_ON_THE_FLOOR = ("hell", "hex", "spikes", "rite", "regeneration", "fish")


def draw_floor_magic(frame: Frame, world: World, time: float) -> None:
    room = world.room
    for zone in room.zones:
        if zone.kind in _ON_THE_FLOOR:
            _ZONES[zone.kind](frame, zone, time)
    for shot in room.shots:
        if not shot.friendly and (shot.missile.burst or shot.missile.twist == "flops"):
            x, y = ahead(shot.x, shot.y, shot.angle, shot.reach)
            radius = max(24, shot.missile.burst - world.player.radius)
            _mark(frame, x, y, radius, radius)
    for foe in visible_foes(world):
        if foe.school == "dark" and foe.casting and foe.casting.spell == BOLT:
            _draw_sight_line(frame, world, (foe.x, foe.y), time)
        if foe.school == "dark" and "bound" in world.player.effects:
            _dotted(frame, (foe.x, foe.y), (world.player.x, world.player.y), SCHOOL["dark"], time, 0.4)
        if room.boss and foe is not room.boss:
            _dotted(frame, (foe.x, foe.y), (room.boss.x, room.boss.y), SCHOOL["forbidden"], time, 0.45)
    for corpse in room.corpses:
        if priest := world.body(corpse.claimed_by):
            frame.sprite("rune", corpse.x, corpse.y + 16, phase=time, fill=SCHOOL["dark"])
            _dotted(frame, (priest.x, priest.y), (corpse.x, corpse.y + 16), SCHOOL["dark"], time, 0.7)


def draw_flying_magic(frame: Frame, world: World, time: float, blend: float) -> None:
    for zone in world.room.zones:
        if zone.kind not in _ON_THE_FLOOR:
            _ZONES[zone.kind](frame, zone, time)
    for shot in world.room.shots:
        in_the_barrel = shot.friendly and math.dist((shot.x, shot.y), (world.player.x, world.player.y)) < 48
        if not in_the_barrel:
            _draw_shot(frame, shot, time, blend)


def _draw_shot(frame: Frame, shot: Shot, time: float, blend: float) -> None:
    x, y = ahead(shot.x, shot.y, shot.angle, shot.speed * (blend - 1))
    missile = shot.missile
    if shot.returned:
        frame.glow(x, y, 44, WHITE, 0.7)
    elif not shot.friendly:
        frame.glow(x, y, 30 + missile.radius * 1.5, DANGER, 0.95)
    if shot.kindled:
        frame.sprite("flames", x, y, phase=time * 3, angle=shot.angle - 90, scale=0.75)
    frame.sprite(missile.name, x, y, phase=time * 2.5, angle=90 if missile.twist == "ploughs" else shot.angle)


def _mark(frame: Frame, x: float, y: float, across: float, down: float) -> None:
    frame.oval(x, y, across, down, DANGER, alpha=0.2)
    frame.oval(x, y, across, down, DANGER, edge=3)


def _outline(frame: Frame, zone: Zone, time: float) -> None:
    """The warning that a wizard's zone gives."""
    area = zone.x - zone.across, zone.y - zone.down, 2 * zone.across, 2 * zone.down
    frame.box(*area, DANGER, alpha=0.2 + 0.07 * math.sin(time * 12))
    frame.box(*area, DANGER, edge=3, radius=6)


def _dotted(frame: Frame, start: Point, end: Point, colour: int, time: float, alpha: float) -> None:
    dots = max(1, round(math.dist(start, end) / 18))
    for dot in range(dots):
        share = (dot + time * 3 % 1) / dots
        frame.circle(mix(start[0], end[0], share), mix(start[1], end[1], share), 3, colour, alpha=alpha)


def _draw_sight_line(frame: Frame, world: World, start: Point, time: float) -> None:
    """Where a dark bolt would go if it were loosed now, and where a mirror would send it."""
    lure, (x, y) = world.lure(), start
    for mirror in world.room.blocks:
        face = mirror.y - mirror.down - 9
        crossing = mix(x, lure.x, (face - y) / (lure.y - y))
        if mirror.kind == "mirror" and abs(crossing - mirror.x) < mirror.across + 5:
            _dotted(frame, start, (crossing, face), SCHOOL["dark"], time, 0.8)
            back = ahead(crossing, face, -bearing(crossing - x, face - y), 190)
            _dotted(frame, (crossing, face), back, WHITE, time, 0.7)
            return
    _dotted(frame, start, (lure.x, lure.y), DANGER, time, 0.9)


def _beam(frame: Frame, zone: Zone, colours: tuple[int, ...], root: float, tip: float) -> None:
    """Bands of colour from its edge to its core. `root` and `tip` are shares of the zone's width."""
    start, end = zone.y - zone.down, zone.y + zone.down
    if zone.friendly:
        start, end = end - 40, start
    swell = clamp(min(zone.age + 2, zone.life + 1) / 5, 0, 1) * (1 + 0.06 * math.sin(zone.age * 0.9))
    for band, colour in enumerate(colours):
        half = zone.across * swell * (1 - band / len(colours))
        corners = [(-root, start), (root, start), (tip, end), (-tip, end)]
        frame.polygon([(zone.x + side * half, y) for side, y in corners], colour)
    for band, colour in enumerate(colours):
        frame.circle(zone.x, start, zone.across * root * swell * (1.1 - band / len(colours)), colour)
    frame.glow(zone.x, start, zone.across + 70, colours[0], 0.7)


def _laser(frame: Frame, zone: Zone, time: float) -> None:
    _beam(frame, zone, (SCHOOL["basic"], WHITE), 1, 1)


def _pyro_shot(frame: Frame, zone: Zone, time: float) -> None:
    if zone.warning:
        _outline(frame, zone, time)
        return
    _beam(frame, zone, (SCHOOL["fire"] if zone.friendly else DANGER, 0xFFB13D, 0xFFF3B0), 1.1, 0.7)
    way = -1 if zone.friendly else 1
    for lick in range(9):
        along = (lick + time * 7 % 1) / 9
        x, y = zone.x + 12 * (-1) ** lick, zone.y + way * (zone.down - 20) * (2 * along - 1)
        frame.sprite("flames", x, y, phase=time * 2 + lick / 3, angle=90 + 90 * way, scale=0.85 - lick * 0.05)


def _kanehaneha(frame: Frame, zone: Zone, time: float) -> None:
    if zone.warning:
        _outline(frame, zone, time)
        radius = max(8, 56 - zone.warning * 0.6)
        frame.glow(zone.x, zone.y - zone.down, 140, 0x6CC4F5, 0.9)
        frame.circle(zone.x, zone.y - zone.down, radius, WHITE)
        frame.circle(zone.x, zone.y - zone.down, radius + 4, 0x6CC4F5, edge=6)
    else:
        _beam(frame, zone, (DANGER, 0x3F8CFF, 0x6CC4F5, 0xC9F3FF, WHITE, WHITE), 0.62, 1.04)


def _firewall(frame: Frame, zone: Zone, time: float) -> None:
    alpha = clamp(min(zone.age, zone.life) / 15, 0, 1) * (0.8 if zone.friendly else 1)
    for place, x in enumerate(range(int(zone.x - zone.across) + 12, int(zone.x + zone.across), 24)):
        if place % 4 == 1:
            frame.glow(x, zone.y, 80, SCHOOL["fire"] if zone.friendly else DANGER, 0.5 * alpha)
        frame.sprite("flames", x, zone.y + place % 2 * 6, phase=time * 1.8 + place * 0.37, alpha=alpha)


def _hell(frame: Frame, zone: Zone, time: float) -> None:
    scale, stretch = zone.down / 42, zone.across / 110 / (zone.down / 42)
    if not zone.warning:
        frame.glow(zone.x, zone.y, zone.across + 50, SCHOOL["fire"], 0.5)
        alpha = min(1, zone.life / 10)
        frame.sprite("pit", zone.x, zone.y, phase=time * 2, scale=scale, stretch=stretch, alpha=alpha)
        return
    if not zone.friendly:
        _outline(frame, zone, time)
    frame.sprite("cracks", zone.x + 2 * math.sin(time * 50), zone.y, scale=scale, stretch=stretch)


def _stone(frame: Frame, zone: Zone, time: float) -> None:
    _mark(frame, zone.x, zone.y, zone.across + 4, zone.down + 2)
    if zone.warning < 40:
        frame.oval(
            zone.x, zone.y, zone.across - zone.warning / 2, zone.down - zone.warning / 2, INK, alpha=0.5
        )
        frame.sprite("boulder", zone.x, zone.y - 10 - zone.warning**2 * 0.4, angle=zone.id * 40)


def _hex(frame: Frame, zone: Zone, time: float) -> None:
    _mark(frame, zone.x, zone.y, zone.across + 10, zone.down + 7)
    frame.sprite("rune", zone.x, zone.y, phase=time * 2, fill=SCHOOL["dark"])
    if not zone.warning:
        frame.box(
            zone.x - zone.across, zone.y - 110, 2 * zone.across, 130, SCHOOL["dark"], alpha=0.7, radius=30
        )


def _spikes(frame: Frame, zone: Zone, time: float) -> None:
    if zone.warning:
        _outline(frame, zone, time)
    else:
        frame.sprite("spikes-up", zone.x, zone.y)


def _wave(frame: Frame, zone: Zone, time: float) -> None:
    left, width = zone.x - zone.across, 2 * zone.across
    alpha = 0.45 if zone.warning else min(1, zone.life / 8)
    with frame.clipped(left, zone.y - 60, width, 120):
        for place, x in enumerate(range(int(left) + 30, int(left + width) + 30, 60)):
            frame.sprite(
                "breaker", x, zone.y, phase=time * 2 + place / 3, angle=180 * zone.friendly, alpha=alpha
            )
    if not zone.friendly:
        frame.box(left, zone.y + 26, width, 4, DANGER, alpha=alpha)
        for edge in (left, left + width - 4):  # The sides of the gap, all the way down.
            frame.box(edge, zone.y + 26, 4, 650 - zone.y, DANGER, alpha=0.5)


def _fish(frame: Frame, zone: Zone, time: float) -> None:
    if not zone.friendly:
        _mark(frame, zone.x, zone.y + 4, 28, 18)
    flop = math.sin(time * 7 + zone.id)
    frame.sprite("fish", zone.x, zone.y - 12 * abs(flop), phase=time * 4, angle=30 * flop)


def _blessing(frame: Frame, zone: Zone, time: float) -> None:
    frame.glow(zone.x, zone.y, zone.across * 2, GREEN, 0.5)
    frame.sprite("rune", zone.x, zone.y + zone.down, phase=time, scale=zone.across / 26, fill=GREEN)


_ZONES: dict[str, Callable[[Frame, Zone, float], None]] = {
    "laser": _laser,
    "pyro-shot": _pyro_shot,
    "kanehaneha": _kanehaneha,
    "firewall": _firewall,
    "hell": _hell,
    "stone": _stone,
    "hex": _hex,
    "spikes": _spikes,
    "wave": _wave,
    "tide": _wave,
    "fish": _fish,
    "rite": _blessing,
    "regeneration": _blessing,
}
