"""What the player sees and hears when something happens on the floor."""

from triplebill.engine.draw.backdrop import Backdrop
from triplebill.engine.draw.context import ViewContext
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.particles import Particle, Particles
from triplebill.engine.draw.widgets import GOLD, RED
from triplebill.engine.sim.events import Damage, Located
from triplebill.engine.space.geometry import ahead
from triplebill.games.post_office.rules import events as happened
from triplebill.games.post_office.rules.weapons import PROJECTILES
from triplebill.games.post_office.rules.world import World
from triplebill.games.post_office.view import looks
from triplebill.games.post_office.view.camera import Camera
from triplebill.games.post_office.view.cast import Cast, costume

_SOUNDS = {
    happened.Ricochet: "hit-wall",
    happened.Blocked: "hit-shield",
    happened.Swatted: "hit-shield",
    happened.FuseLit: "fuse",
    happened.Exploded: "explosion",
    happened.Splashed: "splat",
    happened.Shattered: "glass",
    happened.DoorOpened: "door",
    happened.Alerted: "alert",
    happened.TookAim: "enemy-aim",
    happened.Panicked: "scream",
    happened.InnocentHarmed: "wrong",
    happened.LifeLost: "life-lost",
    happened.Respawned: "respawn",
    happened.BossMet: "boss-intro",
    happened.BossWarned: "boss-warn",
    happened.BossWinded: "boss-winded",
}
_PICKUP_SOUNDS = {"first-aid": "pickup-health", "armour": "pickup-armour", "life": "pickup-life"}


class Effects:
    def __init__(
        self, context: ViewContext, world: World, backdrop: Backdrop, camera: Camera, cast: Cast
    ) -> None:
        self._context = context
        self._backdrop = backdrop
        self._camera = camera
        self._cast = cast
        self._grid = world.floor.grid
        self.particles = Particles(context, self._settle)

    def update(self, world: World, events: list[Located]) -> None:
        self.particles.update()
        for event in events:
            if type(event) in _SOUNDS:
                self._play(_SOUNDS[type(event)], event)
            self._show(world, event)
        for shot in world.floor.shots:
            if PROJECTILES[shot.kind].blast and world.floor.tally.ticks % 2:
                self.particles.burst(looks.TRAIL, *ahead(shot.x, shot.y, shot.angle, -20))

    def _settle(self, litter: Particle) -> None:
        """Whatever comes down on the open floor stays there."""
        if self._grid.fits(litter.x, litter.y, 5) and self._context.rng.random() < 0.6:
            self._backdrop.stamp(litter.sprite, litter.x, litter.y, litter.angle, alpha=0.6)

    def _play(self, name: str, at: Located, volume: float = 1) -> None:
        if self._camera.shows(at.x, at.y, 200):
            self._context.sounds.play(name, at.x + self._camera.offset()[0], volume)

    def _show(self, world: World, event: Located) -> None:  # noqa: C901
        x, y, particles, puppets = event.x, event.y, self.particles, self._cast.puppets
        match event:
            case happened.Fired():
                self._fired(event)
            case Damage():
                self._damaged(event)
            case happened.Beaten():
                self._beaten(event)
            case happened.Exploded():
                self._exploded(event)
            case happened.Ricochet(angle=angle):
                particles.burst(looks.SPARKS, x, y, angle + 180)
                particles.burst(looks.DUST, x, y, angle + 180)
            case happened.Blocked(angle=angle):
                particles.burst(looks.SHIELD_SPARKS, *ahead(x, y, angle, -38), angle + 180)
                if boss := world.floor.boss:
                    puppets[boss.id].since_startled = 0
            case happened.Swatted():
                particles.burst(looks.POW, x, y)
            case happened.Shattered(angle=angle):
                particles.burst(looks.SHARDS, x, y, angle)
            case happened.Splashed():
                particles.burst(looks.DROPLETS, x, y)
            case happened.Alerted(who=who) | happened.Panicked(who=who):
                puppets[who].since_startled = 0
            case happened.InnocentHarmed(points=points):
                particles.words.say(str(points), x, y - 20, RED)
            case happened.Collected(kind=kind):
                self._play(
                    _PICKUP_SOUNDS.get(kind, "pickup-weapon" if event.new_weapon else "pickup-ammo"), event
                )
                particles.burst(looks.TWINKLES, x, y)
            case happened.SignatureUsed(signature=signature):
                self._play(looks.SIGNATURE_SOUNDS[signature], event)
            case happened.LifeLost():
                self._spin_away(costume(world.player), x, y, world.player.angle)
                particles.burst(looks.PAPERWORK, x, y)
                self._backdrop.stamp("lost-cap", x, y, world.player.angle)
                self._context.impact.freeze(10)
                self._context.impact.shake(12)
            case happened.Respawned():
                particles.ring(x, y, 90, GOLD, 0.5)
                particles.burst(looks.TWINKLES, x, y)
            case happened.ElevatorOpened():
                self._context.sounds.play("elevator-open", varied=False)
                particles.ring(x, y, 120, WHITE, 0.8)

    def _fired(self, event: happened.Fired) -> None:
        feel, mine = looks.FEELS[event.weapon], event.source == "player"
        self._cast.puppets[event.who].since_attack = 0
        self._play(
            event.weapon if mine or event.source == "boss" else "enemy-shot", event, 1 if mine else 0.8
        )
        if not feel.muzzle:
            return
        x, y = ahead(event.x, event.y, event.angle, feel.muzzle + 14 * (event.source == "boss"))
        sprite = "muzzle-flash" if mine else "enemy-muzzle-flash"
        glare = ahead(x, y, event.angle, 14)
        self.particles.flash(*glare, 48 * feel.flash, 0x806018 if mine else 0x902040)
        self.particles.add(
            0.08,
            lambda frame, done: frame.sprite(sprite, x, y, angle=event.angle, phase=done, scale=feel.flash),
        )
        if mine:
            self._context.impact.shake(feel.shake)
            if feel.casing:
                self.particles.burst(
                    looks.CASINGS[feel.casing], *ahead(x, y, event.angle, -20), event.angle + 100
                )

    def _damaged(self, event: Damage) -> None:
        self._cast.puppets[event.who].since_hurt = 0
        self.particles.burst(looks.POW, *ahead(event.x, event.y, event.angle, -14))
        self.particles.burst(looks.SCRAPS, event.x, event.y, event.angle)
        if event.target == "player":
            self._play("hurt-armour" if event.absorbed == event.amount else "hurt", event)
            self._context.impact.shake(min(9, 3 + event.amount / 5))
        elif event.cause == "hammer":
            self._play("hammer-hit", event)
            self._context.impact.freeze(3)
        else:
            self._play("hit-body", event)

    def _beaten(self, event: happened.Beaten) -> None:
        x, y, is_boss = event.x, event.y, event.target == "boss"
        self._spin_away(self._cast.costumes[event.who], x, y, self._cast.puppets[event.who].angle)
        self.particles.burst(looks.POOF, x, y)
        self.particles.burst(looks.BLIZZARD if is_boss else looks.PAPERWORK, x, y)
        self._backdrop.stamp(f"remains-{event.target}", x, y, event.angle)
        self._play("boss-beaten" if is_boss else "paper-burst", event)
        if event.points:
            self.particles.words.say(
                f"{event.points:+}", x, y - 40, GOLD if event.points > 0 else RED, 34 if is_boss else 20
            )
        if is_boss:
            self.particles.ring(x, y, 260, WHITE, 0.6)
            self._context.impact.freeze(16)
            self._context.impact.shake(14)

    def _spin_away(self, dress: str, x: float, y: float, angle: float) -> None:
        def draw(frame: Frame, done: float) -> None:
            frame.sprite(f"{dress}-hurt", x, y, angle=angle + 540 * done, scale=1.25 * (1 - done**2))

        self.particles.add(0.35, draw)

    def _exploded(self, event: happened.Exploded) -> None:
        x, y, particles = event.x, event.y, self.particles
        particles.burst(looks.SMOKE, x, y)
        particles.burst(looks.EMBERS, x, y)
        if event.cause in ("photocopier", "parcel"):
            particles.burst(looks.PAPERWORK, x, y)
        if event.cause == "extinguisher":
            particles.burst(looks.POOF, x, y)
        size = event.radius / 80
        particles.add(0.3, lambda frame, done: frame.sprite("explosion", x, y, phase=done, scale=size))
        particles.flash(x, y, event.radius * 2, 0xC07020, 0.25)
        particles.ring(x, y, event.radius + 10, WHITE)
        self._backdrop.stamp("scorch", x, y, self._context.rng.within(180))
        if self._camera.shows(x, y):
            self._context.impact.shake(9)
