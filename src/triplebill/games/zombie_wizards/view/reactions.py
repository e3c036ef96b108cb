"""The sparks, words, shakes and sounds that each event sets off."""

from triplebill.engine.draw.commands import HEIGHT, WIDTH
from triplebill.engine.draw.context import ViewContext
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.particles import Particles
from triplebill.engine.draw.widgets import BLUE, GOLD, GREEN, MUTED, RED
from triplebill.engine.sim.events import Damage, Event, LevelCleared, LevelStarted
from triplebill.games.zombie_wizards.rules import events
from triplebill.games.zombie_wizards.rules.spells.book import SPELLS
from triplebill.games.zombie_wizards.rules.world import World
from triplebill.games.zombie_wizards.view import bursts
from triplebill.games.zombie_wizards.view.figures import Figures
from triplebill.games.zombie_wizards.view.palette import DANGER, MANA, SCHOOL

_AFFLICTIONS = {"frozen": "Frozen!", "burning": "On fire!", "slipping": "Slippery!", "fish": "Fish! Dash!"}
_LOOT = {
    "coin": "+50",
    "mana": "Mana",
    "charge": "Shield charge",
    "potion": "Potion",
    "supplies": "Supplies!",
}
_REFUSALS = {
    "mana": "Not enough mana",
    "potions": "No potions",
    "charges": "No charges",
    "wounds": "Not hurt",
    "corpses": "Nobody to raise",
    "time": "Not ready",
}
_ERUPTIONS = {
    "stone": ("crumble", 7),
    "hell": ("gape", 9),
    "kanehaneha": ("blast", 14),
    "hex": ("backlash", 0),
    "spikes": ("spikes", 0),
    "pyro-shot": ("roar", 2),
}
"""A sound, and pixels of shake."""
_SOUND_ONLY: dict[type[Event], str] = {
    LevelStarted: "gong",
    LevelCleared: "cleared",
    events.Marched: "stomp",
    events.Switched: "switch",
    events.OrbDropped: "orb",
    events.OrbCracked: "crack",
    events.Entered: "door",
    events.PhaseBegan: "cackle",
}


class Reactions:
    def __init__(self, context: ViewContext, particles: Particles, figures: Figures) -> None:
        self._context = context
        self._particles = particles
        self._say = particles.words.say
        self._figures = figures

    def to(self, event: Event, world: World) -> None:  # noqa: C901
        match event:
            case events.Fired():
                self._fired(event)
            case events.WoundUp():
                self._wound_up(event)
            case events.Cast():
                self._cast(event, world)
            case events.Interrupted():
                self._interrupted(event)
            case Damage():
                self._damage(event)
            case events.Backlash():
                self._backlash(event, world)
            case events.Afflicted():
                self._afflicted(event, world)
            case events.Healed():
                self._healed(event)
            case events.Slain():
                self._slain(event)
            case events.Struck():
                self._struck(event)
            case events.Raised():
                self._raised(event)
            case events.Deflected():
                self._deflected(event)
            case events.Reflected():
                self._reflected(event)
            case events.Crumbled():
                self._crumbled(event)
            case events.Erupted():
                self._erupted(event)
            case events.Teleported():
                self._teleported(event)
            case events.Dashed():
                self._dashed(event)
            case events.Refused():
                self._refused(event, world)
            case events.Collected():
                self._collected(event)
            case events.OrbBroken() | events.WardFell():
                self._shattered(event)
            case events.Lost():
                self._lost(event)
            case _ if type(event) in _SOUND_ONLY:
                self._context.sounds.play(_SOUND_ONLY[type(event)], varied=False)

    def _fired(self, event: events.Fired) -> None:
        if event.source != "player":
            self._context.sounds.play(f"{event.school}-bolt", event.x)
            self._particles.flash(event.x, event.y, 50, SCHOOL[event.school])
            return
        self._figures.fired_at = self._figures.ticks
        self._context.sounds.play(event.weapon, event.x)
        if event.school != "basic":
            self._context.sounds.play(f"{event.school}-bolt", event.x, 0.35)
        self._particles.burst(bursts.MUZZLE, event.x + 3, event.y - 44, -90)
        self._particles.flash(event.x, event.y - 48, 64, SCHOOL[event.school], 0.08)

    def _wound_up(self, event: events.WoundUp) -> None:
        self._context.sounds.play("chant" if event.spell in SPELLS else "aim", event.x)

    def _cast(self, event: events.Cast, world: World) -> None:
        spell, x, y = SPELLS[event.spell], event.x, event.y
        routine = event.source.endswith("wizard") and not spell.rarity
        self._context.sounds.play(event.spell, x, 0.35 if routine else 1)
        if routine:
            return
        self._particles.ring(x, y, 70, SCHOOL[spell.school])
        self._particles.burst(bursts.debris(spell.school), x, y)
        if event.source != "player":
            below, size = (110, 30) if event.source == "boss" else (-44, 20)
            self._say(spell.title, x, y + below, SCHOOL[spell.school], size)
        if event.spell == "quake":
            self._context.impact.shake(20)
            for foe in world.room.foes():
                self._particles.burst(bursts.DUST, foe.x, foe.y + 22)

    def _interrupted(self, event: events.Interrupted) -> None:
        if event.spell in SPELLS:
            self._context.sounds.play("refuse", event.x)
            self._say("Broken off!", event.x, event.y - 30, MUTED, 16)

    def _damage(self, event: Damage) -> None:
        x, y, amount = event.x + self._context.rng.within(12), event.y, f"{round(event.amount, 1):g}"
        self._figures.hurt_at[event.who] = self._figures.ticks
        if event.absorbed == event.amount:
            self._context.sounds.play("absorb", x)
            self._say(amount, x, y - 24, BLUE, 18, 0.5)
        elif event.target == "player":
            heavy = event.amount >= 5
            self._context.sounds.play("ouch", x, 1 if heavy else 0.5)
            self._context.impact.shake(9 if heavy else 3)
            self._context.impact.freeze(4 * heavy)
            self._say(f"-{amount}", x, y - 40, RED, 28 if heavy else 20)
            if heavy:
                self._particles.add(0.35, _redden)
        elif event.target == "donny":
            self._context.sounds.play("yelp", x)
            self._context.impact.freeze(10)
            self._say("Mind Donny!", x, y + 70, RED, 30, 1.4)
        else:
            self._context.sounds.play("hit", x, min(1, 0.3 + event.amount / 7))
            self._say(amount, x, y - 24, WHITE, 18, 0.5)

    def _backlash(self, event: events.Backlash, world: World) -> None:
        ends = [(event.x, event.y), (world.player.x, world.player.y)]
        (x, y), (to_x, to_y) = ends
        kinks = [
            (x + (to_x - x) * n / 8 + self._context.rng.within(18), y + (to_y - y) * n / 8)
            for n in range(1, 8)
        ]
        path = [ends[0], *kinks, ends[1]]
        self._particles.add(0.3, lambda frame, done: frame.line(path, MANA, 5, alpha=1 - done))
        self._context.sounds.play("backlash", to_x)

    def _afflicted(self, event: events.Afflicted, world: World) -> None:
        if event.effect == "frozen":
            self._context.sounds.play("frozen", event.x)
        if event.who == world.player.id and event.effect in _AFFLICTIONS:
            self._say(_AFFLICTIONS[event.effect], event.x, event.y - 66, WHITE)

    def _healed(self, event: events.Healed) -> None:
        self._particles.burst(bursts.HEALING, event.x, event.y)
        if event.amount:
            self._say(f"+{round(event.amount, 1):g}", event.x, event.y - 40, GREEN)
        if event.cause == "potion":
            self._context.sounds.play("gulp", event.x, 1 if event.target == "player" else 0.5)

    def _slain(self, event: events.Slain) -> None:
        x, y = event.x, event.y
        if event.target == "decoy":
            self._context.sounds.play("pop", x)
            self._particles.burst(bursts.GLITTER, x, y)
            return
        self._context.sounds.play("groan", x)
        self._particles.burst(bursts.CINDERS if event.cause == "hell" else bursts.BONES, x, y)
        self._particles.burst(bursts.ROT, x, y)
        if event.points:
            self._say(f"+{event.points}", x, y, GOLD)
        if event.target == "boss":
            self._context.sounds.play("bite", x)
            self._context.impact.shake(18)
            self._context.impact.freeze(14)
            self._particles.burst(bursts.STARS, x, y)

    def _struck(self, event: events.Struck) -> None:
        self._particles.burst(bursts.debris(event.shot), event.x, event.y)
        self._context.sounds.play("boom" if event.burst else "tap", event.x)
        if event.burst:
            colour = SCHOOL[SPELLS[event.shot].school]
            self._particles.ring(event.x, event.y, event.burst, colour, 0.4)
            self._particles.flash(event.x, event.y, event.burst * 1.3, colour, 0.35)

    def _raised(self, event: events.Raised) -> None:
        self._context.sounds.play("rise", event.x)
        self._particles.burst(bursts.GLOOM, event.x, event.y)
        self._particles.ring(event.x, event.y, 50, MANA)

    def _deflected(self, event: events.Deflected) -> None:
        self._context.sounds.play("absorb", event.x, 0.6)

    def _reflected(self, event: events.Reflected) -> None:
        self._context.sounds.play("reflect", event.x)
        self._particles.ring(event.x, event.y, 46, WHITE)

    def _crumbled(self, event: events.Crumbled) -> None:
        self._context.sounds.play("crumble", event.x, 0.7)
        self._particles.burst(bursts.SHARDS if event.block == "mirror" else bursts.RUBBLE, event.x, event.y)

    def _erupted(self, event: events.Erupted) -> None:
        if event.zone in _ERUPTIONS:
            sound, shake = _ERUPTIONS[event.zone]
            self._context.sounds.play(sound, event.x)
            self._context.impact.shake(shake)
        if event.zone in ("stone", "hell"):
            self._particles.burst(bursts.RUBBLE, event.x, event.y)
            self._particles.burst(bursts.DUST, event.x, event.y)

    def _teleported(self, event: events.Teleported) -> None:
        self._particles.burst(bursts.GLITTER, event.x, event.y)
        self._particles.flash(event.to_x, event.to_y, 48, SCHOOL["magic"], 0.15)

    def _dashed(self, event: events.Dashed) -> None:
        self._context.sounds.play("dash", event.x)
        self._particles.burst(bursts.DUST, event.x, event.y + 20)

    def _refused(self, event: events.Refused, world: World) -> None:
        self._context.sounds.play("refuse")
        self._say(_REFUSALS[event.lacking], world.player.x, world.player.y - 56, MUTED, 16)

    def _collected(self, event: events.Collected) -> None:
        small = event.loot in ("coin", "mana", "charge", "potion")
        self._context.sounds.play(
            "coin" if event.loot == "coin" else "pickup" if small else "fanfare", event.x
        )
        if event.loot in _LOOT:
            self._say(_LOOT[event.loot], event.x, event.y - 30, GOLD, 16 if small else 28)
        if not small:
            self._particles.burst(bursts.STARS, event.x, event.y)

    def _shattered(self, event: events.OrbBroken | events.WardFell) -> None:
        self._context.sounds.play("shatter", event.x)
        self._particles.burst(bursts.SHARDS, event.x, event.y)
        self._particles.ring(event.x, event.y, 128, WHITE, 0.5)
        if isinstance(event, events.OrbBroken):
            self._context.sounds.play("fanfare", varied=False)
            self._context.impact.freeze(8)
            self._context.impact.shake(6)
            self._particles.burst(bursts.STARS, event.x, event.y)

    def _lost(self, event: events.Lost) -> None:
        self._context.sounds.play("defeat", varied=False)
        self._context.impact.shake(14)
        self._figures.down_at = self._figures.ticks


def _redden(frame: Frame, done: float) -> None:
    for x, y, width, height in ((0, 0, 60, HEIGHT), (WIDTH - 60, 0, 60, HEIGHT)):
        frame.box(x, y, width, height, DANGER, alpha=0.5 * (1 - done))
