"""What the player sees, hears and is told when something happens."""

from triplebill.engine.draw.context import ViewContext
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.particles import Burst, Particles
from triplebill.engine.draw.widgets import GOLD, GREEN, RED, Messages, eased
from triplebill.engine.sim.events import Damage, Event
from triplebill.engine.space.geometry import clamp
from triplebill.engine.space.grid import tiles
from triplebill.games.before_the_sun.rules import events as happened
from triplebill.games.before_the_sun.rules.furnishings import CHESTS, GHOSTS, GROUNDS
from triplebill.games.before_the_sun.rules.loot import ITEMS, TEA
from triplebill.games.before_the_sun.rules.sack import sprite_of
from triplebill.games.before_the_sun.rules.world import World
from triplebill.games.before_the_sun.view.cast import Cast

KIT = {
    "goggles": "Night vision goggles: you can see in the dark",
    "sneakers": "Sneakers: softer steps, and ghosts hear less",
    "gloves": "Gloves: you search twice as fast",
    "cosh": "A cosh: two blows knock out a constable",
    "poker": "An iron poker: a few blows banish a ghost",
    "catapult": "A catapult: strike from across the room",
    "pk-flux": "PK Flux: ghosts are slow to anger",
    "big-sack": "A bigger sack: room for more",
}
_NOISES = {
    "creaky-boards": ("creak", "CREAK", "a creaky board"),
    "mousetrap": ("snap", "SNAP!", "a mousetrap"),
    "broken-glass": ("smash", "CRUNCH!", "broken glass"),
    "squeaky-toy": ("squeak", "SQUEAK!", "a squeaky toy"),
    "clatter": ("clatter", "CLANG!", "a clatter"),
    "crockery": ("smash", "SMASH!", "breaking china"),
    "fight": ("thump", "BIFF!", "the fight"),
    "alarm": ("alarm", "DRRRING!", "the alarm"),
    "wail": ("wail", "WOOOOO!", "the wailer"),
    "whistle": ("whistle", "PHEEP!", "a whistle"),
    "shriek": ("shriek", "BURGLAR!", "a shriek"),
}
"""A noise's sound, the word that is drawn for it, and what it is called."""
HURTS = {
    "chill": "A ghost's icy touch",
    "wail": "The wailer's scream",
    "crockery": "The poltergeist's best china",
    "rolling-pin": "Mrs Battersby's rolling pin",
    "truncheon": "The constable's truncheon",
    "mousetrap": "A mousetrap",
    "broken-glass": "Broken glass. Creep over it",
}
_CHINA = Burst(("twinkle",), 10, speed=260, life=0.45, gravity=700, size=(0.8, 0.4), upright=True, fill=WHITE)
_LOST_HEART = Burst(("heart",), speed=420, life=0.9, spread=15, gravity=800, drag=0.99, upright=True)
_GLINTS = Burst(("twinkle",), 8, speed=200, life=0.5, size=(1.2, 0.2), upright=True, fill=GOLD)
_WISPS = Burst(("puff",), 12, speed=190, life=0.8, gravity=-260, size=(1.2, 0.2), upright=True, fill=0xBFF5DC)
_DUST = Burst(("puff",), 3, speed=110, life=0.4, size=(0.3, 0.7), upright=True, fill=0xCFC4DC)
_COINS = Burst(("coin",), 26, speed=520, life=1.2, spread=40, gravity=900, drag=0.99, spin=500)


def _called(cause: str) -> str:
    if cause in _NOISES:
        return _NOISES[cause][2]
    if cause in CHESTS:
        return f"you rattle the {cause.replace('-', ' ')}"
    return "your footsteps" if cause in GROUNDS else "you"


class Effects:
    def __init__(self, context: ViewContext, cast: Cast) -> None:
        self._context = context
        self._cast = cast
        self.particles = Particles(context)
        self.messages = Messages()
        self._latest: happened.Noise | None = None

    def clear_the_air(self) -> None:
        self.particles = Particles(self._context)

    def show(self, world: World, event: Event) -> None:
        dan, play, particles = world.dan, self._context.sounds.play, self.particles
        match event:
            case happened.Noise():
                self._noise(world, event)
            case happened.Found():
                self._found(event)
            case Damage():
                self._damage(world, event)
            case happened.Attacked(who=who, cause=cause) if who in self._cast.puppets:
                self._cast.puppets[who].since_attack, self._cast.puppets[who].wields = 0, cause
                play("catapult" if cause == "catapult" else "swish")
            case happened.Dazed(target=target, x=x, y=y, for_good=for_good):
                self._context.impact.freeze(4)
                if for_good:
                    particles.burst(_WISPS if target in GHOSTS else _GLINTS, x, y - 40)
                    play("banish" if target in GHOSTS else "knock-out", x)
            case happened.Banked(value=value):
                play("till", varied=False)
                particles.burst(_COINS, dan.x, dan.y - 60, -90)
                particles.words.say(f"£{value:,} banked", dan.x, dan.y - 120, GOLD, 40, life=2)
            case happened.WoundUp(source=source):
                play("moan" if source in GHOSTS else "wind-up")
            case happened.Door(phase="enter") | happened.Hid() | happened.Entered():
                play("door")
            case happened.Dropped(thrown=thrown):
                play("swish" if thrown else "rummage", volume=0.6)
            case _:
                self._announce(event)

    def _announce(self, event: Event) -> None:
        match event:
            case happened.Woke(sleeper=sleeper, cause=cause):
                who = "Mrs Battersby" if sleeper == "resident" else "The constable"
                why = {"thirst": "fancies a glass of milk", "sunrise": "rises with the sun"}
                words, sound = f"{who} {why.get(cause) or f'heard {_called(cause)}'}!", "wake"
            case happened.PoliceCalled(cause=cause):
                words, sound = (
                    "The police are on their way. Get out!",
                    "alarm" if cause == "alarm" else "telephone",
                )
            case happened.PoliceArrived():
                words, sound = "The police are at the front door!", "whistle"
            case happened.Sunrise():
                words, sound = "The sun is up! There is no dark to hide in.", "cockerel"
            case happened.Left(with_loot=False):
                words, sound = "Empty-handed? This house still needs robbing.", "door"
            case _:
                return
        self.messages.post(words, RED)
        self._context.sounds.play(sound, varied=False)

    def _noise(self, world: World, noise: happened.Noise) -> None:
        here = noise.room == world.dan.room
        volume = clamp(noise.carries / tiles(9), 0.25, 1) * (1 if here else 0.4)
        x = noise.x if world.indoors else 640
        if noise.cause in _NOISES and noise.carries > tiles(4):
            sound, word, _ = _NOISES[noise.cause]
            self._context.sounds.play(sound, x, volume)
            if here:
                self._sound_out(word, noise)
                if noise.cause == "crockery":
                    self.particles.burst(_CHINA, noise.x, noise.y - 10)
        elif noise.cause in CHESTS:
            self._context.sounds.play("rummage", x, volume)
            self.particles.burst(_DUST, noise.x, noise.y - 40)
        else:
            self._context.sounds.play("step-soft" if noise.cause.endswith("carpet") else "step", x, volume)

    def _sound_out(self, word: str, noise: happened.Noise) -> None:
        """Only the latest word shows, and clear of the signs over people's heads."""
        self._latest = noise
        x, y = clamp(noise.x, 80, 1200), noise.y + (-150 if noise.y > 240 else 100)

        def draw(frame: Frame, done: float) -> None:
            if self._latest is noise:
                frame.text(word, x, y - 20 * eased(done), 24, alpha=min(1, 4 * (1 - done)))

        self.particles.add(0.7, draw)

    def _found(self, found: happened.Found) -> None:
        thing, x, y = found.thing, found.x, found.y - 70
        self.particles.burst(_GLINTS, x, y)
        self.particles.add(
            0.9, lambda frame, done: frame.sprite(sprite_of(thing), x, y - 30 * min(1, done * 4), scale=1.5)
        )
        if thing in ITEMS:
            full = "" if found.taken else " (sack full: it is at your feet)"
            self.messages.post(f"{thing[0].upper()}{thing[1:]}, £{ITEMS[thing].value:,}{full}", GOLD)
        elif thing == TEA:
            self.messages.post("A nice cup of tea" + ("" if found.taken else ", for when you need it"), GREEN)
        else:
            self.messages.post(KIT[thing], GREEN)
        self._context.sounds.play("loot" if thing in ITEMS else "power-up", x)

    def _damage(self, world: World, event: Damage) -> None:
        if event.who in self._cast.puppets:
            self._cast.puppets[event.who].since_hurt = 0
        if event.target == "player":
            self._context.sounds.play("ouch")
            self._context.impact.freeze(8)
            self._context.impact.shake(9)
            self.particles.ring(event.x, event.y - 20, 70, RED, 0.5)
            self.particles.burst(_LOST_HEART, world.dan.x, world.dan.y - 80, -90)
            self.messages.post(f"Ow! {HURTS[event.cause]}.", RED)
