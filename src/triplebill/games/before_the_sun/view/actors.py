"""Draws the people and the ghosts, and the signs over their heads."""

from collections.abc import Mapping
from dataclasses import dataclass

from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.ghost import draw_ghost
from triplebill.engine.draw.widgets import GOLD, MUTED, RED, bar
from triplebill.engine.records.ghost import GhostPose
from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.rect import Rect
from triplebill.games.before_the_sun.content.foes import FOES, ROUSED, FoeKind
from triplebill.games.before_the_sun.content.gaits import Gait
from triplebill.games.before_the_sun.content.household import Pastime
from triplebill.games.before_the_sun.content.minds import Mood, Purpose
from triplebill.games.before_the_sun.content.power_ups import POWER_UPS, PowerUp
from triplebill.games.before_the_sun.content.weapons import WEAPONS, best_weapon
from triplebill.games.before_the_sun.rules import controllers as doing
from triplebill.games.before_the_sun.rules.entities import Dan, Foe
from triplebill.games.before_the_sun.rules.moods import mood_of, pastime_of
from triplebill.games.before_the_sun.rules.stocking import max_health
from triplebill.games.before_the_sun.view.animation import PersonAnimation


@dataclass(frozen=True)
class MoodLook:
    """Moods differ by shape as well as by colour."""

    mark: str = ""
    sprite: str = ""
    offset: tuple[int, int] = (0, 0)
    """Of either, from the top of the head."""
    cycles_a_second: float = 0
    colour: int | None = None
    """Of the mark, and of the cone of sight. With none, the foe's eyes are shut."""


MOOD_LOOKS: Mapping[Mood, MoodLook] = {
    Mood.ASLEEP: MoodLook(sprite="snore", offset=(26, 24), cycles_a_second=0.6),
    Mood.STUNNED: MoodLook(sprite="stars", offset=(0, 16), cycles_a_second=1.5),
    Mood.CALM: MoodLook(colour=0xFFE9A8),
    Mood.SUSPICIOUS: MoodLook(mark="?", offset=(0, -12), colour=GOLD),
    Mood.HUNTING: MoodLook(mark="!", offset=(0, -12), colour=RED),
}
HEIGHTS: Mapping[FoeKind, int] = {
    FoeKind.RESIDENT: 104,
    FoeKind.POLICE: 104,
    FoeKind.DRIFTER: 104,
    FoeKind.POLTERGEIST: 112,
    FoeKind.WAILER: 128,
    FoeKind.BUTLER: 122,
    FoeKind.LODGER: 108,
    FoeKind.DOG: 68,
    FoeKind.GOOSE: 88,
    FoeKind.CAT: 64,
    FoeKind.PARROT: 112,
}

PASTIME_POSES: Mapping[Pastime, str] = {
    Pastime.SLEEPING: "asleep",
    Pastime.WIRELESS: "asleep",
    Pastime.WATCHING: "idle",
    Pastime.PERCHING: "idle",
}
"""Any other pastime has a pose of its own name."""
_TIMED = (
    Pastime.SNORING,
    Pastime.WIRELESS,
    Pastime.NODDING,
    Pastime.KNITTING,
    Pastime.EATING,
    Pastime.GLOATING,
    Pastime.PAWING,
)
"""The pastimes whose end is worth waiting for, or beating. A dial shows how long is left."""
_OFF_THE_FLOOR = Pastime.SLEEPING, Pastime.WIRELESS, Pastime.SNORING, Pastime.NODDING, Pastime.KNITTING
_PASTIME_PACE = 0.9  # Cycles a second.

_WORN = [power_up for power_up, spec in POWER_UPS.items() if spec.is_worn]
_BLOW = seconds(0.3)
_FALL = seconds(0.5)
_HIT_FLASH = 5  # Ticks.
_LONGEST_BLINK = seconds(3)
_BLINKS_A_SECOND = 6
_SHADOW_DROP = 6
_DANS_HEIGHT = 90
_CALM_AURA, _ANGRY_AURA = 0x306050, 0x803040
_AURA_HEIGHT, _AURA_RADIUS = 40, 80
_OUT_OF_STEP = 0.3  # Seconds between one foe's animation and the next's.

# From the top of the head.
_HIGHEST_HEAD = 30
_MARK_SIZE = 34
_STEAM_DROP = 34
_METER = Rect(-22, 10, 44, 7)
_OVER_THE_PILLOW = 22
_HEALTH_BAR = Rect(-22, 22, 44, 5)
_TIMER_OFFSET = -36, 18
_METER_WARNS_AT = 0.3


def draw_dan(
    frame: Frame,
    dan: Dan,
    animation: PersonAnimation,
    costume: str,
    blend: float,
    time: float,
    alpha: float = 1,
) -> None:
    if isinstance(dan.controller, doing.Hiding):
        return
    x, y = animation.position(blend)
    pose, phase = _dans_pose(dan, animation, time)
    layers = ["big-sack" if PowerUp.BIG_SACK in dan.power_ups else "sack", "body"]
    layers += [each for each in _WORN if each in dan.power_ups]
    weapon = animation.weapon if animation.since_attack < _BLOW else best_weapon(dan.power_ups)
    if held := WEAPONS[weapon].needs:
        layers.append(held)
    recovering = dan.invulnerable and dan.health and animation.since_hurt < _LONGEST_BLINK
    if recovering and int(time * _BLINKS_A_SECOND) % 2:
        alpha *= 0.55
    fill = WHITE if animation.since_hurt < _HIT_FLASH else None
    if alpha == 1 or recovering:
        frame.sprite("shadow", x, y + _SHADOW_DROP)
    for name in [*(f"{dan.sprite}-{layer}" for layer in layers), *([f"hat-{costume}"] if costume else [])]:
        frame.sprite(f"{name}-{pose}", x, y, phase=phase, stretch=animation.mirror, fill=fill, alpha=alpha)


def draw_best_run(frame: Frame, pose: GhostPose, time: float) -> None:
    sprite, mirror = f"dan-body-{'walk' if pose.is_moving else 'idle'}", -1 if 90 < pose.angle < 270 else 1
    draw_ghost(frame, sprite, pose.x, pose.y, _DANS_HEIGHT, phase=time * 2, stretch=mirror)


def draw_foe(
    frame: Frame, foe: Foe, animation: PersonAnimation, blend: float, time: float, alpha: float = 1
) -> None:
    x, y = animation.position(blend)
    pose, phase = _foes_pose(foe, animation, time + foe.id * _OUT_OF_STEP)
    is_ghost = FOES[foe.kind].is_ghost
    if is_ghost:
        frame.glow(x, y - _AURA_HEIGHT, _AURA_RADIUS, _ANGRY_AURA if foe.unrest >= ROUSED else _CALM_AURA)
    if pastime_of(foe) not in _OFF_THE_FLOOR:
        frame.sprite("shadow", x, y + _SHADOW_DROP, alpha=0.5 if is_ghost else alpha)
    fill = WHITE if animation.since_hurt < _HIT_FLASH else None
    frame.sprite(f"{foe.sprite}-{pose}", x, y, phase=phase, stretch=animation.mirror, fill=fill, alpha=alpha)


def draw_signs(
    frame: Frame, foe: Foe, animation: PersonAnimation, house: int, blend: float, time: float
) -> None:
    x, y = animation.position(blend)
    y = max(_HIGHEST_HEAD, y - HEIGHTS[foe.kind])
    look = MOOD_LOOKS[mood_of(foe)]
    if look.sprite:
        frame.sprite(look.sprite, x + look.offset[0], y + look.offset[1], phase=time * look.cycles_a_second)
    if look.mark and look.colour:
        frame.text(look.mark, x + look.offset[0], y + look.offset[1], _MARK_SIZE, look.colour)
    if pastime_of(foe) in _TIMED:
        spent = min(0.99, foe.stayed / foe.routine[foe.stop].ticks)
        frame.sprite("timer", x + _TIMER_OFFSET[0], y + _TIMER_OFFSET[1], phase=spent)
    if foe.stun_immunity and not isinstance(foe.controller, doing.Stunned):
        frame.sprite("steam", x, y + _STEAM_DROP, phase=time * 2)
    listens = isinstance(foe.controller, doing.Sleeping) or FOES[foe.kind].is_ghost
    meter = foe.unrest / ROUSED if listens else foe.suspicion
    if 0 < meter < 1:
        lift = _OVER_THE_PILLOW if pastime_of(foe) in _OFF_THE_FLOOR else 0
        bar(frame, *_METER.moved(x, y - lift), meter, GOLD if meter > _METER_WARNS_AT else MUTED)
    if foe.health < (full := max_health(foe.kind, house)):
        bar(frame, *_HEALTH_BAR.moved(x, y), foe.health / full, RED)


def _dans_pose(dan: Dan, animation: PersonAnimation, time: float) -> tuple[str, float]:
    if not dan.health:
        return "defeat", min(0.99, animation.since_hurt / _FALL)
    if animation.since_hurt < _BLOW:
        return "hurt", 0
    if animation.since_attack < _BLOW:
        return "attack", animation.since_attack / _BLOW
    if isinstance(dan.controller, doing.Peeping):
        return "creep", 0
    if isinstance(dan.controller, doing.Searching):
        return "search", time * 2.5
    if dan.gait is Gait.STILL:
        return "idle", time * 0.5
    return "creep" if dan.gait is Gait.CREEP else "walk", animation.legs


def _foes_pose(foe: Foe, animation: PersonAnimation, time: float) -> tuple[str, float]:
    match foe.controller:
        case None:
            return "defeat", 0
        case doing.Sleeping() | doing.Busy() | doing.Feeding() if pastime := pastime_of(foe):
            pose = PASTIME_POSES.get(pastime, pastime)
            return pose, animation.legs if pastime is Pastime.SLEEPWALKING else time * _PASTIME_PACE
        case doing.Going(purpose=Purpose.SCENT):
            return "sniffing", animation.legs
        case doing.Stunned():
            return "hurt", time * 2
        case doing.Striking() | doing.Echoing():
            return "wind-up", time * 6
        case _ if animation.since_attack < _BLOW:
            return "attack", animation.since_attack / _BLOW
    if FOES[foe.kind].is_ghost or foe.gait is Gait.STILL:
        return "idle", time * 0.7
    return "walk", animation.legs
