"""Draws the people: legs that walk the way they go, under a body that faces the way they look."""

import math
from dataclasses import dataclass

from triplebill.engine.draw.animation import Track
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.widgets import GOLD, RED, bar
from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import ahead, bearing, turn_between, turn_toward
from triplebill.games.post_office.rules.bosses import boss_weapon
from triplebill.games.post_office.rules.world import Body, Boss, Innocent, Player, Soldier, World
from triplebill.games.post_office.view.camera import Camera
from triplebill.games.post_office.view.looks import DANGER, SHIELD

_STRIDE = 74
"""Pixels walked in one cycle of the legs."""
_RECOIL = seconds(0.2)
_SWING = seconds(0.32)
_STEADY_AIM = seconds(0.5)
_FLINCH = seconds(0.2)
_WORKERS = ("clerk", "typist", "intern", "accountant")
_LONG_AGO = 999
_STILL_BEYOND = 160
"""Nobody is animated further than this outside the screen."""


@dataclass
class Puppet:
    """What it takes to animate someone, beyond what the rules know."""

    track: Track
    angle_before: float
    angle: float
    heading: float
    stride: float = 0
    moving: bool = False
    since_attack: int = _LONG_AGO
    since_hurt: int = _LONG_AGO
    since_startled: int = _LONG_AGO

    def update(self, body: Body) -> None:
        step = self.track.move_to(body.x, body.y)
        self.angle_before, self.angle = self.angle, body.angle
        dx, dy = body.x - self.track.before[0], body.y - self.track.before[1]
        self.moving = step > 0.3
        self.stride = self.stride + step / _STRIDE if self.moving else 0
        heading = bearing(dx, dy) if self.moving else body.angle
        backward = abs(turn_between(body.angle, heading)) > 100
        self.heading = turn_toward(self.heading, heading + 180 * backward, 20)
        self.since_attack += 1
        self.since_hurt += 1
        self.since_startled += 1

    def facing(self, blend: float) -> float:
        sway = 5 * math.sin(self.stride * math.tau) if self.since_attack > _STEADY_AIM else 0
        return self.angle_before + turn_between(self.angle_before, self.angle) * blend + sway


def costume(body: Body) -> str:
    """The name that someone's sprites begin with."""
    if isinstance(body, Boss):
        return f"boss-{body.character}"
    if isinstance(body, Innocent):
        return f"worker-{_WORKERS[body.id % len(_WORKERS)]}"
    return f"courier-{body.weapon}" if isinstance(body, Player) else "soldier"


class Cast:
    def __init__(self, world: World, camera: Camera) -> None:
        self._camera = camera
        self.puppets = {
            body.id: Puppet(Track(body.x, body.y, _STRIDE), body.angle, body.angle, body.angle)
            for body in (world.player, *world.floor.others)
        }
        self.costumes = {body.id: costume(body) for body in world.floor.others}

    def update(self, world: World) -> None:
        for body in world.bodies:
            if self._camera.shows(body.x, body.y, _STILL_BEYOND) or body is world.player:
                self.puppets[body.id].update(body)

    def draw(self, frame: Frame, world: World, blend: float, time: float) -> None:
        shown = [body for body in world.bodies[::-1] if self._camera.shows(body.x, body.y)]
        for body in shown:
            x, y = self.puppets[body.id].track.place(blend)
            frame.sprite("shadow", x + 3, y + 5, scale=body.radius / 14)
        for body in shown:
            self._draw_body(frame, world, body, blend, time)
        for body in shown:
            self._draw_signs(frame, body, blend, time)

    def _draw_body(self, frame: Frame, world: World, body: Body, blend: float, time: float) -> None:
        puppet = self.puppets[body.id]
        (x, y), angle = puppet.track.place(blend), puppet.facing(blend)
        fill = WHITE if puppet.since_hurt < 4 else None
        legs = "legs-worker" if isinstance(body, Innocent) else f"legs-{body.kind}"
        frame.sprite(legs, x, y, angle=puppet.heading, phase=puppet.stride, fill=fill)
        pose, phase = _pose(body, puppet, time + body.id * 0.37)
        if isinstance(body, Boss) and pose not in ("signature", "winded"):
            kick = 5 * max(0, 1 - puppet.since_attack / _RECOIL)
            gun = f"enemy-{boss_weapon(world.level).name}"
            frame.sprite(gun, *ahead(x, y, angle, 36 - kick), angle=angle, fill=fill)
        frame.sprite(f"{costume(body)}-{pose}", x, y, angle=angle, phase=phase, fill=fill)

    def _draw_signs(self, frame: Frame, body: Body, blend: float, time: float) -> None:
        """Whatever tells the player about someone's state."""
        puppet = self.puppets[body.id]
        x, y = puppet.track.place(blend)
        match body:
            case Player(safe=safe) if safe:
                frame.sprite("shield", x, y, phase=time * 2, scale=0.75, fill=GOLD, alpha=min(1, safe / 30))
            case Boss(open=True):
                frame.sprite("dizzy", x, y - 8, phase=time * 1.6)
            case Boss():
                frame.sprite("shield", x, y, phase=time, fill=WHITE if puppet.since_startled < 4 else SHIELD)
            case Soldier():
                if body.health < body.full_health:
                    bar(frame, x - 18, y - 34, 36, 5, body.health / body.full_health, RED)
                if body.mode in ("searching", "looking") and puppet.since_startled > 50:
                    frame.text("?", x + 20, y - 30, 22, GOLD)
        if puppet.since_startled <= 50 and not isinstance(body, Boss):
            hop = 10 * max(0, 1 - puppet.since_startled / 8)
            frame.text("!", x + 20, y - 32 - hop, 28, DANGER if isinstance(body, Soldier) else WHITE)


def _pose(body: Body, puppet: Puppet, time: float) -> tuple[str, float]:
    attack = _SWING if isinstance(body, Player) and body.weapon == "hammer" else _RECOIL
    if puppet.since_attack < attack:
        return "attack", puppet.since_attack / attack
    match body:
        case Boss(mode="warning" | "attacking" | "greeting"):
            return "signature", time * 3
        case Boss(open=True):
            return "winded", time * 1.5
        case _ if puppet.since_hurt < _FLINCH:
            return "hurt", 0
        case Innocent(mode="fleeing"):
            return "run", time * 3.5
        case Innocent(mode="cowering"):
            return "cower", time * 5
    return "idle", puppet.stride if puppet.moving else time * 0.6
