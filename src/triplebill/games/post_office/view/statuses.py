"""What is drawn over someone to tell the player about them: health, shields, alarm, and what they carry."""

import math
from collections.abc import Sequence

from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.widgets import GOLD, MUTED, RED, bar
from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import Point
from triplebill.engine.space.rect import Rect
from triplebill.games.post_office.content.bodies import MAX_HEALTH
from triplebill.games.post_office.content.jobs import Job
from triplebill.games.post_office.content.modes import BossMode, EnemyMode, Stuck
from triplebill.games.post_office.rules.state import Boss, Enemy, Innocent, JobStatus, Player, World
from triplebill.games.post_office.view.actors import Actor, is_lurking
from triplebill.games.post_office.view.animation import FLASH, BodyAnimation
from triplebill.games.post_office.view.looks import DANGER, SHIELD

_LOW_HEALTH = 30
_STARTLED = seconds(0.85)
_HOP = 8
_SAFETY_FADES = seconds(0.5)
# From the middle of the body.
_HEALTH_BAR = Rect(-18, -34, 36, 5)
_OWN_HEALTH_BAR = Rect(-12, -44, 44, 8)
_MARK_X, _MARK_Y = 20, -31
_BADGE_Y, _BOSS_BADGE_Y, _NAME_Y = -34, -44, 32
_BADGE_MIDDLE, _BADGE_SCALE = -22, 0.72
_ANGER_AT = 30, -34
_LONGEST_NAME = 24
_MOST_SHOWN = 80
_PUZZLED = EnemyMode.SEARCHING, EnemyMode.LOOKING


def is_low(player: Player) -> bool:
    return 0 < player.health <= _LOW_HEALTH


def draw_statuses(frame: Frame, world: World, actors: Sequence[Actor], blend: float, time: float) -> None:
    jobs = {
        placed.channel: job.kind
        for job, placed in zip(world.floor.jobs, world.plan.jobs, strict=True)
        if job.status is JobStatus.OPEN and job.kind in (Job.LETTER, Job.ESCORT)
    }
    for body, animation in actors[:_MOST_SHOWN]:
        (x, y), startled = animation.position(blend), animation.since_alert <= _STARTLED
        match body:
            case Enemy():
                _draw_enemy(frame, body, (x, y), time, startled=startled)
            case Boss():
                _draw_boss(frame, body, animation, (x, y), time)
            case Innocent() if job := jobs.get(body.channel):
                _draw_staff(frame, body, job, (x, y), time)
            case Player() if body.safe:
                alpha = min(1, body.safe / _SAFETY_FADES)
                frame.sprite("shield", x, y, phase=time * 2, scale=0.75, fill=GOLD, alpha=alpha)
        if isinstance(body, Player) and is_low(body) and not world.for_two:  # Two have tags, which show it.
            _draw_low_health(frame, body, (x, y), time)
        if body.stuck is Stuck.FALLEN:
            frame.sprite("dizzy", x, y, phase=time * 1.6, scale=0.65)
        if startled:
            hop = 10 * max(0, 1 - animation.since_alert / _HOP)
            frame.text("!", x + _MARK_X, y + _MARK_Y - hop, 28, DANGER if body.spec.hostile else WHITE)


def draw_badge(frame: Frame, sprite: str, x: float, y: float, time: float) -> None:
    """A picture in a bubble, which bobs over a place."""
    y += 2 * math.sin(time * 5)
    frame.sprite("badge", x, y)
    frame.sprite(sprite, x, y + _BADGE_MIDDLE, scale=_BADGE_SCALE)


def _draw_low_health(frame: Frame, player: Player, at: Point, time: float) -> None:
    """Where the player is looking, which in a fight is not the HUD."""
    area, beat = _OWN_HEALTH_BAR.moved(*at), abs(math.sin(time * math.pi))
    bar(frame, *area, player.health / MAX_HEALTH, RED)
    frame.sprite("pickup-first-aid", area.x - 12, area.centre[1], scale=0.55 + 0.15 * beat)


def _draw_enemy(frame: Frame, enemy: Enemy, at: Point, time: float, *, startled: bool) -> None:
    x, y = at
    if enemy.carries:
        draw_badge(frame, f"pickup-{enemy.carries}", x, y + _BADGE_Y, time)
    elif enemy.mode is EnemyMode.ANSWERING:
        draw_badge(frame, "telephone-idle", x, y + _BADGE_Y, time)
    if enemy.health < enemy.max_health and not is_lurking(enemy):
        bar(
            frame, *_HEALTH_BAR.moved(x, y), enemy.health / enemy.max_health, MUTED if enemy.armoured else RED
        )
    if enemy.mode in _PUZZLED and not startled:
        frame.text("?", x + _MARK_X, y + _MARK_Y, 22, GOLD)
    elif enemy.mode is EnemyMode.SWITCHED_OFF:
        frame.text("zZ", x + _MARK_X, y + _MARK_Y + 8 + 3 * math.sin(time * 2), 18, WHITE)


def _draw_boss(frame: Frame, boss: Boss, animation: BodyAnimation, at: Point, time: float) -> None:
    x, y = at
    if boss.shielded:
        frame.sprite("shield", x, y, phase=time, fill=WHITE if animation.since_blocked < FLASH else SHIELD)
    else:
        frame.sprite("dizzy", x, y - 8, phase=time * 1.6)
    if boss.mode is BossMode.ANSWERING:
        draw_badge(frame, "telephone-idle", x, y + _BOSS_BADGE_Y, time)
    elif boss.enraged and boss.shielded:
        frame.sprite("anger", x + _ANGER_AT[0], y + _ANGER_AT[1], scale=1 if time % 0.5 < 0.25 else 0.8)


def _draw_staff(frame: Frame, innocent: Innocent, job: Job, at: Point, time: float) -> None:
    x, y = at
    if innocent.leader is None:
        draw_badge(frame, f"job-{job}", x, y + _BADGE_Y + 14, time)
        frame.text(innocent.name[:_LONGEST_NAME], x, y + _NAME_Y, 16)
    else:
        frame.sprite(f"job-{job}", x + _MARK_X - 4, y + _MARK_Y + 10, scale=0.5)
