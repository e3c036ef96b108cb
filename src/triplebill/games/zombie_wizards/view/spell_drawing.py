"""Shots, and the lines and rings that warn of them. Whatever can hurt a player is marked in red."""

import math

from triplebill.engine.draw.commands import INK
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.space.geometry import Point, ahead, bearing, mix
from triplebill.games.zombie_wizards.content.actors import ACTORS, ActorKind
from triplebill.games.zombie_wizards.content.blocks import BLOCKS
from triplebill.games.zombie_wizards.content.effects import Effect
from triplebill.games.zombie_wizards.content.missiles import MISSILES
from triplebill.games.zombie_wizards.content.schools import School
from triplebill.games.zombie_wizards.content.spells import BOLT
from triplebill.games.zombie_wizards.content.wizards import WIZARDS
from triplebill.games.zombie_wizards.rules.shots import BLOCK_GRAZE
from triplebill.games.zombie_wizards.rules.sight import visible_corpses, visible_foes
from triplebill.games.zombie_wizards.rules.state import Dive, Shot, Wizard, World
from triplebill.games.zombie_wizards.rules.targeting import target_of
from triplebill.games.zombie_wizards.view.looks import MISSILE_LOOKS
from triplebill.games.zombie_wizards.view.palette import DANGER, FORBIDDEN, SCHOOL_COLOURS
from triplebill.games.zombie_wizards.view.zone_drawing import ZONE_LOOKS, draw_danger_ring, draw_gaps

_DARK = SCHOOL_COLOURS[School.DARK]
_BARREL = 48
"""A shot is not drawn until it is this far from the player, and so out of their weapon."""
_SMALLEST_RING = 24
_DOT_PITCH = 18
_LANE = 22
_RIM = 10
_RETURN_SHOWN_FOR = 190


def draw_floor_magic(frame: Frame, world: World, time: float) -> None:
    room = world.room
    draw_gaps(frame, room.zones)
    for zone in room.zones:
        if (look := ZONE_LOOKS[zone.kind]).on_the_floor:
            look.draw(frame, zone, time)
    for shot in room.shots:
        if not shot.friendly and (spec := MISSILES[shot.missile]).lobbed:
            radius = max(_SMALLEST_RING, spec.burst - ACTORS[ActorKind.PLAYER].radius)
            draw_danger_ring(frame, *ahead(shot.x, shot.y, shot.angle, shot.reach), radius, radius)
    for diver in room.wizards:
        if diver.dive and not diver.dive.is_returning:
            _draw_lane(frame, diver, diver.dive, time)
    for foe in visible_foes(world):
        if isinstance(foe, Wizard) and (room.boss or WIZARDS[foe.school].uses_voodoo):
            _draw_ties(frame, world, foe, time)
    for corpse in visible_corpses(world):
        if corpse.claimed_by is not None and (raiser := world.body(corpse.claimed_by)):
            frame.sprite("rune", corpse.x, corpse.y + 16, phase=time, fill=_DARK)
            draw_dots(frame, (raiser.x, raiser.y), (corpse.x, corpse.y + 16), _DARK, time, 0.7)


def draw_flying_magic(frame: Frame, world: World, time: float, blend: float) -> None:
    """The wizards' shots go on top, so that nothing of the players' own can hide one."""
    for zone in world.room.zones:
        if not (look := ZONE_LOOKS[zone.kind]).on_the_floor:
            look.draw(frame, zone, time)
    for shot in sorted(world.room.shots, key=lambda it: not it.friendly):
        shooter = None if shot.source.seat is None else world.players[shot.source.seat]
        if not shooter or math.hypot(shot.x - shooter.x, shot.y - shooter.y) >= _BARREL:
            _draw_shot(frame, shot, time, blend)


def _draw_lane(frame: Frame, diver: Wizard, dive: Dive, time: float) -> None:
    """It shows even in the dark, so that a dive can always be avoided."""
    frame.line([(diver.x, diver.y), (dive.x, dive.y)], DANGER, 2 * _LANE, alpha=0.16)
    draw_dots(frame, (diver.x, diver.y), (dive.x, dive.y), DANGER, time * 2, 0.9)
    draw_danger_ring(frame, dive.x, dive.y, _LANE + 10, _LANE + 10)


def _draw_shot(frame: Frame, shot: Shot, time: float, blend: float) -> None:
    x, y = ahead(shot.x, shot.y, shot.angle, shot.speed * (blend - 1))
    look = MISSILE_LOOKS[shot.missile]
    if shot.returned:
        frame.glow(x, y, 44, WHITE, 0.7)
    elif not shot.friendly:
        frame.glow(x, y, 30 + MISSILES[shot.missile].radius * 1.5, DANGER, 0.95)
    if shot.kindled:
        frame.sprite("flames", x, y, phase=time * 3, angle=shot.angle - 90, scale=0.75)
    if not (shot.friendly or shot.returned):
        radius = MISSILES[shot.missile].radius + _RIM
        frame.circle(x, y, radius, INK, alpha=0.55)
        frame.circle(x, y, radius, DANGER, edge=3)
    phase, angle = time * 2.5, shot.angle if look.points_ahead else 90
    frame.sprite(look.sprite, x, y, phase=phase, angle=angle)
    if look.tint:
        frame.sprite(look.sprite, x, y, phase=phase, angle=angle, fill=look.tint, alpha=0.7)


def _draw_ties(frame: Frame, world: World, wizard: Wizard, time: float) -> None:
    """From a minion to his master, and from a dark wizard to those whom he has bound or is aiming at."""
    at = wizard.x, wizard.y
    if boss := world.room.boss:
        draw_dots(frame, at, (boss.x, boss.y), FORBIDDEN, time, 0.45)
    if WIZARDS[wizard.school].uses_voodoo:
        if wizard.casting and wizard.casting.spell is BOLT:
            _draw_sight_line(frame, world, wizard, time)
        for player in world.players:
            if Effect.BOUND in player.effects:
                draw_dots(frame, at, (player.x, player.y), _DARK, time, 0.4)


def _draw_sight_line(frame: Frame, world: World, wizard: Wizard, time: float) -> None:
    """Where a dark bolt would go if it were loosed now, and where a mirror would send it."""
    target, x, y = target_of(world, wizard), wizard.x, wizard.y
    radius = MISSILES[WIZARDS[wizard.school].bolt].radius
    for block in world.room.blocks:
        shape = BLOCKS[block.kind]
        face = block.y - shape.half_height - radius
        crossing = mix(x, target.x, (face - y) / max(1, target.y - y))
        if shape.reflects and abs(crossing - block.x) < shape.half_width + radius - BLOCK_GRAZE:
            back = ahead(crossing, face, -bearing(crossing - x, face - y), _RETURN_SHOWN_FOR)
            draw_dots(frame, (x, y), (crossing, face), _DARK, time, 0.8)
            draw_dots(frame, (crossing, face), back, WHITE, time, 0.7)
            return
    draw_dots(frame, (x, y), (target.x, target.y), DANGER, time, 0.9)


def draw_dots(frame: Frame, start: Point, end: Point, colour: int, time: float, alpha: float) -> None:
    (x, y), dots = start, max(1, round(math.dist(start, end) / _DOT_PITCH))
    dx, dy, crept = (end[0] - x) / dots, (end[1] - y) / dots, time * 3 % 1
    for dot in range(dots):
        frame.oval(x + dx * (dot + crept), y + dy * (dot + crept), 3, 3, colour, alpha=alpha)
