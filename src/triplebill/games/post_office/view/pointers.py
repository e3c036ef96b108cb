"""Arrows and badges that point things out, from the edge of the screen if they are beyond it."""

import math

from triplebill.engine.draw.frame import Frame
from triplebill.engine.space.geometry import bearing, clamp
from triplebill.games.post_office.content.jobs import Job
from triplebill.games.post_office.content.modes import EnemyMode
from triplebill.games.post_office.rules.jobs import job_marks, staff_of
from triplebill.games.post_office.rules.state import DeviceState, World
from triplebill.games.post_office.view.camera import SCENE, Camera, Somewhere, guided
from triplebill.games.post_office.view.looks import DANGER
from triplebill.games.post_office.view.statuses import draw_badge

_ABOVE, _BOUNCE = 30, 8
_KEPT_WITHIN = SCENE.grown(-44)
_TARGET_BADGE_Y = -20
_MOST_SHOWN = 12


def draw_pointer(frame: Frame, at: Somewhere, time: float, fill: int | None = None) -> None:
    (dx, dy), area = frame.origin, _KEPT_WITHIN
    x, y = clamp(at.x, area.x - dx, area.right - dx), clamp(at.y, area.y - dy, area.bottom - dy)
    if (x, y) == (at.x, at.y):
        frame.sprite("signpost", x, y - _ABOVE - _BOUNCE * abs(math.sin(time * 5)), scale=1.25, fill=fill)
    else:
        frame.sprite("signpost", x, y, angle=bearing(at.x - x, at.y - y) - 90, scale=1.25, fill=fill)


def draw_errands(frame: Frame, world: World, camera: Camera, time: float) -> None:
    """Machines to wreck, the way for those who are being led, and a supervisor who is getting away."""
    floor, player = world.floor, guided(world)
    for index, (job, placed) in enumerate(zip(floor.jobs, world.plan.jobs, strict=True)):
        if job.kind is Job.WRECK:
            for target in camera.nearest(job_marks(world, player, index), _MOST_SHOWN):
                if isinstance(target, DeviceState):
                    draw_badge(frame, "job-wreck", target.x, target.y + _TARGET_BADGE_Y, time)
        elif job.kind is Job.ESCORT and any(each.leader is not None for each in staff_of(world, placed)):
            draw_pointer(frame, placed, time)
    for enemy in [each for each in floor.enemies if each.errand and each.mode is EnemyMode.RUNNING][
        :_MOST_SHOWN
    ]:
        if not camera.shows(enemy.x, enemy.y, -_ABOVE):
            draw_pointer(frame, enemy, time, DANGER)
