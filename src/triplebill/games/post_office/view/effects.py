"""What the player sees and hears when something happens on the floor."""

from collections.abc import Sequence

from triplebill.engine.draw.animation import Animations
from triplebill.engine.draw.backdrop import Backdrop
from triplebill.engine.draw.context import ViewContext
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.particles import Particle, Particles
from triplebill.engine.draw.widgets import GOLD, RED
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.dispatch import dispatch, handler
from triplebill.engine.sim.events import Damage, Event, Located
from triplebill.engine.space.geometry import ahead
from triplebill.games.post_office.content.bodies import ENEMIES, BodyKind
from triplebill.games.post_office.content.projectiles import PROJECTILES
from triplebill.games.post_office.content.weapons import Weapon
from triplebill.games.post_office.rules.events import (
    Alerted,
    Beaten,
    Blocked,
    Clicked,
    Collected,
    ElevatorOpened,
    Exploded,
    Fired,
    InnocentHarmed,
    LifeLost,
    Panicked,
    Ricochet,
    Shattered,
    SignatureUsed,
    Switched,
)
from triplebill.games.post_office.rules.state import Body, World
from triplebill.games.post_office.view import feels
from triplebill.games.post_office.view.actors import costume
from triplebill.games.post_office.view.animation import BodyAnimation
from triplebill.games.post_office.view.camera import VIEWED_SEAT, Camera, viewer
from triplebill.games.post_office.view.feels import Feel
from triplebill.games.post_office.view.looks import PICKUP_LOOKS, WEAPON_LOOKS

_HEARD_BEYOND = 200
"""Pixels outside the screen."""
_LOW_HEALTH = 30
_HEARTBEAT = seconds(1)
_LITTER_KEPT, _LITTER_ALPHA, _LITTER_RADIUS = 0.6, 0.6, 5
_ENEMY_VOLUME = 0.8
_PLAYER_GLARE, _ENEMY_GLARE, _BLAST_GLARE = 0x806018, 0x902040, 0xC07020
_EXPLOSION_SPRITE_RADIUS = 80
_MAX_HURT_SHAKE = 9
# Pixels along the line of a shot or a blow.
_BOSS_GUN_LONGER = 14
_GLARE_AHEAD, _CASING_BEHIND, _TRAIL_BEHIND = 14, 20, 20
_BODY_EDGE, _SHIELD_EDGE = 14, 38


class Effects:
    def __init__(
        self,
        context: ViewContext,
        world: World,
        backdrop: Backdrop,
        camera: Camera,
        animations: Animations[Body, BodyAnimation],
    ) -> None:
        self._context = context
        self._backdrop = backdrop
        self._camera = camera
        self._animations = animations
        self._grid = world.floor.grid
        self.particles = Particles(context, self._settle)

    def update(self, world: World, events: Sequence[Event]) -> None:
        self.particles.update()
        dispatch(self, events, world)
        player, floor = viewer(world), world.floor
        for shot in floor.shots:
            if PROJECTILES[shot.kind].blast and floor.tally.ticks % 2:
                self.particles.burst(feels.TRAIL, *ahead(shot.x, shot.y, shot.angle, -_TRAIL_BEHIND))
        if self._animations.of(player).footfall:
            self._context.sounds.play("step")
        if 0 < player.health <= _LOW_HEALTH and floor.tally.ticks % _HEARTBEAT == 0 and not floor.card:
            self._context.sounds.play("heartbeat", varied=False)

    @handler
    def _happened(self, event: Located, _: World) -> None:
        if feel := feels.OF_EVENT.get(type(event)):
            self._show(feel, event.x, event.y)

    @handler
    def _fired(self, event: Fired, _: World) -> None:
        look, by_player = WEAPON_LOOKS[event.weapon], event.source is BodyKind.PLAYER
        by_boss = event.source is BodyKind.BOSS
        if animation := self._animations.get(event.who):
            animation.since_attack = 0
        sound = event.weapon if by_player or by_boss else "enemy-shot"
        self._play(sound, event.x, event.y, 1 if by_player else _ENEMY_VOLUME)
        if not look.muzzle:
            return
        x, y = ahead(event.x, event.y, event.angle, look.muzzle + _BOSS_GUN_LONGER * by_boss)
        sprite, glare = ("muzzle-flash", _PLAYER_GLARE) if by_player else ("enemy-muzzle-flash", _ENEMY_GLARE)
        self.particles.flash(*ahead(x, y, event.angle, _GLARE_AHEAD), 48 * look.flash, glare)
        self.particles.add(
            0.08,
            lambda frame, done: frame.sprite(sprite, x, y, angle=event.angle, phase=done, scale=look.flash),
        )
        if by_player:
            self._context.impact.shake(look.shake)
        if by_player and look.casing:
            self.particles.burst(look.casing, *ahead(x, y, event.angle, -_CASING_BEHIND), event.angle + 100)

    @handler
    def _damaged(self, event: Damage, _: World) -> None:
        if animation := self._animations.get(event.who):
            animation.since_hurt = 0
        self.particles.burst(feels.POW, *ahead(event.x, event.y, event.angle, -_BODY_EDGE))
        if event.target == BodyKind.PLAYER:
            feel = feels.ARMOUR_HIT if event.absorbed == event.amount else feels.PLAYER_HIT
            self._context.impact.shake(min(_MAX_HURT_SHAKE, 3 + event.amount / 5))
        else:
            feel = feels.HAMMER_HIT if event.cause == Weapon.HAMMER else feels.BODY_HIT
        self._show(feel, event.x, event.y, event.angle)

    @handler
    def _beaten(self, event: Beaten, _: World) -> None:
        is_boss = event.target is BodyKind.BOSS
        if animation := self._animations.get(event.who):
            self._spin_away(animation.body)
        self._show(feels.BOSS_BEATEN if is_boss else feels.BEATEN, event.x, event.y)
        self._backdrop.stamp(
            f"remains-{BodyKind.SOLDIER if event.target in ENEMIES else event.target}",
            event.x,
            event.y,
            event.angle,
        )
        if event.points:
            colour = GOLD if event.points > 0 else RED
            self.particles.words.say(
                f"{event.points:+}", event.x, event.y - 40, colour, 34 if is_boss else 20
            )

    @handler
    def _exploded(self, event: Exploded, _: World) -> None:
        x, y, particles, size = event.x, event.y, self.particles, event.radius / _EXPLOSION_SPRITE_RADIUS
        if debris := feels.DEBRIS.get(event.cause):
            particles.burst(debris, x, y)
        particles.add(0.3, lambda frame, done: frame.sprite("explosion", x, y, phase=done, scale=size))
        particles.flash(x, y, event.radius * 2, _BLAST_GLARE, 0.25)
        particles.ring(x, y, event.radius + 10, WHITE)
        self._backdrop.stamp("scorch", x, y, self._context.rng.within(180))

    @handler
    def _ricocheted(self, event: Ricochet, _: World) -> None:
        self._show(feels.RICOCHET, event.x, event.y, event.angle + 180)

    @handler
    def _blocked(self, event: Blocked, _: World) -> None:
        self._show(feels.BLOCKED, *ahead(event.x, event.y, event.angle, -_SHIELD_EDGE), event.angle + 180)
        if animation := self._animations.get(event.who):
            animation.since_blocked = 0

    @handler
    def _shattered(self, event: Shattered, _: World) -> None:
        self._show(feels.SHATTERED, event.x, event.y, event.angle)

    @handler
    def _startled(self, event: Alerted | Panicked, _: World) -> None:
        if animation := self._animations.get(event.who):
            animation.since_alert = 0

    @handler
    def _innocent_harmed(self, event: InnocentHarmed, _: World) -> None:
        self.particles.words.say(str(event.points), event.x, event.y - 20, RED)

    @handler
    def _collected(self, event: Collected, _: World) -> None:
        self._play("pickup-weapon" if event.new_weapon else PICKUP_LOOKS[event.kind].sound, event.x, event.y)

    @handler
    def _signature_used(self, event: SignatureUsed, _: World) -> None:
        self._play(feels.SIGNATURE_SOUNDS[event.signature], event.x, event.y)

    @handler
    def _life_lost(self, event: LifeLost, world: World) -> None:
        player = world.players[event.seat]
        self._spin_away(player)
        self._backdrop.stamp("lost-cap", event.x, event.y, player.angle)

    @handler
    def _elevator_opened(self, event: ElevatorOpened, _: World) -> None:
        """It is heard from anywhere."""
        self._context.sounds.play("elevator-open", varied=False)

    @handler
    def _handled_weapon(self, event: Switched | Clicked, _: World) -> None:
        if event.seat == VIEWED_SEAT:
            self._context.sounds.play("switch" if isinstance(event, Switched) else "empty")

    def _show(self, feel: Feel, x: float, y: float, angle: float = 0) -> None:
        if feel.sound:
            self._play(feel.sound, x, y)
        for burst in feel.bursts:
            self.particles.burst(burst, x, y, angle)
        if feel.ring:
            self.particles.ring(x, y, *feel.ring)
        if self._camera.shows(x, y):
            self._context.impact.shake(feel.shake)
            self._context.impact.freeze(feel.freeze)

    def _play(self, name: str, x: float, y: float, volume: float = 1) -> None:
        if self._camera.shows(x, y, _HEARD_BEYOND):
            self._context.sounds.play(name, x + self._camera.offset()[0], volume)

    def _spin_away(self, body: Body) -> None:
        sprite, x, y, angle = f"{costume(body)}-hurt", body.x, body.y, body.angle

        def draw(frame: Frame, done: float) -> None:
            frame.sprite(sprite, x, y, angle=angle + 540 * done, scale=1.25 * (1 - done**2))

        self.particles.add(0.35, draw)

    def _settle(self, litter: Particle) -> None:
        """Whatever comes down on the open floor may stay there."""
        if self._grid.fits(litter.x, litter.y, _LITTER_RADIUS) and self._context.rng.happens(_LITTER_KEPT):
            self._backdrop.stamp(litter.sprite, litter.x, litter.y, litter.angle, alpha=_LITTER_ALPHA)
