"""Draws the people, and the dogs and machines that fight beside them."""

import math
from collections.abc import Sequence

from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.ghost import draw_ghost
from triplebill.engine.records.ghost import GhostPose
from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import Point, ahead
from triplebill.engine.space.grid import SIGHT
from triplebill.games.post_office.content.bodies import BodyKind
from triplebill.games.post_office.content.bosses import boss_gun
from triplebill.games.post_office.content.modes import BossMode, EnemyMode, InnocentMode, Stuck
from triplebill.games.post_office.content.weapons import GUNS
from triplebill.games.post_office.rules.state import Body, Boss, Enemy, Innocent, Player, World
from triplebill.games.post_office.view.animation import FLASH, BodyAnimation
from triplebill.games.post_office.view.looks import DANGER, ENEMY_LOOKS, SHADOW_OFFSET

Actor = tuple[Body, BodyAnimation]
_RECOIL = seconds(0.2)
_SWING = seconds(0.32)
_FLINCH = seconds(0.2)
_SHADOW_RADIUS = 14
_GHOST_LABEL = 36
_BOSS_GUN_AHEAD, _BOSS_GUN_KICK = 36, 5
_HOVER, _BOB = 10, 3
_LANDS_IN, _DROPS_FROM_SCALE = 8, 1.8
_FALLEN_TURN, _FALLEN_STRETCH, _FALLEN_LEGS = 150, 1.2, 17
_STRUGGLE = 12
"""Degrees."""
_PEEKS_EVERY, _PEEKS_FOR = 2.6, 0.8
"""Seconds."""
_CROWD = 120
"""In a larger one, legs and shadows are left out."""
_AIM_DOTS = ((70, 0.75), (100, 0.63), (130, 0.51), (160, 0.39), (190, 0.27))
"""How far ahead each is, and its alpha."""
_WORKERS = ("worker-clerk", "worker-typist", "worker-intern", "worker-accountant")
_POSING = BossMode.WARNING, BossMode.ATTACKING, BossMode.GREETING, BossMode.RALLYING, BossMode.SHOVING
_PANIC_POSES = {InnocentMode.FLEEING: ("run", 3.5), InnocentMode.COWERING: ("cower", 5)}
"""Each with its cycles a second."""
_BINDINGS = {Stuck.TANGLED: "tangle", Stuck.PINNED: "staple"}


def uniform(body: Body) -> str:
    """The name that someone's sprites begin with."""
    if isinstance(body, Innocent):
        return _WORKERS[body.id % len(_WORKERS)]
    if isinstance(body, Boss):
        return "boss-" + body.character
    return "courier-" + body.weapon if isinstance(body, Player) else body.kind


def is_lurking(body: Body) -> bool:
    return isinstance(body, Enemy) and body.mode is EnemyMode.LURKING


def draw_actors(
    frame: Frame, world: World, actors: Sequence[Actor], hat: str, blend: float, time: float
) -> None:
    """The first is drawn on top, but under whatever flies. The first player wears the `hat`, if any."""
    ordered = sorted(actors, key=lambda actor: not actor[0].spec.flies)
    placed = [(body, animation, animation.position(blend)) for body, animation in reversed(ordered)]
    if len(placed) <= _CROWD:
        for body, animation, position in placed:
            _draw_underneath(frame, body, animation, position, time)
    for body, animation, (x, y) in placed:
        own_time = time + body.id * 0.37  # Nobody breathes in step.
        if is_lurking(body):
            pose = "peeking" if own_time % _PEEKS_EVERY < _PEEKS_FOR else "shut"
            frame.sprite(f"hiding-box-{pose}", x, y, angle=round(body.angle / 90) * 90)
        else:
            y -= (_HOVER + _BOB * math.sin(own_time * 6)) * body.spec.flies
            _draw_body(frame, world, body, animation, (x, y), animation.facing(blend), own_time, hat)


def draw_best_run(frame: Frame, pose: GhostPose, time: float) -> None:
    draw_ghost(frame, "courier-handgun-idle", pose.x, pose.y, _GHOST_LABEL, phase=time, angle=pose.angle)


def draw_aim(frame: Frame, world: World, position: Point, angle: float) -> None:
    """A few dots ahead of a player, for aiming without a pointer."""
    reach = _AIM_DOTS[-1][0]
    wall = world.floor.grid.cast(*position, *ahead(0, 0, angle, reach), SIGHT)
    for along, alpha in _AIM_DOTS:
        if not wall or along < wall[0] * reach:
            frame.sprite("aim-dot", *ahead(*position, angle, along), fill=WHITE, alpha=alpha)


def _draw_underneath(frame: Frame, body: Body, animation: BodyAnimation, at: Point, time: float) -> None:
    x, y = at
    frame.sprite(
        "shadow", x + SHADOW_OFFSET[0], y + SHADOW_OFFSET[1], scale=body.spec.radius / _SHADOW_RADIUS
    )
    if isinstance(body, Boss) and body.enraged:
        frame.sprite("temper", x, y, phase=time * 2.5, scale=1.25 if body.shielded else 0.9)
    if body.kind is BodyKind.TURRET and not is_lurking(body):
        frame.sprite("turret-base", x, y)
    if isinstance(body, Enemy) and (is_lurking(body) or not ENEMY_LOOKS[body.kind].legs):
        return
    legs = "legs-" + (
        "worker" if isinstance(body, Innocent) else "soldier" if isinstance(body, Enemy) else body.kind
    )
    if body.stuck is Stuck.FALLEN:  # Their feet kick in the air.
        frame.sprite(legs, *ahead(x, y, body.angle, _FALLEN_LEGS), angle=body.angle, phase=time * 3)
    else:
        frame.sprite(
            legs, x, y, angle=animation.legs_angle, phase=animation.stride, fill=_flash(body, animation)
        )


def _draw_body(
    frame: Frame,
    world: World,
    body: Body,
    animation: BodyAnimation,
    position: Point,
    angle: float,
    time: float,
    hat: str,
) -> None:
    fill, (pose, phase) = _flash(body, animation), _pose(body, animation, time)
    scale = 1 + (_DROPS_FROM_SCALE - 1) * max(0, 1 - animation.since_arrival / _LANDS_IN)
    if body.stuck is Stuck.FALLEN:
        angle += _FALLEN_TURN
    elif body.stuck is Stuck.TANGLED:
        angle += _STRUGGLE * math.sin(time * 22)
    if isinstance(body, Boss) and pose not in ("signature", "winded"):
        kick = _BOSS_GUN_KICK * max(0, 1 - animation.since_attack / _RECOIL)
        gun_at = ahead(*position, angle, _BOSS_GUN_AHEAD - kick)
        frame.sprite(f"enemy-{boss_gun(world.plan.danger)}", *gun_at, angle=angle, fill=fill)
    stretch = _FALLEN_STRETCH if body.stuck is Stuck.FALLEN else 1
    for sprite in (f"{uniform(body)}-{pose}", *_extras(body, hat)):
        frame.sprite(sprite, *position, angle=angle, phase=phase, fill=fill, scale=scale, stretch=stretch)
    if body.stuck in _BINDINGS:
        frame.sprite(_BINDINGS[body.stuck], *position)


def _extras(body: Body, hat: str) -> tuple[str, ...]:
    """What is worn over the uniform."""
    if not isinstance(body, Player):
        return ()
    return ("cycling-kit",) if body.seat else (f"hat-{hat}",) if hat else ()


def _flash(body: Body, animation: BodyAnimation) -> int | None:
    """White when hit. A drone blinks pink before it darts."""
    if animation.since_hurt < FLASH:
        return WHITE
    blinks = isinstance(body, Enemy) and body.spec.flies and body.mode is EnemyMode.AIMING
    return DANGER if blinks and isinstance(body, Enemy) and body.timer // 6 % 2 else None


def _pose(body: Body, animation: BodyAnimation, time: float) -> tuple[str, float]:
    """The end of the sprite's name, and its phase."""
    attack = _SWING if isinstance(body, Player) and body.weapon not in GUNS else _RECOIL
    if body.stuck is Stuck.FALLEN:
        return "hurt", 0
    if animation.since_attack < attack:
        return "attack", animation.since_attack / attack
    if isinstance(body, Boss) and body.mode in _POSING:
        return "signature", time * 3
    if isinstance(body, Boss) and not body.shielded:
        return "winded", time * 1.5
    if isinstance(body, Enemy) and (pose := _enemy_pose(body)):
        return pose, time * 5
    if animation.since_hurt < _FLINCH:
        return "hurt", 0
    if isinstance(body, Innocent) and body.mode in _PANIC_POSES:
        pose, rate = _PANIC_POSES[body.mode]
        return pose, time * rate
    if body.kind is BodyKind.GUARD_DOG:
        return ("walk", animation.stride) if animation.stride else ("idle", time * 2)
    return "idle", time * 6 if body.spec.flies else animation.stride or time * 0.6


def _enemy_pose(enemy: Enemy) -> str | None:
    """One that tells the player what it is about, and so shows even while it is being hit."""
    if enemy.kind is BodyKind.RIOT_GUARD and not enemy.shield_is_up:
        return "open"
    match enemy.mode:
        case EnemyMode.AIMING if (tell := ENEMY_LOOKS[enemy.kind].tell) != "idle":
            return tell
        case EnemyMode.RUNNING | EnemyMode.FLEEING:
            return "tell"
        case EnemyMode.ATTACKING:
            return "attack"
        case EnemyMode.SWITCHED_OFF:
            return "off"
    return None
