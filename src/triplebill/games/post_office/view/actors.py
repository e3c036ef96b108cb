"""Draws the people."""

from collections.abc import Sequence

from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.widgets import GOLD, RED, bar
from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import Point, ahead
from triplebill.engine.space.rect import Rect
from triplebill.games.post_office.content.bosses import boss_gun
from triplebill.games.post_office.content.modes import BossMode, EnemyMode, InnocentMode
from triplebill.games.post_office.content.weapons import GUNS
from triplebill.games.post_office.rules.state import Body, Boss, Enemy, Innocent, Player, World
from triplebill.games.post_office.view.animation import BodyAnimation
from triplebill.games.post_office.view.looks import DANGER, SHADOW_OFFSET, SHIELD
from triplebill.games.post_office.view.stand_ins import or_else

_RECOIL = seconds(0.2)
_SWING = seconds(0.32)
_FLINCH = seconds(0.2)
_FLASH = 4
_STARTLED = seconds(0.85)
_HOP = 8
_SAFETY_FADES = seconds(0.5)
_SHADOW_RADIUS = 14
_BOSS_GUN_AHEAD, _BOSS_GUN_KICK = 36, 5
# From the middle of the body.
_HEALTH_BAR = Rect(-18, -34, 36, 5)
_MARK_X, _MARK_Y = 20, -31
_AIM_DOTS = ((70, 0.75), (100, 0.63), (130, 0.51), (160, 0.39), (190, 0.27))
"""How far ahead each is, and its alpha."""
_WORKERS = ("worker-clerk", "worker-typist", "worker-intern", "worker-accountant")
_PUZZLED = EnemyMode.SEARCHING, EnemyMode.LOOKING
_POSING = BossMode.WARNING, BossMode.ATTACKING, BossMode.GREETING
_PANIC_POSES = {InnocentMode.FLEEING: ("run", 3.5), InnocentMode.COWERING: ("cower", 5)}
"""Each with its cycles a second."""


def costume(body: Body) -> str:
    """The name that someone's sprites begin with."""
    if isinstance(body, Innocent):
        return _WORKERS[body.id % len(_WORKERS)]
    if isinstance(body, Boss):
        return "boss-" + body.character
    return "courier-" + body.weapon if isinstance(body, Player) else "soldier"


def draw_actors(
    frame: Frame, world: World, actors: Sequence[tuple[Body, BodyAnimation]], blend: float, time: float
) -> None:
    """The first is drawn on top."""
    placed = [(body, animation, animation.position(blend)) for body, animation in reversed(actors)]
    for body, _, (x, y) in placed:
        frame.sprite(
            "shadow", x + SHADOW_OFFSET[0], y + SHADOW_OFFSET[1], scale=body.spec.radius / _SHADOW_RADIUS
        )
    for body, animation, position in placed:
        _draw_body(frame, world, body, animation, position, animation.facing(blend), time)
    for body, animation, position in placed:
        _draw_status(frame, body, animation, position, time)


def draw_aim(frame: Frame, world: World, position: Point, angle: float) -> None:
    """A few dots ahead of a player, for aiming without a pointer."""
    for along, alpha in _AIM_DOTS:
        dot = ahead(*position, angle, along)
        if world.floor.grid.clear(*position, *dot):
            frame.sprite("aim-dot", *dot, fill=WHITE, alpha=alpha)


def _draw_body(
    frame: Frame,
    world: World,
    body: Body,
    animation: BodyAnimation,
    position: Point,
    angle: float,
    time: float,
) -> None:
    x, y = position
    fill = WHITE if animation.since_hurt < _FLASH else None
    legs = "legs-worker" if isinstance(body, Innocent) else "legs-" + body.kind
    frame.sprite(
        or_else(frame, legs, "legs-soldier"),
        x,
        y,
        angle=animation.legs_angle,
        phase=animation.stride,
        fill=fill,
    )
    pose, phase = _pose(body, animation, time + body.id * 0.37)  # Nobody breathes in step.
    if isinstance(body, Boss) and pose not in ("signature", "winded"):
        kick = _BOSS_GUN_KICK * max(0, 1 - animation.since_attack / _RECOIL)
        gun_at = ahead(x, y, angle, _BOSS_GUN_AHEAD - kick)
        frame.sprite(f"enemy-{boss_gun(world.level)}", *gun_at, angle=angle, fill=fill)
    frame.sprite(costume(body) + "-" + pose, x, y, angle=angle, phase=phase, fill=fill)


def _pose(body: Body, animation: BodyAnimation, time: float) -> tuple[str, float]:
    """The end of the sprite's name, and its phase."""
    attack = _SWING if isinstance(body, Player) and body.weapon not in GUNS else _RECOIL
    if animation.since_attack < attack:
        return "attack", animation.since_attack / attack
    if isinstance(body, Boss) and body.mode in _POSING:
        return "signature", time * 3
    if isinstance(body, Boss) and not body.shielded:
        return "winded", time * 1.5
    if animation.since_hurt < _FLINCH:
        return "hurt", 0
    if isinstance(body, Innocent) and body.mode in _PANIC_POSES:
        pose, rate = _PANIC_POSES[body.mode]
        return pose, time * rate
    return "idle", animation.stride or time * 0.6


def _draw_status(frame: Frame, body: Body, animation: BodyAnimation, position: Point, time: float) -> None:
    """Whatever tells the player about someone's state."""
    (x, y), startled = position, animation.since_alert <= _STARTLED
    match body:
        case Enemy():
            if body.health < body.max_health:
                bar(frame, *_HEALTH_BAR.moved(x, y), body.health / body.max_health, RED)
            if body.mode in _PUZZLED and not startled:
                frame.text("?", x + _MARK_X, y + _MARK_Y, 22, GOLD)
        case Player() if body.safe:
            alpha = min(1, body.safe / _SAFETY_FADES)
            frame.sprite("shield", x, y, phase=time * 2, scale=0.75, fill=GOLD, alpha=alpha)
        case Boss() if body.shielded:
            frame.sprite(
                "shield", x, y, phase=time, fill=WHITE if animation.since_blocked < _FLASH else SHIELD
            )
        case Boss():
            frame.sprite("dizzy", x, y - 8, phase=time * 1.6)
    if startled:
        hop = 10 * max(0, 1 - animation.since_alert / _HOP)
        frame.text("!", x + _MARK_X, y + _MARK_Y - hop, 28, DANGER if body.spec.hostile else WHITE)
