"""What the player sees, hears and is told when something happens."""

from collections.abc import Sequence

from triplebill.engine.draw.commands import CENTRE_X, WIDTH
from triplebill.engine.draw.context import ViewContext
from triplebill.engine.draw.floating_text import ANYWHERE, Bounds
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.particles import Particles
from triplebill.engine.draw.widgets import BLUE, GOLD, GREEN, RED
from triplebill.engine.sim.dispatch import dispatch, handler
from triplebill.engine.sim.events import PLAYER, Damage, Event
from triplebill.engine.space.geometry import clamp
from triplebill.engine.space.grid import tiles
from triplebill.games.before_the_sun.content.doorways import DoorPhase
from triplebill.games.before_the_sun.content.foes import FOES
from triplebill.games.before_the_sun.content.items import ITEMS, Item
from triplebill.games.before_the_sun.content.power_ups import POWER_UPS, REFRESHMENTS, PowerUp
from triplebill.games.before_the_sun.content.prizes import CLUES
from triplebill.games.before_the_sun.content.tiles import Ground
from triplebill.games.before_the_sun.content.weapons import Weapon
from triplebill.games.before_the_sun.rules import events
from triplebill.games.before_the_sun.rules.state import World
from triplebill.games.before_the_sun.view import feels
from triplebill.games.before_the_sun.view.animation import People
from triplebill.games.before_the_sun.view.caught import why_awake
from triplebill.games.before_the_sun.view.news import News
from triplebill.games.before_the_sun.view.senses import Ripples, is_familiar
from triplebill.games.before_the_sun.view.wording import HEAT_BRINGS, capitalised, listed

_UP = -90
_INDOOR_WORDS = Bounds(left=0, top=50, right=WIDTH)
_WORD_SIZE, _QUIET_WORD_SIZE, _WORD_LIFE = 24, 18, 0.7
_WORD_ABOVE, _WORD_BELOW, _WORD_GOES_BELOW_AT = 170, 100, 260
"""A noise's word keeps clear of the signs over people's heads, and goes underneath near the back wall."""
_WORDS_FROM = tiles(4)
"""A loud floor that carries no further than this sounds like any other."""
_FULL_VOLUME_AT = tiles(9)
_QUIETEST, _THROUGH_A_DOOR = 0.25, 0.4
_FIND_SHOWN_FOR, _FIND_HEIGHT, _FIND_RISES = 0.9, 70, 30
_HIGHEST_FIND, _SACK_FULL_HEIGHT = 76, 135
_TAKINGS_HEIGHT, _TAKINGS_SIZE, _TAKINGS_LIFE = 120, 40, 2
_HURT_RING_HEIGHT, _HURT_RING_RADIUS = 20, 70


def _can_be_heard(world: World, noise: events.Noise) -> bool:
    """The household's everyday noises are heard only from the next room, and nothing is from the street."""
    near = noise.room == world.dan.room or any(door.leads_to == noise.room for door in world.room.doors)
    return world.indoors and (near or not is_familiar(noise))


class Effects:
    def __init__(self, context: ViewContext, people: People, world: World) -> None:
        self._context = context
        self._people = people
        self.particles = self._new_particles(world)
        self.news = News()
        self.ripples = Ripples()

    def update(self, world: World, happened: Sequence[Event]) -> None:
        self.particles.update()
        self.ripples.update()
        dispatch(self, happened, world)
        if world.indoors and (woken := [each for each in happened if isinstance(each, events.Woke)]):
            self._announce_wakings(woken)
        self.news.update(world)

    @handler
    def _changed_scene(self, event: events.Entered | events.Left, world: World) -> None:
        self.particles, self.ripples = self._new_particles(world), Ripples()
        if isinstance(event, events.Entered):
            self._context.sounds.play("door")
        elif not event.with_loot:
            self._announce("Empty-handed? This house still needs robbing.", "door")

    @handler
    def _door(self, event: events.DoorPhaseBegan, world: World) -> None:
        if event.phase is DoorPhase.ENTER:
            self._context.sounds.play("door")
        elif event.phase is DoorPhase.SCROLL:
            self.particles = self._new_particles(world)

    @handler
    def _hid(self, event: events.Hid, world: World) -> None:
        self._context.sounds.play("door")

    @handler
    def _noise(self, event: events.Noise, world: World) -> None:
        row, here = feels.NOISE_FEELS[event.cause], event.room == world.dan.room
        if event.source != PLAYER and not _can_be_heard(world, event):
            return
        if isinstance(event.cause, Ground) and row.word and event.carries <= _WORDS_FROM:
            row = feels.FOOTSTEP
        volume = clamp(event.carries / _FULL_VOLUME_AT, _QUIETEST, 1) * (1 if here else _THROUGH_A_DOOR)
        self._context.sounds.play(row.feel.sound, event.x if world.indoors else CENTRE_X, volume)
        if world.indoors:
            self.ripples.add(world, event)
        if here:
            self._context.impact.shake(row.feel.shake)
        if here and row.feel.burst:
            self.particles.burst(row.feel.burst, event.x, event.y - row.feel.height)
        if here and row.word:
            y = event.y + (-_WORD_ABOVE if event.y > _WORD_GOES_BELOW_AT else _WORD_BELOW)
            colour, size = (BLUE, _QUIET_WORD_SIZE) if is_familiar(event) else (WHITE, _WORD_SIZE)
            self.particles.words.say(row.word, event.x, y, colour, size, _WORD_LIFE)

    @handler
    def _found(self, event: events.Found, world: World) -> None:
        kind, row, sprite = event.kind, feels.FOUND_MORE, f"kit-{event.kind}"
        if isinstance(kind, Item):
            item = ITEMS[kind]
            row, sprite = feels.FOUND_PRIZE if item.is_prize else feels.FOUND_LOOT, item.sprite
            self.news.post(f"{capitalised(item.name)}, £{item.pounds:,}", GOLD)
            if not event.taken:
                y = world.dan.y - _SACK_FULL_HEIGHT
                self.particles.words.say("Sack full!", world.dan.x, y, GOLD, _QUIET_WORD_SIZE)
        elif isinstance(kind, PowerUp):
            self.news.post(POWER_UPS[kind].description, GREEN)
        else:
            later = "" if event.taken else ", for when you need it"
            self.news.post(REFRESHMENTS[kind].description + later, GREEN)
        self._hold_up(sprite, row, event.x, event.y)

    @handler
    def _dropped(self, event: events.Dropped, world: World) -> None:
        self._context.sounds.play("swish" if event.thrown else "rummage", volume=0.6)

    @handler
    def _banked(self, event: events.Banked, world: World) -> None:
        x, y = world.dan.x, world.dan.y
        self._context.sounds.play(feels.BANKED.sound, varied=False)
        self.particles.burst(feels.COINS, x, y - feels.BANKED.height, _UP)
        words = f"£{event.value:,} banked" + (f", and £{world.bonus:,} bonus" if world.bonus else "")
        self.particles.words.say(words, x, y - _TAKINGS_HEIGHT, GOLD, _TAKINGS_SIZE, _TAKINGS_LIFE)

    @handler
    def _wound_up(self, event: events.WoundUp, world: World) -> None:
        spec = FOES[event.source]
        self._context.sounds.play("moan" if spec.is_ghost else "growl" if spec.is_animal else "wind-up")

    @handler
    def _attacked(self, event: events.Attacked, world: World) -> None:
        if animation := self._people.get(event.who):
            animation.since_attack = 0
            if isinstance(event.cause, Weapon):
                animation.weapon = event.cause
        self._context.sounds.play("catapult" if event.cause is Weapon.CATAPULT else "swish")

    @handler
    def _damage(self, event: Damage, world: World) -> None:
        if animation := self._people.get(event.who):
            animation.since_hurt = 0
        if event.target == PLAYER:
            self._show(feels.DAN_HURT, world.dan.x, world.dan.y)
            self.particles.ring(event.x, event.y - _HURT_RING_HEIGHT, _HURT_RING_RADIUS, RED, life=0.5)

    @handler
    def _dazed(self, event: events.Dazed, world: World) -> None:
        if not event.for_good:
            self._context.impact.freeze(feels.STUN_FREEZE)
        elif FOES[event.target].is_ghost:
            self._show(feels.BANISHED, event.x, event.y)
        else:
            self._show(feels.KNOCKED_OUT, event.x, event.y)

    @handler
    def _spotted(self, event: events.Spotted, world: World) -> None:
        self._show(feels.SPOTTED, world.dan.x, world.dan.y)

    @handler
    def _reacted(self, event: events.Reacted, world: World) -> None:
        row, here = feels.REACTIONS[event.reaction], any(foe.id == event.who for foe in world.foes_here)
        if world.indoors and (here or row.is_news):
            self.news.post(f"{FOES[event.kind].name} {row.words}")
            self._context.sounds.play(row.sound, volume=1 if here else _THROUGH_A_DOOR)

    @handler
    def _heat_rose(self, event: events.HeatRose, world: World) -> None:
        if world.level < world.last_house:
            self.news.post(f"Heat! From next door on: {HEAT_BRINGS.get(event.heat, HEAT_BRINGS[1])}", RED)

    @handler
    def _looked_in(self, event: events.ConstableLookedIn, world: World) -> None:
        if world.indoors:
            self._announce("The constable on the beat is looking in", "door")

    @handler
    def _ghost_returned(self, event: events.GhostReturned, world: World) -> None:
        self._show(feels.RETURNED, event.x, event.y)

    @handler
    def _lamp_changed(self, event: events.LampChanged, world: World) -> None:
        if world.indoors and event.room == world.dan.room:
            self._show(feels.LAMP_CHANGED, event.x, event.y)

    @handler
    def _peeped(self, event: events.Peeped, world: World) -> None:
        self._context.sounds.play("click")

    @handler
    def _clue_found(self, event: events.ClueFound, world: World) -> None:
        self.news.post(CLUES[event.kind].outcome, GREEN)
        self._hold_up(f"badge-{event.kind}", feels.FOUND_MORE, event.x, event.y)

    @handler
    def _bought(self, event: events.Bought, world: World) -> None:
        self._context.sounds.play("till")
        self.particles.burst(feels.GLINTS, world.dan.x, world.dan.y - feels.FOUND_LOOT.height)

    @handler
    def _used_tool(self, event: events.UsedTool, world: World) -> None:
        self._hold_up(f"tool-{event.tool}", feels.TOOL_FEELS[event.tool], event.x, event.y)

    @handler
    def _police_called(self, event: events.PoliceCalled, world: World) -> None:
        self._announce("The police are on their way. Get out!", feels.SUMMONS_SOUNDS[event.cause])

    @handler
    def _police_arrived(self, event: events.PoliceArrived, world: World) -> None:
        self._announce("The police are coming in the way that you did!", "whistle")

    @handler
    def _sunrise(self, event: events.Sunrise, world: World) -> None:
        self._announce("The sun is up! There is no dark to hide in.", "cockerel")

    def _new_particles(self, world: World) -> Particles:
        """The street scrolls, so its words are not kept within the first screenful."""
        return Particles(self._context, words=_INDOOR_WORDS if world.indoors else ANYWHERE)

    def _hold_up(self, sprite: str, row: feels.Feel, x: float, y: float) -> None:
        def draw(frame: Frame, done: float) -> None:
            top = max(_HIGHEST_FIND, y - _FIND_HEIGHT - _FIND_RISES)
            frame.sprite(sprite, x, top + _FIND_RISES * max(0, 1 - done * 4), scale=1.5)

        self._show(row, x, y)
        self.particles.add(_FIND_SHOWN_FOR, draw)

    def _show(self, row: feels.Feel, x: float, y: float) -> None:
        self._context.sounds.play(row.sound, x)
        self._context.impact.freeze(row.freeze)
        self._context.impact.shake(row.shake)
        if row.burst:
            self.particles.burst(row.burst, x, y - row.height, _UP)

    def _announce_wakings(self, woken: Sequence[events.Woke]) -> None:
        """All whom one noise wakes share a line."""
        for why in dict.fromkeys(map(why_awake, woken)):
            names = dict.fromkeys(FOES[each.sleeper].name for each in woken if why_awake(each) == why)
            self._announce(f"{capitalised(listed(names).replace('The ', 'the '))} {why}!", "wake")

    def _announce(self, words: str, sound: str) -> None:
        self.news.post(words, RED)
        self._context.sounds.play(sound, varied=False)
