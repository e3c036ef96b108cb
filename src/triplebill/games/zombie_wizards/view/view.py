"""Puts the picture together, from the floor up."""

from collections.abc import Sequence

from triplebill.engine.draw.commands import HEIGHT, WIDTH, Glow
from triplebill.engine.draw.context import ViewContext
from triplebill.engine.draw.floating_text import Bounds
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.hints import HintQueue
from triplebill.engine.draw.particles import Particles
from triplebill.engine.sim.clock import TICKS_PER_SECOND, seconds
from triplebill.engine.sim.dispatch import dispatch
from triplebill.engine.sim.events import Event
from triplebill.engine.space.geometry import Point, clamp
from triplebill.engine.space.rect import Rect
from triplebill.games.zombie_wizards.content.actions import Action
from triplebill.games.zombie_wizards.content.arena import GROUND, MIDDLE
from triplebill.games.zombie_wizards.content.effects import Effect
from triplebill.games.zombie_wizards.content.rooms import Scene
from triplebill.games.zombie_wizards.rules.menus import WHEEL_SLOWS_BY, is_slowed
from triplebill.games.zombie_wizards.rules.offers import offer_before
from triplebill.games.zombie_wizards.rules.sight import DARKNESS_SIGHT, blindness, shadow_edge
from triplebill.games.zombie_wizards.rules.state import World
from triplebill.games.zombie_wizards.view import finale, props, spell_drawing
from triplebill.games.zombie_wizards.view.actors import Actors, draw_best_run
from triplebill.games.zombie_wizards.view.banners import Banners
from triplebill.games.zombie_wizards.view.book import draw_book
from triplebill.games.zombie_wizards.view.cards import Cards
from triplebill.games.zombie_wizards.view.descent_map import DescentMap
from triplebill.games.zombie_wizards.view.effects import Effects
from triplebill.games.zombie_wizards.view.hints import hints_for, is_nearly_overrun
from triplebill.games.zombie_wizards.view.hud import Hud, touch_faces
from triplebill.games.zombie_wizards.view.offers import draw_offer_card
from triplebill.games.zombie_wizards.view.palette import DANGER, NIGHT
from triplebill.games.zombie_wizards.view.partners import draw_partners
from triplebill.games.zombie_wizards.view.scenery import Scenery
from triplebill.games.zombie_wizards.view.wheel import draw_wheel

_FADES_IN_OVER = seconds(0.35)
_DEFEAT_SHOWS_FOR = seconds(1.2)
_HINT_ON_THE_WALL, _HINT_ABOVE_THE_HUD, _HINT_SIZE = 30, 630, 20
_BELOW_THE_HINTS = Bounds(left=0, top=68, right=WIDTH)
_LANTERN_RADIUS, _LANTERN = 140, 0x2A2218
_DARKNESS = 0x14141E
_SHAKE_MARGIN = 20
_SHADOW_ALPHA, _SHADOW_LIFTS_OVER = 0.92, seconds(0.25)
_SHADOW_BANDS, _SHADOW_BAND = 5, 8
_GROUND_LINE = Rect.around(MIDDLE, GROUND, WIDTH - 108, 6)


class GameView:
    def __init__(self, context: ViewContext, world: World) -> None:
        self._context = context
        self._hud = Hud(context.seats, world)
        self._people = [controls.seat for controls in context.people]
        self._hints = HintQueue(context.people, hints_for(self._people))
        self._cards = Cards(context.people)
        self._scenery = Scenery(context)
        self._map = DescentMap(context)
        self._enter(world)

    def _enter(self, world: World) -> None:
        """Only what is being taught outlives its room."""
        self._room = world.room
        self._ticks = self._ticks_over = 0
        self._particles = Particles(self._context, words=_BELOW_THE_HINTS)
        self._actors = Actors(self._people)
        self._banners = Banners(world)
        self._cards.leave_room()
        self._effects = Effects(self._context, self._particles, self._actors)

    def update(self, world: World, events: Sequence[Event]) -> None:
        if world.room is not self._room:
            self._enter(world)
        is_browsing = self._is_browsing(world)
        # Words wait while they cannot be seen, though a lesson can still be learnt.
        if events or not (is_browsing or world.reader() or world.room.scene is Scene.MAP):
            self._hints.update(world, events)
        if world.held_for:  # The wheel or the book is holding time back, but still makes its sounds.
            dispatch(self._effects, events, world)
            return
        self._ticks += 1
        self._ticks_over += world.outcome != "playing"
        self._particles.update()
        self._actors.update(world)
        self._hud.update(world)
        self._cards.update(world)
        if not is_browsing:
            self._banners.update()
        if events:
            dispatch(self._effects, events, world)
            dispatch(self._banners, events, world)
            dispatch(self._cards, events, world)
        if world.room.ticks == finale.MEETING and world.room.scene is Scene.REUNION:
            self._context.sounds.play("bark")

    def draw(self, frame: Frame, world: World, blend: float) -> None:
        if is_slowed(world):
            blend = (world.held_for + blend) / WHEEL_SLOWS_BY
        time = (self._ticks + blend) / TICKS_PER_SECOND
        toucher = next((it for it in self._context.people if it.kind == "touch"), self._context.controls)
        frame.touch_faces = touch_faces(world.players[toucher.seat].inventory)
        frame.play_music(_music(world))
        if world.room.scene is Scene.MAP:
            self._map.draw(frame, world, time)
        elif reader := world.reader():
            draw_book(frame, world, self._context.seats[reader.seat])
            frame.hotspot(0, 0, WIDTH, HEIGHT, Action.BOOK, seat=reader.seat)
        else:
            with frame.shifted(*self._context.impact.offset):
                self._draw_room(frame, world, time, 1 if self._ticks_over else blend)
            self._hud.draw(frame, world)
            if not self.finished(world):  # The game-over screen has words of its own.
                self._draw_words(frame, world)
                if world.for_two and world.room.scene not in (Scene.BITE, Scene.REUNION):
                    draw_partners(frame, world, [self._actors.position(it, blend) for it in world.players])
                for player in world.players:
                    if player.wheel:
                        frame.cover()
                        draw_wheel(frame, world, player)
        if not self._scenery.prepare(frame, world):
            self._map.prepare(frame, world)
        frame.overlay(NIGHT, 1 - self._ticks / _FADES_IN_OVER if self._ticks else 0)

    def aim_origin(self, world: World, seat: int) -> None:
        """Shots go straight up, so there is nothing to aim."""

    def finished(self, world: World) -> bool:
        return world.outcome == "won" or self._ticks_over >= _DEFEAT_SHOWS_FOR

    def _draw_room(self, frame: Frame, world: World, time: float, blend: float) -> None:
        room, actors = world.room, self._actors
        places = [actors.position(player, blend) for player in world.players]
        self._scenery.draw(frame, world, time)
        for at in places:
            frame.glow(*at, _LANTERN_RADIUS, _LANTERN)
        actors.draw_corpses(frame, world)
        if room.boss and room.scene is Scene.BITE:
            finale.draw_bite(frame, world, room.boss)
        elif room.boss and room.scene is Scene.REUNION:
            finale.draw_reunion(frame, world, room.boss, room.ticks + self._ticks_over)
        else:
            props.draw_ways_on(frame, world, time)
            props.draw_blocks(frame, world, time)
            _draw_blindness(frame, world, places)
            spell_drawing.draw_floor_magic(frame, world, time)
            props.draw_treasure(frame, world, time)
            if is_nearly_overrun(world):
                frame.box(*_GROUND_LINE, DANGER, alpha=0.4 + 0.4 * abs(time % 1 - 0.5))
            actors.draw_foes(frame, world, blend)
            props.draw_bat(frame, world, time)
            if best_run := self._context.ghost:
                draw_best_run(frame, best_run, time)
            actors.draw_friends(frame, world, self._context.costume, blend)
            spell_drawing.draw_flying_magic(frame, world, time, blend)
        self._particles.draw(frame, blend)

    def _is_browsing(self, world: World) -> bool:
        room = world.room
        return bool(room.offers) and any(offer_before(room, world.players[seat]) for seat in self._people)

    def _draw_words(self, frame: Frame, world: World) -> None:
        """A hint goes on the back wall, unless the doors or a card are there."""
        if self._is_browsing(world):
            for controls in self._context.people:
                draw_offer_card(frame, world, controls)
            return
        wall = self._cards.free_wall(world) if world.room.scene is Scene.FIGHT else None
        self._hints.draw(
            frame, wall or MIDDLE, _HINT_ON_THE_WALL if wall else _HINT_ABOVE_THE_HUD, _HINT_SIZE
        )
        props.draw_clock(frame, world)
        self._cards.draw(frame, world)
        self._banners.draw(frame)


def _draw_blindness(frame: Frame, world: World, places: Sequence[Point]) -> None:
    """Darkens the room. Attacks are drawn over the dark, so that each can still be avoided."""
    effect = blindness(world)
    if effect is Effect.DARKNESS:
        frame.lighting(_DARKNESS, [Glow(*at, DARKNESS_SIGHT, WHITE) for at in places])
    elif effect:
        left = max(player.effects.get(effect, 0) for player in world.players)
        shadow = Rect(0, 0, WIDTH, shadow_edge(world.room) - _SHAKE_MARGIN).grown(_SHAKE_MARGIN)
        alpha = clamp(left / _SHADOW_LIFTS_OVER, 0, _SHADOW_ALPHA)
        frame.box(*shadow, NIGHT, alpha=alpha)
        for band in range(_SHADOW_BANDS):
            y, share = shadow.bottom + _SHADOW_BAND * band, 1 - (band + 1) / (_SHADOW_BANDS + 1)
            frame.box(shadow.x, y, shadow.width, _SHADOW_BAND, NIGHT, alpha=alpha * share)


def _music(world: World) -> str | None:
    if not world.room.boss:
        return "boss" if world.room.lieutenant() else "play"
    return {Scene.FIGHT: "boss", Scene.REUNION: "ending"}.get(world.room.scene)
