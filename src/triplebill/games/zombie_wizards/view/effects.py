"""The sparks, words, shakes and sounds that each event sets off."""

from collections.abc import Mapping

from triplebill.engine.draw.commands import HEIGHT, WIDTH
from triplebill.engine.draw.context import ViewContext
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.particles import Particles
from triplebill.engine.draw.widgets import BLUE, GOLD, GREEN, MUTED, RED
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.dispatch import handler
from triplebill.engine.sim.events import Damage, Event, LevelCleared, LevelStarted, Located
from triplebill.engine.space.geometry import mix
from triplebill.games.zombie_wizards.content.actors import ActorKind
from triplebill.games.zombie_wizards.content.effects import Effect
from triplebill.games.zombie_wizards.content.lieutenants import LIEUTENANTS
from triplebill.games.zombie_wizards.content.manoeuvres import Manoeuvre
from triplebill.games.zombie_wizards.content.reactions import REACTIONS
from triplebill.games.zombie_wizards.content.reasons import Cause
from triplebill.games.zombie_wizards.content.schools import SCHOOLS, School
from triplebill.games.zombie_wizards.content.spells import SPELLS, Spell
from triplebill.games.zombie_wizards.rules import events
from triplebill.games.zombie_wizards.rules.state import Wizard, World
from triplebill.games.zombie_wizards.view import bursts
from triplebill.games.zombie_wizards.view.actors import Actors
from triplebill.games.zombie_wizards.view.looks import (
    BLOCK_LOOKS,
    CRIES,
    ERUPTIONS,
    MISSILE_LOOKS,
    PICKUP_LOOKS,
    REFUSALS,
    SCHOOL_LOOKS,
    Feel,
)
from triplebill.games.zombie_wizards.view.offers import look_of_ware
from triplebill.games.zombie_wizards.view.palette import DANGER, MANA, SCHOOL_COLOURS
from triplebill.games.zombie_wizards.view.reaction_drawing import REACTION_LOOKS, show_reaction

_SIGNALS: Mapping[type[Event], str] = {
    LevelStarted: "gong",
    LevelCleared: "cleared",
    events.Marched: "stomp",
    events.SwitchedSchool: "switch",
    events.SwitchedWeapon: "switch",
    events.OrbDropped: "orb",
    events.OrbCracked: "crack",
    events.OrbBroken: "fanfare",
    events.Entered: "door",
    events.PhaseBegan: "cackle",
    events.Lost: "defeat",
    events.WaveArrived: "horn",
    events.SideFightBegan: "horn",
    events.SideFightWon: "cleared",
    events.Offered: "orb",
    events.RanOutOfTime: "refuse",
    events.OpenedMenu: "page",
}
"""Sounds that come from nowhere in the room, and always at one pitch."""
_FEELS: Mapping[type[Event], Feel] = {
    events.Fell: Feel("defeat", bursts=(bursts.DUST,), ring=90, shake=10, hit_stop=8),
    events.HelpedUp: Feel("rise", bursts=(bursts.HEALING, bursts.STARS), ring=90),
    events.Dispelled: Feel("pop", bursts=(bursts.GLITTER,)),
    events.Raised: Feel("rise", bursts=(bursts.GLOOM,), ring=50),
    events.Deflected: Feel("absorb", volume=0.6),
    events.Reflected: Feel("reflect", ring=46),
    events.Swooped: Feel("swoop", bursts=(bursts.DUST,)),
    events.BatShot: Feel("squeak", bursts=(bursts.GLOOM, bursts.GLITTER), ring=60),
    events.Rained: Feel("water-bolt", volume=0.3, bursts=(bursts.SPRAY,)),
    events.Took: Feel("fanfare", bursts=(bursts.STARS,), ring=90),
    events.Shrugged: Feel("absorb", volume=0.5),
    events.Teleported: Feel(bursts=(bursts.GLITTER,)),
    events.WardFell: Feel("shatter", bursts=(bursts.SHARDS,), ring=128),
    events.OrbBroken: Feel("shatter", bursts=(bursts.SHARDS, bursts.STARS), ring=128, shake=6, hit_stop=8),
}
"""For the events that feel the same every time."""
_ABSORBED = Feel("absorb")
_LIGHT_HIT = Feel("ouch", volume=0.5, shake=3)
_HEAVY_HIT = Feel("ouch", shake=9, hit_stop=4)
_DONNY_HIT = Feel("yelp", hit_stop=10)
_SLAIN = Feel("groan", bursts=(bursts.BONES, bursts.ROT))
_SWALLOWED = Feel("groan", bursts=(bursts.CINDERS, bursts.ROT))
_BITTEN = Feel("bite", bursts=(bursts.STARS,), shake=18, hit_stop=14)
_DASH = Feel("dash", bursts=(bursts.DUST,))
_QUAKE_SHAKE, _DEFEAT_SHAKE = 20, 14

_HEAVY_FROM = 5
"""Points."""
_BACKGROUND_VOLUME = 0.35
_MUZZLE, _FEET, _SHOUT = -54, 25, 134
"""Below the middle of a body."""
_LIEUTENANT_SLAIN = Feel(
    "boom", bursts=(bursts.STARS, bursts.BONES, bursts.BONES), ring=200, shake=16, hit_stop=12
)
_REMARKS_EVERY = seconds(1.5)
"""At most, for words that would otherwise come with every shot."""
_BACKLASH_KINKS, _BACKLASH_JAGS = 8, 18
_RED_BANDS, _RED_BAND = 8, 10


class Effects:
    def __init__(self, context: ViewContext, particles: Particles, actors: Actors) -> None:
        self._context = context
        self._sounds = context.sounds
        self._particles = particles
        self._say = particles.words.say
        self._actors = actors
        self._remarked_at: dict[str, int] = {}

    def _remark(self, world: World, words: str, x: float, y: float, colour: int, size: int) -> None:
        if abs(world.room.ticks - self._remarked_at.get(words, -_REMARKS_EVERY)) >= _REMARKS_EVERY:
            self._remarked_at[words] = world.room.ticks
            self._say(words, x, y, colour, size)

    def _play(self, feel: Feel, x: float, y: float) -> None:
        if feel.sound:
            self._sounds.play(feel.sound, x, feel.volume)
        for burst in feel.bursts:
            self._particles.burst(burst, x, y)
        if feel.ring:
            self._particles.ring(x, y, feel.ring, WHITE)
        self._context.impact.shake(feel.shake)
        self._context.impact.freeze(feel.hit_stop)

    @handler
    def _signal(self, event: Event, world: World) -> None:
        if sound := _SIGNALS.get(type(event)):
            self._sounds.play(sound, varied=False)

    @handler
    def _feel(self, event: Located, world: World) -> None:
        if feel := _FEELS.get(type(event)):
            self._play(feel, event.x, event.y)

    @handler
    def _fired(self, event: events.Fired, world: World) -> None:
        x, y, look = event.x, event.y, SCHOOL_LOOKS[MISSILE_LOOKS[event.missile].school]
        if look.shot_sound:
            self._sounds.play(look.shot_sound, x, _BACKGROUND_VOLUME if event.weapon else 1)
        if state := self._actors.animations.get(event.who):
            state.since_attack = 0
        if event.weapon:
            self._sounds.play(event.weapon, x)
            self._particles.burst(bursts.MUZZLE, x + 3, y + _MUZZLE, -90)
            self._particles.flash(x, y + _MUZZLE - 4, 64, look.colour, 0.08)
        else:
            self._particles.flash(x, y, 50, look.colour)

    @handler
    def _wound_up(self, event: events.WoundUp, world: World) -> None:
        self._sounds.play("chant" if event.spell else "aim", event.x)

    @handler
    def _cast(self, event: events.Cast, world: World) -> None:
        spec, x, y = SPELLS[event.spell], event.x, event.y
        if spec.routine and isinstance(world.body(event.who), Wizard):
            self._sounds.play(event.spell, x, _BACKGROUND_VOLUME)
            return
        look = SCHOOL_LOOKS[spec.school]
        self._sounds.play(event.spell, x)
        self._particles.ring(x, y, 70, look.colour)
        self._particles.burst(look.debris, x, y)
        if event.source is ActorKind.BOSS and (boss := world.room.boss):  # The spell may have moved him.
            self._say(spec.title, boss.x, y + _SHOUT, look.colour, 30)
        elif event.source in LIEUTENANTS:
            self._say(spec.title, x, y + _SHOUT, look.colour, 26)
        elif event.source is not ActorKind.PLAYER:
            self._say(spec.title, x, y - 44, look.colour)
        if event.spell is Spell.QUAKE:
            self._context.impact.shake(_QUAKE_SHAKE)
            for foe in world.room.foes():
                self._particles.burst(bursts.DUST, foe.x, foe.y + _FEET)

    @handler
    def _interrupted(self, event: events.Interrupted, world: World) -> None:
        if event.spell:
            self._sounds.play("refuse", event.x)
            self._say("Broken off!", event.x, event.y - 30, MUTED, 16)

    @handler
    def _damage(self, event: Damage, world: World) -> None:
        x, y, amount = event.x + self._context.rng.within(12), event.y, f"{round(event.amount, 1):g}"
        if state := self._actors.animations.get(event.who):
            state.since_hurt = 0
        if event.absorbed == event.amount:
            self._play(_ABSORBED, x, y)
            self._say(amount, x, y - 24, BLUE, 18, 0.5)
        elif event.target == ActorKind.PLAYER:
            heavy = event.amount >= _HEAVY_FROM
            self._play(_HEAVY_HIT if heavy else _LIGHT_HIT, x, y)
            self._say(f"-{amount}", x, y - 40, RED, 28 if heavy else 20)
            if heavy:
                self._particles.add(0.35, _redden_edges)
        elif event.target == ActorKind.DONNY:
            self._play(_DONNY_HIT, x, y)
            self._say("Mind Donny!", x, y + 70, RED, 30, 1.4)
        else:
            self._sounds.play("hit", x, min(1, 0.3 + event.amount / 7))
            self._say(str(max(1, round(event.amount))), x, y - 24, WHITE, 18, 0.5)

    @handler
    def _deflected(self, event: events.Deflected, world: World) -> None:
        if event.by_ice:
            self._remark(world, "Frozen solid", event.x, event.y - 30, SCHOOL_COLOURS[School.ICE], 16)

    @handler
    def _backlash(self, event: events.Backlash, world: World) -> None:
        player, rng = world.players[event.seat], self._context.rng
        shares = [kink / _BACKLASH_KINKS for kink in range(1, _BACKLASH_KINKS)]
        kinks = [
            (mix(event.x, player.x, share) + rng.within(_BACKLASH_JAGS), mix(event.y, player.y, share))
            for share in shares
        ]
        path = [(event.x, event.y), *kinks, (player.x, player.y)]
        self._particles.add(0.3, lambda frame, done: frame.line(path, MANA, 5, alpha=1 - done))
        self._sounds.play("backlash", player.x)

    @handler
    def _afflicted(self, event: events.Afflicted, world: World) -> None:
        if event.effect is Effect.FROZEN:
            self._sounds.play("frozen", event.x)
        if event.target is ActorKind.PLAYER and event.effect in CRIES:
            self._say(CRIES[event.effect], event.x, event.y - 66, WHITE)

    @handler
    def _drank(self, event: events.Drank, world: World) -> None:
        self._sounds.play("gulp", event.x, 1 if event.source is ActorKind.PLAYER else 0.5)

    @handler
    def _healed(self, event: events.Healed, world: World) -> None:
        self._particles.burst(bursts.HEALING, event.x, event.y)
        if event.amount:
            self._say(f"+{round(event.amount, 1):g}", event.x, event.y - 40, GREEN)

    @handler
    def _helped_up(self, event: events.HelpedUp, world: World) -> None:
        self._say(f"Shared {event.points} health", event.x, event.y - 70, GREEN, 22, 1.4)

    @handler
    def _slain(self, event: events.Slain, world: World) -> None:
        self._actors.start_fall(event.who)
        self._play(_SWALLOWED if event.cause is Cause.HELL else _SLAIN, event.x, event.y)
        if event.points:
            self._say(f"+{event.points}", event.x, event.y, GOLD)
        if event.target is ActorKind.BOSS:
            self._play(_BITTEN, event.x, event.y)
        elif event.target in LIEUTENANTS:
            self._play(_LIEUTENANT_SLAIN, event.x, event.y)

    @handler
    def _shrugged(self, event: events.Shrugged, world: World) -> None:
        self._remark(world, "Shrugged off", event.x, event.y - 46, MUTED, 18)

    @handler
    def _feared(self, event: events.Feared, world: World) -> None:
        self._particles.ring(event.x, event.y, 44, GOLD, 0.18)
        self._remark(world, "Feared!", event.x, event.y - 46, GOLD, 20)

    @handler
    def _reacted(self, event: events.Reacted, world: World) -> None:
        spec, x, y = REACTIONS[event.reaction], event.x, event.y
        self._sounds.play("react", x)
        self._sounds.play(REACTION_LOOKS[event.reaction].sound, x, 0.6)
        self._remark(world, f"{spec.title}!", x, y + 20, SCHOOL_COLOURS[spec.second], 26)
        if event.is_duet:
            self._remark(world, "Duet!", x, y + 48, GOLD, 24)
        show_reaction(self._particles, event)

    @handler
    def _changed_stance(self, event: events.ChangedStance, world: World) -> None:
        look = SCHOOL_LOOKS[event.school]
        self._play(Feel("cackle", bursts=(look.debris, look.debris), ring=150), event.x, event.y)
        self._say(f"{SCHOOLS[event.school].title}!", event.x, event.y + _SHOUT, look.colour, 32)

    @handler
    def _manoeuvred(self, event: events.Manoeuvred, world: World) -> None:
        self._sounds.play("squeak" if event.manoeuvre is Manoeuvre.BAT else "whistle")

    @handler
    def _took(self, event: events.Took, world: World) -> None:
        self._say(f"{look_of_ware(event.ware).title}!", event.x, event.y - 70, GOLD, 28, 1.6)

    @handler
    def _struck(self, event: events.Struck, world: World) -> None:
        look = SCHOOL_LOOKS[MISSILE_LOOKS[event.missile].school]
        self._particles.burst(look.debris, event.x, event.y)
        self._sounds.play("boom" if event.burst else "tap", event.x)
        if event.burst:
            self._particles.ring(event.x, event.y, event.burst, look.colour, 0.4)
            self._particles.flash(event.x, event.y, event.burst * 1.3, look.colour, 0.35)

    @handler
    def _crumbled(self, event: events.Crumbled, world: World) -> None:
        self._sounds.play("crumble", event.x, 0.7)
        self._particles.burst(BLOCK_LOOKS[event.block].debris, event.x, event.y)

    @handler
    def _erupted(self, event: events.Erupted, world: World) -> None:
        if event.zone in ERUPTIONS:
            self._play(ERUPTIONS[event.zone], event.x, event.y)

    @handler
    def _teleported(self, event: events.Teleported, world: World) -> None:
        self._particles.flash(event.to_x, event.to_y, 48, SCHOOL_COLOURS[School.MAGIC], 0.15)

    @handler
    def _dashed(self, event: events.Dashed, world: World) -> None:
        self._play(_DASH, event.x, event.y + _FEET)

    @handler
    def _refused(self, event: events.Refused, world: World) -> None:
        player = world.players[event.seat]
        self._sounds.play("refuse")
        self._say(REFUSALS[event.reason], player.x, player.y - 56, MUTED, 16)

    @handler
    def _collected(self, event: events.Collected, world: World) -> None:
        look = PICKUP_LOOKS[event.pickup]
        self._play(look.feel, event.x, event.y)
        if look.words:
            taker = world.players[event.seat]
            self._remark(world, look.words, taker.x, taker.y - 30, GOLD, 16)

    @handler
    def _lost(self, event: events.Lost, world: World) -> None:
        self._context.impact.shake(_DEFEAT_SHAKE)


def _redden_edges(frame: Frame, done: float) -> None:
    for band in range(_RED_BANDS):
        alpha = 0.6 * (1 - done) * (1 - band / _RED_BANDS)
        for x in (_RED_BAND * band, WIDTH - _RED_BAND * (band + 1)):
            frame.box(x, 0, _RED_BAND, HEIGHT, DANGER, alpha=alpha)
