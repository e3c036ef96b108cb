"""What the player sees and hears of a fight."""

from collections.abc import Sequence

from triplebill.engine.draw.animation import Animations
from triplebill.engine.draw.context import ViewContext
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.widgets import GOLD, RED
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.dispatch import dispatch, handler
from triplebill.engine.sim.events import Damage, Event, Located
from triplebill.engine.space.geometry import ahead
from triplebill.games.post_office.content.bodies import BodyKind
from triplebill.games.post_office.content.projectiles import PROJECTILES
from triplebill.games.post_office.content.weapons import Weapon
from triplebill.games.post_office.rules.events import (
    Alerted,
    Arrived,
    Attacked,
    Beaten,
    Blocked,
    Clicked,
    Collected,
    Exploded,
    Fired,
    Forwarded,
    GotStuck,
    InnocentHarmed,
    LifeLost,
    Panicked,
    Ricochet,
    SignatureUsed,
    Sprang,
    Switched,
    TookAim,
)
from triplebill.games.post_office.rules.state import Body, Enemy, World
from triplebill.games.post_office.view import feels
from triplebill.games.post_office.view.actors import uniform
from triplebill.games.post_office.view.animation import BodyAnimation
from triplebill.games.post_office.view.feedback import Feedback
from triplebill.games.post_office.view.litter import Litter
from triplebill.games.post_office.view.looks import ENEMY_LOOKS, PICKUP_LOOKS, WEAPON_LOOKS
from triplebill.games.post_office.view.statuses import is_low

_HEARTBEAT, _STEAMS_EVERY = seconds(1), seconds(0.25)
_ENEMY_VOLUME = 0.8
_PLAYER_GLARE, _ENEMY_GLARE, _BLAST_GLARE = 0x806018, 0x902040, 0xC07020
_EXPLOSION_SPRITE_RADIUS = 80
_MAX_HURT_SHAKE = 9
_SCRATCH = 15
"""Less damage than this looks as if it has bounced off a turret."""
# Pixels along the line of a shot or a blow.
_BOSS_GUN_LONGER = 14
_GLARE_AHEAD, _CASING_BEHIND, _TRAIL_BEHIND = 14, 20, 20
_BODY_EDGE, _SHIELD_EDGE = 14, 38


class Effects:
    def __init__(
        self,
        context: ViewContext,
        litter: Litter,
        feedback: Feedback,
        animations: Animations[Body, BodyAnimation],
    ) -> None:
        self._context = context
        self._litter = litter
        self._feedback = feedback
        self._particles = feedback.particles
        self._animations = animations

    def update(self, world: World, events: Sequence[Event]) -> None:
        dispatch(self, events, world)
        floor = world.floor
        for shot in floor.shots:
            if PROJECTILES[shot.kind].blast and floor.tally.ticks % 2:
                self._particles.burst(feels.TRAIL, *ahead(shot.x, shot.y, shot.angle, -_TRAIL_BEHIND))
        if (boss := floor.boss) and boss.enraged and boss.shielded and floor.tally.ticks % _STEAMS_EVERY == 0:
            self._particles.burst(feels.STEAM, boss.x, boss.y - _BODY_EDGE, -90)
        if any(self._animations.of(player).footfall for player in world.players):
            self._context.sounds.play("step")
        if (
            any(map(is_low, world.players))
            and floor.tally.ticks % _HEARTBEAT == 0
            and not (floor.card or floor.offers)
        ):
            self._context.sounds.play("heartbeat", varied=False)

    @handler
    def _happened(self, event: Located, _: World) -> None:
        if feel := feels.OF_EVENT.get(type(event)):
            self._feedback.show(feel, event.x, event.y)

    @handler
    def _fired(self, event: Fired, _: World) -> None:
        look, by_player = WEAPON_LOOKS[event.weapon], event.source is BodyKind.PLAYER
        by_boss = event.source is BodyKind.BOSS
        if animation := self._animations.get(event.who):
            animation.since_attack = 0
        sound = event.weapon if by_player or by_boss else "enemy-shot"
        self._feedback.play(sound, event.x, event.y, 1 if by_player else _ENEMY_VOLUME)
        if not look.muzzle:
            return
        x, y = ahead(event.x, event.y, event.angle, look.muzzle + _BOSS_GUN_LONGER * by_boss)
        self._flash_muzzle(x, y, event.angle, look.flash, by_player=by_player)
        if by_player:
            self._context.impact.shake(look.shake)
        if by_player and look.casing:
            self._particles.burst(look.casing, *ahead(x, y, event.angle, -_CASING_BEHIND), event.angle + 100)

    @handler
    def _took_aim(self, event: TookAim, _: World) -> None:
        self._feedback.play(feels.VOICES[event.source].tell, event.x, event.y)

    @handler
    def _attacked(self, event: Attacked, _: World) -> None:
        if animation := self._animations.get(event.who):
            animation.since_attack = 0
        self._feedback.play(feels.VOICES[event.source].attack, event.x, event.y)
        if muzzle := ENEMY_LOOKS[event.source].muzzle:
            self._flash_muzzle(*ahead(event.x, event.y, event.angle, muzzle), event.angle, 1, by_player=False)
        else:
            self._particles.burst(feels.DUST, event.x, event.y, event.angle + 180)

    @handler
    def _arrived(self, event: Arrived, _: World) -> None:
        if animation := self._animations.get(event.who):
            animation.since_arrival = 0

    @handler
    def _got_stuck(self, event: GotStuck, _: World) -> None:
        self._feedback.show(feels.STUCK[event.how], event.x, event.y)

    @handler
    def _damaged(self, event: Damage, _: World) -> None:
        animation = self._animations.get(event.who)
        body = animation.body if animation else None
        if isinstance(body, Enemy) and body.armoured and event.amount < _SCRATCH:
            self._feedback.show(
                feels.ARMOUR_SCRATCHED, *ahead(event.x, event.y, event.angle, -_BODY_EDGE), event.angle + 180
            )
            return
        if animation:
            animation.since_hurt = 0
        self._particles.burst(feels.POW, *ahead(event.x, event.y, event.angle, -_BODY_EDGE))
        if event.target == BodyKind.PLAYER:
            feel = feels.ARMOUR_HIT if event.absorbed == event.amount else feels.PLAYER_HIT
            self._context.impact.shake(min(_MAX_HURT_SHAKE, 3 + event.amount / 5))
        else:
            feel = feels.HAMMER_HIT if event.cause == Weapon.HAMMER else feels.BODY_HIT
        self._feedback.show(feel, event.x, event.y, event.angle)

    @handler
    def _beaten(self, event: Beaten, _: World) -> None:
        is_boss = event.target is BodyKind.BOSS
        if animation := self._animations.get(event.who):
            self._spin_away(animation.body)
        self._feedback.show(feels.BEATEN_BY_KIND.get(event.target, feels.BEATEN), event.x, event.y)
        self._litter.leave(f"remains-{event.target}", event.x, event.y, event.angle)
        if event.points:
            colour = GOLD if event.points > 0 else RED
            self._particles.words.say(
                f"{event.points:+}", event.x, event.y - 40, colour, 34 if is_boss else 20
            )

    @handler
    def _exploded(self, event: Exploded, _: World) -> None:
        x, y, particles, size = event.x, event.y, self._particles, event.radius / _EXPLOSION_SPRITE_RADIUS
        if debris := feels.DEBRIS.get(event.cause):
            particles.burst(debris, x, y)
        particles.add(0.3, lambda frame, done: frame.sprite("explosion", x, y, phase=done, scale=size))
        particles.flash(x, y, event.radius * 2, _BLAST_GLARE, 0.25)
        particles.ring(x, y, event.radius + 10, WHITE)
        self._litter.scorch(x, y)

    @handler
    def _ricocheted(self, event: Ricochet, _: World) -> None:
        self._feedback.show(feels.RICOCHET, event.x, event.y, event.angle + 180)

    @handler
    def _blocked(self, event: Blocked, _: World) -> None:
        self._feedback.show(
            feels.BLOCKED, *ahead(event.x, event.y, event.angle, -_SHIELD_EDGE), event.angle + 180
        )
        if animation := self._animations.get(event.who):
            animation.since_blocked = 0

    @handler
    def _startled(self, event: Alerted | Panicked | Sprang, _: World) -> None:
        if animation := self._animations.get(event.who):
            animation.since_alert = 0

    @handler
    def _innocent_harmed(self, event: InnocentHarmed, _: World) -> None:
        if event.points:
            self._particles.words.say(str(event.points), event.x, event.y - 20, RED)

    @handler
    def _collected(self, event: Collected, _: World) -> None:
        self._feedback.play(
            "pickup-weapon" if event.new_weapon else PICKUP_LOOKS[event.kind].sound, event.x, event.y
        )

    @handler
    def _signature_used(self, event: SignatureUsed, _: World) -> None:
        self._feedback.play(feels.SIGNATURE_SOUNDS[event.signature], event.x, event.y)

    @handler
    def _life_lost(self, event: LifeLost, world: World) -> None:
        player = world.players[event.seat]
        if not (player.lives and world.standing):  # Or else they lie there.
            self._spin_away(player)
        self._litter.leave("lost-cap", event.x, event.y, player.angle)

    @handler
    def _forwarded(self, event: Forwarded, _: World) -> None:
        self._particles.burst(feels.POOF, event.from_x, event.from_y)

    @handler
    def _handled_weapon(self, event: Switched | Clicked, _: World) -> None:
        if not self._context.seats[event.seat].is_bot:
            self._context.sounds.play("switch" if isinstance(event, Switched) else "empty")

    def _flash_muzzle(self, x: float, y: float, angle: float, size: float, *, by_player: bool) -> None:
        sprite, glare = ("muzzle-flash", _PLAYER_GLARE) if by_player else ("enemy-muzzle-flash", _ENEMY_GLARE)
        self._particles.flash(*ahead(x, y, angle, _GLARE_AHEAD), 48 * size, glare)
        self._particles.add(
            0.08, lambda frame, done: frame.sprite(sprite, x, y, angle=angle, phase=done, scale=size)
        )

    def _spin_away(self, body: Body) -> None:
        sprite, x, y, angle = f"{uniform(body)}-hurt", body.x, body.y, body.angle

        def draw(frame: Frame, done: float) -> None:
            frame.sprite(sprite, x, y, angle=angle + 540 * done, scale=1.25 * (1 - done**2))

        self._particles.add(0.35, draw)
